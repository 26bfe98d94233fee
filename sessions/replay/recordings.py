"""A session as one file that needs nothing else to be replayed and checked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from math import isfinite
from typing import Any

from pydantic import ValidationError

from assistant.articles import MAX_ARTICLE_CHARACTERS
from assistant.dates import moment, stamp
from assistant.errors import BadInputError
from assistant.structure import fault_of
from sessions.answering.notices import counted
from sessions.conversation.rewording import MOST_TOPICS
from sessions.outlines import View
from sessions.records import ID, Part, Recording, Turn
from sessions.replay import jobs
from sessions.requests import MAX_WORDS
from sessions.session_list import title_of
from sessions.store import decode, encode
from sessions.users import UserContext

FORMAT = 1
MOST_FILINGS = 1_000
KIND = "tidings_session"


async def export(user: UserContext, id: str, with_context: bool = False) -> Recording:
    """`with_context` adds the sentences of the user's other sessions that the turns consulted."""
    stored = await user.history.export(id)
    named = sorted({id for turn in stored.turns for id in turn.articles})
    cited = {id for turn in stored.turns if turn.watermark for id in turn.articles}
    own = await user.runner.on_library(jobs.readable, named, user.everything, cited)
    return Recording(
        replace(stored.session, title=title_of(user.history, stored.session), conversation=""),
        tuple(replace(turn, key="", fingerprint="") for turn in stored.turns),
        stored.facts if with_context else (),
        # A file's path is its address, and its folder's name is its collection.
        {k: replace(a, address="", collection="") for k, a in (own | stored.articles).items()},
    )


def notice_of(recording: Recording) -> str:
    if recording.facts:
        count = counted(len(recording.facts), "sentence")
        return f"The file holds {count} from your other sessions, since checking needs them."
    own = {fact.key for turn in recording.turns for fact in turn.facts}
    if outward := sum(not own.issuperset(turn.consulted) for turn in recording.turns):
        return (
            f"{counted(outward, 'turn')} consulted sentences that are not in the file, and a "
            "check will say “forgotten”. --with-context adds those of your other sessions."
        )
    return ""


def to_json(recording: Recording) -> dict[str, Any]:
    return {KIND: FORMAT, **encode(recording)}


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
        recording = decode(Recording, content)
        _verify(recording)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"][1:]))
        raise BadInputError(f"The session's file is damaged at {place}: {fault['msg']}.") from error
    except (ValueError, OverflowError) as error:
        raise BadInputError(f"The session's file is damaged: {error}.") from error
    return recording


def _verify(recording: Recording) -> None:
    ids = [recording.session.id, *(turn.id for turn in recording.turns)]
    if len(set(ids)) < len(ids) or not all(re.fullmatch(ID, id) for id in ids):
        raise ValueError("an id is malformed or used twice")
    if recording.session.conversation:
        raise ValueError("it names a conversation")
    if any(len(article.text) > MAX_ARTICLE_CHARACTERS for article in recording.articles.values()):
        raise ValueError("an article is too long")
    if any(fault_of(a.headings, a.tables, len(a.text)) for a in recording.articles.values()):
        raise ValueError("an article's headings or tables do not fit its text")
    for date in filter(None, _dates(recording)):
        stamp(moment(date))
    for turn in recording.turns:
        if not _is_whole(turn):
            raise ValueError(f"turn {turn.id} is incomplete")


def _is_whole(turn: Turn) -> bool:
    keys = [fact.key for fact in turn.facts]
    most_parts = 1 if turn.interpretation.intent in list(View) else MOST_TOPICS
    return (
        bool(turn.asked)
        and (turn.is_briefing or 1 <= len(turn.parts) <= most_parts)
        and all(0 < part.input.request.words <= MAX_WORDS for part in turn.parts)
        and all(len(part.input.filings) <= MOST_FILINGS for part in turn.parts)
        and all(0 < filing.relevance <= 1 for filing in turn.filings)
        and all(_is_sound(part, turn.interpretation.intent) for part in turn.parts)
        and all(line.sources for line in turn.lines)
        and len({key for key in keys if key.startswith(turn.id)}) == len(keys)
    )


def _is_sound(part: Part, intent: str) -> bool:
    """A dossier's outline must point at its lines, and hold only figures that can be drawn."""
    if not (outline := part.outline):
        return intent not in list(View)
    numbers = (n for f in outline.figures for n in (f.current, *(v[0] for v in f.values)))
    return (
        intent in list(View)
        and outline.places == set(range(len(part.summary.lines)))
        and all(series.values for series in outline.figures)
        and all(map(isfinite, numbers))
    )


def _dates(recording: Recording) -> Iterator[str | None]:
    yield recording.session.created
    yield from (article.date for article in recording.articles.values())
    facts = [*recording.facts, *(fact for turn in recording.turns for fact in turn.facts)]
    yield from (date for fact in facts for date in (fact.date, fact.seen))
    for turn in recording.turns:
        meaning = turn.interpretation
        yield from (turn.asked, meaning.since, meaning.until, meaning.arrived_after)
        yield from (source.date for line in turn.lines for source in line.sources)
        yield from (date for f in turn.filings for date in (f.arrived, f.added))
