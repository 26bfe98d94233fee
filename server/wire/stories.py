"""Threads of articles on one event."""

from pydantic import Field

from server.wire.articles import ArticleEntry
from server.wire.base import Date, Model, Name, Outlets, Paging


class StoryFilter(Paging):
    place: Name | None = None
    since: Date | None = None
    until: Date | None = None
    within: Name | None = Field(None, alias="in", description="A collection.")
    outlet: Outlets = []
    unseen: bool = Field(False, description="Only the stories with unseen news.")


class Story(Model):
    id: str
    title: str
    places: list[str]
    first: str | None
    last: str | None
    articles: int
    latest: str = Field("", description="The id of the article that arrived last.")
    unseen: int = Field(0, description="Reports that arrived since the user last heard of it.")


class StoryTimeline(Story):
    timeline: list[ArticleEntry] = Field(description="Oldest first.")
