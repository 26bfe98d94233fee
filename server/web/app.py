"""Who may see the pages, and what a browser may do with them."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from zlib import crc32

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from server.access.users import Users
from server.calls import SERVICES, Call
from server.errors import UnauthorizedError
from server.problems import problem_for
from server.routing import Routes
from server.web import dossiers, pages
from server.web.rendering import ROOT, render
from server.web.signin import COOKIE_SECONDS, LINK_SECONDS, Passes
from server.wire.operating import SignInLink

LINKS, COOKIES = web.AppKey("links", Passes), web.AppKey("cookies", Passes)
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; img-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",  # with no-referrer, our own forms would send no Origin
    "Cross-Origin-Opener-Policy": "same-origin",
}

routes = Routes()


@routes.post("/v1/web/link")
async def make_sign_in_link(call: Call) -> SignInLink:
    """A link that signs one browser in to the story browser, once, within ten minutes."""
    request = call.request
    scheme = "https" if _is_secure(request) else "http"
    code = request.app[LINKS].issue(call.user)
    return SignInLink(url=f"{scheme}://{request.host}{ROOT}/sign-in/{code}")


def mount(app: web.Application, users: Users) -> None:
    app[LINKS], app[COOKIES] = Passes(users, LINK_SECONDS), Passes(users, COOKIE_SECONDS)
    site = web.Application(middlewares=[_problem_page])
    site.on_response_prepare.append(_restrict)
    site.add_routes(
        [
            web.get("/", _signed_in(pages.stories)),
            web.get("/stories/{id}", _signed_in(pages.story)),
            web.post("/stories/{id}/read", _signed_in(pages.mark_read)),
            web.get("/dossier", _signed_in(dossiers.page), allow_head=False),
            web.post("/dossier/seen", _signed_in(dossiers.mark_seen)),
            web.get("/sign-in/{code}", _sign_in, allow_head=False),
            web.post("/sign-out", _sign_out),
            web.static("/static", Path(__file__).parent / "static"),
        ]
    )
    app.add_routes([web.get("/", _to_stories), web.get(ROOT, _to_stories)])
    app.add_subapp(ROOT, site)


def _signed_in(page: Callable[[Call], Awaitable[web.StreamResponse]]) -> Handler:
    async def serve(request: web.Request) -> web.StreamResponse:
        user = request.config_dict[COOKIES].holder(_cookie(request))
        if not user:
            raise UnauthorizedError("This browser is not signed in.")
        with request.config_dict[SERVICES].gate.admit(user):
            return await page(Call(request, user))

    return serve


async def _sign_in(request: web.Request) -> web.Response:
    links, cookies = request.config_dict[LINKS], request.config_dict[COOKIES]
    user = links.holder(request.match_info["code"])
    if not user:
        raise UnauthorizedError("This link has been used, or is over ten minutes old.")
    links.withdraw(request.match_info["code"])
    response = await _to_stories(request)
    response.set_cookie(
        _cookie_name(request),
        cookies.issue(user),
        max_age=COOKIE_SECONDS,
        path=ROOT,
        httponly=True,
        samesite="Strict",
        secure=_is_secure(request),
    )
    return response


async def _sign_out(request: web.Request) -> web.Response:
    request.config_dict[COOKIES].withdraw(_cookie(request))
    response = await _to_stories(request)
    response.del_cookie(_cookie_name(request), path=ROOT)
    return response


async def _to_stories(_request: web.Request) -> web.Response:
    return pages.see_other(f"{ROOT}/")


@web.middleware
async def _problem_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Exception as error:
        problem = problem_for(error)
        return await render("problem.html", status=problem.status, problem=problem)


async def _restrict(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def _cookie(request: web.Request) -> str:
    return request.cookies.get(_cookie_name(request), "")


def _cookie_name(request: web.Request) -> str:
    """A browser shares cookies among a host's ports, and two homes may be open at once."""
    return f"tidings-{crc32(request.host.encode()):x}"


def _is_secure(request: web.Request) -> bool:
    return request.headers.get(hdrs.X_FORWARDED_PROTO) == "https"
