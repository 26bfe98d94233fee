"""Which sentences answer a narrow question. `bench.train.answers` fits the two rankers."""

from collections.abc import Sequence

import numpy as np
from scipy.special import expit, logit

from assistant.answers import Request
from assistant.lang.en.questions import CAUSE
from assistant.lang.en.speech import SPEAKS, lacks_speaker
from assistant.lang.languages import ENGLISH
from assistant.lang.words import in_topic
from assistant.models.network import Floats, load_network
from assistant.models.pair_model import Head, chances
from assistant.summarizer.pool.arrays import Indices, Mask
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.query.clues import Clues, carries_on

SKIMMED = 250
# The likeliest are put to the pair model, a few at a time, until one surely answers.
JUDGED_TOGETHER, MOST_JUDGED = 12, 30
ANSWERS_FROM, RUNNER_UP_FROM, SURELY_FROM = 0.2, 0.25, 0.5  # chance
PLAUSIBLE = 0.2  # by the pair model alone
SOME_WORDS, WORDS_WEIGHT = 0.3, 3.0  # the share of the question that answers; log odds for all
REACH, REACH_OF_ONE_FACT = 1.6, 1.2  # how far behind the best another answer may be, in log odds
FALL = 0.12  # of its score, for each unit of that


def answer_scores(clues: Clues, open_rows: Mask) -> Floats:
    """From 1 for the sentence that answers best, down to 0 for all that do not answer."""
    order, wanted = _skim(clues), max(JUDGED_TOGETHER, clues.focus.request.words // 12)
    scores = np.zeros(len(clues.pool), np.float32)
    if not len(order):
        return scores
    for count in range(wanted, max(wanted, MOST_JUDGED) + 1, JUDGED_TOGETHER // 2):
        rows = order[np.cumsum(open_rows[order]) <= count][: 2 * count]
        odds = _log_odds(clues, rows.tolist())
        if expit(odds.max()) >= SURELY_FROM:
            break
    behind = odds.max() - odds
    reach = REACH_OF_ONE_FACT if set(clues.focus.answer_types) - {SPEAKS, CAUSE} else REACH
    answering = (expit(odds) >= np.where(behind, RUNNER_UP_FROM, ANSWERS_FROM)) & (behind <= reach)
    scores[rows[answering]] = 1 - FALL * behind[answering]
    return scores


def answers(request: Request, pool: Pool, row: int) -> bool:
    return pool.document(row).language != ENGLISH or _read(request, pool, row)[0] >= PLAUSIBLE


def in_context(pool: Pool, row: int) -> str:
    return " ".join(s.text for s in pool.sentences[row - carries_on(pool, row) : row + 1])


def close_reading(clues: Clues, rows: Sequence[int]) -> Floats:
    """The second ranker's features: the pair model's log odds, and the first ranker's."""
    logs = np.log([_read(clues.focus.request, clues.pool, row) for row in rows])
    return np.hstack([logs[:, :-1] - logs[:, -1:], _by_clues(clues, rows)])


def _read(request: Request, pool: Pool, row: int) -> tuple[float, ...]:
    return chances(Head.ANSWER, in_topic(request.query, request.topic), in_context(pool, row))


def _skim(clues: Clues) -> Indices:
    """The likeliest rows first, without those that could not be shown alone."""
    pool, promising = clues.pool, np.argsort(-clues.promise, kind="stable")[:SKIMMED]
    rows = promising[[_can_answer(pool, row) for row in promising.tolist()]]
    if not len(rows):
        return rows
    return rows[np.argsort(-_by_clues(clues, rows.tolist())[:, 0], kind="stable")]


def _by_clues(clues: Clues, rows: Sequence[int]) -> Floats:
    return load_network("answers_by_clues")(clues.of(rows))


def _can_answer(pool: Pool, row: int) -> bool:
    text = pool.sentences[row].text
    return text[-1] != "?" and not lacks_speaker(text, pool.quoting[row])


def _log_odds(clues: Clues, rows: list[int]) -> Floats:
    """The pair model reads English alone, so in other languages the question's words decide."""
    is_english = np.array([clues.pool.document(row).language == ENGLISH for row in rows])
    odds = logit(ANSWERS_FROM) + WORDS_WEIGHT * (clues.by_words[rows] - SOME_WORDS)
    if english := np.compress(is_english, rows).tolist():
        odds[is_english] = load_network("answers")(close_reading(clues, english))[:, 0]
    return np.asarray(odds)
