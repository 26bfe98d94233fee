"""Which part of a long report a request is put to. Other articles pass straight through."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.answers import Fact, Intent, Line, Method, Request, Status, Summary
from assistant.articles import Document
from assistant.intents import ListedBy, Prefers, goal_of
from assistant.lang.en.questions import is_question
from assistant.models.encoder import Encoder
from assistant.sections.excerpts import excerpt, mentioning
from assistant.sections.matching import Wanted, beyond, names_whole, own_terms, wanted_by
from assistant.sections.references import reference_in
from assistant.sections.roles import Role, is_long_report
from assistant.sections.tree import chapters_of, path_to
from assistant.summarizer.long_reports.rows import with_rows
from assistant.summarizer.long_reports.sections import (
    key_sections,
    main_points,
    of_sections,
    overview,
)
from assistant.summarizer.long_reports.telling import Tell, Telling, prose_in


def by_structure(
    tell: Tell,
    documents: Sequence[Document],
    request: Request,
    shown: Sequence[Fact],
    encoder: Encoder,
) -> Summary:
    structured = any(d.article.headings or d.article.tables for d in documents)
    if not structured or request.method == Method.PAPER:
        return tell(documents, request, shown)
    reports = [document for document in documents if is_long_report(document, encoder)]
    telling = Telling(tell, request, shown)
    summary = (
        _of_wanted(telling, documents, reports, encoder)
        or _of_whole(telling, documents, reports, encoder)
        or _of_anything(telling, documents)
    )
    by_id = {report.filing.id: report for report in reports}
    return replace(summary, lines=tuple(_with_section(line, by_id) for line in summary.lines))


def _of_wanted(
    telling: Telling, documents: Sequence[Document], reports: list[Document], encoder: Encoder
) -> Summary | None:
    """A bare "Mexico" keeps to that section only where there is no other news of Mexico."""
    request, reference = telling.request, reference_in(telling.request.query)
    found = [
        (document, wanted)
        for document in (documents if reference else reports)
        if (wanted := wanted_by(request.query, document, encoder))
    ]
    if len(found) < len(documents):
        leads = bool(reference) or any(document is documents[0] for document, _ in found)
        found = [(document, wanted) for document, wanted in found if wanted.is_plain and leads]
    if not found:
        is_missing = len(reports) == len(documents) and _is_missing(request.query, reports)
        return Summary(Status.NO_MATCH) if is_missing else None
    (document, wanted), *others = found
    telling = replace(telling, request=_within(request, wanted))
    if others or wanted.query:
        asked = set() if is_question(wanted.query) else beyond(wanted.query)
        excerpts = [excerpt(d, its.sections) for d, its in found]
        on_it = [own for each in excerpts if (own := mentioning(each, asked))]
        if on_it:  # all of which is wanted, whatever would pass for an answer
            telling = replace(telling, request=replace(telling.request, query=""))
        return _of_anything(telling, on_it or excerpts)
    [section, *more] = wanted.sections
    if request.intent is Intent.OVERVIEW and not more and len(section.children) > 1:
        return overview(telling, document, section.children, encoder)
    return of_sections(telling, document, wanted.sections, encoder)


def _is_missing(question: str, reports: list[Document]) -> bool:
    """It asks for nothing but a numbered section, of which the reports do not even speak."""
    reference = reference_in(question)
    if not reference or reference.name or own_terms(reference.rest, reports[0]):
        return False
    return not any(question.lower() in report.article.text.lower() for report in reports)


def _within(request: Request, wanted: Wanted) -> Request:
    """ "What are the recommendations?" wants more than one fact."""
    if wanted.query and is_question(wanted.query):
        return replace(request, query=wanted.query, topic=wanted.sections[0].name)
    instead = {Intent.FACT: Intent.SUMMARY, Intent.OVERVIEW: Intent.RECAP}
    intent = instead.get(request.intent, request.intent)
    return replace(request, query=wanted.query, topic="", intent=intent)


def _of_whole(
    telling: Telling, documents: Sequence[Document], reports: list[Document], encoder: Encoder
) -> Summary | None:
    """Where the question only names reports, or there is none."""
    request, goal = telling.request, goal_of(telling.request)
    question = f"{request.topic} {request.query}"
    named = [report for report in reports if not own_terms(question, report)]
    if not named or request.details:
        return None
    is_meant = len(documents) == 1 or names_whole(question)
    alone = named[0] if len(named) == 1 and is_meant else None
    unasked = replace(telling, request=replace(request, query="", topic=""))
    if goal.listed_by is ListedBy.SUBTOPIC:
        is_most = question.strip() and 2 * prose_in(named[0]) > sum(map(prose_in, documents))
        if not (alone or is_most):
            return None
        unasked = replace(unasked, request=replace(unasked.request, intent=Intent.RECAP))
        return overview(unasked, named[0], chapters_of(named[0]), encoder)
    is_summary = goal.prefers is Prefers.ANYTHING and not (goal.details or goal.one_fact)
    if not goal.repeats:  # what a revision changes may be anywhere in it
        known = {fact.article for fact in telling.shown}
        named = [r for r in named if not r.filing.revises or r.filing.revises not in known]
    keyed = {d.filing.id: found for d in named if any(found := key_sections(d, encoder))}
    if not (keyed and (is_summary or goal.one_report)):
        return None
    if alone and is_summary:
        return main_points(unasked, alone, encoder)
    narrowed = [
        excerpt(d, [*own[0], *own[1]], Role.SUMMARY)
        if (own := keyed.get(d.filing.id)) and own[0]
        else d
        for d in documents
    ]
    summary = telling.tell(narrowed, request, telling.shown)
    untold = max(0, sum(map(prose_in, documents)) - sum(map(prose_in, narrowed)))
    return replace(summary, remaining=summary.remaining + untold) if summary.lines else None


def _of_anything(telling: Telling, documents: Sequence[Document]) -> Summary:
    """Without a question, a row comes only if no sentence is on the subject."""
    request, goal = telling.request, goal_of(telling.request)
    prose = telling.tell(documents, request, telling.shown)
    asks = goal.one_fact or is_question(request.query) or any(map(str.isdigit, request.query))
    if goal.listed_by or not request.query:
        return prose
    if asks or prose.status is Status.NO_MATCH:
        return with_rows(telling, documents, prose)
    asked = beyond(request.query)
    if any(asked & s.terms for document in documents for s in document.sentences if s.prose):
        return prose
    rows = with_rows(telling, documents, Summary(Status.NO_MATCH))
    return prose if rows.status is Status.NO_MATCH else rows


def _with_section(line: Line, reports: dict[str, Document]) -> Line:
    source, *others = line.sources
    report = reports.get(source.article)
    around = path_to(chapters_of(report), source.start) if report else []
    section = around[0].title if around else ""
    return replace(line, sources=(replace(source, section=section), *others))
