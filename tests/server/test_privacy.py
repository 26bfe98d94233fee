"""Every declared route is tried by every kind of stranger, on one user's ids and secrets."""

import re
import secrets
from dataclasses import dataclass

import pytest

from server.app import ROUTES
from server.routing import Access
from tests.live import Api
from tests.sites import rss, running_site

SECRET = "zanzibarite"
ARTICLE = {
    "title": f"Quarry sale to {SECRET.title()} agreed",
    "text": f"OSLO (AP) - The quarry will be sold to {SECRET} traders for $40 million in May.",
    "url": "https://post.example/quarry",
    "collection": SECRET,
    "outlet": SECRET,
}
LOOKALIKE = ARTICLE | {
    "title": "Quarry sale agreed",
    "text": "OSLO (AP) - The quarry will be sold to traders for $40 million in May.",
    "collection": "mine",
    "outlet": "Post",
}
OWN_VIEWS = [
    "sessions",
    "articles",
    "stories",
    "collections",
    "outlets",
    "watches",
    "mutes",
    "feeds",
]
OPEN_TO_ALL = {"/healthz", "/openapi.json"}
FOR_THE_OWNER = {
    "/v1/users",
    "/v1/users/{name}",
    "/v1/users/{name}/token",
    "/v1/users/{name}/data",
    "/v1/backup",
    "/v1/stop",
}


def name_of(route):
    return f"{route.method} {route.path}"


def routes_for(*access):
    return [route for route in ROUTES if route.access in access]


@dataclass
class Victim:
    api: Api
    ids: dict

    def state(self):
        views = [*OWN_VIEWS, f"sessions/{self.ids['sessions']}/turns"]
        return [self.api.get(f"/v1/{view}") for view in views]

    def path(self, route):
        return re.sub(r"\{\w+\}", lambda _: self.ids[route.path.split("/")[2]], route.path)

    def bodies(self):
        """For every route that takes one: the victim's ids wherever they can go."""
        ids = self.ids
        question = {"query": "quarry sale", "include_seen": True, "explain": True}
        named = {"articles": [ids["articles"]], "stories": [ids["stories"]]}
        return {
            "/v1/ask": [question, question | named, question | {"conversation": "desk"}],
            "/v1/sessions/{id}/turns": [question],
            "/v1/brief": [{}, named, {"feeds": [ids["feeds"]]}],
            "/v1/dossier": [{"query": "quarry sale"}, named, {"stories": named["stories"]}],
            "/v1/summarize": [{"articles": [LOOKALIKE]}],
            "/v1/sessions": [named],
            "/v1/sessions/{id}": [{"title": "Mine now"}],
            "/v1/sessions/{id}/replay": [{"check": True}],
            "/v1/import": [{"recording": {"session": {"id": ids["sessions"]}}}],
            "/v1/replay": [{"recording": {"session": {"id": ids["sessions"]}}}],
            "/v1/undo": [{"id": ids["answers"]}, {}],
            "/v1/read": [named, {"everything": True}],
            "/v1/forget": [{"topic": "quarry"}, {"everything": True}],
            "/v1/watches": [{"topic": "quarry"}],
            "/v1/mutes": [{"kind": "story", "value": ids["stories"]}],
            "/v1/articles": [{"articles": [LOOKALIKE]}],
            "/v1/articles/fetch": [{"url": ids["site"]}],
            "/v1/extract": [b""],
            "/v1/prune": [{"before": "2100-01-01"}],
            "/v1/feeds": [{"url": ids["site"]}],
            "/v1/feeds/opml": [b"<opml/>"],
            "/v1/feeds/refresh": [{"feeds": [ids["feeds"]]}, {}],
            "/v1/chat/completions": [{"messages": [{"role": "user", "content": "quarry sale"}]}],
        }


@pytest.fixture(scope="module")
def site():
    with running_site() as site:
        site.serve(f"/{SECRET}.xml", rss(title=SECRET))
        yield site.url


def furnish(api, site, follows=False):
    article = api.add([ARTICLE], private=True)[0]["id"]
    answer = api.ask(f"{SECRET} quarry", conversation="desk")
    ids = {
        "site": site,
        "articles": article,
        "stories": api.get(f"/v1/articles/{article}")["story"],
        "sessions": answer["session"],
        "answers": api.ask(f"{SECRET} quarry", peek=True, include_seen=True)["id"],
        "watches": api.post("/v1/watches", topic=SECRET)["id"],
        "mutes": api.post("/v1/mutes", kind="outlet", value=SECRET)["id"],
        "feeds": "1",
    }
    if follows:  # only the owner may follow an address on loopback
        api.post("/v1/feeds", url=f"{site}/{SECRET}.xml", private=True)
        ids["feeds"] = api.get("/v1/feeds")["items"][0]["id"]
    return Victim(api, ids)


