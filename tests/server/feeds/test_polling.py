from dataclasses import replace
from datetime import timedelta

import aiohttp
import pytest

from assistant.articles import Article
from assistant.dates import moment, now, stamp
from assistant.library import Feed
from server.feeds import schedule
from server.fetching.client import Download, FetchError
from tests.sites import Reply, page, redirect, rss, running_site

FERRY = {"title": "Strike ends", "link": "/ferry", "description": "The ferry strike ended."}
MILL = {"title": "Mill reopens", "link": "/mill", "description": "The mill reopened at dawn."}
FULL = ["The ferry strike ended on Friday after nine days.", "Boats will sail again from Monday."]


async def test_an_unchanged_feed_is_not_sent_again(ann):
    validators = {"ETag": '"1"', "Last-Modified": "Tue, 03 Mar 2026 09:15:00 GMT"}
    assert (await ann.publish(Reply(rss(FERRY), headers=validators))).added == 1

    def conditional(headers):
        sent = [headers["If-None-Match"], headers["If-Modified-Since"]]
        return Reply(status=304 if sent == list(validators.values()) else 500)

    for _ in range(2):
        poll = await ann.publish(conditional)
        assert (poll.added, poll.feed.error) == (0, "")


async def test_a_teaser_gets_its_page_once(ann):
    ann.site.serve("/ferry", page(*FULL))
    for _ in range(2):
        await ann.publish(rss(FERRY))
    (article,) = ann.stored()
    assert (article.text.split("\n\n"), article.title) == (FULL, "Strike ends")
    assert ann.site.asked.count("/ferry") == 1


@pytest.mark.parametrize("reply", [Reply(status=402), page(FULL[0], "Subscribers only. Pay now.")])
async def test_a_teaser_stays_if_its_page_fails_or_is_a_paywall(ann, reply):
    ann.site.serve("/ferry", reply)
    await ann.publish(rss(FERRY))
    assert [article.text for article in ann.stored()] == [FERRY["description"]]


async def test_a_feed_cannot_lead_to_another_private_host(ann):
    with running_site() as other:
        items = [FERRY | {"link": f"{other.url}/{n}", "title": f"Strike {n}"} for n in range(5)]
        assert (await ann.publish(rss(*items))).added == 5
    assert other.asked == []


async def test_an_edit_is_a_revision_and_a_bumped_date_or_a_new_id_is_nothing(ann):
    note = {"description": "The port reopened at dawn."}
    await ann.publish(rss(FERRY, MILL | {"guid": "1"}, note | {"pubDate": "3 Mar 2026"}))
    edited = FERRY | {"description": "The ferry strike ended at noon."}
    poll = await ann.publish(rss(edited, MILL | {"guid": "2"}, note | {"pubDate": "4 Mar 2026"}))
    assert (poll.added, poll.revised, len(ann.stored())) == (0, 1, 3)


@pytest.mark.parametrize("link", [{"link": "/a"}, {"link": "/"}, {}], ids=str)
@pytest.mark.parametrize(("day", "kept"), [(3, ["Keld"]), (4, ["Keld", "Selby"])])
async def test_an_item_under_its_id_and_day_is_revised_whatever_changed(ann, link, day, kept):
    for town, date in (("Selby", 3), ("Keld", day)):
        item = {"title": "Mill shut", "guid": "m1", "pubDate": f"{date} Mar 2026"}
        await ann.publish(rss(item | link | {"description": f"{town} has shut its mill."}))
    assert [article.text.split()[0] for article in ann.stored()] == kept


async def test_a_new_item_at_a_link_that_was_used_before_revises_nothing(ann):
    for id, item in enumerate((FERRY, MILL)):
        await ann.publish(rss(item | {"link": "/status", "guid": str(id)}))
    assert len(ann.stored()) == 2


async def test_links_that_differ_only_after_the_hash_are_eleven_articles(ann):
    items = ({"link": f"/day#{n}", "description": f"Boat {n} sailed."} for n in range(11))
    assert (await ann.publish(rss(*items))).added == 11


@pytest.mark.parametrize("link", ["/ferry", "https://paper.example/ferry"])
async def test_one_link_through_two_feeds_is_one_article(ann, link):
    await ann.publish(rss(FERRY | {"link": link}), "a")
    tracked = FERRY | {"link": f"{link}?utm_source=b", "description": "The strike is over."}
    await ann.publish(rss(tracked), "b")
    assert len(ann.stored()) == 1


