"""What a narrow question asks: "what did the families say?" rather than its topic."""

import re
from dataclasses import dataclass

import numpy as np

from assistant.answers import Request
from assistant.lang.en.questions import expected_of_answer, is_question, without_kind
from assistant.lang.words import subject_terms
from assistant.models.lexicon import word_ids
from assistant.models.network import Floats
from assistant.summarizer.frozen import Frozen
from assistant.summarizer.pool.arrays import Mask
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.query.matching import match

TOPICAL_SHARE = 0.3  # of the articles, in their headline or first two sentences
HELD_FROM = 0.5  # similarity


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


def _topical(stems: tuple[str, ...], similarity: Floats, pool: Pool) -> Mask:
    in_leads = np.zeros((len(stems), len(pool.documents)), bool)
    stem, lead = np.nonzero(similarity[:, pool.position < 2] > 0.6)
    in_leads[stem, pool.article[pool.position < 2][lead]] = True
    ids = word_ids(stems)
    for at, own in enumerate(pool.arrays):
        in_leads[:, at] |= (ids[:, None] == own.headline).any(axis=1)
    return np.asarray(in_leads @ pool.votes >= TOPICAL_SHARE)
