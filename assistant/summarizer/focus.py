"""Narrow questions: which sentences answer "what did the families say?" rather than its topic."""

import numpy as np

from assistant.answers import Intent, Request
from assistant.lang.en.anaphora import SPEAKS, is_aside, lacks_speaker
from assistant.lang.en.questions import (
    CAUSE,
    FIGURE,
    expected_of_answer,
    is_question,
    size_of_figure,
    without_kind,
)
from assistant.lang.words import subject_terms
from assistant.models.encoder import Encoder
from assistant.models.lexicon import word_ids
from assistant.models.network import Floats
from assistant.summarizer.pool import Pool
from assistant.summarizer.profile import Mask
from assistant.summarizer.query import match

TOPICAL_SHARE = 0.3  # of the articles, in their headline or first two sentences
HELD_FROM = 0.5  # likeness
PRONOUNS = ("he", "she", "they", "it")
TOPICAL_WEIGHT = 0.15
EMBEDDED = 28
READ_CLOSELY = 250
ASIDE_WEIGHT = 0.3
SIZE_WEIGHT = 0.05
VECTOR_WEIGHT, KIND_WEIGHT, RANK_WEIGHT = 2.5, 0.6, 0.25
RECENCY_WEIGHT, HISTORY_WEIGHT = 0.1, 0.3
ENOUGH_COSINE = 0.45  # makes an answer, as do all the words of the question, or half of each
FAINT_WORDS = 0.3  # of the question: less is chance
WEAKEST_BESIDE_BEST, WEAKEST_BESIDE_ONE_FACT = 0.75, 0.8


class Focus:
    """The part of a question that is not simply what its articles are about."""

    def __init__(self, request: Request, pool: Pool) -> None:
        self._request, self._pool = request, pool
        asked = match(subject_terms(without_kind(request.query), pool.languages), pool)
        self._likeness = asked.sentences(pool)
        self._topical = _topical(asked.stems, self._likeness, pool)
        self._kinds = expected_of_answer(request.query)
        self.stems = frozenset(np.array(asked.stems, object)[~self._topical])

    @property
    def is_narrow(self) -> bool:
        request = self._request
        if request.intent == Intent.FACT:
            return True
        if request.details:
            return False
        if request.topic or is_question(request.query):
            return bool(self.stems or self._kinds)
        return not self._topical.any() and bool((self._likeness > HELD_FROM).any())

    def lean(self) -> Floats:
        """For a broad question, how much of what is particular in it each sentence holds."""
        if self._request.details or not self.stems:
            return np.zeros(len(self._pool), np.float32)
        return np.asarray(self._likeness[~self._topical].mean(axis=0))

    def answers(self, importance: Floats, open_rows: Mask, encoder: Encoder) -> Floats:
        """From 1 for the sentence that answers best, down to 0 for all that do not answer."""
        pool = self._pool
        by_words = self._by_words()
        scores = by_words + RANK_WEIGHT * importance / (importance.max() or 1)
        recency = RECENCY_WEIGHT * (2 if FIGURE in self._kinds else 1)  # figures go out of date
        scores += recency * pool.recency[pool.article] - HISTORY_WEIGHT * pool.history
        rows = np.argsort(-scores, kind="stable")[:READ_CLOSELY].tolist()
        scores[rows] += [self._fit(pool.sentences[row].text) - self._flaw(row) for row in rows]
        order = np.argsort(-scores, kind="stable")
        wanted = max(EMBEDDED, self._request.words // 12)
        rows = order[np.cumsum(open_rows[order]) <= wanted][: 4 * wanted]
        question = f"{self._request.query} {self._request.topic * (not self.stems)}".strip()
        vectors = encoder.encode([question, *map(self._in_context, rows.tolist())])
        cosines = vectors[1:] @ vectors[0]
        found = scores[rows] + VECTOR_WEIGHT * cosines
        if self._likeness.size:
            held = by_words[rows] * (by_words[rows] > FAINT_WORDS)
            found *= held + cosines.clip(0) / ENOUGH_COSINE >= 1
        else:  # a bare "why?" has only its kind to go by
            found *= [self._fit(pool.sentences[row].text) > 0 for row in rows] if self._kinds else 1
        answers = np.zeros(len(pool), np.float32)
        wants_one = set(self._kinds) - {SPEAKS, CAUSE}
        weakest = WEAKEST_BESIDE_ONE_FACT if wants_one else WEAKEST_BESIDE_BEST
        good = (found > 0) & (found >= weakest * found.max())
        answers[rows[good]] = found[good] / found.max()
        return answers

    def _carries_on(self, row: int) -> bool:
        return self._pool.sentences[row].stems[0] in PRONOUNS and bool(self._pool.position[row])

    def _in_context(self, row: int) -> str:
        return " ".join(s.text for s in self._pool.sentences[row - self._carries_on(row) : row + 1])

    def _flaw(self, row: int) -> float:
        """An interview's chatter answers less well than the reporter's account of it."""
        text, quotes = self._pool.sentences[row].text, self._pool.quoting[row]
        if text[-1] == "?" or lacks_speaker(text, quotes):
            return 10.0
        return ASIDE_WEIGHT * is_aside(text, quotes)

    def _fit(self, text: str) -> float:
        """What a sentence gains by being the kind of answer asked for."""
        if not self._kinds or not all(kind.search(text) for kind in self._kinds):
            return 0.0
        # Of several counts, the total is the largest.
        size = SIZE_WEIGHT * min(5, size_of_figure(text)) if FIGURE in self._kinds else 0
        return size + KIND_WEIGHT * (1 if self.stems else 2)

    def _by_words(self) -> Floats:
        """The share of the question that each sentence holds; its rarer words count for more."""
        sentences = (self._likeness > HELD_FROM).sum(axis=1)
        weights = np.log1p(len(self._pool) / (1 + sentences)) * np.where(
            self._topical, TOPICAL_WEIGHT, 1
        )
        # "He beat Petrov" holds the name in the sentence before it too.
        likeness = self._likeness.copy()
        carried = [row for row in range(len(self._pool)) if self._carries_on(row)]
        likeness[:, carried] = np.maximum(
            likeness[:, carried], 0.9 * np.roll(likeness, 1, 1)[:, carried]
        )
        return np.asarray(weights @ likeness / (weights.sum() or 1), np.float32)


def _topical(stems: tuple[str, ...], likeness: Floats, pool: Pool) -> Mask:
    in_leads = np.zeros((len(stems), len(pool.documents)), bool)
    stem, lead = np.nonzero(likeness[:, pool.position < 2] > 0.6)
    in_leads[stem, pool.article[pool.position < 2][lead]] = True
    ids = word_ids(stems)
    for at, profile in enumerate(pool.profiles):
        in_leads[:, at] |= (ids[:, None] == profile.headline).any(axis=1)
    return np.asarray(in_leads @ pool.votes >= TOPICAL_SHARE)
