"""The order of an answer: changes, then the main point, then the closest next, true to time."""

from assistant.answers import Intent
from assistant.summarizer.field import Field
from assistant.summarizer.needs import follows
from assistant.summarizer.packing import Option
from assistant.summarizer.seen import CHANGES


def order(field: Field, chosen: list[Option]) -> list[Option]:
    placed: list[Option] = []
    waiting = sorted(chosen, key=lambda option: option.row)
    while waiting:
        given = frozenset().union(*(option.gives for option in placed))
        ready = [option for option in waiting if option.needs <= given] or waiting
        attached = [o for o in waiting if placed and follows(placed[-1].row) in o.needs]
        placed.append(attached[0] if attached else _next(field, placed, ready))
        waiting.remove(placed[-1])
    return placed


def _next(field: Field, placed: list[Option], ready: list[Option]) -> Option:
    pool, intent = field.pool, field.request.intent
    if intent == Intent.TIMELINE:
        return ready[0]
    if intent == Intent.OVERVIEW:
        return min(ready, key=lambda option: field.graph.subtopic_of(pool, option.row))
    changes = [o for o in ready if field.seen.judge(o.row).verdict in CHANGES]
    if changes or not placed:
        return max(changes or ready, key=lambda option: field.prominence[option.row])
    last = placed[-1].row
    closeness = pool.similarity(last)
    # The first of each article only, so that an article's sentences keep their order.
    firsts = {int(pool.article[option.row]): option for option in reversed(ready)}
    if continuing := firsts.get(int(pool.article[last])):
        return continuing
    earliest = min(pool.days[article] for article in firsts)
    timely = [option for article, option in firsts.items() if pool.days[article] == earliest]
    return max(timely, key=lambda option: closeness[option.row])
