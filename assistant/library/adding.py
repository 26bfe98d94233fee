"""Taking articles in. They are searchable, threaded and on the disk when `add` returns."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

from assistant.articles import Article, Filing
from assistant.dates import moment, stamp
from assistant.lang.documents import analyze
from assistant.library import privacy, reserve, structures
from assistant.library.database import Connection, Library, reading, writing
from assistant.library.inserting import Arrival, Occasion, file, occasion
from assistant.library.offers import (
    Edition,
    Offer,
    Origin,
    Outcome,
    Receipt,
    completed,
    duplicate,
    precedent_of,
)
from assistant.library.scope import COMMON
from assistant.library.texts import as_json
from assistant.revisions.identity import address_key, content_key
from assistant.sections.roles import is_long_report
from assistant.stories.fingerprints import figures_of, lead_of, opens_incident, parties_of
from assistant.stories.places import place_of
from assistant.stories.profiles import lead, profile_of
from assistant.stories.threads import Rule, join_likeliest

ARTICLES_A_COMMIT = 200  # other writers wait for this many at most
OPENING = 100  # characters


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
        offers.append(Offer(article, origin, now, content, place, places))
    for start in range(0, len(offers), ARTICLES_A_COMMIT):
        receipts |= _commit(library, offers[start : start + ARTICLES_A_COMMIT], rule)
    return [receipts[place] for place in range(len(articles))]


def _commit(library: Library, offers: Sequence[Offer], rule: Rule) -> dict[int, Receipt]:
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
            if receipt.status is Outcome.DUPLICATE:
                structures.supply(db, receipt.id, offer, library.encoder)
            _label(db, receipt.id, offer.article.collection, offer.origin.feed)
            receipts[offer.place] = receipt
    return receipts


def _read(library: Library, offer: Offer, is_changing: bool) -> Arrival | Receipt:
    """The slow part, done while others may still write.

    `is_changing` says that an article before it in the batch may revise what its address holds.
    """
    article, origin = offer.article, offer.origin
    with reading(library) as db:
        before = precedent_of(db, offer, article)
    if before.live and before.live.content == offer.content:
        article = completed(article, before.live.article)
    if not is_changing and (known := duplicate(offer, before)):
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
        is_long_report(document, library.encoder),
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


def _file(db: Connection, offer: Offer, arrival: Arrival, when: Occasion, rule: Rule) -> Receipt:
    # Another writer, or an article earlier in this batch, may have changed things meanwhile.
    before = precedent_of(db, offer, arrival.article)
    if known := duplicate(offer, before):
        return known
    id = file(db, arrival, before.live, when, rule)
    return Receipt(id, Outcome.REVISED if before.live else Outcome.ADDED)


def _label(db: Connection, id: str, collection: str, feed: str) -> None:
    db.executemany(
        "INSERT OR IGNORE INTO labels SELECT number, ?, ?, shelf FROM articles "
        "WHERE id = ? AND state = 'live'",
        [(*label, id) for label in (("collection", collection), ("feed", feed)) if id and label[1]],
    )
