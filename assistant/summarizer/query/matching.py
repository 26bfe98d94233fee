"""The question's words, and how well each word and sentence matches them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.answers import Request
from assistant.articles import Document
from assistant.lang.en.questions import without_kind
from assistant.lang.languages import ENGLISH
from assistant.lang.synonyms import all_synonyms
from assistant.lang.words import subject_terms, terms
from assistant.models.encoder import Encoder
from assistant.models.lexicon import meanings, word_ids
from assistant.models.network import Floats
from assistant.summarizer.frozen import Frozen
from assistant.summarizer.pool.sentences import Pool

SYNONYM_FROM, SYNONYM_TO = 0.45, 0.85  # the cosines at which a word starts to count, and does fully
LISTED_SYNONYM = 0.65
RELATED_FROM = 0.6  # similarity
SAME_SUBJECT_FROM = 0.3  # cosine of the question with a headline or a first sentence
LEADS_COMPARED = 8


@dataclass(frozen=True)
class Match(Frozen):
    """Some stems, and a row for each with its similarity to every word of the pool."""

    stems: tuple[str, ...]
    similarity: Floats

    @property
    def words(self) -> Floats:
        return np.asarray(self.similarity.max(axis=0, initial=0))

    def sentences(self, pool: Pool) -> Floats:
        """A row for each stem: its similarity to the nearest word of each sentence."""
        by_use = self.similarity[:, pool.words.concept]
        return np.maximum.reduceat(by_use, pool.words.bounds[:-1], axis=1)


@dataclass(frozen=True)
class Query:
    request: Request
    words: Match  # the paper's query words: from the question and its topic
    keywords: Match  # the paper's keywords: from the details


def match_query(request: Request, pool: Pool) -> Query:
    asked = subject_terms(f"{request.topic} {without_kind(request.query)}", pool.languages)
    keywords = subject_terms(request.details, pool.languages)
    return Query(request, match(asked, pool), match(keywords, pool))


def is_addressed(query: Query, pool: Pool, read: Sequence[Document], encoder: Encoder) -> bool:
    """Whether the articles bear on the question at all. With no question, they do."""
    question = f"{query.request.topic} {query.request.query}".strip()
    if not query.words.stems:
        return not question or any(terms(question, language) for language in pool.languages)
    if max(query.words.words.max(), query.keywords.words.max()) >= RELATED_FROM:
        return True
    was_retrieved = bool(pool.documents[0].filing.story)
    if was_retrieved or any(
        s.terms.intersection(query.words.stems) for d in read for s in d.sentences
    ):
        return True
    leads = [own.sentences[0].text for own in pool.arrays[-LEADS_COMPARED:]]
    titles = [document.article.title for document in pool.documents[-LEADS_COMPARED:]]
    vectors = encoder.encode([question, *leads, *filter(None, titles)])
    return bool((vectors[1:] @ vectors[0]).max() >= SAME_SUBJECT_FROM)


def match(stems: tuple[str, ...], pool: Pool) -> Match:
    ids = word_ids(stems)
    similarity = (ids[:, None] == pool.words.ids).astype(np.float32)
    if stems and ENGLISH in pool.languages:
        # Names and figures have near vectors, yet France is no synonym of Germany.
        ordinary = (pool.kinds[:, 0] > 0) & (pool.kinds[:, 1:].sum(axis=1) < 0.5)
        cosine = meanings(ids) @ pool.word_vectors.T
        synonymy = ((cosine - SYNONYM_FROM) / (SYNONYM_TO - SYNONYM_FROM)).clip(0, 0.9)
        similarity = np.maximum(similarity, synonymy * ordinary)
        for row, term in zip(similarity, stems, strict=True):
            said = pool.words.find(word_ids(all_synonyms(term)))
            row[said] = row[said].clip(min=LISTED_SYNONYM)
    return Match(stems, similarity)
