"""Narrow questions: which sentences answer "what did the families say?" rather than its topic."""

import re
from dataclasses import dataclass

import numpy as np
from scipy.special import logit

from assistant.answers import Request
from assistant.lang.en.anaphora import is_aside, lacks_speaker
from assistant.lang.en.calendar import YEAR
from assistant.lang.en.questions import (
    CAUSE,
    DESCRIBED_PERSON,
    FIGURE,
    expected_of_answer,
    is_question,
    size_of_figure,
    without_kind,
)
from assistant.lang.en.speech import SPEAKS
from assistant.lang.languages import ENGLISH
from assistant.lang.words import subject_terms
from assistant.models.lexicon import word_ids
from assistant.models.network import Floats
from assistant.models.pair_model import Head, chances
from assistant.summarizer.frozen import Frozen
from assistant.summarizer.pool.arrays import Mask
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.query.matching import match

TOPICAL_SHARE = 0.3  # of the articles, in their headline or first two sentences
HELD_FROM = 0.5  # similarity
PRONOUNS = ("he", "she", "they", "it")
TOPICAL_WEIGHT = 0.15
# The best by their words are put to the pair model, a few at a time, until one surely answers.
JUDGED_TOGETHER, MOST_JUDGED = 6, 30
MAIN = 6  # of the most salient, which are judged whatever their words
READ_CLOSELY = 250
ASIDE_WEIGHT = 0.3
SIZE_WEIGHT = 0.05
KIND_WEIGHT, RANK_WEIGHT = 0.6, 0.25
RECENCY_WEIGHT, PAST_WEIGHT = 0.1, 0.3
# A sentence's merit is the model's log odds, plus this much for holding all the question's words.
WORDS_WEIGHT = 3.0
ANSWERS_FROM, SURELY_FROM = -0.2, 3.0  # merit; set by `bench.answering --tuned-on`
PLAUSIBLE = 0.2
CERTAIN = 6.0  # merit
SALIENCE_WEIGHT, RETRIEVAL_WEIGHT, HISTORY_WEIGHT = 2.0, 2.5, 3.0
EVERY_WORD, SOME_WORDS = 0.9, 0.35  # of the question
REACH, REACH_OF_ONE_FACT = 3.0, 2.0  # how far behind the best, in merit, another answer may be
FALL = 0.08  # of its score, for each unit of that


@dataclass(frozen=True)
class Focus(Frozen):
    """The part of a question that is not simply what its articles are about."""

    request: Request
    stems: frozenset[str]
    answer_types: list[re.Pattern[str]]
    similarity: Floats  # a row for each term of the question, a column for each sentence
    is_topical: Mask  # of those terms

    @property
    def is_narrow(self) -> bool:
        if self.request.details:
            return False
        if self.request.topic or is_question(self.request.query):
            return bool(self.stems or self.answer_types)
        return not self.is_topical.any() and bool((self.similarity > HELD_FROM).any())

    @property
    def overlap(self) -> Floats | float:
        """How much of it each sentence holds."""
        if self.request.details or not self.stems:
            return 0.0
        return np.asarray(self.similarity[~self.is_topical].mean(axis=0))


def find_focus(request: Request, pool: Pool) -> Focus:
    asked = match(subject_terms(without_kind(request.query), pool.languages), pool)
    similarity = asked.sentences(pool)
    is_topical = _topical(asked.stems, similarity, pool)
    stems = frozenset(np.array(asked.stems, object)[~is_topical])
    return Focus(request, stems, expected_of_answer(request.query), similarity, is_topical)


