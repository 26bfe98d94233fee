"""The order of an answer: changes, then the main point, then the closest next, true to time."""

from collections.abc import Sequence

from assistant.intents import ListedBy
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.selection.anaphora import follows
from assistant.summarizer.selection.knapsack import Option

IN_PARAGRAPHS_FROM = 150  # words; a longer answer runs subtopic by subtopic


def order(candidates: Candidates, chosen: Sequence[Option]) -> list[Option]:
    placed: list[Option] = []
    waiting = sorted(chosen, key=lambda option: option.row)
    while waiting:
        given = frozenset().union(*(option.gives for option in placed))
        ready = [option for option in waiting if option.needs <= given]
        rows = {option.row for option in waiting}
        ready = [o for o in ready if not (o.wording.leaning.on_previous and o.row - 1 in rows)]
        if placed and candidates.goal.words > IN_PARAGRAPHS_FROM and not candidates.goal.listed_by:
            ready = _of_next_subtopic(candidates, placed[-1], ready, waiting)
        attached = [o for o in waiting if placed and hangs_on(o, placed[-1].row)]
        placed.append(attached[0] if attached else _next(candidates, placed, ready or waiting))
        waiting.remove(placed[-1])
    return placed


def _of_next_subtopic(
    candidates: Candidates, last: Option, ready: list[Option], waiting: list[Option]
) -> list[Option]:
    """Changes; else the same subtopic; else the weightiest that can be told without a break."""
    of = {option: candidates.subtopics.of(option.row) for option in (last, *waiting)}
    broken = {of[option] for option in waiting if option not in ready}

    def turn(option: Option) -> tuple[bool, bool, bool, int]:
        is_change = candidates.seen.judge(option.row).verdict.is_change
        return not is_change, of[option] != of[last], of[option] in broken, of[option]

    first = min(map(turn, ready), default=None)
    return [option for option in ready if turn(option) == first]


def hangs_on(option: Option, row: int) -> bool:
    is_next = option.wording.leaning.on_previous and option.row == row + 1
    return is_next or follows(row) in option.needs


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
