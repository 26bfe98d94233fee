"""What an imported session brought along: its articles, and facts of sessions that are not here."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from assistant.answers import Fact
from assistant.articles import Article
from sessions.store import files
from sessions.store.history import PREFIX, History, Log


@dataclass(frozen=True, slots=True)
class Sources:
    articles: dict[str, Article] = field(default_factory=dict)
    facts: tuple[Fact, ...] = ()


def load(history: History, session: str) -> Sources:
    with files.opened(_path(history, session)) as database:
        return next(iter(files.records(database, "sources", Sources)), Sources())


def save(history: History, session: str, sources: Sources) -> None:
    files.make_folder(history.folder)
    with files.opened(_path(history, session)) as database:
        files.put(database, "sources", [sources])


def erase(
    history: History,
    log: Log,
    unwanted: Callable[[Fact], bool],
    unwanted_article: Callable[[Article], bool],
) -> None:
    """Those facts and articles, and the articles that no turn of the session needs any more."""
    sources = load(history, log.session.id)
    if sources != Sources():
        needed = {id for turn in history.stored(log.entries) for id in turn.articles}
        articles = {
            id: article
            for id, article in sources.articles.items()
            if id in needed and not unwanted_article(article)
        }
        facts = tuple(fact for fact in sources.facts if not unwanted(fact))
        save(history, log.session.id, Sources(articles, facts))


def _path(history: History, session: str) -> Path:
    return history.folder / f"{PREFIX}{session}.sources.json"
