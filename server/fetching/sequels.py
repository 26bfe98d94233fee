"""An article that runs over several pages, as one."""

from collections.abc import Awaitable, Callable

from assistant.articles import MAX_ARTICLE_CHARACTERS, Article
from assistant.engine import Engine
from assistant.errors import BadInputError, TidingsError
from assistant.formats import Skipped
from assistant.formats.continuations import followed_by
from assistant.formats.limits import MAX_PAGE_BYTES
from assistant.formats.links import next_page
from assistant.formats.markup import parse_html
from assistant.lang.words import words
from server.fetching.client import Download
from server.fetching.contents import articles_in, as_file

MAX_PAGES = 20

Get = Callable[[str], Awaitable[Download]]
Run = Callable[..., Awaitable[tuple[Article, str]]]


async def read_on(
    article: Article, link: str, get: Get, run: Run
) -> tuple[Article, TidingsError | None]:
    """From its second page, at `link`. With what stopped it before its last, if anything did."""
    number = 1
    while link and (number := number + 1) <= MAX_PAGES:
        try:
            article, link = await run(continued, article, await get(link), number)
        except TidingsError as error:
            return article, error
    return article, BadInputError(f"it is over the limit of {MAX_PAGES} pages") if link else None


def continued(engine: Engine, article: Article, page: Download, number: int) -> tuple[Article, str]:
    """The article with that page's text, and the link to the next."""
    found = next(iter(articles_in(engine, page)))
    if isinstance(found, Skipped) or not _has_title_of(found, article):
        raise BadInputError(f"page {number} holds another article, or none")
    whole = followed_by(article, found)
    if len(whole.text) + len(article.title) > MAX_ARTICLE_CHARACTERS:
        raise BadInputError(f"page {number} takes it over the limit of an article's length")
    tree = parse_html(as_file(page).text(MAX_PAGE_BYTES, "the page"))
    return whole, next_page(tree, article.url, number + 1) if whole.text != article.text else ""


def _has_title_of(page: Article, article: Article) -> bool:
    """It may add "Page 2". The next post of a blog has another."""
    return {word for word in words(article.title) if not word.isdigit()} <= {*words(page.title)}
