"""The prose of all the articles at hand, a row a sentence."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from assistant.answers import Fact
from assistant.articles import Document, Purpose, Sentence
from assistant.dates import moment
from assistant.lang.quotes import Quoting
from assistant.lang.words import words
from assistant.models.lexicon import meanings, rarities
from assistant.models.network import Floats
from assistant.summarizer.frozen import Frozen, derived
from assistant.summarizer.pool.arrays import ArticleArrays, Indices, Mask, arrays_of
from assistant.summarizer.pool.concepts import Concepts

SECONDS_A_DAY = 86_400
OUTLIER_BELOW = 0.2  # coherence
BACKGROUND_FROM = 0.2  # chance of telling of the distant past


@dataclass(frozen=True)
class Pool(Frozen):
    citable: Sequence[Document]  # with the copies that add no sentence
    # By article, oldest first.
    documents: Sequence[Document]
    arrays: Sequence[ArticleArrays]
    starts: Indices  # each one's first row, and then the end
    retrieval_scores: Floats
    votes: Floats  # sum to 1; the copies of a report share theirs
    times: Floats
    stories: Indices
    # By row.
    sentences: Sequence[Sentence]
    quoting: Sequence[Quoting]
    article: Indices
    position: Indices  # in the article
    surface: Floats  # these three as in `ArticleArrays`
    purposes: Floats
    past: Floats

    def __len__(self) -> int:
        return len(self.sentences)

    def document(self, row: int) -> Document:
        return self.documents[int(self.article[row])]

    def fact(self, row: int, cut: str = "") -> Fact:
        return Fact.of(self.document(row), self.sentences[row], cut)

    def purpose(self, row: int) -> Purpose:
        """Present circumstances count as new here: only the past is background to a user."""
        if self.is_background[row]:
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

    @derived
    def length(self) -> Floats:
        return self.surface[:, 0]

    @derived
    def quoted(self) -> Floats:
        return self.surface[:, 1]

    @derived
    def is_background(self) -> Mask:
        return self.past > BACKGROUND_FROM

    @derived
    def languages(self) -> list[str]:
        return sorted({document.language for document in self.documents})

    @property
    def language(self) -> str:
        """Of the latest article."""
        return self.documents[-1].language

    @derived
    def days(self) -> Floats:
        return np.floor(self.times / SECONDS_A_DAY)

    @derived
    def recency(self) -> Floats:
        """Each article's rank in time, from 0 to 1; the same for all if none is dated."""
        older, not_newer = (
            np.searchsorted(self.times, self.times, side) for side in ("left", "right")
        )
        return np.asarray((older + not_newer) / (2 * len(self.times)), np.float32)

    @derived
    def words(self) -> Concepts:
        return Concepts.gather([a.words for a in self.arrays], self.starts)

    @derived
    def pairs(self) -> Concepts:
        return Concepts.gather([a.pairs for a in self.arrays], self.starts)

    @derived
    def places(self) -> Indices:
        return np.concatenate([own.places for own in self.arrays])

    @derived
    def kinds(self) -> Floats:
        """For each word, the shares of its uses as a term, a name and a figure."""
        uses = np.concatenate([a.kinds for a in self.arrays])
        totals = [np.bincount(self.words.concept, column) for column in uses.T]
        return (np.stack(totals, axis=1) / self.sentence_frequency[:, None]).astype(np.float32)

    @derived
    def sentence_frequency(self) -> Indices:
        return np.bincount(self.words.concept)

    @derived
    def document_frequency(self) -> Floats:
        return np.bincount(self.words.concept, self.words.first).astype(np.float32)

    @derived
    def idf(self) -> Floats:
        """In news at large, from 0 to 1."""
        return rarities(self.words.ids)

    @derived
    def word_vectors(self) -> Floats:
        return meanings(self.words.ids)

    @derived
    def term_weights(self) -> Floats:
        """Nothing for a stop word."""
        return np.asarray((self.kinds[:, 0] > 0) * (0.15 + self.idf), np.float32)

    @derived
    def vectors(self) -> sparse.csr_array:
        """A unit row of weighted terms for each sentence."""
        weights = self.term_weights
        norms = np.sqrt(self.words.totals(weights**2)) + 1e-9
        return self.words.matrix(weights[self.words.concept] / norms[self.words.sentence])

    @derived
    def coherence(self) -> Floats:
        """The cosine of each sentence's word vectors with those of all the others."""
        gists = self.vectors @ self.word_vectors
        gists /= np.linalg.norm(gists, axis=1, keepdims=True) + 1e-6
        others = gists.sum(axis=0) - gists
        return np.asarray((gists * others).sum(axis=1) / (np.linalg.norm(others, axis=1) + 1e-6))

    @derived
    def is_one_event(self) -> bool:
        """Whether most articles share a name, unlike those on a theme such as "obesity"."""
        names = (self.kinds[:, 1] > 0.5) & (self.idf > 0.4)
        shared = self.document_frequency[names].max(initial=0) >= 0.8 * len(self.documents)
        threaded = bool(self.documents[0].filing.story) and not self.stories.any()
        return bool(shared or threaded or len(self.documents) <= 2)

    @derived
    def outliers(self) -> Mask:
        """Sentences that have nothing to do with the rest, where the rest hang together."""
        alone = self.words.totals(self.term_weights * (self.sentence_frequency > 1)) == 0
        return np.asarray(alone & (self.coherence < OUTLIER_BELOW) & (alone.mean() < 0.5))


def pool_sentences(articles: Sequence[Document]) -> Pool | None:
    """None if they hold no prose. The order in which they come makes no difference."""
    citable = oldest_first(articles)
    if not (documents := _without_copies(citable)):
        return None
    arrays = [arrays_of(document) for document in documents]
    sizes = [len(own.sentences) for own in arrays]
    starts, article = np.cumsum([0, *sizes]), np.repeat(np.arange(len(sizes)), sizes)
    position = np.arange(len(article)) - starts[article]
    retrieval_scores = np.array([d.filing.relevance for d in documents], np.float32).clip(1e-3)
    copies = Counter(map(_report_of, documents))
    votes = np.sqrt(retrieval_scores) / np.array([copies[_report_of(d)] for d in documents], "f")
    return Pool(
        citable,
        documents,
        arrays,
        starts,
        retrieval_scores,
        votes=votes / votes.sum(),
        times=np.array([_time_of(document) for document in documents]),
        stories=np.unique([d.filing.story for d in documents], return_inverse=True)[1],
        sentences=[sentence for a in arrays for sentence in a.sentences],
        quoting=[quotes for a in arrays for quotes in a.quoting],
        article=article,
        position=position,
        surface=np.concatenate([a.surface for a in arrays]),
        purposes=np.concatenate([a.purposes for a in arrays]),
        past=np.concatenate([a.past for a in arrays]) * (position > 0),
    )


def oldest_first(documents: Sequence[Document]) -> list[Document]:
    return sorted(documents, key=lambda d: (_time_of(d), d.article.text, d.filing.id))


def _without_copies(documents: Sequence[Document]) -> list[Document]:
    kept = []
    told: defaultdict[str, set[str]] = defaultdict(set)
    for document in documents:
        prose = {s.text for s in document.sentences if s.prose and s.terms}
        if not prose <= told[_report_of(document)]:
            told[_report_of(document)] |= prose
            kept.append(document)
    return kept


def _time_of(document: Document) -> float:
    """Undated articles count as the oldest."""
    return moment(date).timestamp() if (date := document.date) else -np.inf


def _report_of(document: Document) -> str:
    return document.filing.report or document.article.text