async def test_a_comment_on_an_article_revises_nothing(ann):
    ann.home.add(Article(FULL[0], url="https://paper.example/ferry", outlet="Paper"))
    poll = await ann.publish(rss(FERRY | {"link": "https://paper.example/ferry"}, title="Blog"))
    assert (poll.added, poll.revised) == (1, 0)
    assert {article.outlet for article in ann.stored()} == {"Paper", "Blog"}


async def test_an_item_from_the_future_is_ordered_by_when_it_was_first_seen(ann):
    future = FERRY | {"pubDate": "Tue, 3 Mar 2099 09:15:00 GMT"}
    await ann.publish(rss(future))
    await ann.publish(rss(MILL, future))
    assert [article.title for article in ann.stored()] == ["Mill reopens", "Strike ends"]


async def test_a_fetch_that_shares_no_item_with_the_last_is_a_gap(ann):
    await ann.publish(rss(FERRY))
    await ann.publish(rss())
    assert ann.troubles() == []
    await ann.publish(rss(MILL))
    feed = (await ann.publish(rss(MILL))).feed
    assert ann.troubles()[0].startswith("Harbour Post has a possible gap")
    later = stamp(moment(now()) + timedelta(days=3))
    assert not schedule.succeeded(feed, Download("", "", None, "", "", "", ""), later).trouble


async def test_a_stalled_feed_times_out_and_says_so_while_the_others_go_on(stopped):
    async with stopped.running(aiohttp.ClientTimeout(sock_read=1)) as ann:
        stalled = await ann.follow("slow", Reply(stall=True))
        assert (await ann.publish(rss(FERRY))).added == 1
        assert (await stalled).feed.error == "it timed out"
    assert ann.troubles()[0].startswith("Feed slow has been failing since")
    assert ann.troubles("bob")[0].startswith("A feed of the common library has been failing")


async def test_a_feed_that_fails_recovers(ann):
    assert "not an RSS" in (await ann.publish(page("Back soon."))).feed.error
    await ann.publish(rss(FERRY))
    assert ann.troubles() == []


async def test_a_permanent_redirect_is_remembered_only_if_it_leads_to_a_feed(ann):
    ann.site.pages = {"/new": rss(FERRY), "/parked": page("This domain is for sale.")}
    assert (await ann.publish(redirect("/parked", 301))).feed.url.endswith("/feed")
    assert (await ann.publish(redirect("/new", 301))).feed.url.endswith("/new")


async def test_a_start_catches_up_but_spares_feeds_that_are_gone_or_asked_for_a_pause(stopped):
    async with stopped.running() as ann:
        await ann.publish(rss(FERRY))
        await ann.publish(Reply(status=410), "gone")
        await ann.publish(Reply("", 503, {"Retry-After": "3600"}), "busy")
    ann.site.serve("/feed", rss(MILL, FERRY))
    ann.site.asked.clear()
    async with stopped.running():
        await ann.service.catch_up()
        assert len(ann.stored()) == 2
        assert ann.service.active
    assert ann.site.asked == ["/feed", "/mill"]


async def test_a_revoked_users_feeds_rest(stopped):
    async with stopped.running() as ann:
        await ann.publish(rss(FERRY))
    ann.site.asked.clear()
    ann.revoked = True
    async with stopped.running():
        await ann.service.catch_up()
        assert not ann.service.active
    assert ann.site.asked == []


async def test_a_feed_that_fell_behind_during_sleep_is_polled_before_a_briefing(ann):
    url = ann.site.serve("/feed", rss(FERRY))
    feed = Feed("a", "ann", "", url, url, ann.site.host, due="2026-01-01T00:00:00+00:00")
    await ann.service.follow("ann", [feed])
    await ann.service.catch_up()
    assert len(ann.stored()) == 1


def test_failures_back_off_up_to_six_hours_and_retry_after_up_to_a_day():
    feed, start = Feed("a", "ann", "", "", ""), now()

    def minutes(failures, error):
        failed = schedule.failed(replace(feed, failures=failures), error, start)
        return (moment(failed.due) - moment(start)) / timedelta(minutes=1)

    assert [minutes(n, FetchError("down")) for n in (0, 1, 2, 5000)] == [2, 4, 8, 360]
    assert minutes(0, FetchError("busy", 429, retry_after=float("inf"))) == 1440
