"""An arriving article beside what the library holds: new, a revision, or a duplicate."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from assistant.articles import Article
from assistant.dates import is_earlier
from assistant.library.database import Connection
from assistant.library.scope import COMMON
from assistant.library.versions import Precedent, Version, precedent
from assistant.revisions.identity import is_page
from assistant.revisions.resemblance import adds_figure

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
class Offer:
    """One of the articles of a call. An archive may hold several versions of it, in any order."""

    article: Article
    origin: Origin
    now: str
    content: str
    place: int
    places: Mapping[Edition, int]  # where each of the call's articles stands last


def precedent_of(db: Connection, offer: Offer, article: Article) -> Precedent:
    """A feed may not revise what another source brought, so its correction stands beside that."""
    before = precedent(db, article, offer.content, offer.origin.owner, offer.now)
    live, feed = before.live, offer.origin.feed
    if not (live and feed) or feed == live.feed or before.states:
        return before
    is_newer = not live.feed or is_earlier(live.article.date, article.date)
    return replace(before, live=None) if is_newer and adds_figure(article, live.article) else before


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
    its_place = offer.places.get((live.content, live.article.title, live.article.date))
    if is_known and its_place is not None and its_place > offer.place:
        return True
    is_older = live.content != offer.content and is_earlier(article.date, live.article.date)
    # A page's old copies keep turning up in archives and caches.
    return is_older and (its_place is not None or (is_known and is_page(article)))
