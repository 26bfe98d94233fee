"""The part of a briefing that tells of the stories that matter most."""

from dataclasses import replace
from textwrap import shorten

from assistant.library import Development, developments, latest_filings
from sessions.answering.draft import Draft, length_of
from sessions.answering.due import Due
from sessions.records import (
    Part,
)
from sessions.users import UserContext

STORIES_LOOKED_AT = 200
ARTICLES_A_STORY = 10
FRUITLESS_STORIES = 12  # after so many with nothing to show, the rest are only counted
FOLLOWED_WEIGHT = 1.5


async def tell_stories(draft: Draft, due: Due) -> tuple[list[Part], list[str], int]:
    """Also the stories that were found to hold nothing to tell, and how many are left out."""
    user, scope = draft.user, due.scope
    scope = replace(scope, without_stories=(*scope.without_stories, *sorted(draft.told)))
    found, total = await user.runner.on_library(developments, scope, STORIES_LOOKED_AT)
    waiting = sorted(found, key=lambda development: _importance(user, development), reverse=True)
    parts: list[Part] = []
    passed: list[str] = []
    for place, development in enumerate(waiting):
        if draft.is_full or (draft.facts and place - len(parts) >= FRUITLESS_STORIES):
            break
        of_story = replace(scope, stories=(development.story,))
        filings = await user.runner.on_library(latest_filings, of_story, ARTICLES_A_STORY)
        words = length_of(development.reports, draft.room // (len(waiting) - place))
        part = await draft.tell("", filings, words, due.heard)
        if lines := part.summary.lines:
            lead = min(lines, key=lambda line: line.sources[0].start)
            title = lines[0].sources[0].title or shorten(lead.text, 60, placeholder="…")
            parts.append(replace(part, title=title, story=development.story))
        elif not part.summary.shortest:
            passed.append(development.story)
    return parts, passed, total - len(parts) - len(passed)


def _importance(user: UserContext, development: Development) -> float:
    is_followed = user.history.memory.follows(development.story, *development.former)
    return development.reports * (FOLLOWED_WEIGHT if is_followed else 1)
