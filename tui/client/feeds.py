"""Following feeds."""

import re
from pathlib import Path

from server.wire.base import Page
from server.wire.feeds import Feed, FeedResults, FetchRequest, RefreshRequest
from tui.client.transport import Request, Resource, route

HOST_NAME = r"[\w-]+(\.[\w-]+)+(?<!\.opml)(?<!\.xml)(:\d+)?(/|$)"


def is_address(source: str) -> bool:
    """As opposed to a path: people leave out the `https://`."""
    return "://" in source or bool(re.match(HOST_NAME, source) and not Path(source).exists())


class Feeds(Resource):
    def follow(self, source: str, collection: str = "", private: bool = False) -> FeedResults:
        """`source` is the address of a feed or a site, or the path of an OPML file."""
        if is_address(source):
            feed = FetchRequest(url=source, collection=collection, private=private)
            return self.http.call("POST", "/v1/feeds", FeedResults, feed)
        path = route("/v1/feeds/opml", collection=collection, private=private)
        opml = Path(source).read_bytes()
        upload = Request("POST", path, opml, {"Content-Type": "text/x-opml"})
        return self.http.parsed(upload, FeedResults)

    def unfollow(self, feed: str) -> Feed:
        """`feed` is its id, address or title."""
        return self.http.call("DELETE", route("/v1/feeds/{}", feed), Feed)

    def followed(self) -> list[Feed]:
        return self.http.everything("/v1/feeds", Page[Feed])

    def opml(self) -> str:
        return self.http.send(Request("GET", "/v1/feeds/opml")).decode()

    def refresh(self, *feeds: str) -> FeedResults:
        request = RefreshRequest(feeds=list(feeds))
        return self.http.call("POST", "/v1/feeds/refresh", FeedResults, request)
