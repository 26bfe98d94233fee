"""The dossier of a story or a topic. It is a peek until its reader marks it as seen."""

import asyncio
from typing import Any

from aiohttp import web

from server.calls import Call
from server.problems import problem_for
from server.translation import dossier, one_or_none
from server.web.charts import plot
from server.web.pages import form, see_other
from server.web.rendering import filled, render
from server.wire.base import Body, Name, Text
from server.wire.citations import Citations
from server.wire.dossiers import chapters, spelt_number
from sessions import turns
from sessions.records import Limits
from sessions.requests import DossierRequest, TurnOptions

PATIENCE_SECONDS = 0.4
END = "</main>"


class Subject(Body):
    topic: Text | None = None
    story: Name | None = None
    since: Name | None = None


class Seen(Subject):
    id: Name


async def page(call: Call) -> web.StreamResponse:
    """A slow one is sent in two pieces, so that its reader sees progress without any script."""
    asked = form(call, Subject)
    compiling = asyncio.create_task(_compiled(call, asked))
    try:
        if (await asyncio.wait([compiling], timeout=PATIENCE_SECONDS))[0]:
            return await render("dossier.html", **compiling.result())
        waiting = await filled("dossier.html", user=call.user, asked=asked)
        opening, closing = waiting.split(END)
        response = web.StreamResponse(headers={"Content-Type": "text/html; charset=utf-8"})
        await response.prepare(call.request)
        await response.write(opening.encode())
        try:
            rest = await filled("chapters.html", **await compiling)
        except Exception as error:
            rest = await filled("chapters.html", problem=problem_for(error))
        await response.write(f"{rest}{END}{closing}".encode())
        return response
    finally:
        compiling.cancel()


async def mark_seen(call: Call) -> web.Response:
    seen = form(call, Seen)
    async with call.user_context() as user:
        await turns.commit(user, seen.id)
    subject = seen.model_dump(exclude={"id"}, exclude_none=True)
    return see_other(str(call.request.rel_url.parent.with_query(subject)))


async def _compiled(call: Call, asked: Subject) -> dict[str, Any]:
    limits = Limits(stories=one_or_none(asked.story))
    request = DossierRequest(asked.topic or "", asked.since, limits)
    async with call.user_context() as user:
        turn = await turns.dossier(
            user, request, TurnOptions(conversation=turns.BROWSER, peek=True)
        )
    found = dossier(turn, explain=False)
    return {
        "user": call.user,
        "asked": asked,
        "dossier": found,
        "chapters": chapters(found),
        "citations": Citations(),
        "stories": {filing.id: filing.story for filing in turn.filings},
        "is_seen": all(line.seen for line in turn.lines),
        "marking": call.request.rel_url.joinpath("seen").with_query(
            {**call.request.query, "id": turn.id}
        ),
        "plot": plot,
        "number": spelt_number,
    }
