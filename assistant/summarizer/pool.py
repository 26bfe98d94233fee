"""The sentences of all the articles at hand, as one table."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy import sparse

from assistant.answers import Fact
from assistant.articles import Document, Purpose
from assistant.lang.words import words
from assistant.models.lexicon import meanings, rarities
from assistant.models.network import Floats
from assistant.summarizer.concepts import Concepts
from assistant.summarizer.profile import Indices, Mask, profile_of
from assistant.summarizer.provenance import report_of, time_of

SECONDS_A_DAY = 86_400
STRAY_BELOW = 0.2  # closeness
BACKGROUND_FROM = 0.2  # chance of telling of the distant past


class Pool:
    """The articles come oldest first. Sentences are known by their row."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.documents = documents
        self.profiles = [profile_of(document) for document in documents]
        sizes = [len(profile.sentences) for profile in self.profiles]
        self.starts = np.cumsum([0, *sizes])
        self.sentences = [sentence for p in self.profiles for sentence in p.sentences]
        self.quoting = [quotes for p in self.profiles for quotes in p.quoting]
        self.article = np.repeat(np.arange(len(sizes)), sizes)
        self.position = np.arange(len(self.sentences)) - self.starts[self.article]
        self.traits = np.concatenate([p.traits for p in self.profiles])
        self.length, self.quoted = self.traits[:, 0], self.traits[:, 1]
        self.purposes = np.concatenate([p.purposes for p in self.profiles])
        self.history = np.concatenate([p.history for p in self.profiles]) * (self.position > 0)
        self.relevance = np.array([d.filing.relevance for d in documents], np.float32).clip(1e-3)
        copies = Counter(map(report_of, documents))  # share one vote
        self.votes = np.sqrt(self.relevance) / np.array(
            [copies[report_of(d)] for d in documents], "f"
        )
        self.votes /= self.votes.sum()
        self.times = np.array([time_of(document) for document in documents])
        self.stories = np.unique([d.filing.story for d in documents], return_inverse=True)[1]
        self.days = np.floor(self.times / SECONDS_A_DAY)
        self.words = Concepts.gather([p.words for p in self.profiles], self.starts)
        self.languages = sorted({document.language for document in documents})

    def __len__(self) -> int:
        return len(self.sentences)

    def document(self, row: int) -> Document:
        return self.documents[int(self.article[row])]

    def fact(self, row: int, text: str = "") -> Fact:
        """The fact that the sentence states, or that `text` cut from it does."""
        return Fact.of(self.document(row), self.sentences[row], text)

    def share_story(self, row: int, other: int) -> bool:
        return self.document(row).filing.story == self.document(other).filing.story

    def purpose(self, row: int) -> Purpose:
        """Present circumstances count as new here: only the past is background to a reader."""
        if self.history[row] > BACKGROUND_FROM:
            return Purpose.BACKGROUND
        new, circumstances, other = self.purposes[row]
        return Purpose.OTHER if other > new + circumstances else Purpose.NEW

    def similarity(self, row: int) -> Floats:
        """The cosine of every sentence with one."""
        own = slice(*self.words.bounds[row : row + 2])
        vector = np.zeros(len(self.words.ids), np.float32)
        vector[self.words.concept[own]] = self.vectors.data[own]
        return np.asarray(self.vectors @ vector)

    def spelling(self, use: int) -> str:
        """The word behind one of the occurrences of `words`."""
        return words(self.sentences[int(self.words.sentence[use])].text)[int(self.places[use])]

    @cached_property
    def places(self) -> Indices:
        return np.concatenate([profile.places for profile in self.profiles])

    @cached_property
    def recency(self) -> Floats:
        """Each article's rank in time, from 0 to 1; the same for all if none is dated."""
        older, not_newer = (
            np.searchsorted(self.times, self.times, side) for side in ("left", "right")
        )
        return np.asarray((older + not_newer) / (2 * len(self.times)), np.float32)

    @cached_property
    def pairs(self) -> Concepts:
        return Concepts.gather([p.pairs for p in self.profiles], self.starts)

    @cached_property
    def kinds(self) -> Floats:
        """For each word, the shares of its uses as a term, a name and a figure."""
        uses = np.concatenate([p.kinds for p in self.profiles])
        totals = [np.bincount(self.words.concept, column) for column in uses.T]
        return (np.stack(totals, axis=1) / self.uses[:, None]).astype(np.float32)

    @cached_property
    def uses(self) -> Indices:
        """For each word, the number of sentences that hold it."""
        return np.bincount(self.words.concept)

    @cached_property
    def articles_using(self) -> Floats:
        return np.bincount(self.words.concept, self.words.first).astype(np.float32)

    @cached_property
    def rarity(self) -> Floats:
        return rarities(self.words.ids)

    @cached_property
    def meanings(self) -> Floats:
        return meanings(self.words.ids)

    @cached_property
    def weight(self) -> Floats:
        """How much each word tells: nothing if a stop word, most if rare in news at large."""
        return np.asarray((self.kinds[:, 0] > 0) * (0.15 + self.rarity), np.float32)

    @cached_property
    def vectors(self) -> sparse.csr_array:
        """A unit row of weighted terms for each sentence."""
        norms = np.sqrt(self.words.totals(self.weight**2)) + 1e-9
        return self.words.matrix(self.weight[self.words.concept] / norms[self.words.sentence])

    @cached_property
    def closeness(self) -> Floats:
        """The cosine of each sentence's meaning with that of all the others."""
        gists = self.vectors @ self.meanings
        gists /= np.linalg.norm(gists, axis=1, keepdims=True) + 1e-6
        others = gists.sum(axis=0) - gists
        return np.asarray((gists * others).sum(axis=1) / (np.linalg.norm(others, axis=1) + 1e-6))

    @cached_property
    def is_one_event(self) -> bool:
        """Whether most articles share a name, unlike those on a theme such as "obesity"."""
        names = (self.kinds[:, 1] > 0.5) & (self.rarity > 0.4)
        shared = self.articles_using[names].max(initial=0) >= 0.8 * len(self.documents)
        threaded = bool(self.documents[0].filing.story) and not self.stories.any()
        return bool(shared or threaded or len(self.documents) <= 2)

    @cached_property
    def strays(self) -> Mask:
        """Sentences that have nothing to do with the rest, where the rest hang together."""
        alone = self.words.totals(self.weight * (self.uses > 1)) == 0
        return np.asarray(alone & (self.closeness < STRAY_BELOW) & (alone.mean() < 0.5))
