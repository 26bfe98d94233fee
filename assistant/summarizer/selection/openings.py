"""The sentence that opens a first answer: what happened, to whom, and how much."""

from collections.abc import Sequence

import numpy as np
from scipy.special import logit

from assistant.answers import Request
from assistant.models import prose
from assistant.models.encoder import Encoder
from assistant.models.network import Floats, load_network
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.leaning import as_shown, leaning_of, reading_of
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.salience.scoring import Scores
from assistant.summarizer.selection.redundancy import repetition

WEIGHTS_NAME = "openings"
RETELLS_FROM = 0.3  # chance
KEY_FIGURE_BONUS = 1.5  # log odds
READ = 7  # of those that their words suggest


def ranked_openings(candidates: Candidates, rows: Sequence[int], encoder: Encoder) -> list[int]:
    """`rows` come in order of their opening score, and stay so in another language.

    A retelling of the best with the key figure is favoured, since it must be shown anyway.
    """
    pool, scores = candidates.pool, candidates.scores
    firsts = {pool.sentences[row].text: row for row in reversed(rows)}
    rows = [row for row in rows if firsts[pool.sentences[row].text] == row][:READ]
    key = max(candidates.key_figures, key=scores.opening.item, default=None)
    rows += [key] if rows and key is not None and key not in rows else []
    if not rows or not all(reading_of(pool, row) for row in rows):
        return rows
    merits = load_network(WEIGHTS_NAME)(features(pool, scores, rows, encoder))[:, 0].tolist()
    merit = dict(zip(rows, merits, strict=True))
    best = max(rows, key=merit.__getitem__)
    for row in candidates.key_figures.keys() & merit.keys():
        if repetition(pool.fact(row), [pool.fact(best)], encoder) >= RETELLS_FROM:
            merit[row] += KEY_FIGURE_BONUS
    return sorted(rows, key=lambda row: -merit[row])


def features(pool: Pool, scores: Scores, rows: Sequence[int], encoder: Encoder) -> Floats:
    at, articles = list(rows), pool.article[list(rows)]
    similarity = np.array([pool.similarity(row) for row in rows])
    elsewhere = np.maximum.reduceat(similarity, pool.starts[:-1], axis=1) * pool.votes
    elsewhere[np.arange(len(at)), articles] = 0
    among = similarity[:, at].mean(axis=1)
    titled = pool.words.totals(_headlined(pool) * pool.term_weights)[at]
    columns = (
        np.log(scores.opening[at] / scores.opening.max() + 1e-3),
        scores.salience[at] / scores.salience.max(),
        scores.features.on_query[at],
        elsewhere.sum(axis=1),
        elsewhere.sum(axis=1) / (elsewhere.sum(axis=1).max() + 1e-6),
        among / among.max(),
        titled / (titled.max() + 1e-6),
        pool.position[at] == 0,
        np.log1p(pool.position[at]),
        np.log(pool.length[at]),
        pool.quoted[at],
        pool.surface[at, 3],
        pool.past[at],
        pool.purposes[at, 0],
        pool.recency[articles],
        np.full(len(at), np.log(len(pool.documents))),
        np.log(pool.retrieval_scores / pool.retrieval_scores.max())[articles],
        np.bincount(pool.stories, pool.votes)[pool.stories][articles],
        np.maximum.reduceat(scores.features.on_query, pool.starts[:-1])[articles],
        *_in_meaning(pool, scores.features.query.request, rows, encoder),
    )
    read = [_as_read(pool, scores, row) for row in rows]
    return np.column_stack([*columns, read]).astype(np.float32)


def _in_meaning(
    pool: Pool, request: Request, rows: Sequence[int], encoder: Encoder
) -> tuple[Floats, ...]:
    """How near each is to the others and to the question, by itself and beside the nearest."""
    vectors = encoder.encode([pool.sentences[row].text for row in rows])
    asked = request.query or request.topic
    among = vectors @ vectors.mean(axis=0)
    to_asked = vectors @ encoder.encode([asked])[0] if asked else among
    return among - among.max(), to_asked, to_asked - to_asked.max(), np.full(len(rows), bool(asked))


def _headlined(pool: Pool) -> Floats:
    shares = np.zeros(len(pool.words.ids), np.float32)
    for own, vote in zip(pool.arrays, pool.votes, strict=True):
        shares[pool.words.find(own.headline)] += vote
    return shares


def _as_read(pool: Pool, scores: Scores, row: int) -> Floats:
    reading = prose.read(as_shown(pool, row))
    unasked = leaning_of(pool, row).referents - scores.asked
    chances = [reading.lead, reading.debris, *reading.leaning[:, 1:].max(axis=0, initial=0)]
    return np.append(logit(np.clip(chances, 1e-3, 1 - 1e-3)), min(len(unasked), 2))
