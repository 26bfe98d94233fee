"""The part of a briefing that tells of the watched topics."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from assistant.answers import Intent, Request, Status, Summary
from assistant.retrieval import Check, News, check
from sessions.answering import notices
from sessions.answering.draft import Draft
from sessions.answering.due import Due, DueNews
from sessions.records import NO_CHANGE, EngineInput, Part, Watch

LEAD_WORDS, MOST_WORDS = 30, 60  # of one story
FURTHER_STORIES = 4  # of each watch, while the watches have under half of the room
PER_WAIT = 0.5  # added to a watch's weight for each briefing that had no room for it


@dataclass
class _Watching:
    """One watch, as the briefing goes through its news."""

    watch: Watch
    due: Due
    found: Check
    waiting: list[News]
    parts: list[Part] = field(default_factory=list)  # also those that held nothing new

    @property
    def has_told(self) -> bool:
        return any(part.summary.lines for part in self.parts)


async def tell_watches(draft: Draft, owed: DueNews) -> list[Part]:
    """Each gets its main story before any gets a second. The quiet ones are listed last."""
    watchings = []
    for watch in draft.user.history.watches:
        found = await _check(owed, watch, due := await owed.of_watch(watch.topic))
        watchings.append(_Watching(watch, due, found, [*found.news]))
    half, claims = draft.room // 2, _by_claim(watchings, owed)
    words = min(max(half // max(sum(len(w.waiting) for w in claims), 1), LEAD_WORDS), MOST_WORDS)
    for watching in claims:
        await _tell_next(draft, owed, watching, words)
    for watching in claims * FURTHER_STORIES:
        if draft.room > half:
            await _tell_next(draft, owed, watching, words)
    ordered = sorted(
        watchings, key=lambda each: (not each.has_told, not (each.has_told or each.waiting))
    )
    return [part for watching in ordered for part in _parts(watching, draft.told)]


async def _check(owed: DueNews, watch: Watch, due: Due) -> Check:
    interest, last = owed.user.interest(watch), owed.last_served(watch.topic)
    return await owed.user.runner.on_library(check, interest, due.scope, last)


def _by_claim(watchings: Sequence[_Watching], owed: DueNews) -> list[_Watching]:
    """The weightiest news first, but for the watch that has waited longest: none may starve."""

    def wait(watching: _Watching) -> int:
        return owed.wait_of(watching.watch.topic)

    ordered = sorted(
        (watching for watching in watchings if watching.waiting),
        key=lambda watching: -watching.waiting[0].weight * (1 + PER_WAIT * wait(watching)),
    )
    longest = max(ordered, key=wait, default=None)
    return sorted(ordered, key=lambda watching: watching is not longest)


async def _tell_next(draft: Draft, owed: DueNews, watching: _Watching, words: int) -> None:
    """Its first story that holds anything new, if that fits."""
    due = watching.due
    while watching.waiting and not draft.is_full:
        news = watching.waiting[0]
        part = await _tell(draft, watching, news, words)
        if part.summary.shortest and not part.summary.lines:
            return
        del watching.waiting[0]
        watching.parts.append(part)
        if part.summary.lines:
            return
        spent = (*due.scope.without_articles, *(filing.id for filing in news.filings))
        due = replace(due, scope=replace(due.scope, without_articles=spent))
        if not (watching.waiting or watching.has_told or watching.found.is_whole):
            watching.waiting = (await _check(owed, watching.watch, due)).news


async def _tell(draft: Draft, watching: _Watching, news: News, words: int) -> Part:
    """By its lead; or, if that is known or is of something else, by what it has on the topic."""
    filings, heard = list(news.filings), watching.due.heard
    if not news.is_inside:
        part = await draft.tell("", filings, words, heard, intent=Intent.ITEM)
        if part.summary.lines or part.summary.shortest:
            return part
    return await draft.tell(watching.watch.topic, filings, words, heard)


def _parts(watching: _Watching, told: set[str]) -> list[Part]:
    """The last says what stays due, or what was checked."""
    topic, found = watching.watch.topic, watching.found
    *parts, last = watching.parts or [
        Part(EngineInput(Request(topic)), Summary(Status.NOTHING_NEW))
    ]
    last = replace(last, untold=tuple(news.main.story for news in watching.waiting))
    if watching.has_told:
        last = replace(last, notice=notices.of_watch(len(last.untold), found.is_whole))
    elif watching.waiting:
        last = replace(last, notice=notices.NO_ROOM, nearest=watching.waiting[0].main)
    elif any(news.main.story in told for news in found.news):
        last = replace(last, notice=notices.TOLD_ELSEWHERE)
    else:
        nearest = found.news[0].main if found.news else found.nearest
        last = replace(last, notice=NO_CHANGE, checked=found.articles, nearest=nearest)
    return [replace(part, title=topic, watch=topic) for part in (*parts, last)]
