"""An arriving article beside what the library holds: new, a revision, or a duplicate."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import timedelta
from enum import StrEnum

from assistant.articles import Article
from assistant.dates import is_earlier, moment
from assistant.library import versions
from assistant.library.database import Connection
from assistant.library.scope import COMMON
from assistant.library.versions import Version
from assistant.revisions.identity import address_key, is_page
from assistant.revisions.permalinks import Span, span_of
from assistant.revisions.resemblance import Evidence, contradicts, revises

OVERNIGHT = timedelta(hours=12)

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
    vouched: Mapping[str, Span] = field(default_factory=dict)  # by the feed, for these addresses


@dataclass(frozen=True, slots=True)
class Receipt:
    id: str  # empty if rejected
    status: Outcome
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Offer:
    """One of the articles of a call. An archive may hold several versions of it, in any order."""

    article: Article
    origin: Origin
    now: str
    content: str
    place: int
    places: Mapping[Edition, int]  # where each of the call's articles stands last


@dataclass(frozen=True, slots=True)
class Precedent:
    live: Version | None  # the article that the arrival repeats or revises
    states: frozenset[str]  # of the versions that have had its text
    is_latest: bool = True  # no other article has come to its address since


def precedent_of(db: Connection, offer: Offer, article: Article) -> Precedent:
    owner, feed = offer.origin.owner, offer.origin.feed
    states = versions.states_of(db, offer.content)
    same = versions.with_content(db, offer.content, article.title) if "live" in states else None
    if same and _is_other_notice(offer, same):
        return Precedent(None, states)
    is_own = same and feed in ("", same.feed)
    rivals = [] if is_own else versions.at_address(db, article, owner)
    # A feed revises its own version, even to a text that another has brought already.
    own = [rival for rival in rivals if feed in ("", rival.feed)]
    if live := _revised(offer, article, own, states) or same:
        return Precedent(live, states, live is not same or versions.is_latest(db, live, owner))
    # It may not revise what another source brought, so its correction stands beside that.
    live = _revised(offer, article, [rival for rival in rivals if rival not in own], states)
    if live and not states and not is_earlier(article.date, live.article.date):
        return Precedent(None if contradicts(article, live.article) else live, states)
    return Precedent(live, states)


def _revised(
    offer: Offer, article: Article, rivals: list[Version], states: frozenset[str]
) -> Version | None:
    def evidence(rival: Version) -> Evidence:
        vouched = offer.origin.vouched.get(address_key(article), Span.NONE)
        is_syndicated = offer.origin.feed not in ("", rival.feed) and is_page(article)
        if is_syndicated and article.title == rival.article.title:  # each feed has its own teaser
            vouched = Span.DAY
        came_later = moment(offer.now) - moment(rival.added) >= OVERNIGHT
        is_batched = "revised" not in states and _is_batched(offer, rival)
        return Evidence(vouched, len(rivals) > 1, is_batched, came_later)

    return next((r for r in rivals if revises(article, r.article, evidence(r))), None)


def _is_batched(offer: Offer, held: Version) -> bool:
    return _place_of(offer, held) is not None and (offer.article.date or None) == held.article.date


def _place_of(offer: Offer, held: Version) -> int | None:
    return offer.places.get((held.content, held.article.title, held.article.date))


def _is_other_notice(offer: Offer, same: Version) -> bool:
    """Notices may differ in their titles alone."""
    given, held = offer.article, same.article
    if not (given.title and held.title) or given.title.split() == held.title.split():
        return False
    is_generic = bool(given.url) and not (is_page(given) or given.address)
    return is_generic or (_is_batched(offer, same) and not span_of(given))


def duplicate(offer: Offer, before: Precedent) -> Receipt | None:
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


def _corrects(offer: Offer, held: Article, is_latest: bool) -> bool:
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


def completed(given: Article, held: Article) -> Article:
    """A correction of one field leaves the others as they were."""
    return replace(
        given,
        title=given.title or held.title,
        date=given.date or held.date,
        outlet=given.outlet or held.outlet,
    )


def _is_overtaken(offer: Offer, live: Version, is_known: bool) -> bool:
    """The version added last wins, unless the dates or the order of an archive say otherwise."""
    article = offer.article
    its_place = _place_of(offer, live)
    if is_known and its_place is not None and its_place > offer.place:
        return True
    is_older = live.content != offer.content and is_earlier(article.date, live.article.date)
    # A page's old copies keep turning up in archives and caches.
    return is_older and (its_place is not None or (is_known and is_page(article)))
