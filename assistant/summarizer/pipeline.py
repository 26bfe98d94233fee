"""From articles and a request to an answer. Every caller comes through here."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.answers import Fact, Line, Method, Omission, Request, Status, Summary
from assistant.articles import Document
from assistant.models.loading import Models
from assistant.summarizer.choice import select
from assistant.summarizer.citations import cite, line_for
from assistant.summarizer.field import Field, NoAnswerError
from assistant.summarizer.graph import describe_subtopics
from assistant.summarizer.order import order
from assistant.summarizer.paper import choose_in_rounds
from assistant.summarizer.pool import Pool
from assistant.summarizer.provenance import in_order, reports
from assistant.summarizer.query import Query, is_addressed, read_query
from assistant.summarizer.report import count_remaining, marked_lines, omissions
from assistant.summarizer.seen import Seen
from assistant.summarizer.worth import Taste


def compose(
    documents: Sequence[Document],
    request: Request,
    models: Models,
    seen: Sequence[Fact] = (),
    read: Sequence[Document] = (),
    taste: Taste | None = None,
) -> Summary:
    """`seen` is what answers have shown the reader; `read`, the articles that they read whole."""
    documents = in_order(documents)
    if not (distinct := reports(documents)):
        return Summary(Status.NO_MATCH)
    pool = Pool(distinct)
    query = read_query(request, pool)
    if not is_addressed(request, query, pool, read, models.encoder):
        return Summary(Status.NO_MATCH)
    known = Seen(pool, seen, read, models.encoder)
    if request.method == Method.PAPER:
        return _as_paper(pool, documents, request, query, known, models)

    try:
        field = Field(pool, request, query, known, taste or Taste.shipped(), models.encoder)
    except NoAnswerError:
        return Summary(Status.NO_MATCH)
    chosen, shortest = select(field, models)
    lines = marked_lines(field, order(field, chosen), documents, models.encoder)
    hidden = omissions(field, chosen)
    return Summary(
        _status(lines, hidden),
        lines,
        hidden,
        describe_subtopics(field.graph, pool, query),
        count_remaining(field, chosen),
        shortest,
    )


def _as_paper(
    pool: Pool,
    documents: Sequence[Document],
    request: Request,
    query: Query,
    seen: Seen,
    models: Models,
) -> Summary:
    known = [] if request.include_seen else seen.facts
    graph, texts, repeated = choose_in_rounds(pool, query, request.words, known, models.parser)
    lines = tuple(
        replace(line_for(pool, row, text, documents), subtopic=graph.subtopic_of(pool, row))
        for row, text in texts.items()
    )
    hidden = tuple(
        Omission(pool.sentences[row].text, cite(pool.document(row), pool.sentences[row]), fact)
        for row, fact in repeated.items()
    )
    return Summary(_status(lines, hidden), lines, hidden, describe_subtopics(graph, pool, query))


def _status(lines: Sequence[Line], hidden: Sequence[Omission]) -> Status:
    if lines:
        return Status.ANSWERED
    return Status.NOTHING_NEW if hidden else Status.NO_MATCH
