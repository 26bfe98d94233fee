"""What some articles have on a question, to weigh one reading of it against another."""

from collections.abc import Sequence
from math import log

from assistant.articles import Document
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms
from assistant.models.pair_model import Head, chances

JUDGED = 4
UNANSWERED = -6.0  # log odds


def best_answer(question: str, asked: set[str], documents: Sequence[Document]) -> float:
    """The pair model's best log odds among the sentences that hold most of the `asked` terms."""
    scored = []
    for document in (document for document in documents if document.language == ENGLISH):
        titled = asked.intersection(terms(document.article.title))
        for place, sentence in enumerate(document.sentences):
            held = len(asked & sentence.terms) + len(titled - sentence.terms) / 2
            if sentence.prose and held:
                scored.append((-held, place, sentence.text))
    read = (chances(Head.ANSWER, question, text) for *_, text in sorted(scored)[:JUDGED])
    return max([UNANSWERED, *(log(answers / other) for answers, _, other in read)])


def used(documents: Sequence[Document]) -> set[str]:
    return set().union(*(s.terms for document in documents for s in document.sentences))


def headlined(documents: Sequence[Document]) -> set[str]:
    return set(terms(" ".join(map(heading, documents))))


def heading(document: Document) -> str:
    return document.article.title or next((s.text for s in document.sentences if s.prose), "")
