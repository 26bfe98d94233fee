"""Feeds, and pages added by their address."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field


class Model(BaseModel):
    model_config = ConfigDict(defer_build=True, extra="forbid")


class Placement(Model):
    collection: str = Field("", max_length=200)
    private: bool = False


class FetchRequest(Placement):
    url: str = Field(min_length=1, max_length=4000)


class RefreshRequest(Model):
    feeds: list[str] = Field([], max_length=1000, description="Ids, addresses or titles; or all.")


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


class FeedList(Model):
    items: list[Feed]
    next: str | None = None


class FeedResult(Model):
    url: str
    status: Literal["followed", "already_followed", "refreshed", "pending", "failed"]
    reason: str = ""
    feed: Feed | None = None
    added: int = 0
    revised: int = 0


class FeedResults(Model):
    results: list[FeedResult]
