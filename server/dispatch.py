"""From a request to its handler's arguments, and from the handler's value to a response."""

from collections.abc import Awaitable, Callable
from typing import Any, get_origin

from aiohttp import hdrs, web
from pydantic import BaseModel, ValidationError

from assistant.errors import BadInputError, TooLargeError
from server.access.gate import Hold
from server.access.users import User
from server.bodies import deadline
from server.calls import SERVICES, Call
from server.errors import ForbiddenError
from server.routing import Access, Route
from server.uploads import Files
from server.validation import explain
from server.wire.base import Body
from server.wire.limits import MAX_NAME_CHARACTERS

READER_HEADER = "Tidings-User"
IDEMPOTENCY_HEADER = "Idempotency-Key"
MULTIPART = "multipart/form-data"


def serving(route: Route) -> Callable[[web.Request], Awaitable[web.StreamResponse]]:
    async def serve(request: web.Request) -> web.StreamResponse:
        if route.access is Access.PUBLIC:
            return _response(await route.handler(request))
        user = _user(request)
        if route.access is Access.OWNER and not user.is_owner:
            raise ForbiddenError("Only the server's owner may do this.")
        with request.app[SERVICES].gate.admit(user, route.access is Access.OWNER) as hold:
            arguments = await _arguments(route, request, hold)
            return _response(await route.handler(Call(request, user), **arguments))

    return serve


def _user(request: web.Request) -> User:
    scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    users = request.app[SERVICES].users
    user = users.authenticate(token.strip() if scheme.lower() == "bearer" else "")
    reader = _name_in(request, READER_HEADER)
    return user.reader(reader) if reader else user


async def _arguments(route: Route, request: web.Request, hold: Hold) -> dict[str, Any]:
    arguments: dict[str, Any] = dict(request.match_info)
    if not all(value.isprintable() for value in arguments.values()):
        raise web.HTTPNotFound
    if "idempotency_key" in route.parameters:
        arguments["idempotency_key"] = _name_in(request, IDEMPOTENCY_HEADER)
    try:
        if query := route.model("query"):
            arguments["query"] = query.model_validate(_query(query, request), by_name=False)
        elif request.query and issubclass(route.model("body") or object, Body):
            raise BadInputError("This route takes no query string; put its fields in the body.")
        if "body" in route.parameters:
            arguments["body"] = await _body(route, request, hold)
    except ValidationError as error:
        raise BadInputError(explain(error)) from None
    return arguments


def _query(model: type[BaseModel], request: web.Request) -> dict[str, str | list[str]]:
    """A parameter that takes a list is given once for each item."""
    lists = {name for name, f in model.model_fields.items() if get_origin(f.annotation) is list}
    given = request.query
    return {name: given.getall(name) if name in lists else given[name] for name in given}


def _name_in(request: web.Request, header: str) -> str:
    name = request.headers.get(header)
    if name is not None and not (0 < len(name) <= MAX_NAME_CHARACTERS and name.isprintable()):
        raise BadInputError(f"{header} takes 1 to {MAX_NAME_CHARACTERS} printable characters.")
    return name or ""


async def _body(route: Route, request: web.Request, hold: Hold) -> BaseModel | Files | bytes:
    if request.content_type == MULTIPART and Files in route.kinds("body"):
        return Files(request, hold)
    if route.kinds("body") == (Files,):
        raise BadInputError(f"Send the files as {MULTIPART}.")
    _check_size(route, request.content_length or 0)
    content = bytearray()
    async with deadline() as extend:
        async for chunk in request.content.iter_any():
            content += chunk
            _check_size(route, len(content))
            hold(len(chunk))
            extend(len(chunk))
    if model := route.model("body"):
        return model.model_validate_json(content or b"{}", strict=True, by_name=False)
    return bytes(content)


def _check_size(route: Route, size: int) -> None:
    if size > route.max_bytes:
        raise TooLargeError(f"The body is over the limit of {route.max_bytes:,} bytes.")


def _response(reply: BaseModel | web.StreamResponse) -> web.StreamResponse:
    if isinstance(reply, BaseModel):
        return web.Response(body=reply.model_dump_json().encode(), content_type="application/json")
    return reply
