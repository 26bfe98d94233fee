"""Words and word pairs: the units in which a sentence's salience is counted."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from assistant.models.lexicon import Ids
from assistant.models.network import Floats
from assistant.summarizer.frozen import Frozen
from assistant.summarizer.pool.arrays import Indices, Mask, Occurrences


@dataclass(frozen=True)
class Concepts(Frozen):
    """The pool's distinct words, or word pairs, and where each occurs."""

    ids: Ids  # sorted
    concept: Indices  # for each occurrence, in order of sentence
    sentence: Indices
    first: Mask
    bounds: Indices  # sentence i owns occurrences bounds[i]:bounds[i + 1]

    @classmethod
    def gather(cls, articles: Sequence[Occurrences], starts: Indices) -> "Concepts":
        ids, concept = np.unique(np.concatenate([a.ids for a in articles]), return_inverse=True)
        sentence = np.concatenate(
            [a.sentence + at for a, at in zip(articles, starts, strict=False)]
        )
        first = np.concatenate([a.first for a in articles])
        return cls(ids, concept, sentence, first, np.searchsorted(sentence, range(starts[-1] + 1)))

    def of(self, sentence: int) -> Indices:
        return self.concept[self.bounds[sentence] : self.bounds[sentence + 1]]

    def find(self, ids: Ids) -> Indices:
        """Where those of `ids` that occur here stand."""
        if not len(self.ids):
            return np.zeros(0, np.intp)
        at = np.searchsorted(self.ids, ids).clip(max=len(self.ids) - 1)
        return np.asarray(at[self.ids[at] == ids])

    def matrix(self, values: Floats | Mask) -> sparse.csr_array:
        """Sentences by concepts, from a value for each occurrence."""
        shape = (len(self.bounds) - 1, len(self.ids))
        return sparse.csr_array((values.astype(np.float32), self.concept, self.bounds), shape)

    def totals(self, values: Floats) -> Floats:
        """For each sentence, the sum of its concepts' `values`."""
        sums = np.bincount(self.sentence, values[self.concept], len(self.bounds) - 1)
        return sums.astype(np.float32)
