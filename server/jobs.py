"""Small jobs of the routes. They run in a worker."""

from assistant.articles import Article
from assistant.engine import Engine
from assistant.formats import Skipped, read
from assistant.library import Library, Scope, count_articles, developments, feed_troubles


def survey(library: Library, scope: Scope, user: str) -> tuple[int, int, list[str]]:
    """The numbers of articles and of stories, and the feeds in trouble."""
    _, story_count = developments(library, scope, limit=1)
    return count_articles(library, scope), story_count, feed_troubles(library, user)


def read_whole(_engine: Engine, name: str, data: bytes, date_order: str) -> list[Article | Skipped]:
    return list(read(name, data, date_order))
