import io
import re
from urllib.parse import quote

import pytest

from assistant.formats.feeds import parse_feed
from assistant.formats.files import File
from assistant.formats.opml import is_opml, parse_opml
from tests.live import Server
from tests.sites import Reply, page, redirect, rss, running_site

FERRY = {"title": "Strike ends", "description": "The ferry strike ended on Friday."}
ADDRESS = re.compile(rb"(?:https?|feed):(?:\\?/){2}")
# These name formats, and are never fetched.
NAMESPACE = re.compile(rb"""(xmlns(?::\w+)?\s*=\s*["'][^"']*|"version"\s*:\s*"[^"]*)""")


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("feeds")) as server:
        yield server


@pytest.fixture
def owner(own_server):
    yield own_server.owner
    for feed in own_server.owner.get("/v1/feeds?limit=500")["items"]:
        own_server.owner.call("DELETE", f"/v1/feeds/{feed['id']}")


@pytest.fixture
def site():
    with running_site() as site:
        yield site


def follow(api, url, **options):
    (result,) = api.post("/v1/feeds", url=url, **options)["results"]
    return result


def opml(*urls):
    outlines = "".join(f'<outline xmlUrl="{url}"/>' for url in urls)
    return f'<opml><body><outline text="Café">{outlines}</outline></body></opml>'.encode()


def test_follow_refresh_and_unfollow(owner, site):
    url = site.serve("/feed", rss(FERRY))
    first, again = follow(owner, url, collection="harbour"), follow(owner, url)
    assert (first["status"], first["added"], again["status"]) == ("followed", 1, "already_followed")
    site.serve("/feed", rss({"description": "The mill reopened at dawn."}, FERRY))
    assert owner.post("/v1/feeds/refresh")["results"][0]["added"] == 1
    (feed,) = owner.get("/v1/feeds")["items"]
    assert (feed["title"], feed["state"]) == ("Harbour Post", "ok")
    owner.call("DELETE", f"/v1/feeds/{quote(url, safe='')}")
    assert owner.get("/v1/feeds")["items"] == []
    assert len(owner.get("/v1/articles?in=harbour")["items"]) == 2


def test_following_again_can_move_a_feed_or_make_it_private_but_never_common(owner, site):
    url = site.serve("/feed", rss())
    follow(owner, url, collection="harbour")
    follow(owner, url, collection="port", private=True)
    feed = follow(owner, url)["feed"]
    assert (feed["collection"], feed["private"]) == ("port", True)


@pytest.mark.parametrize("unfollows", [False, True])
def test_making_a_feed_private_takes_its_earlier_articles_along(own_server, owner, site, unfollows):
    paid = {"description": f"The Orlen quarry is sold for {40 + unfollows} million crowns."}
    both = {"description": f"Otters are back in lake {unfollows}.", "link": f"{site.url}/otters"}
    url = site.serve("/paid", rss(paid, both))
    feed = follow(owner, url)["feed"]["id"]
    follow(owner, site.serve("/free", rss(both)))
    [sale] = owner.get(f"/v1/articles?feed={feed}&q=quarry")["items"]
    if unfollows:
        owner.call("DELETE", f"/v1/feeds/{feed}")
    user = own_server.new_user()
    assert user.request("GET", f"/v1/articles/{sale['id']}").status == 200

    result = follow(owner, url, private=True)
    assert result["status"] == ("followed" if unfollows else "already_followed")
    assert user.request("GET", f"/v1/articles/{sale['id']}").status == 404
    assert user.ask("Orlen quarry")["status"] == "no_match"
    assert unfollows or user.ask("otters")["status"] == "answered"
    assert owner.get(f"/v1/articles?feed={feed}&q=quarry")["items"] == [sale]


@pytest.mark.parametrize(
    ("home", "path"),
    [
        ('<html><link rel="alternate" type="application/rss+xml" href="news"></html>', "/news"),
        (page("Welcome."), "/atom.xml"),
    ],
)
def test_a_sites_address_leads_to_its_feed(owner, site, home, path):
    url = site.serve(path, rss(FERRY))
    assert follow(owner, site.serve("/", home))["feed"]["url"] == url


def test_an_address_with_no_feed_is_refused_and_not_kept(owner, site):
    reply = owner.request("POST", "/v1/feeds", {"url": site.serve("/", page("Welcome."))})
    assert (reply.status, "not a feed" in reply.json()["detail"]) == (422, True)
    assert owner.get("/v1/feeds")["items"] == []


def test_opml_in_and_out(owner, site):
    urls = [site.serve("/a", rss(FERRY)), f"{site.url}/missing", "file:///feed.xml"]
    results = owner.call("POST", "/v1/feeds/opml", opml(*urls))["results"]
    assert [result["status"] for result in results] == ["followed", "failed", "failed"]
    feeds = owner.get("/v1/feeds")["items"]
    assert [(f["collection"], f["state"]) for f in feeds] == [("Café", "ok"), ("Café", "failing")]
    exported = owner.request("GET", "/v1/feeds/opml").content
    again = owner.call("POST", "/v1/feeds/opml", exported)["results"]
    assert [result["feed"]["id"] for result in again] == [feed["id"] for feed in feeds]


def test_a_fetched_list_cannot_lead_to_another_private_host(owner, site):
    with running_site() as other:
        result = follow(owner, site.serve("/list", opml(other.serve("/feed", rss(FERRY)))))
    assert ("private or loopback" in result["reason"], other.asked) == (True, [])


