"""The order of an answer: changes, then the main point, then the closest next, true to time."""

from collections.abc import Sequence

from assistant.intents import ListedBy
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.selection.anaphora import follows
from assistant.summarizer.selection.knapsack import Option


def order(candidates: Candidates, chosen: Sequence[Option]) -> tuple[Option, ...]:
    placed: list[Option] = []
    waiting = sorted(chosen, key=lambda option: option.row)
    while waiting:
        given = frozenset().union(*(option.gives for option in placed))
        ready = [option for option in waiting if option.needs <= given] or waiting
        attached = [o for o in waiting if placed and follows(placed[-1].row) in o.needs]
        placed.append(attached[0] if attached else _next(candidates, placed, ready))
        waiting.remove(placed[-1])
    return tuple(placed)


def _next(candidates: Candidates, placed: list[Option], ready: list[Option]) -> Option:
    pool, listed_by = candidates.pool, candidates.goal.listed_by
    if listed_by is ListedBy.DAY:
        return ready[0]
    if listed_by is ListedBy.SUBTOPIC:
        return min(ready, key=lambda option: candidates.subtopics.of(option.row))
    changes = [o for o in ready if candidates.seen.judge(o.row).verdict.is_change]
    if changes or not placed:
        return max(changes or ready, key=lambda option: option.opening)
    last = placed[-1].row
    # The first of each article only, so that an article's sentences keep their order.
    firsts = {int(pool.article[option.row]): option for option in reversed(ready)}
    if continuing := firsts.get(int(pool.article[last])):
        return continuing
    earliest, similarity = min(pool.days[article] for article in firsts), pool.similarity(last)
    timely = [option for article, option in firsts.items() if pool.days[article] == earliest]
    return max(timely, key=lambda option: similarity[option.row])
