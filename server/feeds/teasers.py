"""What becomes of a teaser, as its page is read or fails."""

from dataclasses import dataclass, replace
from http import HTTPStatus

from assistant.articles import Article
from assistant.errors import TidingsError
from assistant.library import FeedItem
from assistant.revisions.permalinks import Span
from server.feeds import schedule
from server.fetching.errors import FetchError

PASSING_REFUSALS = {HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_EARLY, HTTPStatus.TOO_MANY_REQUESTS}
MAX_TRIES = 24  # some three days
TRIES_FOR_ANOTHER_PAGE = 10  # some three hours: a site that needs scripts always gives one


class OtherPageError(TidingsError):
    """The page holds a notice, another article, or none."""


@dataclass(frozen=True, slots=True)
class Update:
    """What to remember of an item, and the article to add for it, if any."""

    delivery: FeedItem
    article: Article | None = None
    vouched: Span = Span.NONE  # that it is a version of what the item brought before


@dataclass(frozen=True, slots=True)
class Teaser:
    unread: Update  # stands as long as the page, which its delivery names, is not read
    opening: Article  # what the page must complete
    held: Article | None = None  # the whole article, as it was last read


def read(teaser: Teaser, article: Article, now: str) -> Update:
    delivery = replace(teaser.unread.delivery, whole=True, page="")
    if teaser.held and teaser.held.text == article.text:  # so a new date alone is no new version
        return replace(teaser.unread, delivery=schedule.page_in_vain(delivery, now))
    vouched = Span.DAY if teaser.held else Span.ALWAYS
    return Update(replace(delivery, tries=0, due=""), article, vouched)


def read_in_part(teaser: Teaser, article: Article, error: TidingsError, now: str) -> Update:
    """A later page failed. The first ones stand meanwhile, unless more than them is held."""
    waiting = failed(teaser, error, now)
    if teaser.held and (len(article.text) <= len(teaser.held.text)):
        return waiting
    return replace(read(teaser, article, now), delivery=replace(waiting.delivery, whole=True))


def failed(teaser: Teaser, error: TidingsError | None, now: str) -> Update:
    """With no `error`, the page is a paywall. One that was once read is worth more tries."""
    delivery = schedule.page_in_vain(teaser.unread.delivery, now)
    again = delivery.tries < (MAX_TRIES if teaser.held else _tries_after(error))
    return replace(teaser.unread, delivery=delivery if again else replace(delivery, page=""))


def _tries_after(error: TidingsError | None) -> int:
    if isinstance(error, OtherPageError):
        return TRIES_FOR_ANOTHER_PAGE
    status = error.status if isinstance(error, FetchError) else 0
    return MAX_TRIES if error and (status // 100 != 4 or status in PASSING_REFUSALS) else 0
