from urllib.parse import urlsplit

from server.access.users import Users
from server.web.signin import KEPT_FOR_AN_ACCOUNT, Passes


def link_of(user):
    return urlsplit(user.post("/v1/web/link")["url"]).path


def browser_of(user):
    cookie = user.request("GET", link_of(user)).headers["Set-Cookie"].partition(";")[0]
    return user.with_headers({"Cookie": cookie, "Authorization": ""})


def test_a_link_works_once_and_gives_a_cookie_that_scripts_and_other_sites_cannot_use(user):
    link = link_of(user)
    first, second = user.request("GET", link), user.request("GET", link)
    assert (first.status, second.status) == (303, 401)
    assert {"HttpOnly", "SameSite=Strict", "Path=/web"} <= set(
        first.headers["Set-Cookie"].split("; ")
    )
    assert user.token not in link + first.headers["Set-Cookie"]


def test_pages_need_the_cookie_and_the_cookie_opens_only_pages(user):
    browser = browser_of(user)
    assert user.request("GET", "/web/").status == 401
    assert browser.request("GET", "/web/").status == 200
    assert browser.request("GET", "/v1/stories").status == 401


def test_every_page_has_a_strict_content_policy(user):
    browser = browser_of(user)
    for path, status in {"/web/": 200, "/web/nowhere": 404, "/web/?since=soon": 422}.items():
        reply = browser.request("GET", path)
        assert (reply.status, reply.headers.get_content_type()) == (status, "text/html")
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


def test_signing_out_ends_the_cookie(user):
    browser = browser_of(user)
    browser.request("POST", "/web/sign-out")
    assert browser.request("GET", "/web/").status == 401


def test_the_story_of_another_user_is_not_found(server, reader):
    story = f"/web/stories/{reader.get('/v1/stories')['items'][0]['id']}"
    stranger = browser_of(server.new_user())
    assert browser_of(reader).request("GET", story).status == 200
    assert stranger.request("GET", story).status == 404
    assert stranger.request("POST", f"{story}/read").status == 404


def test_a_pass_ends_with_its_time_and_with_the_token(tmp_path):
    users = Users(tmp_path)
    ana = users.authenticate(users.add("ana", service=True)).reader("desk")
    lasting, brief = Passes(users, 60), Passes(users, 0)
    secret = lasting.issue(ana)
    assert (lasting.holder(secret), brief.holder(brief.issue(ana))) == (ana, None)
    users.revoke("ana")
    users.add("ana", service=True)
    assert lasting.holder(secret) is None


def test_only_the_latest_passes_are_kept(tmp_path):
    users = Users(tmp_path)
    owner, passes = users.authenticate(users.owner_token), Passes(users, 60)
    secrets = [passes.issue(owner) for _ in range(KEPT_FOR_AN_ACCOUNT + 1)]
    assert [passes.holder(secret) for secret in secrets[:2]] == [None, owner]
