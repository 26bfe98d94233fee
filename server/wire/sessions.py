"""Conversations, and their replay."""

from typing import Any, Literal

from pydantic import Field

from server.wire.answers import Answer
from server.wire.articles import ArticleEntry
from server.wire.base import Body, Model, Name, Paging, Text, Words
from server.wire.questions import Method, Scoped


class SessionSettings(Scoped):
    """They hold for every turn. A change alters only the fields that it gives."""

    title: Name | None = None
    include_seen: bool = False


class Session(Model):
    id: str
    title: str
    created: str
    updated: str
    turns: int
    include_seen: bool = False
    within: list[str] = Field([], alias="in")
    outlets: list[str] = []


class SessionFilter(Paging):
    q: Text | None = Field(None, description="Words in a title, question or answer.")


class TurnFilter(Paging):
    order: Literal["oldest", "newest"] = "oldest"
    explain: bool = False


class ExportOptions(Body):
    with_context: bool = Field(
        False,
        description="Adds the sentences of the user's other sessions that the turns consulted.",
    )


class Recording(Model):
    """A session with its articles."""

    recording: dict[str, Any] = Field(description="The content of the file.")
    notice: str = Field("", description="What it holds or lacks of the user's other sessions.")


class ReplayOptions(Body):
    check: bool = Field(False, description="Recomputes every turn.")
    method: Method | None = Field(None, description="Recomputes with this method.")
    words: Words | None = Field(None, description="Recomputes at this length.")


class RecordingToReplay(ReplayOptions):
    recording: dict[str, Any]


class ReplayedTurn(Model):
    answer: Answer
    arrived: list[ArticleEntry] = Field([], description="Its articles that were new at this turn.")
    verdict: Literal["same", "different", "forgotten", "other_model"] | None = None
    recomputed: Answer | None = None


class Replay(Model):
    title: str
    turns: list[ReplayedTurn]
