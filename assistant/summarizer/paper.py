"""The paper's own choice at each step, kept so that it can be reproduced and measured."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

import numpy as np

from assistant.answers import Fact
from assistant.compression import shorten_as_paper
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms
from assistant.models.lexicon import word_ids
from assistant.models.network import Floats
from assistant.models.parser import Parser
from assistant.novelty.paper import repeats_as_paper
from assistant.summarizer.graph import Graph, ranked_graph
from assistant.summarizer.mcl import markov_clusters
from assistant.summarizer.pool import Pool
from assistant.summarizer.profile import Indices
from assistant.summarizer.query import Query

# The paper gives no values; these were chosen on the training sets.
SEED_THRESHOLD = 1.5  # times the mean total edge score
EDGE_THRESHOLD = 3.0  # times the mean score of the seeds' edges
INFLATION = 2.0
QUERY_WORD_WEIGHT, KEYWORD_WEIGHT = 0.3, 0.15
MOST_SENTENCES, FEWEST_SEEDS, MOST_SEEDS = 1500, 20, 400
MISSES = 6  # sentences that do not fit before the summary counts as full


def edge_scores(pool: Pool, rows: Indices) -> Floats:
    """Equation 1: the sum over shared terms of (tf(u) + tf(v)) * idf, over size(u) + size(v)."""
    frequency = pool.words.matrix(_term_frequencies(pool))[rows]
    idf = 1 / pool.articles_using
    one_side = (frequency.multiply(idf) @ (frequency > 0).T).toarray()
    size = pool.length[rows]
    scores: Floats = (one_side + one_side.T) / (size[:, None] + size)
    np.fill_diagonal(scores, 0)
    return scores


def query_scores(pool: Pool, query: Query) -> Floats:
    """Equations 2 and 3: the weighted query words and keywords of each sentence."""
    weights = np.zeros(len(pool.words.ids), np.float32)
    weights[pool.words.find(word_ids(query.keywords.stems))] = KEYWORD_WEIGHT
    weights[pool.words.find(word_ids(query.words.stems))] = QUERY_WORD_WEIGHT
    return pool.words.totals(weights)


def search_graph(pool: Pool, query: Query) -> tuple[Graph, Floats]:
    """The seeds' clusters in order of rank, and each seed's weight."""
    rows = np.sort(np.argsort(pool.position, kind="stable")[:MOST_SENTENCES])
    scores = edge_scores(pool, rows)
    across = pool.article[rows, None] != pool.article[rows]
    totals = (scores * across if across.any() else scores).sum(axis=1)
    on_query = query_scores(pool, query)[rows]
    # At query time the search graph is expanded by the sentences that hold query words.
    related = np.sort(totals[totals > 0])
    threshold = related[-FEWEST_SEEDS:].min(initial=SEED_THRESHOLD * totals.mean())
    is_seed = (totals >= threshold) | (on_query > 0)
    weights = totals / (totals.mean() or 1) + on_query
    strongest = np.argsort(-weights, kind="stable")
    seeds = np.sort(strongest[is_seed[strongest]][:MOST_SEEDS])
    edges = scores[np.ix_(seeds, seeds)]
    edges *= edges >= EDGE_THRESHOLD * edges.mean()
    # Equations 4 and 5: a cluster's graph score plus its query score.
    graph = ranked_graph(rows[seeds], edges, markov_clusters(edges, INFLATION), weights[seeds])
    return graph, weights[seeds]


def choose_in_rounds(
    pool: Pool, query: Query, limit: int, seen: Sequence[Fact], parser: Parser
) -> tuple[Graph, dict[int, str], dict[int, Fact]]:
    """The graph, the compressed text of each chosen row, and the rows that repeat a seen fact."""
    graph, weights = search_graph(pool, query)
    keep = frozenset(query.words.stems + query.keywords.stems)
    known = [(frozenset(terms(fact.text, pool.documents[-1].language)), fact) for fact in seen]
    chosen: dict[int, str] = {}
    repeated: dict[int, Fact] = {}
    misses = 0
    for row in _rounds(graph, weights):
        own = pool.sentences[row].terms
        if facts := [fact for other, fact in known if repeats_as_paper(own, other)]:
            repeated[row] = facts[0]
        elif own and not any(repeats_as_paper(own, pool.sentences[at].terms) for at in chosen):
            text = _compress(pool, row, keep, parser)
            if len(text.split()) <= limit:  # Equation 7
                chosen[row], limit = text, limit - len(text.split())
            elif (misses := misses + 1) >= MISSES and chosen:
                break
    return graph, {row: chosen[row] for row in _closest_next(pool, list(chosen))}, repeated


def _rounds(graph: Graph, weights: Floats) -> Iterator[int]:
    """Equation 6: each cluster's weightiest sentence in rank order, then each one's second."""
    order = np.argsort(-weights, kind="stable")
    clusters = [graph.rows[order][graph.cluster[order] == at] for at in range(len(graph.weights))]
    for turn in zip_longest(*clusters):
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
    return np.asarray(np.array(frequencies) * (pool.weight[pool.words.concept] > 0), np.float32)
