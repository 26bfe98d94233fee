"""Which candidates bear on a question, and in what order."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.library.candidates import Candidate
from assistant.library.matching import Match, match
from assistant.library.profiles import VECTOR_SCALE
from assistant.library.subject import Subject
from assistant.models.network import Floats

COVERAGE, PROMINENCE, PHRASE, MEANING = 0.25, 0.25, 0.05, 0.55
ABOUT_FROM = 0.58  # score
ABOUT_IN_FEW_FROM = 0.48
WORDS_AND_MEANING = 1.1  # coverage plus cosine: the fewer of its words, the nearer in sense
SAME_MEANING = 0.65  # cosine, which makes up for missing words
PARAPHRASE = 0.38  # cosine of a single word with an article that never uses it
MENTION_COVERAGE = 0.78
MENTION_IN_FEW_COVERAGE = 0.66
FEW_ARTICLES = 2000
REPORT_TERMS = 1000
REPEATED_MENTION = 0.25  # prominence
STORY_COVERAGE = 0.3  # enough for an article whose story is on the subject
STORY_PULL = 0.3  # of the way to the score of its story's best article
SHARE_OF_BEST = 0.7


@dataclass(frozen=True, slots=True)
class Ranked:
    candidate: Candidate
    score: float


def rank(subject: Subject, candidates: Sequence[Candidate], thorough: bool) -> list[Ranked]:
    """The best first. `thorough` also gives the articles that merely mention the subject."""
    if not candidates:
        return []
    found = match(subject.concepts, candidates)
    vectors = np.frombuffer(b"".join(c.vector for c in candidates), np.int8)
    meaning = vectors.reshape(len(candidates), -1) @ (subject.vector / VECTOR_SCALE)
    scores = COVERAGE * found.coverage + PROMINENCE * found.prominence
    scores += PHRASE * found.phrase + MEANING * meaning
    few = subject.articles <= FEW_ARTICLES
    about = scores >= (ABOUT_IN_FEW_FROM if few else ABOUT_FROM)
    about &= (found.coverage + meaning >= WORDS_AND_MEANING) | (meaning >= SAME_MEANING)
    if few and len(subject.concepts) == 1 and not subject.concepts[0].is_name:
        about |= meaning >= PARAPHRASE
    mentions = _mentions(subject, found, few or thorough)
    if not (about | mentions).any():
        return []

    story_best = _story_best(candidates, scores * about)
    scores += STORY_PULL * np.maximum(story_best - scores, 0)
    kept = about | mentions | ((story_best > 0) & (found.coverage >= STORY_COVERAGE))
    close = scores >= SHARE_OF_BEST * scores[about | mentions].max()
    # A report's opening says little of what lies deep in it, so its score cannot rule it out.
    deep = (found.length >= REPORT_TERMS) & (found.coverage >= found.coverage.max())
    specific = len(subject.concepts) > 2 or (subject.asks and len(subject.concepts) > 1)
    kept &= close | (mentions & (thorough | (deep & specific)))
    if subject.aspect:
        scores += subject.aspect_weight * match(subject.aspect, candidates).coverage
    order = np.argsort(-scores, kind="stable")
    return [Ranked(candidates[at], float(scores[at])) for at in order[kept[order]]]


def _mentions(subject: Subject, found: Match, lenient: bool) -> np.ndarray:
    """A large library names almost anything in passing, and that is no news of it."""
    if lenient:
        return found.coverage >= (MENTION_IN_FEW_COVERAGE if subject.asks else MENTION_COVERAGE)
    specific = subject.asks and len(subject.concepts) > 1
    dwelt_on = (found.phrase > 0.95) & (found.prominence >= REPEATED_MENTION)
    in_report = (found.phrase >= 0.5) & (found.length >= REPORT_TERMS)
    return (found.coverage >= MENTION_COVERAGE) & (specific | dwelt_on | in_report)


def _story_best(candidates: Sequence[Candidate], scores: Floats) -> Floats:
    best: dict[str, float] = {}
    for candidate, score in zip(candidates, scores.tolist(), strict=True):
        best[candidate.story] = max(score, best.get(candidate.story, 0))
    return np.array([best[candidate.story] for candidate in candidates], np.float32)
