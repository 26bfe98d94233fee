"""The long report that a question is put to, where no search would find it. It runs in a worker."""

from collections.abc import Iterator
from dataclasses import dataclass

from assistant.answers import Intent
from assistant.articles import Document
from assistant.lang.en.questions import is_question
from assistant.lang.words import terms
from assistant.library import (
    Entry,
    Library,
    Scope,
    list_long_reports,
    load_articles,
    load_documents,
)
from assistant.sections.lookup import look_up
from assistant.sections.matching import are_akin, beyond, names_whole, own_terms, wanted_by
from assistant.sections.references import reference_in
from sessions.conversation.context import Context

LISTED = 200  # the latest to arrive
SEARCHED, READ = 30, 3  # of those: for a heading; and then whole


@dataclass(frozen=True, slots=True)
class Meant:
    document: Document
    aspect: str  # the words that ask for a part of it; empty for the whole
    is_in_hand: bool


def title_of(report: Entry | Document) -> str:
    named = report if isinstance(report, Entry) else report.article
    return named.title or named.outlet


def report_meant(library: Library, context: Context, scope: Scope) -> Meant | None:
    """The one that it names, or else the one in hand, or else the latest that has such a part."""
    said, subject = context.said, context.said.subject
    if said.view or not (reports := list_long_reports(library, scope, LISTED)):
        return None
    in_hand = [
        report
        for report in reports
        if report.filing.story in context.stories or title_of(report) == context.topic
    ]
    if not subject and said.intent is Intent.MORE:
        subject = context.asked * bool(in_hand)
    if not subject:
        is_on_it = said.intent is Intent.OVERVIEW and not said.general
        is_on_it = is_on_it and any(title_of(report) == context.topic for report in in_hand)
        return Meant(next(_loaded(library, in_hand)), "", True) if is_on_it else None
    named, reference = _named(subject, reports), reference_in(subject)
    likely = named or in_hand or reports[: not context.topic]
    if reference and not named:
        likely = [*likely, *_with_heading(library, reports, reference.name)]
    held = {report.filing.id for report in in_hand}
    for document in _loaded(library, list(dict.fromkeys(likely))[:READ]):
        is_held, wanted = document.filing.id in held, wanted_by(subject, document, library.encoder)
        if wanted and (wanted.is_plain or named or (is_held and (said.leans or said.pick))):
            return Meant(document, subject, is_held)
        if is_held and said.asks and _is_in_a_table(subject, document):
            return Meant(document, subject, is_held)
        if names_whole(subject) and not (reference or own_terms(subject, document)):
            return Meant(document, "", is_held)
    return None


def _is_in_a_table(question: str, document: Document) -> bool:
    return any(
        hit.asked and hit.cells and len(hit.unmet) <= 1 for hit in look_up(question, document)
    )


def _named(subject: str, reports: list[Entry]) -> list[Entry]:
    """As "the trade report" names one, by the words of its title or its file's name."""
    reference = reference_in(subject)
    words = reference.rest if reference else subject
    if not (names_whole(words) or (reference and not is_question(words))):
        return []
    left = [len(beyond(words, report.title, report.outlet)) for report in reports]
    fewest = min(*left, len(beyond(words)) - 1)
    return [report for report, count in zip(reports, left, strict=True) if count == fewest]


def _with_heading(library: Library, reports: list[Entry], name: str) -> list[Entry]:
    """Those that have some word of the name in a heading, and then the latest."""
    asked, recent = beyond(name), reports[:SEARCHED]
    articles = load_articles(library, [report.filing.id for report in recent]) if asked else {}
    held = {
        id: terms(" ".join(article.text[h.start : h.end] for h in article.headings))
        for id, article in articles.items()
    }
    return sorted(
        recent,
        key=lambda report: (
            -sum(
                any(are_akin(term, other) for other in held.get(report.filing.id, ()))
                for term in asked
            )
        ),
    )


def _loaded(library: Library, reports: list[Entry]) -> Iterator[Document]:
    """One at a time, since a long one takes a while to read."""
    for report in reports:
        yield from load_documents(library, [report.filing])
