"""What an export looks up in the library. It runs in a worker."""

from collections.abc import Sequence, Set

from assistant.articles import Article
from assistant.library import Library, Scope, entries, load_articles


def readable(
    library: Library, ids: Sequence[str], scope: Scope, cited: Set[str]
) -> dict[str, Article]:
    """An imported turn can name any id, so only those in the user's scope are looked up."""
    return load_articles(
        library, [entry.filing.id for entry in entries(library, ids, scope, cited)]
    )
