"""A session as one file that needs nothing else to be replayed and checked."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any

from pydantic import ValidationError

from assistant.answers import Fact
from assistant.articles import MAX_ARTICLE_CHARACTERS, Article
from assistant.dates import moment, stamp
from assistant.errors import BadInputError
from assistant.library.articles import articles
from assistant.library.catalog import entries
from assistant.library.database import Library
from assistant.library.scope import Scope
from sessions import catalog
from sessions.answering.notices import counted
from sessions.records import ID, Session, Turn
from sessions.requests import MAX_WORDS
from sessions.store import files, imports
from sessions.store.history import History, Log
from sessions.users import Reader, on_disk

FORMAT = 1
MOST_FILINGS = 1_000
KIND = "tidings_session"


@dataclass(frozen=True, slots=True)
class Recording:
    session: Session
    turns: tuple[Turn, ...]  # quoting by key
    facts: tuple[Fact, ...]  # those that the turns consulted, from the user's other sessions
    articles: dict[str, Article]

    @property
    def notice(self) -> str:
        if self.facts:
            count = counted(len(self.facts), "sentence")
            return f"The file holds {count} from your other sessions, since checking needs them."
        own = {fact.key for turn in self.turns for fact in turn.facts}
        if outward := sum(not own.issuperset(turn.consulted) for turn in self.turns):
            return (
                f"{counted(outward, 'turn')} consulted sentences that are not in the file, and a "
                "check will say “forgotten”. --with-context adds those of your other sessions."
            )
        return ""


async def export(reader: Reader, id: str, with_context: bool = False) -> Recording:
    """`with_context` adds the sentences of the user's other sessions that the turns consulted."""
    log = reader.history.log(id)
    turns, brought = await on_disk(_gather, reader.history, log)
    named = sorted({id for turn in turns for id in turn.articles})
    cited = {id for entry in log.entries for id in entry.cited}
    stored = await reader.runner.on_library(_readable, named, reader.everything, cited)
    # A file's path is its address, and its folder's name is its collection.
    texts = {
        k: replace(a, address="", collection="") for k, a in (stored | brought.articles).items()
    }
    session = replace(log.session, title=catalog.title_of(log), conversation="")
    return Recording(session, turns, brought.facts if with_context else (), texts)


async def take_in(reader: Reader, recording: Recording) -> catalog.Listing:
    """Adds the turns that the history lacks. What they showed counts as seen."""
    await on_disk(_take_in, reader.history, recording)
    return await catalog.get(reader, recording.session.id)


def to_json(recording: Recording) -> dict[str, Any]:
    return {KIND: FORMAT, **files.encode(recording)}


def from_json(content: dict[str, Any]) -> Recording:
    version = content.get(KIND)
    if not isinstance(version, int):
        raise BadInputError("This is not a session that Tidings exported.")
    if version > FORMAT:
        raise BadInputError(
            f"This session has format {version}, which is newer than the {FORMAT} that this "
            "Tidings reads. Upgrade Tidings."
        )
    try:
        recording = files.decode(Recording, content)
        _verify(recording)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise BadInputError(f"The session's file is damaged at {place}: {fault['msg']}.") from error
    except (ValueError, OverflowError) as error:
        raise BadInputError(f"The session's file is damaged: {error}.") from error
    return recording


def _gather(history: History, log: Log) -> tuple[tuple[Turn, ...], imports.Sources]:
    turns = tuple(replace(turn, key="", fingerprint="") for turn in history.stored(log.entries))
    brought = imports.load(history, log.session.id)
    outside = {fact.key: fact for fact in brought.facts}
    own = {fact.key for turn in turns for fact in turn.facts}
    keys = dict.fromkeys(key for turn in turns for key in turn.consulted)
    facts = (outside.get(key) or history.memory.facts.get(key) for key in keys if key not in own)
    return turns, replace(brought, facts=tuple(filter(None, facts)))


def _readable(
    library: Library, ids: Sequence[str], scope: Scope, cited: Set[str]
) -> dict[str, Article]:
    """An imported turn can name any id, so only those on the user's shelves are looked up."""
    return articles(library, [entry.filing.id for entry in entries(library, ids, scope, cited)])


def _take_in(history: History, recording: Recording) -> None:
    id = recording.session.id
    session = history.logs[id].session if id in history.logs else recording.session
    session = replace(session, forgotten=False)
    known = imports.load(history, id)
    facts = {fact.key: fact for fact in (*known.facts, *recording.facts)}
    sources = imports.Sources(known.articles | recording.articles, tuple(facts.values()))
    history.save(session)
    imports.save(history, id, sources)
    for turn in recording.turns:
        if turn.id not in history.entries:
            # Its horizon was a moment of another library, and must hide none of this one's news.
            history.save(session, replace(turn, session=id, horizon="", key=""))


def _verify(recording: Recording) -> None:
    ids = [recording.session.id, *(turn.id for turn in recording.turns)]
    if len(set(ids)) < len(ids) or not all(re.fullmatch(ID, id) for id in ids):
        raise ValueError("an id is malformed or used twice")
    if recording.session.conversation:
        raise ValueError("it names a conversation")
    if any(len(article.text) > MAX_ARTICLE_CHARACTERS for article in recording.articles.values()):
        raise ValueError("an article is too long")
    for date in filter(None, _dates(recording)):
        stamp(moment(date))
    for turn in recording.turns:
        if not _is_whole(turn):
            raise ValueError(f"turn {turn.id} is incomplete")


def _is_whole(turn: Turn) -> bool:
    keys = [fact.key for fact in turn.facts]
    return (
        bool(turn.asked)
        and (turn.is_briefing or len(turn.parts) == 1)
        and all(0 < part.given.request.words <= MAX_WORDS for part in turn.parts)
        and all(len(part.given.filings) <= MOST_FILINGS for part in turn.parts)
        and all(0 < filing.relevance <= 1 for filing in turn.filings)
        and all(line.sources for line in turn.lines)
        and len({key for key in keys if key.startswith(turn.id)}) == len(keys)
    )


def _dates(recording: Recording) -> Iterator[str | None]:
    yield recording.session.created
    yield from (article.date for article in recording.articles.values())
    facts = [*recording.facts, *(fact for turn in recording.turns for fact in turn.facts)]
    yield from (date for fact in facts for date in (fact.date, fact.seen))
    for turn in recording.turns:
        yield from (turn.asked, turn.taken.since, turn.taken.until, turn.taken.arrived_after)
        yield from (date for f in turn.filings for date in (f.arrived, f.added))
