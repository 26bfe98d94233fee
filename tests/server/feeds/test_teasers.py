"""The pages behind teasers: corrected, failing, rate-limited and protected."""

from datetime import timedelta

import pytest

from assistant.dates import moment, now, stamp
from assistant.library import Feed, Scope, remove
from assistant.library.database import writing
from server.feeds.pages import PAGES_AT_ONCE
from tests.sites import Reply, page, redirect, rss

FIRE = {
    "title": "Warehouse fire",
    "link": "/fire",
    "description": "Crews are at a warehouse fire in Ulmar.",
    "pubDate": "Fri, 06 Mar 2026 10:00:00 GMT",
}
REDATED = FIRE | {"pubDate": "Fri, 06 Mar 2026 15:00:00 GMT"}
EDITED = FIRE | {"description": "Crews are at a big warehouse fire in Ulmar."}
LEAD = "A fire at the Ulmar warehouse injured {} people on Friday, the hospital said."
REST = [
    "The harbour board said that engineers would inspect every berth before the winter.",
    "Island traders have asked the council to pay for the stock that was spoiled.",
    "A spokeswoman for the operator said that tickets would be refunded in full.",
]
NOT_MODIFIED = Reply(status=304)


def report(injured):
    return page(LEAD.format(injured), *REST)


def leads(follower):
    return [article.text.partition("\n")[0] for article in follower.stored()]


@pytest.fixture
async def informed(ann):
    ann.site.serve("/fire", report(40))
    await ann.publish(rss(FIRE))
    ann.site.asked.clear()
    return ann


@pytest.mark.parametrize(
    "item", [REDATED, REDATED | {"guid": "another"}, FIRE | {"updated": REDATED["pubDate"]}, EDITED]
)
async def test_a_page_corrected_behind_its_teaser_is_read_again(informed, item):
    informed.site.serve("/fire", report(14))
    polls = [await informed.publish(rss(item)) for _ in range(2)]
    assert [(poll.added, poll.revised) for poll in polls] == [(0, 1), (0, 0)]
    assert leads(informed) == [LEAD.format(14)]
    assert informed.site.asked.count("/fire") == 1


async def test_dates_that_are_always_bumped_revise_nothing_and_are_soon_not_believed(
    informed,
):
    before = informed.stored()
    for hour in range(11, 24):
        await informed.publish(rss(FIRE | {"pubDate": f"Fri, 06 Mar 2026 {hour}:00:00 GMT"}))
    assert informed.stored() == before
    assert informed.site.asked.count("/fire") == 9


@pytest.mark.parametrize("item", [EDITED, REDATED])
@pytest.mark.parametrize(
    "failure",
    [
        Reply(status=503),
        Reply(status=404),
        page(LEAD.format(40), "Subscribers only. Pay now."),
        page(LEAD.format(40), "Jetzt abonnieren."),
    ],
    ids=["503", "404", "paywall", "excerpt"],
)
async def test_a_whole_article_survives_a_failed_page_which_is_tried_later(informed, item, failure):
    before = informed.stored()
    informed.site.serve("/fire", failure)
    await informed.publish(rss(item))
    assert informed.stored() == before
    informed.site.serve("/fire", report(14))
    await informed.publish(NOT_MODIFIED)
    assert leads(informed) == [LEAD.format(14)]


async def test_a_teaser_with_no_page_can_be_corrected_to_a_shorter_one(ann):
    for injured in ("Ninety", "Nine"):
        await ann.publish(rss(FIRE | {"description": f"{injured} were hurt in the fire."}))
    assert leads(ann) == ["Nine were hurt in the fire."]


@pytest.mark.parametrize(("status", "requests"), [(500, 3), (429, 3), (403, 1)])
async def test_only_a_failure_that_may_pass_is_tried_again(ann, status, requests):
    ann.site.serve("/fire", Reply(status=status))
    for feed in (rss(FIRE), rss(), NOT_MODIFIED):
        await ann.publish(feed)
    assert (leads(ann), ann.site.asked.count("/fire")) == ([FIRE["description"]], requests)