@pytest.fixture(
    params=["owner/user", "user/owner", "reader/reader", "reader/namesake", "reader/service"]
)
def pair(request, server, site):
    """A victim, and a stranger."""
    service, rival = server.new_user(service=True), server.new_user(service=True)
    people = {
        "owner": lambda: server.owner,
        "user": server.new_user,
        "service": lambda: service,
        "reader": lambda: service.with_headers({"Tidings-User": secrets.token_hex(4)}),
        "namesake": lambda: rival.with_headers(victim.api.headers),
    }
    first, second = request.param.split("/")
    victim = furnish(people[first](), site, follows=first == "owner")
    yield victim, people[second]()
    for kind in ("feeds", "watches", "mutes", "articles"):
        for item in server.owner.get(f"/v1/{kind}")["items"]:
            server.owner.call("DELETE", f"/v1/{kind}/{item['id']}")
    server.owner.post("/v1/forget", everything=True)


def test_no_route_shows_or_changes_what_is_anothers(pair):
    victim, stranger = pair
    before = victim.state()

    for route in routes_for(Access.USER):
        for body in victim.bodies()[route.path] if route.kinds("body") else [None]:
            reply = stranger.request(route.method, victim.path(route), body)
            assert SECRET not in reply.content.decode().lower(), name_of(route)
            assert reply.status in ((404,) if "{" in route.path else (200, 404, 422)), name_of(
                route
            )

    assert victim.state() == before


def test_counts_and_duplicate_notices_tell_nothing(server, site):
    victim, stranger = furnish(server.new_user(), site), server.new_user()
    status = stranger.get("/v1/status")
    assert (status["articles"], status["stories"], status["sessions"], status["home"]) == (
        0,
        0,
        0,
        None,
    )

    (result,) = stranger.add([ARTICLE])

    assert result["status"] == "added"
    assert result["id"] != victim.ids["articles"]
    assert [story["articles"] for story in stranger.get("/v1/stories")["items"]] == [1]


def test_access_is_as_intended():
    assert {route.path for route in routes_for(Access.PUBLIC)} == OPEN_TO_ALL
    assert {route.path for route in routes_for(Access.OWNER)} == FOR_THE_OWNER


@pytest.mark.parametrize("route", routes_for(Access.USER, Access.OWNER), ids=name_of)
def test_a_missing_or_wrong_token_is_401(server, route):
    for authorization in ("", "Bearer ", "Bearer wrong\xff", f"Basic {server.token}"):
        headers = {"Authorization": authorization}
        reply = server.owner.request(
            route.method, route.path.format(id="a", name="a"), None, headers
        )
        assert (reply.status, reply.headers["WWW-Authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize("route", routes_for(Access.OWNER), ids=name_of)
def test_only_the_owner_operates_the_server(server, route):
    for api in (server.new_user(), server.new_user(service=True)):
        assert api.request(route.method, route.path.format(name="owner")).status == 403


def test_only_a_service_names_a_reader(server, user):
    for api in (user, server.owner):
        assert api.request("GET", "/v1/status", headers={"Tidings-User": "ann"}).status == 403


def test_a_revoked_token_is_dead_and_the_next_user_of_its_name_starts_empty(server, reader):
    name = reader.get("/v1/status")["user"]
    reader.ask("flood")
    assert server.owner.request("POST", "/v1/users", {"name": name}).status == 409
    server.owner.call("DELETE", f"/v1/users/{name}")
    status = Api(server.url, server.owner.post("/v1/users", name=name)["token"]).get("/v1/status")

    assert reader.request("GET", "/v1/status").status == 401
    assert (status["sessions"], status["articles"], status["tokens_replaced"]) == (0, 0, [])


def test_a_new_token_keeps_the_memory_and_the_user_can_see_that_it_was_given(server, reader):
    name = reader.get("/v1/status")["user"]
    reader.ask("flood")
    renewed = Api(server.url, server.owner.post(f"/v1/users/{name}/token")["token"])

    refusal = reader.request("GET", "/v1/status")
    assert (refusal.status, "owner replaced" in refusal.json()["detail"]) == (401, True)
    status = renewed.get("/v1/status")
    assert (status["sessions"], len(status["tokens_replaced"])) == (1, 1)


def test_the_home_is_closed_and_holds_no_token_nor_the_log_a_question(server, reader):
    reader.ask(f"{SECRET} flood")
    reader.request("GET", f"/v1/articles?q={SECRET}")
    reader.request("GET", f"/v1/articles?q={SECRET}", headers={"X-Long": SECRET * 2000})

    assert server.home.stat().st_mode & 0o777 == 0o700
    assert (server.home / "server.json").stat().st_mode & 0o777 == 0o600
    files = [path for path in server.home.rglob("*") if path.is_file()]
    assert not any(reader.token.encode() in path.read_bytes() for path in files)
    log = (server.home / "server.log").read_text()
    assert SECRET not in log
    assert server.token not in log
