"""The part of a briefing that tells of the stories that matter most."""

from collections import deque
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import islice, takewhile
from textwrap import shorten

from assistant.answers import Intent
from assistant.dates import moment
from assistant.library import Scope, entries
from assistant.ranking import JUST_NOW, Interests, Ranked, Ranking, rank_stories
from assistant.retrieval import muted_articles
from sessions.answering.draft import LEAST_WORDS, Draft
from sessions.answering.due import STORIES_STAY_DUE, Due
from sessions.records import Interpretation, MuteKind, Part
from sessions.store import Entry
from sessions.users import UserContext

LEAD_WORDS, MOST_WORDS = 28, 55
TOP_STORIES, TOP_SHARE = 3, 8  # each of so many may have the room over this
FRUITLESS_STORIES = 12  # after so many with nothing to show, the rest are only counted
TOO_LONG_COUNTS_FOR = 4
READ_FOR_MUTES = 40  # stories, at least
INTEREST_LASTS = timedelta(days=30)
RECENT_QUESTIONS, RECENT_FACTS = 20, 150


@dataclass(frozen=True, slots=True)
class ToldStories:
    parts: tuple[Part, ...]
    passed: tuple[str, ...]  # the stories that were found to hold nothing to tell
    left_out: int
    notices: int  # those of them that were held back as routine


async def tell_stories(
    draft: Draft, due: Due, meaning: Interpretation, with_notices: bool
) -> ToldStories:
    scope = replace(due.scope, without_stories=(*due.scope.without_stories, *sorted(draft.told)))
    ranking = await _rank_unmuted(draft.user, scope, _interests(draft, due, meaning), meaning)
    wanted = [ranked for ranked in ranking.best if with_notices or not ranked.is_notice]
    parts, passed = await _fill(draft, due, wanted, with_notices)
    left_out = ranking.stories - len(parts) - len(passed)
    return ToldStories(tuple(parts), tuple(passed), left_out, ranking.notices * (not with_notices))


async def _rank_unmuted(
    user: UserContext, scope: Scope, interests: Interests, meaning: Interpretation
) -> Ranking:
    """Only the leading stories are read for muted topics, so the count may include lesser ones."""
    while True:
        ranking = await user.runner.on_library(
            rank_stories, scope, interests, not meaning.chosen_period
        )
        if not (scope.muted_topics and ranking.best):
            return ranking
        leading = ranking.best[: max(meaning.words // LEAST_WORDS, READ_FOR_MUTES)]
        ids = tuple(id for ranked in leading for id in ranked.articles)
        muted = await user.runner.on_library(muted_articles, replace(scope, articles=ids))
        left = replace(ranking, best=leading).without(set(muted))
        if 2 * len(left.best) >= len(leading):
            return left
        scope = replace(scope, without_articles=(*scope.without_articles, *muted))


async def _fill(
    draft: Draft, due: Due, stories: list[Ranked], with_notices: bool
) -> tuple[list[Part], list[str]]:
    waiting = deque((ranked, Intent.ITEM) for ranked in stories)
    parts: list[Part] = []
    passed: list[str] = []
    patience, top_words = FRUITLESS_STORIES, min(draft.room // TOP_SHARE, MOST_WORDS)
    while waiting and not (draft.is_full or (draft.facts and patience <= 0)):
        even_share = min(draft.room // len(waiting), MOST_WORDS)
        (ranked, intent), is_top = waiting.popleft(), len(parts) < TOP_STORIES
        if ranked.is_doubtful and not (is_top or with_notices):
            continue
        words = max(LEAD_WORDS, even_share, is_top * top_words)
        part = await _tell(draft, due, ranked, words, intent)
        if part.summary.lines:
            parts.append(part)
        elif part.summary.shortest:
            patience -= TOO_LONG_COUNTS_FOR
        elif intent is Intent.ITEM:
            # Its leads are known, so its details wait for spare room; but a revision's are news.
            is_revised = any(filing.revises for filing in part.input.filings)
            waiting.insert(0 if is_revised else len(waiting), (ranked, Intent.UPDATE))
            patience -= 1
        else:
            passed.append(ranked.story)
    return parts, passed


async def _tell(draft: Draft, due: Due, ranked: Ranked, words: int, intent: Intent) -> Part:
    """Under the title of the report that it opens with."""
    user = draft.user
    found = await user.runner.on_library(
        entries, [*ranked.articles, *ranked.besides], user.everything
    )
    filings = [
        replace(entry.filing, relevance=ranked.articles[entry.filing.id])
        for entry in found
        if entry.filing.id in ranked.articles
    ]
    besides = [entry.filing for entry in found[len(filings) :]]
    part = await draft.tell("", filings, words, due.heard, besides, intent)
    if not (lines := part.summary.lines):
        return part
    lead = min(lines, key=lambda line: line.sources[0].start)
    title = lines[0].sources[0].title or shorten(lead.text, 60, placeholder="…")
    return replace(part, title=title, story=ranked.story)


def _interests(draft: Draft, due: Due, meaning: Interpretation) -> Interests:
    user = draft.user
    asked = [e for e in _recent(user, INTEREST_LASTS) if e.topic and e.facts][:RECENT_QUESTIONS]
    shown = ((f.article, e.watermark) for e in _recent(user, STORIES_STAY_DUE) for f in e.facts)
    told = dict(reversed([*islice(shown, RECENT_FACTS)]))
    return Interests(
        topics=tuple(dict.fromkeys(entry.topic for entry in asked)),
        followed=tuple(dict.fromkeys(fact.story for entry in asked for fact in entry.facts)),
        dismissed=tuple(m.value for m in user.history.mutes if m.kind is MuteKind.STORY),
        told=told | {fact.article: JUST_NOW for fact in draft.facts},
        heard=frozenset(due.heard),
        briefed=meaning.arrived_after,
    )


def _recent(user: UserContext, period: timedelta) -> list[Entry]:
    """The latest first."""
    start = user.now - period
    return list(takewhile(lambda entry: moment(entry.asked) > start, user.history.entries()))
