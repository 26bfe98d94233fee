"""How well some articles answer a question, to weigh one reading against another."""

from collections.abc import Sequence
from math import log

from assistant.articles import Document
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms
from assistant.models.pair_model import Head, chances

JUDGED = 4
WORDS_WEIGHT = 3.0  # as in a narrow answer's merit
NONE = -10.0


def merit(question: str, asked: set[str], documents: Sequence[Document]) -> float:
    """Of the best sentence: the pair model's log odds, plus more for holding the `asked` terms."""
    scored = []
    for document in documents:
        titled = asked.intersection(terms(document.article.title))
        for place, sentence in enumerate(document.sentences):
            held = len(asked & sentence.terms) + len(titled - sentence.terms) / 2
            if sentence.prose and held:
                scored.append((-held / len(asked), place, sentence.text, document.language))
    merits = (
        _log_odds(question, text) * (language == ENGLISH) - WORDS_WEIGHT * share
        for share, _, text, language in sorted(scored)[:JUDGED]
    )
    return max(merits, default=NONE)


def _log_odds(question: str, sentence: str) -> float:
    answers, other = chances(Head.ANSWER, question, sentence)
    return log(answers / other)
