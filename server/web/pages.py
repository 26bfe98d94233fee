"""The list of stories, and one story."""

from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from aiohttp import hdrs, web
from pydantic import ValidationError

from assistant.engine import JobModule
from assistant.errors import BadInputError, NotFoundError
from assistant.library import describe_story, former_ids, list_articles, list_places, list_stories
from server.calls import Call
from server.validation import explain
from server.web.rendering import render
from server.web.timeline import lay_out
from server.wire.base import Body, Name
from server.wire.limits import MAX_PAGE_ITEMS
from server.wire.stories import StoryFilter
from sessions.controls import read_marks

if TYPE_CHECKING:
    from server.web import jobs
else:
    jobs = JobModule("server.web.jobs")

STORIES_A_PAGE = 40
ARTICLES_A_PAGE = 8

Form = TypeVar("Form", bound=Body)


class StoryView(Body):
    at: Name | None = None  # an article, whose page is shown
    hide: bool = False


class Marking(StoryView):
    through: Name | None = None  # the story's latest arrival when its page was drawn
    shown: str = ""  # the articles of its page, with commas, if the story has other pages
    undo: bool = False


async def stories(call: Call) -> web.Response:
    asked = form(call, StoryFilter)
    scope = replace(call.scope, place=asked.place or "", since=asked.since, until=asked.until)
    page = await call.runner.on_library(list_stories, scope, asked.cursor, STORIES_A_PAGE)
    known_places = await call.runner.on_library(list_places, replace(scope, place=""))
    async with call.user_context() as user:
        unseen = await read_marks.unseen_counts(user, [found.id for found in page.items])
    return await render(
        "stories.html",
        user=call.user,
        asked=asked,
        places=sorted({*known_places, asked.place or ""} - {""}),
        timeline=lay_out(page.items, unseen),
        older=page.next and call.request.rel_url.update_query(cursor=page.next),
    )


async def story(call: Call) -> web.Response:
    id, view = call.request.match_info["id"], form(call, StoryView)
    described = await call.runner.on_library(describe_story, id, call.scope)
    scope = replace(call.scope, stories=(id,))
    listed = await call.runner.on_library(list_articles, scope, None, MAX_PAGE_ITEMS)
    entries = {entry.filing.id: entry for entry in reversed(listed.items)}
    if view.at and view.at not in entries:
        raise NotFoundError("That article is no longer in this story.")
    ids, filings = list(entries), [entry.filing for entry in entries.values()]
    start = ids.index(view.at) // ARTICLES_A_PAGE * ARTICLES_A_PAGE if view.at else 0
    end = start + ARTICLES_A_PAGE
    former = await call.runner.on_library(former_ids, [id], call.scope)
    async with call.user_context() as user:
        shown = user.history.memory.of_story(id, *former)
        read = [filing for filing in filings if user.history.marks.covers(filing)]
    page = filings[start:end]
    texts = await call.background.on_library(jobs.texts, page, call.scope, shown, read)
    return await render(
        "story.html",
        user=call.user,
        story=described,
        view=view,
        entries=entries,
        read={filing.id for filing in read},
        texts=texts,
        earlier=ids[start - 1] if start else None,
        later=ids[end] if end < len(ids) else None,
    )


async def mark_read(call: Call) -> web.Response:
    """The articles in the address's `shown` or `at`, or else the story up to `through`."""
    id, sent = call.request.match_info["id"], form(call, Marking)
    articles = sent.shown.split(",")[:ARTICLES_A_PAGE] if sent.shown else [*filter(None, [sent.at])]
    named = (articles, [] if articles else [id])
    await call.runner.on_library(describe_story, id, call.scope)
    if not (articles or sent.through or sent.undo):
        raise BadInputError("This page is out of date. Open the story again.")
    async with call.user_context() as user:
        if sent.undo:
            await read_marks.mark_unread(user, *named)
        else:
            await read_marks.mark_read(user, *named, through=sent.through or "")
    view = {
        key: value for key, value in call.request.query.items() if key in StoryView.model_fields
    }
    back = call.request.rel_url.parent.with_query(view)
    return see_other(str(back.with_fragment(sent.at and f"a-{sent.at}")))


def see_other(location: str) -> web.Response:
    return web.Response(status=303, headers={hdrs.LOCATION: location})


def form(call: Call, model: type[Form]) -> Form:
    """A browser sends the fields that were left empty too."""
    try:
        return model.model_validate({k: value for k, value in call.request.query.items() if value})
    except ValidationError as error:
        raise BadInputError(explain(error)) from None
