"""The job that prepares a story's articles for one user. It runs in a worker."""

from collections.abc import Sequence
from itertools import groupby

from assistant.answers import Fact
from assistant.articles import Document, Filing, Sentence
from assistant.library import Library, Scope, load_documents
from assistant.novelty import Knowledge
from assistant.stories.copies import COMPARED_SENTENCES, Label, paragraph_originals
from server.labelling import labels, original_of
from server.web.passages import Paragraph, Passage, Text

SHOWN_SENTENCES = 2_000  # of one article
RECALLED_ARTICLES = 20  # the latest that were read


def texts(
    library: Library,
    filings: Sequence[Filing],
    scope: Scope,
    shown: Sequence[Fact],
    read: Sequence[Filing],
) -> dict[str, Text]:
    """By article. `shown` and `read` are what the user has had of the story."""
    facts = [*shown]
    for document in load_documents(library, read[-RECALLED_ARTICLES:]):
        facts += [Fact.of(document, s) for s in document.sentences[:COMPARED_SENTENCES]]
    found = {}
    for document in load_documents(library, filings):
        own = labels(library, document, scope)
        knowledge = Knowledge(facts, document.language)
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
    document: Document, sentence: Sentence, label: Label, knowledge: Knowledge | None
) -> Passage:
    """With no `knowledge`, the user has read this very article."""
    seen, changes = True, None
    if knowledge:
        judgement = knowledge.judge(Fact.of(document, sentence))
        seen = judgement.verdict.is_known
        changes = judgement.fact if judgement.verdict.is_change else None
    purpose, original = label.purpose.value, original_of(label)
    return Passage(sentence.start, sentence.text, purpose, original, label.adds, seen, changes)
