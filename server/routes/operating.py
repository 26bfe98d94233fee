"""Watching, saving and stopping the server."""

from aiohttp import web

from server.backup import write_backup
from server.calls import SERVICES, Call
from server.home import scratch
from server.jobs import survey
from server.replies import send_file
from server.routing import Access, Routes
from server.wire.base import Done
from server.wire.launch import VERSION
from server.wire.operating import Health, ServerStatus, Work
from sessions import session_list

ZIP = "application/zip"

routes = Routes()


@routes.get("/healthz", access=Access.PUBLIC)
async def health(request: web.Request) -> Health:
    """Whether the server takes requests."""
    request.app[SERVICES].gate.check_open()
    return Health(version=VERSION)


@routes.get("/v1/status")
async def status(call: Call) -> ServerStatus:
    """Counts, models, feeds in trouble and work in hand."""
    services, pool = call.services, call.services.pool
    work = Work(
        workers=sum(worker.running for worker in pool.workers),
        busy=len(pool.busy),
        waiting=len(pool.waiting),
        fetching=services.feeds.fetching,
    )
    async with call.user_context() as user:
        sessions, damaged = await session_list.search(user), user.history.damaged()
    articles, stories, troubles = await call.runner.on_library(survey, call.scope, call.user.id)
    account = services.users.account(call.user)
    return ServerStatus(
        version=VERSION,
        user=call.user.name,
        home=str(services.settings.home) if call.user.is_owner else None,
        started=services.started,
        sessions=len(sessions),
        damaged=damaged,
        tokens_replaced=[each.when for each in account.replacements] if account else [],
        work=work,
        models=pool.models,
        feeds=len(await services.feeds.followed_by(call.user.id)),
        articles=articles,
        stories=stories,
        troubles=troubles,
    )


@routes.get("/v1/backup", access=Access.OWNER, produces=ZIP)
async def back_up(call: Call) -> web.StreamResponse:
    """A consistent copy of the home. Unzip it into an empty folder to restore it."""
    with scratch(call.services.settings.home) as folder:
        return await send_file(call.request, await write_backup(call.services, folder), ZIP)


@routes.post("/v1/stop", access=Access.OWNER)
async def stop(call: Call) -> Done:
    """Stop the server, once it has finished the requests in hand."""
    call.services.stopping.set()
    return Done()
