"""Which candidates bear on a question, and in what order."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from assistant.library import Candidate
from assistant.models.network import Floats
from assistant.retrieval.matching import Match, match
from assistant.retrieval.subject import Subject
from assistant.stories.importance import vectors_of

# An article's score is a sum of four measures, in these parts.
COVERAGE, PROMINENCE, PHRASE, MEANING = 0.25, 0.25, 0.05, 0.55

ABOUT, ABOUT_AMONG_FEW = 0.58, 0.48  # score
SURELY_ABOUT, CORROBORATING = 0.66, 3  # one score, or so many articles
FEW_ARTICLES = 2000
WORDS_AND_MEANING = 1.15  # coverage plus cosine: the fewer of the words, the nearer in sense
IDLE_WORDS = 0.2  # less is asked of a question, whose verbs a report may well not use
SAME_MEANING = 0.65  # cosine that makes up for any missing words
PARAPHRASE = 0.38  # cosine of a single word with an article that never uses it

ALL_WORDS, MOST_WORDS, SOME_WORDS = 0.78, 0.66, 0.3  # coverage
REPEATED, PROMINENT = 0.28, 0.5  # prominence
EXACT = 0.95  # phrase
LONG_TERMS = 1000

LEADERS = 3
SIMILAR_FROM, SIMILAR_TO = 0.45, 0.65  # cosine of two articles
PULL = 0.4  # of the way to the score of a better article on the same thing
SHARE_OF_BEST = 0.67

Mask = NDArray[np.bool_]


def rank(subject: Subject, candidates: Sequence[Candidate], thorough: bool) -> list[Candidate]:
    """The best first. `thorough` also gives the articles that merely mention the subject."""
    if not candidates:
        return []
    found = match(subject.terms, candidates)
    vectors = vectors_of(candidates)
    meaning = vectors @ subject.vector
    scores = _scores(found, meaning)
    about, mentions = _about(subject, found, meaning, scores), _mentions(subject, found, thorough)
    if not (about | mentions).any():
        return []

    neighbour = _best_neighbour(candidates, vectors, scores * about)
    scores += PULL * np.maximum(neighbour - scores, 0)
    related = (neighbour >= ABOUT_AMONG_FEW) & (found.coverage >= SOME_WORDS)
    kept = (about | mentions | related) & (scores >= SHARE_OF_BEST * scores[about | mentions].max())
    kept |= about & mentions & (found.prominence >= PROMINENT)
    kept |= (found.phrase >= EXACT) & (found.prominence >= REPEATED)
    kept |= mentions & (thorough | _lies_deep(subject, found))
    if subject.aspect:
        scores += subject.aspect_weight * match(subject.aspect, candidates).coverage
    order = np.argsort(-scores, kind="stable")
    return [replace(candidates[at], score=float(scores[at])) for at in order[kept[order]]]


def scores_of(subject: Subject, candidates: Sequence[Candidate]) -> Floats:
    return _scores(match(subject.terms, candidates), vectors_of(candidates) @ subject.vector)


def _scores(found: Match, meaning: Floats) -> Floats:
    words = COVERAGE * found.coverage + PROMINENCE * found.prominence
    return words + (PHRASE * found.phrase + MEANING * meaning)


def _about(subject: Subject, found: Match, meaning: Floats, scores: Floats) -> Mask:
    few = subject.articles <= FEW_ARTICLES
    about = scores >= (ABOUT_AMONG_FEW if few else ABOUT)
    enough = WORDS_AND_MEANING - IDLE_WORDS * (subject.asks & ~found.lacks_name)
    about &= (found.coverage + meaning >= enough) | (meaning >= SAME_MEANING)
    if few and len(subject.terms) == 1 and not subject.terms[0].is_name:
        about |= meaning >= PARAPHRASE
    if few or any(term.is_name for term in subject.terms):
        return about
    # Among thousands of articles, one or two come near any ordinary words by chance.
    return about & (about.sum() >= CORROBORATING or (scores[about] >= SURELY_ABOUT).any())


def _mentions(subject: Subject, found: Match, thorough: bool) -> Mask:
    """A large library names almost anything in passing, and that is no news of it."""
    if thorough or subject.articles <= FEW_ARTICLES:
        is_wordy = subject.asks or len(subject.terms) > 3
        return found.coverage >= (MOST_WORDS if is_wordy else ALL_WORDS)
    is_unique = len(subject.terms) > 2 or all(term.is_name for term in subject.terms)
    dwelt_on = (found.phrase >= EXACT) & (found.prominence >= (0 if is_unique else PROMINENT))
    in_long_text = (found.phrase >= 0.5) & (found.length >= LONG_TERMS)
    asks_detail = subject.asks and len(subject.terms) > 1
    return (found.coverage >= ALL_WORDS) & (asks_detail | dwelt_on | in_long_text)


def _lies_deep(subject: Subject, found: Match) -> Mask:
    """A long text's opening says little of a detail inside it, so its score cannot rule it out."""
    is_detail = len(subject.terms) > (1 if subject.asks else 2)
    is_fullest: Mask = found.coverage == found.coverage.max()
    return is_fullest & (found.length >= LONG_TERMS) & is_detail


def _best_neighbour(candidates: Sequence[Candidate], vectors: Floats, scores: Floats) -> Floats:
    """For each, the best score in its story or among the leading articles that it is like."""
    best: dict[str, float] = {}
    for candidate, score in zip(candidates, scores.tolist(), strict=True):
        best[candidate.story] = max(score, best.get(candidate.story, 0))
    leaders = np.argsort(-scores, kind="stable")[:LEADERS]
    cosines = vectors @ vectors[leaders].T
    similarity = ((cosines - SIMILAR_FROM) / (SIMILAR_TO - SIMILAR_FROM)).clip(0, 1)
    in_story = np.array([best[candidate.story] for candidate in candidates], np.float32)
    return np.asarray(np.maximum(in_story, (similarity * scores[leaders]).max(axis=1)))
