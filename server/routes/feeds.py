"""Feeds, and pages added by their address. Each user sees only the feeds that they follow."""

from aiohttp import web

from assistant.articles import Article
from assistant.errors import BadInputError
from assistant.formats import Skipped
from assistant.formats.files import Sequel
from assistant.formats.limits import MAX_DOCUMENT_BYTES, MAX_FEED_BYTES
from assistant.formats.opml import Subscription, write_opml
from server import following
from server.adding import add_all
from server.calls import Call
from server.feeds.jobs import subscriptions_in
from server.fetching.addresses import web_address
from server.fetching.client import Download, FetchError, typed_address
from server.fetching.contents import articles_in
from server.fetching.sequels import read_on
from server.paging import page_of
from server.routing import Routes
from server.wire.articles import Results
from server.wire.base import Page, Paging
from server.wire.feeds import (
    Feed,
    FeedResults,
    FetchRequest,
    PageRequest,
    Placement,
    RefreshRequest,
)

routes = Routes()


@routes.post("/v1/feeds")
async def follow(call: Call, body: FetchRequest) -> FeedResults:
    """Follow a feed, a site's feed, or an OPML list, by its address."""
    try:
        return FeedResults(results=await following.follow_address(call, body))
    except BadInputError as error:
        raise BadInputError(f"Could not follow that address: {str(error).rstrip('.')}.") from error


@routes.post("/v1/feeds/opml", max_bytes=MAX_FEED_BYTES)
async def follow_opml(call: Call, query: Placement, body: bytes) -> FeedResults:
    """Follow every feed of an OPML file."""
    subscriptions = await call.background.run(subscriptions_in, body)
    return FeedResults(results=await following.follow_list(call, subscriptions, query, None))


@routes.get("/v1/feeds")
async def list_feeds(call: Call, query: Paging) -> Page[Feed]:
    """The user's feeds, each with its state."""
    return page_of(await call.services.feeds.followed_by(call.user.id), query, following.shown)


@routes.get("/v1/feeds/opml", produces="text/x-opml")
async def export_opml(call: Call) -> web.Response:
    """The user's feeds as OPML, a folder for each collection."""
    feeds = await call.services.feeds.followed_by(call.user.id)
    opml = write_opml(Subscription(feed.url, feed.title, feed.collection) for feed in feeds)
    return web.Response(text=opml, content_type="text/x-opml")


@routes.post("/v1/feeds/refresh")
async def refresh(call: Call, body: RefreshRequest) -> FeedResults:
    """Poll feeds now."""
    service = call.services.feeds
    named = [await service.find(call.user.id, name) for name in body.feeds]
    feeds = list(dict.fromkeys(named)) or await service.followed_by(call.user.id)
    return FeedResults(results=await following.refresh(call, feeds))


@routes.delete("/v1/feeds/{id}")
async def unfollow(call: Call, id: str) -> Feed:
    """Stop following a feed, named by its id, address or title. Its articles stay."""
    feed = await call.services.feeds.find(call.user.id, id)
    await call.services.feeds.unfollow(feed)
    return following.shown(feed)


@routes.post("/v1/articles/fetch")
async def add_address(call: Call, body: PageRequest) -> Results:
    """Add the page, or other readable file, at an address."""
    try:
        url, trusted = str(typed_address(body.url)), following.trusted_host(call, body.url)

        async def get(link: str) -> Download:
            address = str(web_address(link, url))
            return await call.services.feeds.fetcher.get(address, trusted, MAX_DOCUMENT_BYTES)

        entries = await call.background.run(articles_in, await get(url), body.date_order or "")
    except FetchError as error:
        entries = [Skipped(str(error))]
    match entries:
        case [Article() as first, Sequel(link=link)]:
            whole, stop = await read_on(first, link, get, call.background.run)
            entries = [whole, Skipped(f"not all its pages were read: {stop}")] if stop else [whole]
    return await add_all(call, entries, body.collection, body.private, body.url)
