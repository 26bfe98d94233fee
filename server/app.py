"""Puts the parts and the routes together."""

import json
from functools import cache

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from assistant.stories.threads import RULES
from server import openapi
from server.access.gate import Gate
from server.access.origins import Origins
from server.access.users import Users
from server.calls import SERVICES, Services
from server.dispatch import serving
from server.feeds.service import Feeds
from server.fetching.client import Fetcher
from server.home import HISTORY_FOLDER
from server.problems import problem_response
from server.routes import (
    articles,
    chat,
    feeds,
    memory,
    operating,
    questions,
    sessions,
    stories,
    uploads,
    users,
)
from server.routing import Access, Routes
from server.settings import Settings
from server.web import app as browser
from server.workers.pool import Pool
from sessions.store import HistoryStore

SUBJECTS = (
    questions,
    sessions,
    memory,
    uploads,
    articles,
    stories,
    feeds,
    chat,
    users,
    operating,
    browser,
)

routes = Routes()


@routes.get("/openapi.json", access=Access.PUBLIC, produces="application/json")
async def describe_api(_request: web.Request) -> web.Response:
    """This document."""
    return web.json_response(text=_api_document())


ROUTES = (*(route for subject in SUBJECTS for route in subject.routes), *routes)


def assemble(settings: Settings, pool: Pool) -> Services:
    known = Users(settings.home)
    return Services(
        settings,
        pool,
        known,
        Gate(settings.requests_per_minute, settings.queue),
        HistoryStore(settings.home / HISTORY_FOLDER),
        Feeds(pool.background, Fetcher(), RULES[settings.threading], known.is_active),
    )


def create_app(services: Services) -> web.Application:
    origins = Origins(services.settings)

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            origins.check(request.headers.get(hdrs.HOST, ""), request.headers.get(hdrs.ORIGIN))
            return await handler(request)
        except web.HTTPRedirection:
            raise
        except Exception as error:
            return problem_response(error, request.path)

    app = web.Application(middlewares=[guard])
    app[SERVICES] = services
    app.on_response_prepare.append(_keep_private)
    for route in ROUTES:
        app.router.add_route(route.method, route.path, serving(route))
    browser.mount(app, services.users)
    return app


async def _keep_private(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"


@cache
def _api_document() -> str:
    return json.dumps(openapi.document(ROUTES))
