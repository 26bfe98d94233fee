"""Threads of articles on one event."""

from dataclasses import replace

from assistant import library
from server.calls import Call
from server.routing import Routes
from server.translation import listed, one_or_none
from server.wire.base import Page
from server.wire.limits import MAX_PAGE_ITEMS
from server.wire.stories import Story, StoryFilter, StoryTimeline
from sessions import outlets
from sessions.controls import read_marks

routes = Routes()


@routes.get("/v1/stories")
async def list_stories(call: Call, query: StoryFilter) -> Page[Story]:
    """Stories by place and period, the latest first.

    With `unseen`, a page may hold fewer than `limit` and still have a `next`.
    """
    scope = replace(
        call.scope,
        collections=one_or_none(query.within),
        outlets=await outlets.look_up(call.runner, call.scope, query.outlet),
        place=query.place or "",
        since=query.since,
        until=query.until,
    )
    page = await call.runner.on_library(library.list_stories, scope, query.cursor, query.limit)
    found = await _with_unseen_counts(call, page.items)
    return Page(
        items=[story for story in found if story.unseen or not query.unseen], next=page.next
    )


@routes.get("/v1/stories/{id}")
async def get_story(call: Call, id: str) -> StoryTimeline:
    """A story with its latest 1,000 articles."""
    (story,) = await _with_unseen_counts(
        call, (await call.runner.on_library(library.describe_story, id, call.scope),)
    )
    scope = replace(call.scope, stories=(id,))
    page = await call.runner.on_library(library.list_articles, scope, None, MAX_PAGE_ITEMS)
    return StoryTimeline(**dict(story), timeline=[listed(entry) for entry in reversed(page.items)])


async def _with_unseen_counts(call: Call, found: tuple[library.Story, ...]) -> list[Story]:
    async with call.user_context() as user:
        unseen = await read_marks.unseen_counts(user, [story.id for story in found])
    return [
        Story.model_validate(story).model_copy(update={"unseen": unseen[story.id]})
        for story in found
    ]
