"""What an answer says of each subtopic: its label, its size and its weight."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import numpy as np

from assistant.answers import Line, Subtopic
from assistant.intents import ListedBy, goal_of
from assistant.lang.en.noun_phrases import (
    Token,
    content_words,
    guessed,
    is_a_source,
    kind_of,
    phrases_in,
)
from assistant.lang.languages import ENGLISH, stop_words
from assistant.lang.words import terms
from assistant.models.lexicon import rarities, word_ids
from assistant.models.network import Floats
from assistant.models.parser import Parser
from assistant.summarizer.query.matching import Query
from assistant.summarizer.subtopics.clusters import Subtopics

SENTENCES_READ = 2  # of a subtopic that has no line in an overview
SPREAD_POWER = 0.8  # how much a word's use in other subtopics counts against it
LENGTH_POWER = 0.45
RECURRENCE_POWER = 0.5
ONE_WORD, A_NAME = 0.45, 0.3  # what such a phrase counts for
TELLING_FROM = 0.4  # the rarity of a word that is a label by itself, as "people" is not
ASKED_FROM = 0.8  # a word's similarity to one of the question
BEST_COUNTED = 4  # phrases of a subtopic, whose uses are counted


@dataclass(frozen=True, slots=True)
class Phrase:
    text: str
    ids: tuple[int, ...]  # of its terms
    weight: float


def describe(
    subtopics: Subtopics, query: Query, lines: Sequence[Line], parser: Parser
) -> tuple[Subtopic, ...]:
    shares = subtopics.weights / (subtopics.weights.sum() or 1)
    sizes = np.bincount(subtopics.cluster).tolist(), subtopics.article_counts.tolist()
    weights = [round(share, 3) for share in shares.tolist()]
    is_overview = goal_of(query.request).listed_by is ListedBy.SUBTOPIC
    labels = _labels(subtopics, query, lines if is_overview else (), parser)
    return tuple(map(Subtopic, labels, *sizes, weights))


def _labels(subtopics: Subtopics, query: Query, shown: Sequence[Line], parser: Parser) -> list[str]:
    """The noun phrase whose words a subtopic uses much and the others little.

    One that stands over a line is taken from that line, and only there is the parser asked.
    """
    graph, pool = subtopics.graph, subtopics.graph.pool
    rows: list[list[int]] = [[] for _ in subtopics.weights]
    for node in np.argsort(-graph.weights, kind="stable").tolist():
        rows[subtopics.cluster[node]].append(int(graph.rows[node]))
    phrases = [
        [
            phrase
            for row in own[:SENTENCES_READ]
            for phrase in _guessed(pool.sentences[row].text, pool.document(row).language)
        ]
        for own in rows
    ]
    in_lines = {line.subtopic: _parsed(line, pool.language, parser) for line in reversed(shown)}
    telling = _telling(subtopics, query)
    labels, taken = [""] * len(rows), list[frozenset[int]]()
    for at in dict.fromkeys([*(line.subtopic for line in shown), *range(len(rows))]):
        texts = [pool.sentences[row].text for row in rows[at]]
        found = (
            _best(some, telling[at], texts, taken) for some in (in_lines.get(at, []), phrases[at])
        )
        labels[at], own = next(filter(None, found), None) or (_opening(texts[0]), frozenset())
        taken.append(own)
    return labels


def _telling(subtopics: Subtopics, query: Query) -> list[dict[int, float]]:
    """For each subtopic, the weight of each of its words. The question's have none."""
    pool, size = subtopics.graph.pool, len(subtopics.graph.pool.words.ids)
    cluster_of = np.full(len(pool), -1)
    cluster_of[subtopics.graph.rows] = subtopics.cluster
    words = pool.words
    uses = np.flatnonzero(cluster_of[words.sentence] >= 0)
    keys = cluster_of[words.sentence[uses]] * size + words.concept[uses]
    keys, counts = np.unique(keys, return_counts=True)
    cluster, word = np.divmod(keys, size)
    share = counts / np.bincount(word, counts)[word]
    weights: Floats = counts * share**SPREAD_POWER * np.sqrt(pool.term_weights[word])
    weights = weights * (query.words.words[word] < ASKED_FROM)
    bounds = np.searchsorted(cluster, range(len(subtopics.weights) + 1)).tolist()
    ids, values = words.ids[word].tolist(), weights.tolist()
    return [dict(zip(ids[a:b], values[a:b], strict=True)) for a, b in pairwise(bounds)]


def _best(
    phrases: list[Phrase], telling: dict[int, float], texts: list[str], taken: list[frozenset[int]]
) -> tuple[str, frozenset[int]] | None:
    """With the words that set it apart, which must not all be another label's."""
    scores = {p: p.weight * sum(telling.get(id, 0) for id in p.ids) for p in phrases}
    found = []
    for phrase in sorted(scores, key=scores.__getitem__, reverse=True):
        own = frozenset(id for id in phrase.ids if telling.get(id))
        if own and not any(own <= other or other <= own for other in taken if other):
            uses = sum(phrase.text in text for text in texts) * (len(phrase.ids) > 1)
            found.append((scores[phrase] * max(1, uses) ** RECURRENCE_POWER, phrase.text, own))
        if len(found) == BEST_COUNTED:
            break
    return max(found, key=lambda one: one[0])[1:] if found else None


def _opening(sentence: str) -> str:
    return " ".join(sentence.split()[:4])[:45].strip('"“”,.:;')


@lru_cache(5000)
def _guessed(text: str, language: str) -> list[Phrase]:
    return list(_phrases(text, _untagged(text, language), language))


def _untagged(text: str, language: str) -> list[Token]:
    return guessed(text) if language == ENGLISH else content_words(text, stop_words(language))


def _parsed(line: Line, language: str, parser: Parser) -> list[Phrase]:
    """Its sentence was parsed for its cuts, so the parse is at hand."""
    text = line.fact.original
    [tree] = parser.parse([text], language) if language == ENGLISH else [None]
    tokens = [
        Token(word.start, word.end, kind_of(text[word.start : word.end], word.upos, word.role))
        for word in (tree.words if tree else ())
    ]
    found = _phrases(text, tokens or _untagged(text, language), language)
    return [phrase for phrase in found if phrase.text in line.text]


def _phrases(text: str, tokens: list[Token], language: str) -> Iterable[Phrase]:
    for phrase in phrases_in(text, tokens):
        found = word_ids(dict.fromkeys(terms(phrase, language)))
        is_vague = len(found) == 1 and phrase.islower() and rarities(found)[0] < TELLING_FROM
        if (ids := tuple(found.tolist())) and not (is_vague or is_a_source(phrase, text)):
            form = ONE_WORD if len(ids) == 1 else 1
            form *= A_NAME if language == ENGLISH and phrase.split()[-1][0].isupper() else 1
            yield Phrase(phrase, ids, form / len(ids) ** LENGTH_POWER)
