"""Whether a sentence may be shown to this user at all: what was seen or is unfit is dropped."""

from assistant.novelty import Verdict
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.leaning import is_debris, is_statement


def is_open(candidates: Candidates, row: int) -> bool:
    """A sentence that was shown comes back only for the words that were cut from it."""
    goal, seen = candidates.goal, candidates.seen
    if goal.repeats or (fact := seen.verbatim.get(row)) is None:
        return True
    unseen = seen.unseen_terms(row, fact)
    is_asked_for = unseen & candidates.scores.focus or (goal.details and len(unseen) > 1)
    return bool(is_asked_for) or seen.has_news_left(row)


def may_show(candidates: Candidates, row: int, lenient: bool) -> bool:
    pool, goal, seen = candidates.pool, candidates.goal, candidates.seen
    if not is_statement(pool, row) or (not lenient and is_debris(pool, row)):
        return False
    if goal.repeats:
        return (
            seen.judge(row).verdict not in (Verdict.SUPERSEDED, Verdict.OUTDATED) or goal.overtaken
        )
    if row in seen.verbatim:
        return is_open(candidates, row)
    verdict, wants_detail = seen.judge(row).verdict, candidates.scores.is_narrow or goal.details
    return verdict.is_news or (wants_detail and not verdict.is_known)