def test_other_users_cannot_reach_loopback(own_server, site):
    user, url = own_server.new_user(), site.serve("/feed", rss(FERRY))
    replies = [
        user.request("POST", "/v1/feeds", {"url": url}),
        user.request("POST", "/v1/feeds/opml", opml(url)),
        user.request("POST", "/v1/articles/fetch", {"url": url}),
    ]
    assert all(b"private or loopback" in reply.content for reply in replies)
    assert site.asked == []


def test_a_failing_feed_is_named_to_its_readers_without_its_address(own_server, owner, site):
    for name, private in (("Common", False), ("Mine", True)):
        follow(owner, site.serve(f"/secret-{name}", rss(title=name)), private=private)
    site.pages.clear()
    owner.post("/v1/feeds/refresh")
    user = own_server.new_user()
    assert len(owner.ask("volcano")["troubles"]) == 2
    (trouble,) = user.ask("volcano")["troubles"]
    assert re.fullmatch(r"Common has been failing since .* answered 404 Not Found\.", trouble)
    assert user.get("/v1/feeds")["items"] == []


def test_refresh_honours_retry_after_and_following_again_revives_a_gone_feed(owner, site):
    for name in ("busy", "gone"):
        follow(owner, site.serve(f"/{name}", rss(title=name)))
    site.pages = {"/busy": Reply("", 429, {"Retry-After": "600"}), "/gone": Reply(status=410)}
    owner.post("/v1/feeds/refresh")
    site.asked.clear()
    busy, gone = owner.post("/v1/feeds/refresh")["results"]
    assert ("asks to wait" in busy["reason"], gone["feed"]["state"], site.asked) == (
        True,
        "gone",
        [],
    )
    assert follow(owner, site.serve("/gone", rss()))["feed"]["state"] == "ok"


def test_an_item_that_was_pruned_does_not_come_back(owner, site):
    item = {"description": "The old pier burned down.", "pubDate": "3 Mar 1990"}
    assert follow(owner, site.serve("/feed", rss(item)))["added"] == 1
    assert owner.post("/v1/prune", before="1991-01-01")["count"] == 1
    assert owner.post("/v1/feeds/refresh")["results"][0]["added"] == 0


def test_one_page_added_ten_times_is_one_article_in_the_charset_of_its_header(owner, site):
    text = "The owner paid £40."
    headers = {"Content-Type": "text/html; charset=ISO-8859-1"}
    site.serve("/story.php", Reply(page(text).encode("cp1252"), headers=headers))
    urls = (site.serve(f"/{n}", redirect(f"/story.php?utm_source={n}")) for n in range(10))
    results = [owner.post("/v1/articles/fetch", url=url)["results"][0] for url in urls]
    assert [result["status"] for result in results] == ["added"] + ["duplicate"] * 9
    assert owner.get(f"/v1/articles/{results[0]['id']}")["text"] == text


def on_loopback(data, site):
    """Every address in it leads to the site instead of a live host."""
    parts = NAMESPACE.split(data)
    parts[::2] = [ADDRESS.sub(f"{site.url}/live/".encode(), part) for part in parts[::2]]
    return b"".join(parts)


@pytest.fixture
def offline_samples(shared, site):
    """Fails rather than follow a sample that still has a live address that could be fetched."""

    urls = []
    for path in sorted((shared / "data/files/feeds").iterdir()):
        data = on_loopback(path.read_bytes(), site)
        urls.append(site.serve(f"/{path.name}", data))
        text = File("", io.BytesIO(data)).text()
        if is_opml(text):
            fetched = [feed.url for feed in parse_opml(text)]
        else:
            fetched = [i.article.url for i in parse_feed(text, urls[-1]).items if i.teaser]
        assert all(url.startswith(f"{site.url}/") for url in fetched), path.name
    return urls


def test_every_sample_feed_and_page_goes_in(owner, shared, site, offline_samples):
    assert len(offline_samples) == 38
    for url in offline_samples:
        results = owner.post("/v1/feeds", url=url, private=True)["results"]
        assert all(result["feed"] for result in results), url
        assert url.endswith(".opml") or results[0]["feed"]["state"] == "ok", url
    assert len(owner.get("/v1/articles?limit=500")["items"]) == 500
    pages = sorted((shared / "data/files/pages").glob("*.html"))
    urls = [site.serve(f"/{path.name}", path.read_bytes()) for path in pages]
    added = [owner.post("/v1/articles/fetch", url=url)["results"][0]["status"] for url in urls]
    assert added == ["added"] * 54


@pytest.mark.parametrize("is_served", [True, False])
def test_adding_an_address_reads_all_its_pages_or_says_that_it_did_not(owner, site, is_served):
    texts = [f"The inquiry into the Orlek mill heard {n} witnesses on Friday." for n in (2, 9)]
    url = site.serve("/inquiry", page(texts[0]) + "<a href='/inquiry/page/2'>2</a>")
    if is_served:
        site.serve("/inquiry/page/2", page(texts[1]))
    first, *notes = owner.post("/v1/articles/fetch", url=url)["results"]
    assert owner.get(f"/v1/articles/{first['id']}")["text"] == "\n\n".join(texts[: 1 + is_served])
    assert ["not all its pages" in note["reason"] for note in notes] == [True] * (not is_served)
