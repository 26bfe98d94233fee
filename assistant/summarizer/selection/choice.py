"""Sentences and their cuts, chosen together, with no fact said twice."""

from dataclasses import dataclass

from assistant.models.loading import Models
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.selection.knapsack import Groups, Option, pack, restored, shortest
from assistant.summarizer.selection.ordering import order
from assistant.summarizer.selection.review import without_faults
from assistant.summarizer.selection.shortlist import OPENED, shortlist
from assistant.summarizer.standing import Successors

SPARE_WORDS = 100  # listed beyond the limit, so that packing has a choice
ROOM_TO_REFILL, MOST_REFILLS = 12, 1  # words that the review has left unused; times
GOOD_ANSWER, GOOD_FACT = 0.9, 0.96  # beside the best answer to a narrow question
RUNNERS_UP, CLOSE = 2, 0.84
ALIKE = 0.45  # of their terms; two such sentences give the same answer


@dataclass(frozen=True)
class Selection:
    chosen: tuple[Option, ...]  # in order
    judged: frozenset[int]  # the rows that were put to the novelty test on the way
    shortest: int = 0  # if no sentence fitted the limit, the words that the shortest would take


def choose_and_compress(candidates: Candidates, models: Models) -> Selection:
    """Sentences that do not stand alone come in only if nothing else answers."""
    for lenient in (False, True):
        groups, chosen = _choose_current(candidates, models, lenient)
        openers = [g for g in groups.values() if not (candidates.leads and all(o.needs for o in g))]
        if (least := min(map(shortest, openers), default=0)) > candidates.goal.words:
            return Selection((), candidates.seen.judged_rows(), least)
        if any(option.opening >= _good_answer(candidates) for option in chosen):
            break
    return Selection(tuple(chosen), candidates.seen.judged_rows())


def _choose_current(
    candidates: Candidates, models: Models, lenient: bool
) -> tuple[Groups, list[Option]]:
    """Only what is chosen is checked against the later reports, since that takes the model."""
    standing, is_history = candidates.standing, candidates.goal.overtaken
    successors: Successors = {} if is_history else standing.known_successors
    is_brief = candidates.scores.is_narrow or candidates.goal.one_report
    limit, refills = candidates.goal.words, 0
    spare = min(SPARE_WORDS, 2 * limit)
    while True:
        words = limit + spare * (1 + refills)
        groups = shortlist(candidates, models, lenient, successors, words)
        chosen = _choose(candidates, groups, models)
        was_full = sum(group[0].wording.length for group in groups.values()) >= words
        room = limit - sum(option.wording.length for option in chosen)
        if was_full and room >= ROOM_TO_REFILL and refills < MOST_REFILLS and not is_brief:
            refills += 1
            continue
        unchecked = [o for o in chosen if o.row not in successors and not is_history]
        found = {o.row: s for o in unchecked if (s := standing.successor(o.row, o.wording.text))}
        if not found:
            return groups, chosen
        successors = {**successors, **found}


def _good_answer(candidates: Candidates) -> float:
    scores, share = candidates.scores, GOOD_FACT if candidates.goal.one_fact else GOOD_ANSWER
    return scores.is_narrow * share * float(scores.opening[scores.open_rows].max(initial=0))


def _choose(candidates: Candidates, groups: Groups, models: Models) -> list[Option]:
    """Pack, look for a fault in the result, rule that fault out, and pack again."""
    if candidates.goal.one_fact:
        groups = _one_fact(candidates, groups)
    while True:
        packed = pack(sorted(groups.values(), key=_turn), candidates.values, candidates.goal.words)
        chosen = order(candidates, restored(packed, groups, candidates.goal.words))
        mended = without_faults(candidates, groups, chosen, models)
        if mended is groups:
            return chosen
        groups = {row: group for row, group in mended.items() if group}


def _turn(group: list[Option]) -> tuple[bool, bool, bool, int]:
    """In packing, what gives must come before what needs."""
    leans = all(option.needs - OPENED for option in group)
    return not group[0].gives & OPENED, leans, group[0].wording.leaning.on_previous, group[0].row


def _one_fact(candidates: Candidates, groups: Groups) -> Groups:
    """The best answer, what it leans on, and any source that disagrees with it.

    The model's second or third choice is often the right one, so close ones come too.
    """
    room, standing = candidates.goal.words, candidates.standing
    fitting = [group[0] for group in groups.values() if shortest(group) <= room]
    if not fitting:
        return {}
    best, *others = sorted(fitting, key=lambda option: -option.opening)
    givers = [row for row, group in groups.items() if best.needs & group[0].gives][:1]
    wanted = {row for row in groups if row in (best.row, *givers, standing.rival(best.row))}
    for other in others[:RUNNERS_UP]:
        is_close = other.opening >= CLOSE * best.opening and not other.needs
        fits = sum(groups[row][0].wording.length for row in {*wanted, other.row}) <= room
        if is_close and fits and not any(_are_alike(candidates, other.row, r) for r in wanted):
            wanted.add(other.row)
    return {row: group for row, group in groups.items() if row in wanted}


def _are_alike(candidates: Candidates, row: int, other: int) -> bool:
    own, theirs = (candidates.pool.sentences[at].terms for at in (row, other))
    return len(own & theirs) >= ALIKE * min(len(own), len(theirs))
