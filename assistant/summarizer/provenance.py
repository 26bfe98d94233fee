"""When an article counts as written, and which articles are copies of one report."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from assistant.articles import Document
from assistant.dates import moment


def time_of(document: Document) -> float:
    """Undated articles count as the oldest."""
    date = document.date
    return moment(date).timestamp() if date else -np.inf


def in_order(documents: Sequence[Document]) -> list[Document]:
    return sorted(documents, key=lambda d: (time_of(d), d.article.text, d.filing.id))


def reports(documents: Sequence[Document]) -> list[Document]:
    """Oldest first, whatever order they came in, less the copies that add no sentence."""
    kept = []
    told: defaultdict[str, set[str]] = defaultdict(set)
    for document in in_order(documents):
        prose = {s.text for s in document.sentences if s.prose and s.terms}
        if not prose <= told[report_of(document)]:
            told[report_of(document)] |= prose
            kept.append(document)
    return kept


def report_of(document: Document) -> str:
    return document.filing.report or document.article.text
