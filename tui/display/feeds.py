"""What following and refreshing came to."""

from server.wire.feeds import FeedResult, FeedResults
from server.wire.text import counted, one_line

VERBS = {
    "followed": "Following",
    "already_followed": "Already following",
    "refreshed": "Refreshed",
    "pending": "Still fetching",
    "failed": "Failed:",
}


def outcome(result: FeedResult) -> str:
    name = (result.feed and result.feed.title) or result.url
    news = counted(result.added, "new article") if result.added else ""
    revised = f"{result.revised:,} revised" if result.revised else ""
    details = ", ".join(filter(None, [news, revised, result.reason]))
    return one_line(f"{VERBS[result.status]} {name}: {details}".removesuffix(": "))


def totals(reply: FeedResults) -> str:
    results = reply.results
    failed = sum(result.status == "failed" for result in results)
    added = counted(sum(result.added for result in results), "new article")
    revised = sum(result.revised for result in results)
    return f"{counted(len(results), 'feed')}: {added}, {revised:,} revised, {failed:,} failed"
