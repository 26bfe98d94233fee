"""What an answer left out as seen or put off, and how much "more" could still offer."""

import numpy as np

from assistant.answers import Omission
from assistant.novelty import Judgement, Verdict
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
    known = {row: Judgement(Verdict.REPEATED, fact) for row, fact in seen.verbatim.items()}
    for row in {*selection.judged, *likeliest, *known.keys() & ranked}:
        if row not in known or seen.has_news_left(row):
            known[row] = seen.judge(row)

    hidden: dict[str, Omission] = {}
    for row in ranked:
        if row not in chosen and (why := known.get(row)) and why.fact and not why.verdict.is_news:
            text, source = pool.sentences[row].text, cite(pool.document(row), pool.sentences[row])
            kind = (
                why.verdict in (Verdict.SUPERSEDED, Verdict.OUTDATED),
                why.verdict is Verdict.RETOLD,
            )
            hidden.setdefault(text, Omission(text, source, why.fact, *kind))
    spent = chosen | {row for row, why in known.items() if why.verdict.is_known}
    return tuple(hidden.values()), len(set(np.flatnonzero(candidates.weights).tolist()) - spent)
