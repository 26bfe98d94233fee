from assistant.library import Feed
from server.feeds import schedule


def test_a_feed_scheduled_by_a_clock_that_was_ahead_is_due():
    later = "2027-03-01T00:15:00.000000+00:00"
    feed = Feed("a", "ann", "", "", "", checked=later[:10], due=later, not_before=later)
    for now, is_due in (("2027-03-01T00:01:00.000000+00:00", False), ("2026-03-01", True)):
        assert schedule.is_due(feed, now) is schedule.may_poll(feed, now) is is_due
