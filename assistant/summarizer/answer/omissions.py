"""What an answer left out as seen, and how much "more" could still offer."""

import numpy as np

from assistant.answers import Omission
from assistant.novelty import Verdict
from assistant.summarizer.answer.citations import cite
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.selection.choice import Selection

WORDS_A_SENTENCE = 15


def left_out(candidates: Candidates, selection: Selection) -> tuple[tuple[Omission, ...], int]:
    """The seen sentences that a new user might have got, and the count of unseen ones."""
    pool, seen, seeds = candidates.pool, candidates.seen, candidates.salience.seeds
    values = candidates.salience.totals * candidates.weights[seeds] / pool.length[seeds]
    ranked = [] if candidates.goal.repeats else seeds[np.argsort(-values, kind="stable")].tolist()
    likeliest = ranked[: 1 + candidates.goal.words // WORDS_A_SENTENCE]
    chosen = {option.row for option in selection.chosen}
    judged = {row: seen.judge(row) for row in {*selection.judged, *likeliest} - set(seen.verbatim)}
    known = {row: judgement for row, judgement in judged.items() if judgement.verdict.is_known}

    hidden: dict[str, Omission] = {}
    for row in ranked:
        fact = known[row].fact if row in known else seen.verbatim.get(row)
        if fact and row not in chosen:
            text, source = pool.sentences[row].text, cite(pool.document(row), pool.sentences[row])
            superseded = row in known and known[row].verdict == Verdict.SUPERSEDED
            hidden.setdefault(text, Omission(text, source, fact, superseded))
    relevant = set(np.flatnonzero(candidates.weights).tolist())
    return tuple(hidden.values()), len(relevant.difference(chosen, known, seen.verbatim))
