"""Reading and removing what is in the library."""

import asyncio
from collections.abc import Awaitable
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from assistant import library, retrieval
from assistant.dates import now
from assistant.engine import JobModule
from assistant.errors import NotFoundError
from server.calls import Call
from server.paging import offset, page_of
from server.routing import Routes
from server.translation import listed, one_or_none
from server.wire.articles import (
    ArticleEntry,
    ArticleFilter,
    ArticleText,
    Collection,
    Outlet,
    Pruning,
)
from server.wire.base import Done, Page, Paging
from server.wire.text import counted
from sessions import outlets

if TYPE_CHECKING:
    from server import labelling
else:
    labelling = JobModule("server.labelling")

MAX_SEARCH_RESULTS = 1_000

T = TypeVar("T")

routes = Routes()


@routes.get("/v1/articles")
async def list_articles(call: Call, query: ArticleFilter) -> Page[ArticleEntry]:
    """List articles, the newest first, or search them."""
    scope = replace(
        call.scope,
        collections=one_or_none(query.within),
        outlets=await outlets.look_up(call.runner, call.scope, query.outlet),
        stories=one_or_none(query.story),
        feeds=one_or_none(query.feed),
        since=query.since,
        until=query.until,
    )
    if query.q:
        count = min(offset(query) + query.limit + 1, MAX_SEARCH_RESULTS)
        found = await call.runner.on_library(retrieval.search, query.q, scope, now(), count)
        return page_of(found, query, listed)
    page = await call.runner.on_library(library.list_articles, scope, query.cursor, query.limit)
    return Page(items=[listed(entry) for entry in page.items], next=page.next)


@routes.get("/v1/articles/{id}")
async def get_article(call: Call, id: str) -> ArticleText:
    """An article's text, and the purpose of each sentence.

    A removed one is there only for the users whose turns cite it.
    """
    try:
        return await call.runner.on_library(labelling.article_text, id, call.scope)
    except NotFoundError:
        async with call.user_context() as user:
            if id not in user.history.cited():
                raise
        return await call.runner.on_library(labelling.article_text, id, call.scope, {id})


@routes.delete("/v1/articles/{id}")
async def remove_article(call: Call, id: str) -> Done:
    """Remove one of the user's own articles."""
    scope = replace(call.user.writable, articles=(id,))
    if not await call.runner.on_library(library.count_articles, scope):
        raise NotFoundError(f"You have no article {id[:40]}.")
    await asyncio.shield(_then_erase(call, call.background.on_library(library.remove, scope)))
    return Done()


@routes.post("/v1/prune")
async def prune(call: Call, body: Pruning) -> Done:
    """Remove the user's own articles that are older than a date.

    With `in`, an article that is in another collection too only leaves this one.
    """
    named = await outlets.look_up(call.runner, call.scope, body.outlets)
    scope = replace(call.user.writable, collections=one_or_none(body.within), outlets=named)
    pruning = call.background.on_library(library.prune, scope, body.before)
    pruned = await asyncio.shield(_then_erase(call, pruning))
    notice = f"Removed {counted(pruned.removed, 'article')}."
    if kept := pruned.kept_elsewhere:
        notice += f" Took {kept:,} more out of {body.within}; they stay in their other collections."
    return Done(count=pruned.removed + kept, notice=notice if kept else "")


@routes.get("/v1/collections")
async def list_collections(call: Call, query: Paging) -> Page[Collection]:
    """The collections, with their sizes."""
    found = await call.runner.on_library(library.list_collections, call.scope)
    return page_of(found, query, Collection.model_validate)


@routes.get("/v1/outlets")
async def list_outlets(call: Call, query: Paging) -> Page[Outlet]:
    """The outlets, the one with the most articles first."""
    found = await call.runner.on_library(library.list_outlets, call.scope)
    return page_of(list(found), query, lambda name: Outlet(name=name, articles=found[name]))


async def _then_erase(call: Call, removal: Awaitable[T]) -> T:
    result = await removal
    await call.erase_uncited()
    return result
