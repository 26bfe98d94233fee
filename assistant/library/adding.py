"""Taking articles in. They are searchable, threaded and on the disk when `add` returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from textwrap import shorten

from assistant.articles import Article, Filing
from assistant.dates import is_earlier, moment, stamp
from assistant.lang.documents import analyze
from assistant.library import privacy, reserve
from assistant.library.database import Connection, Library, reading, writing
from assistant.library.inserting import Arrival, Occasion, file, occasion
from assistant.library.scope import COMMON
from assistant.library.texts import as_json
from assistant.library.versions import Precedent, Version, precedent
from assistant.revisions.identity import address_key, content_key, is_page
from assistant.revisions.resemblance import adds_figure
from assistant.stories.fingerprints import figures_of, lead_of, opens_incident, parties_of
from assistant.stories.places import place_of
from assistant.stories.profiles import lead, profile_of
from assistant.stories.threads import Rule, join_likeliest

ARTICLES_A_COMMIT = 200  # other writers wait for this many at most
OPENING = 100  # characters

Edition = tuple[str, str, str | None]  # content, title and date


class Outcome(StrEnum):
    ADDED = "added"
    REVISED = "revised"
    DUPLICATE = "duplicate"
    REJECTED = "rejected"


@dataclass(frozen=True, slots=True)
class Origin:
    """Whose the articles will be, and the feed that brings them, if any."""

    owner: str = COMMON
    feed: str = ""
    holds_common: bool = False  # so what they add as private ceases to be common


@dataclass(frozen=True, slots=True)
class Receipt:
    id: str  # empty if rejected
    status: Outcome
    reason: str = ""


@dataclass(frozen=True, slots=True)
class _Offer:
    """One of the articles of a call. An archive may hold several versions of it, in any order."""

    article: Article
    origin: Origin
    now: str
    content: str
    place: int
    places: Mapping[Edition, int]  # where each of the call's articles stands last


def add(
    library: Library,
    articles: Sequence[Article],
    origin: Origin,
    now: str,
    rule: Rule = join_likeliest,
) -> list[Receipt]:
    """A receipt for each article, in order. A bad one does not harm the others."""
    receipts, offers, places = {}, [], dict[Edition, int]()
    for place, article in enumerate(articles):
        if fault := _fault(article):
            receipts[place] = Receipt("", Outcome.REJECTED, fault)
            continue
        content = content_key(article, origin.owner, origin.feed)
        places[content, article.title, article.date or None] = place
        offers.append(_Offer(article, origin, now, content, place, places))
    for start in range(0, len(offers), ARTICLES_A_COMMIT):
        receipts |= _commit(library, offers[start : start + ARTICLES_A_COMMIT], rule)
    return [receipts[place] for place in range(len(articles))]


def _commit(library: Library, offers: Sequence[_Offer], rule: Rule) -> dict[int, Receipt]:
    if (origin := offers[0].origin).holds_common and origin.owner != COMMON:
        privacy.take_back(library, [offer.article for offer in offers], origin.owner, offers[0].now)
    read, changing = [], set[str]()
    for offer in offers:
        address = address_key(offer.article)
        read.append(_read(library, offer, is_changing=address in changing))
        if address and isinstance(read[-1], Arrival):
            changing.add(address)
    if characters := sum(len(item.article.text) for item in read if isinstance(item, Arrival)):
        reserve.keep(library.path, characters)
    receipts = {}
    with writing(library) as db:
        when = occasion(db, offers[0].now)
        for offer, item in zip(offers, read, strict=True):
            receipt = _file(db, offer, item, when, rule) if isinstance(item, Arrival) else item
            _label(db, receipt.id, offer.article.collection, offer.origin.feed)
            receipts[offer.place] = receipt
    return receipts


def _read(library: Library, offer: _Offer, is_changing: bool) -> Arrival | Receipt:
    """The slow part, done while others may still write.

    `is_changing` says that an article before it in the batch may revise what its address holds.
    """
    article, origin = offer.article, offer.origin
    with reading(library) as db:
        before = _precedent(db, offer, article)
    if before.live and before.live.content == offer.content:
        article = _completed(article, before.live.article)
    if not is_changing and (known := _duplicate(offer, before)):
        return known
    document = analyze(article, Filing(offer.content))
    if not document.sentences:
        return Receipt("", Outcome.REJECTED, "It has no words.")
    profile = profile_of(document, library.encoder)
    opening = "" if article.title else shorten(lead(document)[0].text, OPENING, placeholder="…")
    stored = replace(article, language=document.language, date=article.date or None)
    return Arrival(
        offer.content,
        origin.owner,
        origin.feed,
        stored,
        document.place,
        place_of(document),
        opening,
        profile,
        figures_of(document),
        parties_of(document),
        opens_incident(document),
        lead_of(document),
    )


def _fault(article: Article) -> str:
    if article.excess:
        return article.excess
    if "\0" in article.text:
        return "It is binary data, not text."
    try:
        as_json(article).encode()
    except UnicodeEncodeError:
        return "It is not valid Unicode."
    date = article.date or ""
    try:
        if date:
            stamp(moment(date))
    except (ValueError, OverflowError):
        return f"Its date, {date[:40]!r}, is not in ISO 8601 form, such as 2026-03-02."
    return ""


def _file(db: Connection, offer: _Offer, arrival: Arrival, when: Occasion, rule: Rule) -> Receipt:
    # Another writer, or an article earlier in this batch, may have changed things meanwhile.
    before = _precedent(db, offer, arrival.article)
    if known := _duplicate(offer, before):
        return known
    id = file(db, arrival, before.live, when, rule)
    return Receipt(id, Outcome.REVISED if before.live else Outcome.ADDED)


def _precedent(db: Connection, offer: _Offer, article: Article) -> Precedent:
    """A feed may not revise what another source brought, so its correction stands beside that."""
    before = precedent(db, article, offer.content, offer.origin.owner, offer.now)
    live, feed = before.live, offer.origin.feed
    if not (live and feed) or feed == live.feed or before.states:
        return before
    is_newer = not live.feed or is_earlier(live.article.date, article.date)
    return replace(before, live=None) if is_newer and adds_figure(article, live.article) else before


def _duplicate(offer: _Offer, before: Precedent) -> Receipt | None:
    live, feed = before.live, offer.origin.feed
    if not live:
        if feed and before.states & {"removed", "erased"}:
            return Receipt(offer.content, Outcome.DUPLICATE, "It was removed from the library.")
        return None
    if live.content == offer.content and not _corrects(offer, live.article, before.is_latest):
        return Receipt(live.id, Outcome.DUPLICATE, "It is in the library already.")
    if feed and feed != live.feed:
        return Receipt(live.id, Outcome.DUPLICATE, "It came from another source first.")
    if _is_overtaken(offer, live, is_known=bool(before.states)):
        return Receipt(live.id, Outcome.DUPLICATE, "A later version is in the library.")
    return None


def _corrects(offer: _Offer, held: Article, is_latest: bool) -> bool:
    """Of the same text. Feeds bump the dates of old items, and rename themselves."""
    given = offer.article
    if given.title and given.title.split() != held.title.split():
        return True
    if not is_latest and is_earlier(held.date, given.date):
        return True  # a notice that says again what an earlier day's did
    is_redated = is_earlier(given.date, held.date) or is_earlier(held.date, given.date)
    is_dated_now = bool(given.date and not held.date)
    return not offer.origin.feed and (
        is_redated or is_dated_now or given.outlet not in ("", held.outlet)
    )


def _completed(given: Article, held: Article) -> Article:
    """A correction of one field leaves the others as they were."""
    return replace(
        given,
        title=given.title or held.title,
        date=given.date or held.date,
        outlet=given.outlet or held.outlet,
    )


def _is_overtaken(offer: _Offer, live: Version, is_known: bool) -> bool:
    """The version added last wins, unless the dates or the order of an archive say otherwise."""
    article = offer.article
    its_place = offer.places.get((live.content, live.article.title, live.article.date))
    if is_known and its_place is not None and its_place > offer.place:
        return True
    is_older = live.content != offer.content and is_earlier(article.date, live.article.date)
    # A page's old copies keep turning up in archives and caches.
    return is_older and (its_place is not None or (is_known and is_page(article)))


def _label(db: Connection, id: str, collection: str, feed: str) -> None:
    db.executemany(
        "INSERT OR IGNORE INTO labels SELECT number, ?, ?, shelf FROM articles "
        "WHERE id = ? AND state = 'live'",
        [(*label, id) for label in (("collection", collection), ("feed", feed)) if id and label[1]],
    )
