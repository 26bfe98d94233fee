"""What a user asks of their feeds, and the result for each feed."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Literal

from assistant.dates import now
from assistant.formats.opml import Subscription
from assistant.library import Feed
from server.calls import Call
from server.feeds import schedule
from server.feeds.discovery import discover
from server.feeds.polling import Poll
from server.fetching.client import Download, FetchError, typed_address
from server.fetching.guard import host_of
from server.wire import feeds as wire

WAIT_SECONDS = 60

Success = Literal["followed", "already_followed", "refreshed"]


def trusted_host(call: Call, address: str) -> str:
    return host_of(typed_address(address)) if call.user.is_owner else ""


async def follow_address(call: Call, request: wire.FetchRequest) -> list[wire.FeedResult]:
    url, trusted = str(typed_address(request.url)), trusted_host(call, request.url)
    found = await discover(call.background, call.services.feeds.fetcher, url, trusted)
    if isinstance(found, list):
        return await follow_list(call, found, request, trusted)
    feed = _new_feed(call, Subscription(found.permanent_url), request, trusted, given=url)
    return await _follow(call, [feed], found)


async def follow_list(
    call: Call, subscriptions: Sequence[Subscription], place: wire.Placement, trusted: str | None
) -> list[wire.FeedResult]:
    """`trusted` is none for a list that the user sent, whose addresses count as typed."""
    feeds, refused = [], []
    for entry in subscriptions:
        try:
            host = trusted_host(call, entry.url) if trusted is None else trusted
            feeds.append(_new_feed(call, entry, place, host, given=entry.url))
        except FetchError as error:
            refused.append(wire.FeedResult(url=entry.url, status="failed", reason=str(error)))
    return await _follow(call, feeds) + refused


async def refresh(call: Call, feeds: Sequence[Feed]) -> list[wire.FeedResult]:
    return await _poll(call, [(feed, "refreshed") for feed in feeds])


def shown(feed: Feed) -> wire.Feed:
    return wire.Feed(
        id=feed.id,
        url=feed.url,
        title=feed.title,
        collection=feed.collection,
        private=bool(feed.owner),
        state=_state(feed),
        error=feed.error or feed.trouble.removeprefix("has "),
        checked=feed.checked,
        succeeded=feed.succeeded,
        due=feed.due,
    )


def _new_feed(
    call: Call, entry: Subscription, place: wire.Placement, trusted: str, given: str
) -> Feed:
    return Feed(
        id=secrets.token_hex(4),
        follower=call.user.id,
        owner=call.user.article_owner(place.private),
        url=str(typed_address(entry.url)),
        given_url=given,
        trusted_host=trusted,
        title=entry.title if entry.title != entry.url else "",  # others may see a title
        collection=place.collection or entry.collection,
        due=now(),
    )


async def _follow(
    call: Call, wanted: list[Feed], download: Download | None = None
) -> list[wire.FeedResult]:
    before = {feed.id for feed in await call.services.feeds.followed_by(call.user.id)}
    followed = await call.services.feeds.follow(call.user.id, wanted)
    feeds = {feed.id: feed for feed in followed}.values()
    return await _poll(
        call,
        [(feed, "already_followed" if feed.id in before else "followed") for feed in feeds],
        download,
    )


async def _poll(
    call: Call, feeds: list[tuple[Feed, Success]], download: Download | None = None
) -> list[wire.FeedResult]:
    polls = {
        feed.id: call.services.feeds.poll(feed.id, download)
        for feed, _ in feeds
        if download or schedule.may_poll(feed, now())
    }
    if polls:
        await asyncio.wait(polls.values(), timeout=WAIT_SECONDS)
    return [_result(feed, success, polls.get(feed.id)) for feed, success in feeds]


def _result(feed: Feed, success: Success, task: asyncio.Task[Poll] | None) -> wire.FeedResult:
    if task and not task.done():
        return wire.FeedResult(url=feed.url, status="pending", feed=shown(feed))
    if task and task.cancelled():
        return wire.FeedResult(url=feed.url, status="failed", reason="it was unfollowed meanwhile")
    poll = task.result() if task else Poll(feed)
    feed = poll.feed
    wait = f"; its server asks to wait until {feed.not_before[:16]} UTC" if feed.not_before else ""
    return wire.FeedResult(
        url=feed.url,
        status="failed" if feed.error else success,
        reason=shown(feed).error + wait,
        feed=shown(feed),
        added=poll.added,
        revised=poll.revised,
    )


def _state(feed: Feed) -> Literal["waiting", "ok", "gap", "failing", "gone"]:
    if feed.error:
        return "failing" if feed.due else "gone"
    if feed.gap_end:
        return "gap"
    return "ok" if feed.succeeded else "waiting"