@pytest.mark.parametrize("status", [429, 503])
async def test_a_host_gets_its_pause_even_across_a_restart(stopped, status, monkeypatch):
    items = [FIRE | {"link": f"/fire?n={n}", "title": f"Fire {n}"} for n in range(12)]
    stopped.site.serve("/fire", Reply("", status, {"Retry-After": "600"}))
    async with stopped.running() as ann:
        assert (await ann.publish(rss(*items))).added == 12
        assert len(ann.site.asked) <= 1 + PAGES_AT_ONCE
        ann.site.asked.clear()
        assert "pause" in (await ann.publish(rss(), "other")).feed.error
    ann.site.serve("/fire", report(40))
    async with stopped.running():
        await ann.publish(NOT_MODIFIED)
        assert ann.site.asked == []
        later = stamp(moment(now()) + timedelta(seconds=601))
        monkeypatch.setattr("server.fetching.client.now", lambda: later)
        await ann.publish(NOT_MODIFIED)
    assert leads(ann) == [LEAD.format(40)] * 12


async def test_a_429_that_names_no_time_ends_the_pages_of_that_poll(ann):
    items = [FIRE | {"link": f"/fire?n={n}", "title": f"Fire {n}"} for n in range(12)]
    ann.site.serve("/fire", Reply(status=429))
    await ann.publish(rss(*items))
    assert len(ann.site.asked) <= 1 + PAGES_AT_ONCE
    ann.site.serve("/fire", report(40))
    assert (await ann.publish(NOT_MODIFIED)).revised == 12


@pytest.mark.parametrize("first", [report(40), Reply(status=503)], ids=["read", "awaited"])
async def test_a_removed_article_does_not_come_back_by_its_page(ann, first):
    ann.site.serve("/fire", first)
    await ann.publish(rss(FIRE))
    remove(ann.home.library, Scope())
    ann.site.serve("/fire", report(14))
    for item in (FIRE, REDATED):
        await ann.publish(rss(item))
    assert ann.stored() == []


async def test_nor_as_a_teaser(informed):
    remove(informed.home.library, Scope())
    informed.site.serve("/fire", Reply(status=503))
    await informed.publish(rss(EDITED))
    assert informed.stored() == []


@pytest.mark.parametrize(
    ("item", "reply", "injured"),
    [(FIRE, report(14), 40), (REDATED, report(14), 14), (EDITED, Reply(status=503), 40)],
    ids=["unchanged", "redated", "edited"],
)
async def test_items_recorded_with_only_their_digests(informed, item, reply, injured):
    with writing(informed.home.library) as db:
        db.execute("UPDATE feed_items SET date = NULL, address = '', whole = NULL")
    informed.site.serve("/fire", reply)
    for _ in range(2):
        await informed.publish(rss(item))
    assert leads(informed) == [LEAD.format(injured)]


@pytest.mark.parametrize("link", ["/fire", "http://{host}/fire", "http://ann:secret@{host}/fire"])
async def test_a_page_gets_its_feeds_password_and_its_signature_but_the_article_no_password(
    ann, link
):
    signature = "?sig=a%2Fb%3A%7E"
    ann.site.serve("/feed", rss(FIRE | {"link": link.format(host=ann.site.host) + signature}))
    ann.site.serve("/fire", lambda sent: report(40) if sent["Authorization"] else Reply("", 401))
    url = f"http://ann:secret@{ann.site.host}/feed"
    await ann.service.follow("ann", [Feed("a", "ann", "", url, url, ann.site.host)])
    await ann.service.poll("a")
    assert (leads(ann), ann.site.asked[-1]) == ([LEAD.format(40)], f"/fire{signature}")
    assert "secret" not in repr(ann.stored())


async def test_a_page_gets_the_key_that_its_citation_leaves_out(ann):
    ann.site.serve("/fire", report(40))
    url = ann.site.serve("/feed", rss(FIRE | {"link": "/fire?key=s3cr3t99"})) + "?key=s3cr3t99"
    await ann.service.follow("ann", [Feed("a", "ann", "", url, url, ann.site.host)])
    await ann.service.poll("a")
    assert ann.site.asked[-1] == "/fire?key=s3cr3t99"
    assert "s3cr3t99" not in repr(ann.stored())


