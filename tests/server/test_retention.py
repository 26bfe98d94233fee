"""What is left of a removed article, for whom, and for how long."""

import secrets

import pytest

from tests.live import Api, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Not the shared one, as these tests fill the common library."""
    with Server(tmp_path_factory.mktemp("retention")) as running:
        yield running


@pytest.fixture
def article(server):
    """Its id, and a word of it that no short answer shows."""
    word = f"zq{secrets.token_hex(4)}"
    text = (
        "The zeppelin hangar at Orlen burned down on Sunday night. It had stood empty for years, "
        f"apart from a few crates that somebody once stencilled {word} and then left there to rot."
    )
    return server.owner.add([{"title": "Hangar burns", "text": text}])[0]["id"], word


def on_disk(server, word):
    return any(word.encode() in path.read_bytes() for path in server.home.glob("library.db*"))


def can_read(api, id):
    return api.request("GET", f"/v1/articles/{id}").status == 200


def cite(api):
    return api.ask("zeppelin hangar", words=20)


def test_an_uncited_text_is_in_no_file_once_it_is_removed(server, user, article):
    id, word = article
    user.post("/v1/read", articles=[id])
    assert on_disk(server, word)
    server.owner.call("DELETE", f"/v1/articles/{id}")
    assert not on_disk(server, word)


@pytest.mark.parametrize("way", ["topic", "everything", "undo", "delete"])
def test_it_survives_for_those_who_cite_it_until_the_last_of_them_lets_go(server, article, way):
    (id, word), (ann, bob, eve) = article, (server.new_user() for _ in range(3))
    sessions = {api.token: cite(api)["session"] for api in (ann, bob)}
    server.owner.call("DELETE", f"/v1/articles/{id}")

    def let_go(api):
        api.call(
            *{
                "topic": ("POST", "/v1/forget", {"topic": "zeppelin"}),
                "everything": ("POST", "/v1/forget", {"everything": True}),
                "undo": ("POST", "/v1/undo", {}),
                "delete": ("DELETE", f"/v1/sessions/{sessions[api.token]}"),
            }[way]
        )

    assert [can_read(api, id) for api in (ann, bob, eve, server.owner)] == [
        True,
        True,
        False,
        False,
    ]
    let_go(ann)
    assert (can_read(ann, id), can_read(bob, id), on_disk(server, word)) == (False, True, True)
    let_go(bob)
    assert not on_disk(server, word)


def test_naming_its_id_in_a_mark_or_an_import_does_not_open_it(server, article):
    (id, word), ann, eve = article, server.new_user(), server.new_user()
    session = cite(ann)["session"]
    recording = ann.get(f"/v1/sessions/{session}/export")["recording"] | {"articles": {}}
    server.owner.call("DELETE", f"/v1/articles/{id}")

    assert eve.request("POST", "/v1/read", {"articles": [id]}).status == 404
    eve.post("/v1/import", recording=recording)
    assert not can_read(eve, id)
    assert eve.get(f"/v1/sessions/{session}/export")["recording"]["articles"] == {}
    ann.post("/v1/undo")
    assert not on_disk(server, word)


def test_a_removal_loads_no_history(server, article):
    """Loading this one would fail."""
    (folder := server.home / "history" / "stranger").mkdir(parents=True)
    (folder / "session-0123456789ab.000001.json").write_text('{"format": {"1": {"version": 99}}}')
    server.owner.call("DELETE", f"/v1/articles/{article[0]}")
    assert not on_disk(server, article[1])


def test_the_owner_makes_an_article_private_by_adding_it_so(server, user, article):
    id, _ = article
    given = {name: user.get(f"/v1/articles/{id}")[name] for name in ("title", "text")}
    user.add([given], private=True)
    assert can_read(server.new_user(), id)
    server.owner.add([given], private=True)
    assert (can_read(server.owner, id), can_read(user, id)) == (True, False)


@pytest.mark.parametrize("service", [False, True])
def test_a_revoked_users_data_is_erased_and_a_namesakes_stays(server, service):
    name, word = f"ada{service}", f"zq{secrets.token_hex(4)}"

    def new_user(text):
        api = Api(server.url, server.owner.post("/v1/users", name=name, service=service)["token"])
        api = api.with_headers({"Tidings-User": "jo"}) if service else api
        [added] = api.add([{"title": "Mill sold", "text": text}])
        api.post("/v1/watches", topic=text)
        api.ask("mill sold")
        return api, added["id"]

    def files():
        return [
            p for p in server.home.rglob("*") if p.is_file() and word.encode() in p.read_bytes()
        ]

    new_user(f"The mill at Orlen was sold to {word} traders on Monday.")
    assert server.owner.request("DELETE", f"/v1/users/{name}/data").status == 409
    server.owner.call("DELETE", f"/v1/users/{name}")
    namesake, id = new_user("The mill at Selby was sold on Friday.")
    assert files()
    assert server.owner.call("DELETE", f"/v1/users/{name}/data")["count"] == 1
    assert not files()
    assert can_read(namesake, id)
    assert namesake.get("/v1/sessions")["items"]
