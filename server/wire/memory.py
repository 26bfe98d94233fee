"""A user's interests, and their control of what counts as seen."""

from typing import Annotated, Literal

from pydantic import Field

from server.wire.answers import Finding
from server.wire.base import Body, Done, Model, Name, Names, Text
from server.wire.limits import MAX_IDS

MuteKind = Literal["story", "topic", "outlet"]
Topics = Annotated[list[Text], Field(max_length=MAX_IDS)]


class ReadMark(Body):
    articles: Names = []
    stories: Names = []
    everything: bool = Field(False, description="The whole backlog.")
    through: Name | None = Field(
        None,
        description="An article, such as a story's `latest`. What arrived after it stays unread.",
    )
    undo: bool = Field(
        False, description="Makes them unread. With `everything`, takes back the latest such mark."
    )


class Undo(Body):
    id: Name | None = Field(None, description="An answer or a briefing; else the last turn.")


class Forget(Body):
    topic: Text | None = None
    everything: bool = False
    preview: bool = Field(False, description="Only lists the turns that would be erased.")


class ErasedTurn(Model):
    id: str
    session: str
    asked: str
    query: str
    is_briefing: bool = Field(description="A briefing loses only its stories on the topic.")


class Forgotten(Done):
    turns: list[ErasedTurn]


class NewWatch(Body):
    topic: Text
    also: Topics = Field([], description="Other topics that count for it; added to any it has.")
    excluded: Topics = Field([], alias="not", description="Topics that do not; added likewise.")
    preview: bool = Field(False, description="Only shows what it would match.")


class Watch(Model):
    id: str
    topic: str
    also: list[str] = []
    excluded: list[str] = Field([], alias="not")


class CheckedWatch(Watch):
    """With what it would have matched in the library's latest week."""

    checked: int = Field(description="How many articles there were.")
    stories: int = Field(description="How many suit it, of the likeliest forty reports.")
    matches: list[Finding] = Field(description="The main report of each of the first ten.")
    nearest: Finding | None = Field(description="The nearest miss.")


class NewMute(Body):
    kind: MuteKind
    value: Text = Field(description="A story's id, a topic, or an outlet's name.")


class Mute(Model):
    id: str
    kind: MuteKind
    value: str
    watch: str = Field("", description="The watch under which the story was dismissed.")
