"""The steps from articles and a request to an answer. Every caller comes through here."""

from collections.abc import Sequence
from functools import partial

from assistant.answers import Fact, Method, Request, Status, Summary
from assistant.articles import Document
from assistant.intents import goal_of
from assistant.models.loading import Models
from assistant.summarizer import paper
from assistant.summarizer.answer.marks import cite_and_mark
from assistant.summarizer.answer.omissions import left_out
from assistant.summarizer.candidates import discount_seen
from assistant.summarizer.long_reports.pipeline import by_structure
from assistant.summarizer.pool.sentences import pool_sentences
from assistant.summarizer.query.matching import is_addressed, match_query
from assistant.summarizer.salience.model import SalienceModel
from assistant.summarizer.salience.scoring import score_sentences
from assistant.summarizer.seen import Seen
from assistant.summarizer.selection.choice import choose_and_compress
from assistant.summarizer.subtopics.clusters import find_subtopics
from assistant.summarizer.subtopics.graph import sentence_graph
from assistant.summarizer.subtopics.labels import describe
from assistant.summarizer.weighing import weigh

NO_MATCH = Summary(Status.NO_MATCH)


def compose(
    documents: Sequence[Document],
    request: Request,
    models: Models,
    shown: Sequence[Fact] = (),
    read: Sequence[Document] = (),
    salience_model: SalienceModel | None = None,
) -> Summary:
    """`shown` is what answers have shown the user; `read`, the articles that they read whole."""
    steps = partial(_steps, models=models, read=read, salience_model=salience_model)
    return by_structure(steps, documents, request, shown, models.encoder)


def _steps(
    documents: Sequence[Document],
    request: Request,
    shown: Sequence[Fact],
    models: Models,
    read: Sequence[Document],
    salience_model: SalienceModel | None,
) -> Summary:
    goal, model = goal_of(request), salience_model or SalienceModel.shipped()

    pool = pool_sentences(documents)
    if pool is None:
        return NO_MATCH
    query = match_query(request, pool)
    if not is_addressed(query, pool, read, models.encoder):
        return NO_MATCH
    seen = Seen(pool, shown, read)
    if request.method == Method.PAPER:
        return paper.remaining_steps(pool, query, seen, models.parser)

    scores = score_sentences(pool, query, goal, seen, model)
    if not scores.relevance.any():
        return NO_MATCH
    graph = sentence_graph(pool, scores, goal.words)
    subtopics = find_subtopics(graph)
    salience = weigh(pool, scores, subtopics, model)
    candidates = discount_seen(pool, goal, seen, scores, subtopics, salience)
    selection = choose_and_compress(candidates, models)
    lines = cite_and_mark(candidates, selection.chosen)
    hidden, remaining = left_out(candidates, selection)
    described = describe(subtopics, query, lines, models.parser)
    return Summary.of(lines, hidden, described, remaining, selection.shortest)
