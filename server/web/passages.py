"""A job that prepares a story's articles for one reader. It runs in a worker."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from assistant.answers import Fact
from assistant.articles import Document, Filing, Sentence
from assistant.library.articles import documents
from assistant.library.database import Library
from assistant.library.scope import Scope

if TYPE_CHECKING:
    from assistant.novelty import Knowledge
    from assistant.stories.copies import Label

SHOWN_SENTENCES = 2_000  # of one article
RECALLED_ARTICLES = 20  # the latest that were read


@dataclass(frozen=True)
class Link:
    article: str
    start: int


@dataclass(frozen=True)
class Passage:
    start: int
    text: str
    purpose: str
    original: Link | None
    adds: bool
    seen: bool
    changes: Fact | None  # what the reader was told instead


@dataclass(frozen=True)
class Paragraph:
    passages: list[Passage]
    is_copy: bool


@dataclass(frozen=True)
class Text:
    paragraphs: list[Paragraph]
    left_off: int  # sentences


def texts(
    library: Library,
    filings: Sequence[Filing],
    scope: Scope,
    shown: Sequence[Fact],
    read: Sequence[Filing],
) -> dict[str, Text]:
    """By article. `shown` and `read` are what the reader has had of the story."""
    from assistant.library.labels import labels
    from assistant.novelty import Knowledge
    from assistant.stories.copies import COMPARED_SENTENCES, paragraph_originals

    facts = [*shown]
    for document in documents(library, read[-RECALLED_ARTICLES:]):
        facts += [Fact.of(document, s) for s in document.sentences[:COMPARED_SENTENCES]]
    found = {}
    for document in documents(library, filings):
        own = labels(library, document, scope)
        knowledge = Knowledge(facts, library.encoder, document.language)
        sentences = list(zip(document.sentences[:SHOWN_SENTENCES], own, strict=False))
        copies, is_read = paragraph_originals(document, own), document.filing in read
        paragraphs = [
            Paragraph(
                [_passage(document, *pair, None if is_read else knowledge) for pair in pairs],
                number in copies,
            )
            for number, pairs in groupby(sentences, lambda pair: pair[0].paragraph)
        ]
        found[document.filing.id] = Text(paragraphs, len(own) - len(sentences))
    return found


def _passage(
    document: Document, sentence: Sentence, label: "Label", knowledge: "Knowledge | None"
) -> Passage:
    """With no `knowledge`, the reader has read this very article."""
    from assistant.novelty import Verdict

    seen, changes = True, None
    if knowledge:
        judgement = knowledge.judge(Fact.of(document, sentence))
        seen = judgement.verdict in (Verdict.REPEATED, Verdict.SUPERSEDED)
        changes = None if seen or judgement.verdict is Verdict.NEW else judgement.fact
    source, purpose = label.original, label.purpose.value
    original = Link(source.article, source.sentence.start) if source else None
    return Passage(sentence.start, sentence.text, purpose, original, label.adds, seen, changes)
