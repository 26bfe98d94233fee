"""What tells, without a close reading, whether a sentence answers a narrow question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.lang.en.calendar import YEAR
from assistant.lang.en.questions import FIGURE, KINDS, is_question, size_of_figure
from assistant.lang.words import terms
from assistant.models.lexicon import meanings, rarities, word_ids
from assistant.models.network import Floats
from assistant.summarizer.frozen import Frozen, derived
from assistant.summarizer.pool.arrays import scaled
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.query.focus import HELD_FROM, Focus

PRONOUNS = ("he", "she", "they", "it")
TOPICAL_WEIGHT = 0.15


@dataclass(frozen=True)
class Clues(Frozen):
    focus: Focus
    pool: Pool
    salience: Floats

    def of(self, rows: Sequence[int]) -> Floats:
        """The rankers' features, a row for each."""
        in_text = np.array([self._in_text(row) for row in rows], np.float32)
        return np.hstack([self._in_pool[rows], in_text, np.tile(self._asked, (len(rows), 1))])

    @derived
    def promise(self) -> Floats:
        """A rough order, for where there are too many sentences to look at each one's text."""
        return np.asarray(self.by_words + self._likeness + scaled(self.salience) / 2)

    @derived
    def by_words(self) -> Floats:
        """The share of the question that each sentence holds; its rarer words count for more."""
        focus, pool = self.focus, self.pool
        holding = (focus.similarity > HELD_FROM).sum(axis=1)
        weights = np.log1p(len(pool) / (1 + holding))
        weights *= np.where(focus.is_topical, TOPICAL_WEIGHT, 1)
        # "He beat Petrov" holds the name in the sentence before it too.
        held = focus.similarity.copy()
        carried = [row for row in range(len(pool)) if carries_on(pool, row)]
        held[:, carried] = np.maximum(held[:, carried], 0.9 * np.roll(held, 1, 1)[:, carried])
        return np.asarray(weights @ held / (weights.sum() or 1), np.float32)

    @derived
    def _likeness(self) -> Floats:
        """The cosine of the question's word vectors with each sentence's."""
        ids = word_ids(terms(self.focus.request.query))
        asked, gists = rarities(ids) @ meanings(ids), self.pool.vectors @ self.pool.word_vectors
        norms = np.linalg.norm(gists, axis=1) * np.linalg.norm(asked)
        return np.asarray(gists @ asked / (norms + 1e-6))

    @derived
    def _in_pool(self) -> Floats:
        focus, pool, by_words = self.focus, self.pool, self.by_words
        on_focus = focus.similarity[~focus.is_topical]
        by_article = (
            scaled(pool.retrieval_scores),
            pool.recency,
            np.bincount(pool.stories, pool.votes)[pool.stories],
            np.maximum.reduceat(by_words, pool.starts[:-1]),
        )
        columns = (
            by_words,
            by_words - by_words.max(),
            np.roll(by_words, 1) * (pool.position > 0),
            on_focus.max(axis=0, initial=0),
            focus.similarity.min(axis=0, initial=1),
            self._likeness,
            self._likeness - self._likeness.max(),
            scaled(self.salience),
            pool.position == 0,
            np.log1p(pool.position),
            np.log1p(pool.length),
            pool.quoted,
            pool.past,
            *pool.purposes.T,
            *(column[pool.article] for column in by_article),
        )
        return np.column_stack(columns).astype(np.float32)

    def _in_text(self, row: int) -> tuple[float, ...]:
        pool, types = self.pool, self.focus.answer_types
        text, written = pool.sentences[row].text, (pool.document(row).date or "")[:4]
        is_apt = all(pattern.search(text) for pattern in types)
        # Of several counts the total is the largest, and one of an earlier year is another event's.
        is_count = is_apt and FIGURE in types
        return (
            bool(types) * (1 if is_apt else -1),
            is_count and min(5, size_of_figure(text)),
            is_count * pool.recency[pool.article[row]],
            any(year < written for year in re.findall(rf"\b{YEAR}\b", text)),
            carries_on(pool, row),
        )

    @derived
    def _asked(self) -> Floats:
        focus = self.focus
        asked = (
            is_question(focus.request.query),
            bool(focus.request.topic),
            np.log1p(len(focus.stems)),
            focus.similarity.max(axis=1).min(initial=1),
            np.log1p(len(self.pool)),
            *(kind in focus.answer_types for kind in KINDS.values()),
        )
        return np.array(asked, np.float32)


def carries_on(pool: Pool, row: int) -> bool:
    return pool.sentences[row].stems[0] in PRONOUNS and bool(pool.position[row])
