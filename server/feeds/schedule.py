"""A feed's state after each outcome of a poll, and when the next one is due."""

from dataclasses import replace
from datetime import timedelta
from http import HTTPStatus

from assistant.dates import moment, stamp
from assistant.library import Feed, FeedItem
from server.fetching.client import LONGEST_PAUSE, Download, FetchError

INTERVAL = timedelta(minutes=15)
INTERVAL_AFTER_GAP = timedelta(minutes=5)
FIRST_RETRY = timedelta(minutes=2)
LONGEST_BACK_OFF = timedelta(hours=6)
GAP_REPORTED_FOR = timedelta(hours=48)
PAGE_TRIES_AT_EVERY_POLL = 8


def succeeded(feed: Feed, download: Download, now: str) -> Feed:
    if feed.gap_end and moment(now) - moment(feed.gap_end) > GAP_REPORTED_FOR:
        feed = replace(feed, gap_start=None, gap_end=None)
    if download.body is not None:
        feed = replace(feed, etag=download.etag, modified=download.modified)
    return replace(
        feed,
        url=download.permanent_url,
        checked=now,
        succeeded=now,
        due=_after(now, INTERVAL_AFTER_GAP if feed.gap_end else INTERVAL),
        not_before=None,
        failures=0,
        failing_since=None,
        error="",
    )


def with_gap(feed: Feed, now: str) -> Feed:
    return replace(feed, gap_start=feed.gap_start or feed.succeeded or now, gap_end=now)


def failed(feed: Feed, error: Exception, now: str) -> Feed:
    back_off = min(FIRST_RETRY * 2 ** min(feed.failures, 10), LONGEST_BACK_OFF)
    feed = replace(
        feed,
        checked=now,
        due=_after(now, back_off),
        not_before=None,
        failures=feed.failures + 1,
        failing_since=feed.failing_since or now,
        error=str(error).rstrip("."),
    )
    if not isinstance(error, FetchError):
        return feed
    if error.status == HTTPStatus.GONE:
        return replace(feed, due=None, error=f"{feed.error}, so it is no longer polled")
    if until := retry_at(error, now):
        return replace(feed, due=max(until, _after(now, back_off)), not_before=until)
    return feed


def retry_at(error: FetchError, now: str) -> str | None:
    seconds = min(error.retry_after, LONGEST_PAUSE.total_seconds())
    return _after(now, timedelta(seconds=seconds)) if seconds > 0 else None


def page_in_vain(delivery: FeedItem, now: str) -> FeedItem:
    """It failed, or had not changed: some feeds date every item anew at every fetch."""
    tries = delivery.tries + 1
    beyond = min(tries - PAGE_TRIES_AT_EVERY_POLL, 10)
    due = _after(now, min(INTERVAL * 2**beyond, LONGEST_BACK_OFF)) if beyond > 0 else ""
    return replace(delivery, tries=tries, due=due)


def may_poll(feed: Feed, now: str) -> bool:
    """Asking by hand overrides our own schedule, but not what the feed's server said."""
    return feed.due is not None and ((feed.not_before or now) <= now or _is_ahead(feed, now))


def is_due(feed: Feed, now: str) -> bool:
    return feed.due is not None and (feed.due <= now or _is_ahead(feed, now))


def is_behind(feed: Feed, now: str) -> bool:
    """Whether it has missed a whole turn, as it does while the machine sleeps."""
    return feed.due is not None and _after(feed.due, INTERVAL) <= now


def _is_ahead(feed: Feed, now: str) -> bool:
    """Whether it was scheduled by a clock that has since been set back."""
    return (feed.checked or "") > _after(now, INTERVAL)


def _after(now: str, wait: timedelta) -> str:
    return stamp(moment(now) + wait)