@pytest.mark.parametrize(
    ("front", "cited"),
    [
        ('<a href="/hafenblatt/">News</a>', "/hafenblatt/fire"),
        ('<a href="/about">About</a>', "/"),
        (Reply(status=503), "/"),
    ],
)
async def test_a_folder_is_cited_only_if_the_sites_front_page_links_to_it(ann, front, cited):
    ann.site.serve("/", front)
    link = ann.site.serve("/hafenblatt/fire", report(40))
    home = f"<link>{ann.site.url}/hafenblatt/</link><item>"
    for _ in range(2):
        await ann.publish(rss(FIRE | {"link": link}).replace("<item>", home), "hafenblatt/feed")
    assert [article.url for article in ann.stored()] == [ann.site.url + cited]
    assert (leads(ann), ann.site.asked.count("/")) == ([LEAD.format(40)], 1)


@pytest.mark.parametrize("path", ["m/Hv52kkTr90aa/feed", "feed?auth=Hv52kkTr90aa"])
async def test_a_page_loses_the_secret_of_an_address_that_has_moved_and_at_a_later_poll(ann, path):
    ann.site.serve("/moved", rss(FIRE | {"title": "Warehouse fire, for Hv52kkTr90aa"}))
    ann.site.serve("/fire", Reply(status=503))
    url = f"{ann.site.url}/{path}"
    ann.site.serve(f"/{path.partition('?')[0]}", redirect("/moved", 301))
    await ann.service.follow("ann", [Feed("a", "ann", "", url, url, ann.site.host)])
    await ann.service.poll("a")
    ann.site.serve("/fire", page(LEAD.format(40), *REST, f"Members read it first at {url} daily."))
    await ann.service.poll("a")
    assert leads(ann) == [LEAD.format(40)]
    assert "Hv52" not in repr(ann.stored())


NOTICES = [
    page("We are carrying out planned work on our website, and will be back before very long."),
    page("Wegen Wartungsarbeiten ist unser Angebot vorübergehend nicht erreichbar, bis bald."),
    page(*REST).replace("News", FIRE["title"]),
    redirect("/"),
]


@pytest.mark.parametrize("notice", NOTICES, ids=["english", "german", "titled", "home"])
@pytest.mark.parametrize("was_read", [False, True])
async def test_a_page_that_answers_with_another_text_replaces_nothing(ann, notice, was_read):
    short = FIRE | {"description": "Ulmar has a fire.", "guid": "fire-1"}
    ann.site.serve("/", page("Top story: a warehouse fire in Ulmar, and crews are at it.", *REST))
    if was_read:
        ann.site.serve("/fire", report(40))
        await ann.publish(rss(short))
    ann.site.serve("/fire", notice)
    await ann.publish(rss(short | {"description": "Ulmar has a big fire."}))
    assert leads(ann) == [LEAD.format(40) if was_read else "Ulmar has a big fire."]
    ann.site.serve("/fire", report(14))
    await ann.publish(NOT_MODIFIED)
    assert leads(ann) == [LEAD.format(14)]


def serve_pages(site):
    """The last links to the next post as if it were a fourth page."""
    paths = ["/fire", "/fire/2", "/fire/3", "/fire-crews-praised-4"]
    for path, after, text in zip(paths, paths[1:], REST, strict=False):
        site.serve(path, page(LEAD.format(40), text) + f"<a rel=next href='{after}'>Next</a>")
    site.serve(paths[-1], page("The mayor praised the crews.").replace("News", "Crews praised"))


async def test_an_article_of_several_pages_is_read_whole_and_a_failed_one_loses_nothing(ann):
    serve_pages(ann.site)
    ann.site.serve("/fire/3", Reply(status=500))
    await ann.publish(rss(FIRE))
    assert [a.text.split("\n\n") for a in ann.stored()] == [[LEAD.format(40), *REST[:2]]]
    serve_pages(ann.site)
    await ann.publish(NOT_MODIFIED)
    ann.site.serve("/fire/2", Reply(status=500))
    await ann.publish(rss(REDATED))
    assert [a.text.split("\n\n") for a in ann.stored()] == [[LEAD.format(40), *REST]]
