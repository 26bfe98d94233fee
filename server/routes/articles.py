"""Reading and removing what is in the library."""

from dataclasses import replace

from assistant.dates import now
from assistant.errors import NotFoundError
from assistant.library import catalog, housekeeping, retrieval
from assistant.library.scope import Scope
from server.calls import Call
from server.jobs import labelled_article
from server.paging import offset, page_of
from server.routing import Routes
from server.translation import listed, one_or_none
from server.wire.articles import ArticleEntry, ArticleFilter, ArticleText, Collection, Pruning
from server.wire.base import Done, Page, Paging

MAX_SEARCH_RESULTS = 1_000

routes = Routes()


@routes.get("/v1/articles")
async def list_articles(call: Call, query: ArticleFilter) -> Page[ArticleEntry]:
    """List articles, the newest first, or search them."""
    scope = replace(
        call.scope,
        collections=one_or_none(query.within),
        stories=one_or_none(query.story),
        feeds=one_or_none(query.feed),
        since=query.since,
        until=query.until,
    )
    if query.q:
        count = min(offset(query) + query.limit + 1, MAX_SEARCH_RESULTS)
        found = await call.runner.on_library(retrieval.search, query.q, scope, now(), count)
        return page_of(found, query, listed)
    page = await call.runner.on_library(catalog.list_articles, scope, query.cursor, query.limit)
    return Page(items=[listed(entry) for entry in page.items], next=page.next)


@routes.get("/v1/articles/{id}")
async def get_article(call: Call, id: str) -> ArticleText:
    """An article's text, and the purpose of each sentence."""
    return await call.runner.on_library(labelled_article, id, call.scope)


@routes.delete("/v1/articles/{id}")
async def remove_article(call: Call, id: str) -> Done:
    """Remove one of the user's own articles."""
    scope = Scope(call.user.own_shelves, articles=(id,))
    if not await call.runner.on_library(catalog.count_articles, scope):
        raise NotFoundError(f"You have no article {id[:40]}.")
    cited = await call.services.readers.articles_in_use()
    await call.background.on_library(housekeeping.remove, scope, cited)
    return Done()


@routes.post("/v1/prune")
async def prune(call: Call, body: Pruning) -> Done:
    """Remove the user's own articles that are older than a date."""
    scope = Scope(call.user.own_shelves, collections=one_or_none(body.within))
    cited = await call.services.readers.articles_in_use()
    return Done(
        count=await call.background.on_library(housekeeping.prune, scope, body.before, cited)
    )


@routes.get("/v1/collections")
async def list_collections(call: Call, query: Paging) -> Page[Collection]:
    """The collections, with their sizes."""
    found = await call.runner.on_library(catalog.collections, call.scope)
    return page_of(found, query, Collection.model_validate)
