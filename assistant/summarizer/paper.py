"""The paper's own choice at each step after the pool and the query, so that it can be measured."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from itertools import zip_longest

import numpy as np

from assistant.answers import Fact, Omission, Summary
from assistant.compression import shorten_as_paper
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms
from assistant.models.lexicon import word_ids
from assistant.models.network import Floats
from assistant.models.parser import Parser
from assistant.summarizer.answer.citations import cite, cited_line
from assistant.summarizer.pool.arrays import Indices
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.query.matching import Query
from assistant.summarizer.seen import Seen
from assistant.summarizer.subtopics.clusters import Subtopics, find_subtopics
from assistant.summarizer.subtopics.graph import Graph
from assistant.summarizer.subtopics.labels import describe

SHARED_WORDS = 0.7
# The paper gives no values; these were chosen on the training sets.
SEED_THRESHOLD = 1.5  # times the mean total edge score
EDGE_THRESHOLD = 3.0  # times the mean score of the seeds' edges
INFLATION = 2.0
QUERY_WORD_WEIGHT, KEYWORD_WEIGHT = 0.3, 0.15
MOST_SENTENCES, FEWEST_SEEDS, MOST_SEEDS = 1500, 20, 400
MISSES = 6  # sentences that do not fit before the summary counts as full


def remaining_steps(pool: Pool, query: Query, seen: Seen, parser: Parser) -> Summary:
    graph = _search_graph(pool, query)
    subtopics = find_subtopics(graph, INFLATION)  # ranked by Equations 4 and 5
    known = [] if query.request.include_seen else seen.facts
    texts, hidden = _choose_in_rounds(subtopics, query, known, parser)
    ordered = _closest_next(pool, list(texts))
    lines = tuple(
        replace(cited_line(pool, row, texts[row]), subtopic=subtopics.of(row)) for row in ordered
    )
    return Summary.of(lines, hidden, describe(subtopics, query, lines, parser))


def is_duplicate(own: Set[str], other: Set[str]) -> bool:
    """Whether 70% of a sentence's terms are in another."""
    return bool(own) and len(own & other) >= SHARED_WORDS * len(own)


def edge_scores(pool: Pool, rows: Indices) -> Floats:
    """Equation 1: the sum over shared terms of (tf(u) + tf(v)) * idf, over size(u) + size(v)."""
    frequency = pool.words.matrix(_term_frequencies(pool))[rows]
    idf = 1 / pool.document_frequency
    one_side = (frequency.multiply(idf) @ (frequency > 0).T).toarray()
    size = pool.length[rows]
    scores: Floats = (one_side + one_side.T) / (size[:, None] + size)
    np.fill_diagonal(scores, 0)
    return scores


def _query_scores(pool: Pool, query: Query) -> Floats:
    """Equations 2 and 3: the weighted query words and keywords of each sentence."""
    weights = np.zeros(len(pool.words.ids), np.float32)
    weights[pool.words.find(word_ids(query.keywords.stems))] = KEYWORD_WEIGHT
    weights[pool.words.find(word_ids(query.words.stems))] = QUERY_WORD_WEIGHT
    return pool.words.totals(weights)


def _search_graph(pool: Pool, query: Query) -> Graph:
    """A seed's weight is its graph score plus its query score."""
    rows = np.sort(np.argsort(pool.position, kind="stable")[:MOST_SENTENCES])
    scores = edge_scores(pool, rows)
    across = pool.article[rows, None] != pool.article[rows]
    totals = (scores * across if across.any() else scores).sum(axis=1)
    on_query = _query_scores(pool, query)[rows]
    # At query time the search graph is expanded by the sentences that hold query words.
    related = np.sort(totals[totals > 0])
    threshold = related[-FEWEST_SEEDS:].min(initial=SEED_THRESHOLD * totals.mean())
    is_seed = (totals >= threshold) | (on_query > 0)
    weights = totals / (totals.mean() or 1) + on_query
    strongest = np.argsort(-weights, kind="stable")
    seeds = np.sort(strongest[is_seed[strongest]][:MOST_SEEDS])
    edges = scores[np.ix_(seeds, seeds)]
    edges *= edges >= EDGE_THRESHOLD * edges.mean()
    return Graph(pool, rows[seeds], edges, weights[seeds])


def _choose_in_rounds(
    subtopics: Subtopics, query: Query, seen: Sequence[Fact], parser: Parser
) -> tuple[dict[int, str], tuple[Omission, ...]]:
    """The compressed text of each chosen row, and the sentences that repeat a seen fact."""
    pool, limit = subtopics.graph.pool, query.request.words
    keep = frozenset(query.words.stems + query.keywords.stems)
    known = [(frozenset(terms(fact.text, pool.language)), fact) for fact in seen]
    chosen: dict[int, str] = {}
    hidden, misses = [], 0
    for row in _rounds(subtopics):
        sentence = pool.sentences[row]
        own = sentence.terms
        if facts := [fact for other, fact in known if is_duplicate(own, other)]:
            hidden.append(Omission(sentence.text, cite(pool.document(row), sentence), facts[0]))
        elif own and not any(is_duplicate(own, pool.sentences[at].terms) for at in chosen):
            text = _compress(pool, row, keep, parser)
            if len(text.split()) <= limit:  # Equation 7
                chosen[row], limit = text, limit - len(text.split())
            elif (misses := misses + 1) >= MISSES and chosen:
                break
    return chosen, tuple(hidden)


def _rounds(subtopics: Subtopics) -> Iterator[int]:
    """Equation 6: each cluster's weightiest sentence in rank order, then each one's second."""
    order = np.argsort(-subtopics.graph.weights, kind="stable")
    rows, cluster = subtopics.graph.rows[order], subtopics.cluster[order]
    for turn in zip_longest(*(rows[cluster == at] for at in range(len(subtopics.weights)))):
        yield from (int(row) for row in turn if row is not None)


def _compress(pool: Pool, row: int, keep: frozenset[str], parser: Parser) -> str:
    text = pool.sentences[row].text
    if pool.document(row).language != ENGLISH:
        return text
    return shorten_as_paper(text, parser.parse([text])[0], keep)


def _closest_next(pool: Pool, rows: list[int]) -> list[int]:
    """Section 5: the earliest-placed sentence first, then always the most closely related."""
    if not rows:
        return []
    scores = edge_scores(pool, np.array(rows))
    path = [int(pool.position[rows].argmin())]
    while len(path) < len(rows):
        scores[:, path[-1]] = -1
        path.append(int(scores[path[-1]].argmax()))
    return [rows[at] for at in path]


def _term_frequencies(pool: Pool) -> Floats:
    """For each occurrence of `pool.words`: how often its sentence has it, if it is a term."""
    counts = [Counter(sentence.stems) for sentence in pool.sentences]
    uses = zip(pool.words.sentence.tolist(), pool.places.tolist(), strict=True)
    frequencies = [counts[row][pool.sentences[row].stems[place]] for row, place in uses]
    return np.asarray(
        np.array(frequencies) * (pool.term_weights[pool.words.concept] > 0), np.float32
    )
