"""One article's sentences as arrays, worked out once for all the questions that retrieve it."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.articles import Document, Sentence, per_document
from assistant.lang.en.calendar import IN_A_YEAR
from assistant.lang.en.names import CAPITALISED
from assistant.lang.live_blogs import entry_times
from assistant.lang.quotes import Quoting, quoting
from assistant.lang.words import stems
from assistant.models.lexicon import Ids, pair_ids, word_ids
from assistant.models.network import Floats
from assistant.stories.purposes import history, is_long_ago, likelihoods
from assistant.summarizer.frozen import Frozen

Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

LONGEST_INTRODUCTION = 3  # sentences, of a live blog


@dataclass(frozen=True)
class Occurrences(Frozen):
    """The distinct words, or word pairs, of each sentence in turn."""

    ids: Ids
    sentence: Indices
    first: Mask  # the article has not used it before


@dataclass(frozen=True)
class ArticleArrays(Frozen):
    sentences: tuple[Sentence, ...]  # prose only, and a live blog's latest entry first
    quoting: tuple[Quoting, ...]
    purposes: Floats  # a row a sentence: the chances of news, circumstances and other
    past: Floats  # how likely each is to tell of the distant past
    surface: Floats  # a row a sentence: length, quoted share, opens a paragraph, has a figure
    words: Occurrences
    pairs: Occurrences
    places: Indices  # of each of `words` in its sentence
    kinds: Floats  # a row for each of `words`: is a term, is a name, is a figure
    headline: Ids  # its words and its pairs


@per_document
def arrays_of(document: Document) -> ArticleArrays:
    kept = _reading_order(document)
    sentences = tuple(document.sentences[at] for at in kept)
    every_quoting = quoting(document.sentences)
    quotes = tuple(every_quoting[at] for at in kept)
    roots = [root for sentence in sentences for root in sentence.stems]
    ids = word_ids(roots)
    owner = np.repeat(np.arange(len(sentences)), [len(s.stems) for s in sentences])
    words, used = _occurrences(ids, owner)
    within = owner[:-1] == owner[1:]
    pairs, _ = _occurrences(pair_ids(ids[:-1], ids[1:])[within], owner[1:][within])
    headline = word_ids(stems(document.article.title, document.language))
    dated_long_ago = np.array([is_long_ago(s, document, IN_A_YEAR) for s in sentences], np.float32)
    return ArticleArrays(
        sentences,
        quotes,
        likelihoods(document)[kept],
        np.maximum(history(document)[kept], dated_long_ago / 2),
        _surface(sentences, quotes),
        words,
        pairs,
        used - np.searchsorted(owner, words.sentence),
        _kinds([roots[at] for at in used.tolist()], sentences, document.language),
        np.unique(np.concatenate([headline, pair_ids(headline[:-1], headline[1:])])),
    )


def scaled(values: Floats) -> Floats:
    return np.asarray(values / (values.max(initial=0) or 1), np.float32)


def _reading_order(document: Document) -> list[int]:
    """Of its prose. News leads with what matters most, but a live blog may put its latest last."""
    times = entry_times(document)
    prose = {at: times.get(s.start, "") for at, s in enumerate(document.sentences) if s.prose}
    introduction = [at for at in prose if not prose[at]]
    if len(introduction) > LONGEST_INTRODUCTION:  # an article, though it may end in a timetable
        return list(prose)
    return introduction + sorted(filter(prose.get, prose), key=prose.__getitem__, reverse=True)


def _occurrences(ids: Ids, sentence: Indices) -> tuple[Occurrences, Indices]:
    _, first, numbered = np.unique(ids, return_index=True, return_inverse=True)
    _, used = np.unique(sentence * len(first) + numbered, return_index=True)
    return Occurrences(ids[used], sentence[used], first[numbered[used]] == used), used


def _surface(sentences: tuple[Sentence, ...], quotes: tuple[Quoting, ...]) -> Floats:
    rows = [
        (
            sentence.text.count(" ") + 1,
            quote.share,
            at == 0 or sentences[at - 1].paragraph != sentence.paragraph,
            bool(re.search(r"\d", sentence.text)),
        )
        for at, (sentence, quote) in enumerate(zip(sentences, quotes, strict=True))
    ]
    return np.array(rows, np.float32).reshape(-1, 4)


def _kinds(roots: list[str], sentences: tuple[Sentence, ...], language: str) -> Floats:
    terms = frozenset().union(*(sentence.terms for sentence in sentences))
    capitalised = {word for sentence in sentences for word in CAPITALISED.findall(sentence.text)}
    names = terms.intersection(stems(" ".join(capitalised), language))
    columns = [[r in terms for r in roots], [r in names for r in roots], [r < ":" for r in roots]]
    return np.array(columns, np.float32).T
