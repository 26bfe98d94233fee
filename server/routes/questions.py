"""Questions, briefings and summaries."""

from typing import TYPE_CHECKING

from assistant.answers import Method, Request
from assistant.engine import JobModule
from assistant.errors import BadInputError
from server.calls import Call
from server.routing import Routes
from server.translation import (
    article_from,
    briefing,
    dossier,
    limits_from,
    summary_answer,
    turn_answer,
)
from server.wire.answers import Answer, Briefing, Dossier
from server.wire.limits import MAX_LARGE_BODY_BYTES
from server.wire.questions import (
    BriefingRequest,
    DossierRequest,
    OneCallQuestion,
    Question,
    SummaryRequest,
)
from sessions import requests, turns
from sessions.requests import TurnOptions

if TYPE_CHECKING:
    from assistant import jobs
else:
    jobs = JobModule("assistant.jobs")

LONG_JOB_CHARACTERS = 100_000
CHARACTERS_A_WORD = 100  # a word of the summary costs about as much as reading so many

routes = Routes()


@routes.post("/v1/ask")
async def ask(call: Call, body: OneCallQuestion, idempotency_key: str) -> Answer:
    """Ask a question in one call."""
    conversation = body.conversation or ""
    options = TurnOptions(conversation=conversation, key=idempotency_key, peek=body.peek)
    return await _answer(call, body, options)


@routes.post("/v1/sessions/{id}/turns")
async def take_turn(call: Call, id: str, body: Question, idempotency_key: str) -> Answer:
    """Ask a question in a session."""
    return await _answer(call, body, TurnOptions(session=id, key=idempotency_key, peek=body.peek))


@routes.post("/v1/brief")
async def brief(call: Call, body: BriefingRequest, idempotency_key: str) -> Briefing:
    """What is unseen, story by story.

    Waits up to 30 seconds for feeds that are overdue.
    """
    await call.services.feeds.catch_up()
    request = requests.BriefingRequest(body.since, body.words, limits_from(body))
    async with call.user_context() as user:
        turn = await turns.brief(user, request, TurnOptions(key=idempotency_key, peek=body.peek))
    return briefing(turn, body.explain)


@routes.post("/v1/dossier")
async def compile_dossier(call: Call, body: DossierRequest, idempotency_key: str) -> Dossier:
    """The state of a topic or a story, seen or not.

    The first one of 100 reports may take ten seconds.
    """
    request = requests.DossierRequest(body.query or "", body.since, limits_from(body))
    options = TurnOptions(conversation=body.conversation or "", key=idempotency_key, peek=body.peek)
    async with call.user_context() as user:
        turn = await turns.dossier(user, request, options)
    return dossier(turn, body.explain)


@routes.post("/v1/summarize", max_bytes=MAX_LARGE_BODY_BYTES)
async def summarize(call: Call, body: SummaryRequest) -> Answer:
    """Summarize the articles given, as one story.

    They are cited by position, and nothing is written to the disk.
    """
    articles = [article_from(article) for article in body.articles]
    seen = [article_from(article) for article in body.seen or ()]
    for name, given in (("articles", articles), ("seen", seen)):
        for position, article in enumerate(given):
            if article.excess:
                raise BadInputError(f"{name}.{position}: {article.excess}")
    query = body.query or ""
    request = Request(query, body.details or "", words=body.words, method=Method(body.method))
    characters = sum(len(article.text) for article in articles + seen)
    is_long = characters + CHARACTERS_A_WORD * body.words > LONG_JOB_CHARACTERS
    # The background worker may have yet to load its models, which a lone user need not wait for.
    gives_way = is_long and not call.services.gate.is_alone(call.user)
    runner = call.background if gives_way else call.runner
    summary = await runner.run(jobs.summarize, articles, seen, request)
    return summary_answer(summary, body.explain, query=query)


async def _answer(call: Call, body: Question, options: TurnOptions) -> Answer:
    question = requests.Question(
        query=body.query,
        details=body.details or "",
        words=body.words,
        limits=limits_from(body),
        include_seen=body.include_seen,
        method=Method(body.method),
    )
    async with call.user_context() as user:
        turn = await turns.ask(user, question, options)
    return turn_answer(turn, body.explain)
