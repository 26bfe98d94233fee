"""Articles and files coming in."""

from aiohttp import hdrs, web

from assistant.errors import BadInputError
from server.adding import accounted, add_all, add_uploads, extract_uploads
from server.calls import Call
from server.home import scratch
from server.replies import NDJSON, send_file, send_lines, write_results
from server.routing import Routes
from server.translation import article_from
from server.uploads import Files
from server.wire.articles import AddingOptions, Extracted, NewArticles, ReadingOptions, Results
from server.wire.limits import MAX_LARGE_BODY_BYTES

routes = Routes()


@routes.post("/v1/articles", max_bytes=MAX_LARGE_BODY_BYTES, produces=NDJSON)
async def add_articles(
    call: Call, query: AddingOptions, body: NewArticles | Files
) -> Results | web.StreamResponse:
    """Add articles, or files. They are searchable and threaded on return.

    An upload that accepts `application/x-ndjson` gets a line of results for each batch stored.
    """
    if isinstance(body, NewArticles):
        collection, private = body.collection or query.collection, body.private or query.private
        if call.user.is_owner and not private and any(a.private for a in body.articles):
            raise BadInputError("Put `private` beside `articles`: it applies to all of them.")
        return await add_all(call, map(article_from, body.articles), collection, private)
    with scratch(call.services.settings.home) as folder:
        steps = add_uploads(call, await body.save(folder), query)
        if NDJSON in call.request.headers.get(hdrs.ACCEPT, ""):
            return await send_lines(call.request, steps)
        results = await write_results(folder / "results.json", accounted(steps))
        return await send_file(call.request, results, "application/json")


@routes.post("/v1/extract")
async def extract_articles(call: Call, query: ReadingOptions, body: Files) -> Extracted:
    """Read files into articles, as `/v1/summarize` takes them. Nothing is stored."""
    return await extract_uploads(call, await body.load(), query)
