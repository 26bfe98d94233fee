"""The sentences in the running for one request, weighed and with what was seen discounted."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from assistant.answers import Intent, Request
from assistant.articles import Document
from assistant.models.encoder import Encoder
from assistant.models.network import Floats
from assistant.summarizer.aims import AIMS, Aim, appeal
from assistant.summarizer.focus import Focus
from assistant.summarizer.graph import Graph
from assistant.summarizer.pool import Pool
from assistant.summarizer.query import Query
from assistant.summarizer.seen import Seen
from assistant.summarizer.weighing import Worth, choose_seeds, weigh
from assistant.summarizer.worth import Evidence, Taste, chances, seed_scores

SEEDS = 110
MOST_SEEDS = 400
SEEN_SEEDS = 30
SEEN_WORTH = 0.25  # what a concept still counts for once an answer has shown it
LEAN_BOOST = 1.0


@dataclass(frozen=True)
class Field:
    request: Request
    aim: Aim
    pool: Pool
    graph: Graph
    worth: Worth
    seen: Seen
    repeats: bool  # what was seen may be said again
    asked: frozenset[str]  # stems that no cut may take
    wanted: frozenset[str]  # the stems of a narrow question
    appeal: Floats  # for each row of the pool
    narrow: bool
    prominence: Floats  # how well each row would open the answer
    holdings: sparse.csr_array  # for each seed
    values: Floats  # of each concept, to this reader
    floor: float  # the worth per word below which a sentence is trivia


def survey(
    pool: Pool,
    request: Request,
    query: Query,
    seen: Seen,
    read: Sequence[Document],
    taste: Taste,
    encoder: Encoder,
) -> Field | None:
    """None if no sentence suits the request."""
    aim, focus = AIMS[request.intent], Focus(request, pool)
    repeats = aim.repeats or request.include_seen
    open_rows = np.ones(len(pool), bool) if repeats else seen.open_rows()
    evidence = Evidence(pool, query, () if repeats else read)
    word_worth, opening_worth = chances(taste.words, evidence.word_features(taste.habits))
    scores = seed_scores(pool, word_worth)
    suits = appeal(pool, request) * (scores > 0)
    answers = np.zeros(len(pool), np.float32)
    if narrow := focus.is_narrow:
        answers = focus.answers(scores * suits, open_rows, encoder)
        suits *= answers**3
    else:
        suits *= 1 + LEAN_BOOST * focus.lean()
    if not suits.any():
        return None

    count = min(MOST_SEEDS, max(SEEDS, request.words // 4))
    claims = scores * suits
    seeds = np.union1d(
        choose_seeds(claims * open_rows, count), choose_seeds(claims * ~open_rows, SEEN_SEEDS)
    )
    graph, worth = weigh(pool, evidence, taste, word_worth, seeds)
    holdings = worth.holdings(seeds)
    density = holdings @ worth.values / pool.length[seeds]
    if narrow:
        # How well a sentence answers matters more than how central it is to the topic.
        suits[seeds] /= density**0.8
    values = worth.values.copy()
    if seen.shown and not repeats:
        values[worth.find(*seen.concepts())] *= SEEN_WORTH
    best = float((density * suits[seeds]).max())
    prominence = answers if narrow else _prominence(pool, opening_worth) * suits
    asked = frozenset(query.words.stems)
    wanted = focus.stems if narrow or request.intent == Intent.MORE else frozenset()
    return Field(
        request, aim, pool, graph, worth, seen, repeats, asked, wanted, suits, narrow, prominence, holdings,
        values, aim.trivia * best,
    )  # fmt: skip


def _prominence(pool: Pool, opening_worth: Floats) -> Floats:
    said = pool.words.totals(opening_worth * (pool.weight > 0)) / (pool.length + 10) ** 0.4
    return np.asarray(said * (1 + 0.3 * (pool.position == 0)) * (1 - pool.quoted / 2), np.float32)