def answer_scores(focus: Focus, pool: Pool, salience: Floats, open_rows: Mask) -> Floats:
    """From 1 for the sentence that answers best, down to 0 for all that do not answer."""
    request, types = focus.request, focus.answer_types
    by_words = _by_words(focus, pool)
    scores = by_words + RANK_WEIGHT * salience / (salience.max() or 1)
    recency = RECENCY_WEIGHT * (2 if FIGURE in types else 1)  # figures go out of date
    scores += recency * pool.recency[pool.article] - PAST_WEIGHT * pool.past
    rows = np.argsort(-scores, kind="stable")[:READ_CLOSELY].tolist()
    scores[rows] += [_fit(focus, pool.sentences[row].text) - _flaw(pool, row) for row in rows]
    order = np.argsort(-scores, kind="stable")
    # A main point often answers in other words: "agreed to a buyout", for "who's buying it?".
    main = [row for row in np.argsort(-salience, kind="stable")[:MAIN] if not _flaw(pool, row)]
    wanted = max(JUDGED_TOGETHER, request.words // 12)
    for count in range(wanted, max(wanted, MOST_JUDGED) + 1, JUDGED_TOGETHER):
        rows = np.union1d(order[np.cumsum(open_rows[order]) <= count][: 2 * count], main).astype(
            int
        )
        merits = np.array([_merit(focus, pool, row, by_words[row]) for row in rows.tolist()])
        if merits.max() >= SURELY_FROM:
            break
    if not (answering := merits >= ANSWERS_FROM).any():
        return np.zeros(len(pool), np.float32)
    # Among sure answers the model's margin says little, and the latest or fullest should lead.
    ranks = merits.clip(max=CERTAIN) + scores[rows] + _standing(pool, salience)[rows]
    if FIGURE in types and not re.search(YEAR, request.query):
        ranks -= [HISTORY_WEIGHT * _names_past_year(pool, row) for row in rows.tolist()]
    ranks = ranks[answering]
    behind = ranks.max() - ranks
    reach = REACH_OF_ONE_FACT if set(types) - {SPEAKS, CAUSE} else REACH
    answers = np.zeros(len(pool), np.float32)
    answers[rows[answering]] = (1 - FALL * behind) * (behind <= reach)
    return answers


def _standing(pool: Pool, salience: Floats) -> Floats:
    """A main point of an article that is on the topic answers better than an aside or a quote."""
    retrieved = (pool.retrieval_scores / pool.retrieval_scores.max())[pool.article]
    central = SALIENCE_WEIGHT * salience / (salience.max() or 1)
    return np.asarray(central + RETRIEVAL_WEIGHT * retrieved - pool.quoted)


def _names_past_year(pool: Pool, row: int) -> bool:
    """Its figure is then likely to be of an earlier event."""
    written = (pool.document(row).date or "")[:4]
    return any(year < written for year in re.findall(rf"\b{YEAR}\b", pool.sentences[row].text))


def answers(question: str, pool: Pool, row: int) -> bool:
    is_english = pool.document(row).language == ENGLISH
    return not is_english or chances(Head.ANSWER, question, _in_context(pool, row))[0] >= PLAUSIBLE


def _merit(focus: Focus, pool: Pool, row: int, by_words: float) -> float:
    question = focus.request.query
    if pool.document(row).language != ENGLISH:  # which is all that the model reads
        return WORDS_WEIGHT * (by_words - SOME_WORDS)
    chance = chances(Head.ANSWER, question, _in_context(pool, row))[0]
    merit = float(logit(chance) + WORDS_WEIGHT * by_words)
    # Silence would be rash over a sentence that has all its words and is of the type asked for.
    # A name, or a phrase that asks nothing, is a subject, which any such sentence is on.
    is_subject = DESCRIBED_PERSON in focus.answer_types or not is_question(question)
    is_apt = is_subject or _fit(focus, pool.sentences[row].text) > 0
    return max(merit, ANSWERS_FROM) if is_apt and by_words >= EVERY_WORD else merit


def _carries_on(pool: Pool, row: int) -> bool:
    return pool.sentences[row].stems[0] in PRONOUNS and bool(pool.position[row])


def _in_context(pool: Pool, row: int) -> str:
    return " ".join(s.text for s in pool.sentences[row - _carries_on(pool, row) : row + 1])


def _flaw(pool: Pool, row: int) -> float:
    """An interview's chatter answers less well than the reporter's account of it."""
    text, quotes = pool.sentences[row].text, pool.quoting[row]
    if text[-1] == "?" or lacks_speaker(text, quotes):
        return 10.0
    return ASIDE_WEIGHT * is_aside(text, quotes)


def _fit(focus: Focus, text: str) -> float:
    """What a sentence gains by being the type of answer asked for."""
    types = focus.answer_types
    if not types or not all(pattern.search(text) for pattern in types):
        return 0.0
    # Of several counts, the total is the largest.
    size = SIZE_WEIGHT * min(5, size_of_figure(text)) if FIGURE in types else 0
    return size + KIND_WEIGHT * (1 if focus.stems else 2)


def _by_words(focus: Focus, pool: Pool) -> Floats:
    """The share of the question that each sentence holds; its rarer words count for more."""
    holding = (focus.similarity > HELD_FROM).sum(axis=1)
    weights = np.log1p(len(pool) / (1 + holding)) * np.where(focus.is_topical, TOPICAL_WEIGHT, 1)
    # "He beat Petrov" holds the name in the sentence before it too.
    held = focus.similarity.copy()
    carried = [row for row in range(len(pool)) if _carries_on(pool, row)]
    held[:, carried] = np.maximum(held[:, carried], 0.9 * np.roll(held, 1, 1)[:, carried])
    return np.asarray(weights @ held / (weights.sum() or 1), np.float32)


def _topical(stems: tuple[str, ...], similarity: Floats, pool: Pool) -> Mask:
    in_leads = np.zeros((len(stems), len(pool.documents)), bool)
    stem, lead = np.nonzero(similarity[:, pool.position < 2] > 0.6)
    in_leads[stem, pool.article[pool.position < 2][lead]] = True
    ids = word_ids(stems)
    for at, own in enumerate(pool.arrays):
        in_leads[:, at] |= (ids[:, None] == own.headline).any(axis=1)
    return np.asarray(in_leads @ pool.votes >= TOPICAL_SHARE)
