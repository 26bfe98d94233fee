"""Feeds, and pages added by their address."""

from typing import Literal

from pydantic import Field

from server.wire import limits
from server.wire.articles import ReadingOptions
from server.wire.base import Body, Model, Text


class Placement(Body):
    collection: str | None = Field(None, max_length=limits.MAX_NAME_CHARACTERS)
    private: bool = Field(False, description="Keeps the owner's out of the common library.")


class FetchRequest(Placement):
    url: str = Field(min_length=1, max_length=4000)


class PageRequest(FetchRequest, ReadingOptions):
    pass


class RefreshRequest(Body):
    feeds: list[Text] = Field(
        [], max_length=limits.MAX_IDS, description="Ids, addresses or titles; all if empty."
    )


class Feed(Model):
    id: str
    url: str
    title: str
    collection: str
    private: bool
    state: Literal["waiting", "ok", "gap", "failing", "gone"]
    error: str = Field(description="What went wrong at the last fetch, or the gap.")
    checked: str | None
    succeeded: str | None
    due: str | None = Field(description="When it is next polled.")


class FeedResult(Model):
    url: str
    status: Literal["followed", "already_followed", "refreshed", "pending", "failed"] = Field(
        description="`pending` is still being fetched; `failed` with a `feed` stays followed."
    )
    reason: str = ""
    feed: Feed | None = None
    added: int = 0
    revised: int = 0


class FeedResults(Model):
    results: list[FeedResult]
