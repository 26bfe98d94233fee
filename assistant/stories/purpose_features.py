"""The features from which each sentence's purpose is predicted."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.articles import Document
from assistant.dates import moment
from assistant.lang.en.calendar import WEEKDAYS
from assistant.lang.words import terms
from assistant.models.lexicon import Ids, Table, meanings, pair_ids, rarities, word_ids
from assistant.models.network import Floats

OPENING_SENTENCES = 3
MEANING_DIMENSIONS = 48
QUOTES = '"“”„«»'


@dataclass(frozen=True)
class Words:
    """All the words of a document in one run, so that no feature needs a loop over them."""

    ids: Ids
    is_term: NDArray[np.bool_]
    starts: Ids  # of each sentence
    sentence: Ids  # of each word

    @classmethod
    def of(cls, document: Document) -> "Words":
        sentences = document.sentences
        lengths = np.array([len(sentence.stems) for sentence in sentences])
        return cls(
            word_ids([stem for sentence in sentences for stem in sentence.stems]),
            np.array([stem in s.terms for s in sentences for stem in s.stems]),
            lengths.cumsum() - lengths,
            np.repeat(np.arange(len(sentences)), lengths),
        )

    @property
    def pairs(self) -> Ids:
        """Each word with the one before it, or with the start of its sentence."""
        before = np.roll(self.ids, 1)
        before[self.starts] = 1
        return pair_ids(before, self.ids)

    @property
    def lengths(self) -> Floats:
        return np.bincount(self.sentence).astype(np.float32)[:, None]

    def total(self, rows: Floats) -> Floats:
        return np.add.reduceat(rows, self.starts, dtype=np.float32)

    def among(self, stems: list[str]) -> NDArray[np.bool_]:
        found: NDArray[np.bool_] = (self.ids[:, None] == word_ids(stems)).any(axis=1)
        return found


def structure(document: Document) -> Floats:
    """What can be told in any language: position and punctuation."""
    count = len(document.sentences)
    at = np.arange(count)
    position = [at == 0, at == 1, 1 / (1 + at), at / count, np.log1p(at), np.log([count] * count)]
    marks = [
        (
            sum(map(sentence.text.count, QUOTES)) > 0,
            sentence.text[0] in QUOTES,
            sentence.text[-1] in QUOTES,
            sentence.text.rstrip(QUOTES)[-1:] == ".",
            min(sentence.text.count(","), 4),
            sentence.prose,
        )
        for sentence in document.sentences
    ]
    return np.column_stack([*position, marks]).astype(np.float32)


def wording(document: Document, words: Words, scores: Table) -> Floats:
    """For English: the learned scores of its words, which recur, their meanings, and dates."""
    learned = words.total(scores[words.ids] + scores[words.pairs]) / np.sqrt(words.lengths)
    columns = [learned, _recurrence(document, words), _closeness(document, words), _dates(document)]
    return np.column_stack([np.log(words.lengths), *columns]).astype(np.float32)


def in_context(features: Floats) -> Floats:
    """Each row beside the row before, the row after, and the means of all before and all after."""
    padded = np.zeros((len(features) + 2, features.shape[1]), np.float32)
    padded[1:-1] = features
    sums = padded.cumsum(axis=0)
    passed = np.arange(1, len(features) + 1, dtype=np.float32)[:, None]
    before, after = sums[1:-1] / passed, (sums[-1] - sums[:-2]) / passed[::-1]
    return np.hstack([features, padded[:-2], padded[2:], before, after])


def _recurrence(document: Document, words: Words) -> Floats:
    _, first, same, uses = np.unique(words.ids, True, True, True)
    introduced = words.sentence[first][same]
    title = terms(document.article.title[:300])
    signs = np.column_stack(
        [
            words.is_term,
            words.among(title),
            introduced == 0,
            introduced < OPENING_SENTENCES,
            introduced < words.sentence,
            introduced == words.sentence - 1,
            uses[same] > 1,
            np.log(uses[same]),
        ]
    )
    totals = words.total(signs * words.is_term[:, None])
    return np.hstack([totals / (totals[:, :1] + 1), np.log1p(totals[:, 1:4])])


def _closeness(document: Document, words: Words) -> Floats:
    """In meaning: to the title, the lead, the sentence before and the whole."""
    weighted = meanings(words.ids)[:, :MEANING_DIMENSIONS] * rarities(words.ids)[:, None]
    own = _unit(words.total(weighted))
    title = word_ids(terms(document.article.title[:300]))
    headline = rarities(title) @ meanings(title)[:, :MEANING_DIMENSIONS]
    others = _unit(np.stack([headline, own[0], own[:OPENING_SENTENCES].sum(0), own.sum(0)]))
    return np.column_stack([own @ others.T, (own * np.roll(own, 1, axis=0)).sum(axis=1)])


def _dates(document: Document) -> Floats:
    """Whether a sentence names the day of the news, another day, a past year or a coming one."""
    opening = document.sentences[:OPENING_SENTENCES]
    days = [day for day in WEEKDAYS if any(day in sentence.terms for sentence in opening)]
    fresh, year = days, 9999
    if document.article.date:
        written = moment(document.article.date)
        fresh, year = [WEEKDAYS[written.weekday() - ago] for ago in (0, 1)], written.year
    named = {*fresh, "today", "yesterday"}
    rows = []
    for sentence in document.sentences:
        numbers = [int(t) for t in sentence.terms if len(t) == 4 and t.isdecimal()]
        own_days = sentence.terms.intersection(WEEKDAYS)
        rows.append(
            (
                not named.isdisjoint(sentence.terms),
                not own_days.isdisjoint(days),
                not own_days <= named,
                any(1800 < number < min(year, 2100) for number in numbers),
                any(year <= number < 2100 for number in numbers),
            )
        )
    return np.array(rows, np.float32)


def _unit(rows: Floats) -> Floats:
    unit: Floats = rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6)
    return unit
