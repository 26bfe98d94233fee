"""A user's interests, and their control of what counts as seen."""

from typing import Literal

from pydantic import Field

from server.wire.base import Body, Model, Name, Names, Text

MuteKind = Literal["story", "topic", "outlet"]


class ReadMark(Body):
    articles: Names = []
    stories: Names = []
    everything: bool = Field(False, description="The whole backlog.")


class Undo(Body):
    id: Name | None = Field(None, description="An answer or a briefing; else the last turn.")


class Forget(Body):
    topic: Text | None = None
    everything: bool = False


class NewWatch(Body):
    topic: Text


class Watch(Model):
    id: str
    topic: str


class NewMute(Body):
    kind: MuteKind
    value: Text = Field(description="A story's id, a topic, or an outlet's name.")


class Mute(Model):
    id: str
    kind: MuteKind
    value: str
