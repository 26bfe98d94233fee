"""Articles and files coming in."""

from collections.abc import AsyncIterator

from aiohttp import hdrs, web

from assistant.articles import Article
from server.adding import add_all, add_uploads, rejection
from server.calls import Call
from server.home import scratch
from server.problems import problem_for
from server.reading import batches
from server.routing import Routes
from server.translation import article_from
from server.uploads import Files
from server.wire import articles as wire
from server.wire.articles import (
    AddingOptions,
    Extracted,
    NewArticles,
    Progress,
    ReadingOptions,
    Results,
)
from server.wire.limits import MAX_UPLOAD_BYTES

NDJSON = "application/x-ndjson"

routes = Routes()


@routes.post("/v1/articles", max_bytes=MAX_UPLOAD_BYTES, produces=NDJSON)
async def add_articles(
    call: Call, query: AddingOptions, body: NewArticles | Files
) -> Results | web.StreamResponse:
    """Add articles, or files. They are searchable and threaded on return.

    An upload that accepts `application/x-ndjson` gets a line of results for each batch stored.
    """
    if isinstance(body, NewArticles):
        collection, private = body.collection or query.collection, body.private or query.private
        return await add_all(call, map(article_from, body.articles), collection, private)
    with scratch(call.services.settings.home) as folder:
        steps = add_uploads(call, await body.save(folder), query)
        if NDJSON in call.request.headers.get(hdrs.ACCEPT, ""):
            return await _stream(call.request, steps)
        return Results(results=[result async for step in steps for result in step.results])


@routes.post("/v1/extract")
async def extract_articles(call: Call, query: ReadingOptions, body: Files) -> Extracted:
    """Read files into articles, as `/v1/summarize` takes them. Nothing is stored."""
    articles, skipped = [], []
    for upload in await body.load():
        async for batch in batches(
            call.background, upload.name, upload.open(), query.date_order or ""
        ):
            for entry in batch:
                if isinstance(entry, Article):
                    articles.append(wire.Article.model_validate(entry))
                else:
                    skipped.append(rejection(entry, upload.name))
    return Extracted(articles=articles, skipped=skipped)


async def _stream(request: web.Request, steps: AsyncIterator[Progress]) -> web.StreamResponse:
    response = web.StreamResponse(headers={hdrs.CONTENT_TYPE: NDJSON})
    await response.prepare(request)
    try:
        async for step in steps:
            await response.write(f"{step.model_dump_json()}\n".encode())
    except ConnectionError:
        pass
    except Exception as error:  # the status has been sent, so the last line must say it
        await response.write(f"{problem_for(error).model_dump_json()}\n".encode())
    return response
