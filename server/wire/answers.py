"""What comes back from a question, a briefing or a summary."""

from typing import Literal

from pydantic import Field

from server.wire.articles import Purpose
from server.wire.base import Model

Status = Literal["answered", "nothing_new", "no_match"]


class CitedRow(Model):
    """Where the words stand, in the same article, that are shown with a table's row."""

    header: tuple[int, int] | None = None
    caption: tuple[int, int] | None = None


class Source(Model):
    article: str
    title: str
    outlet: str
    url: str
    date: str | None
    start: int
    end: int
    page: int | None = None
    headline: bool = Field(False, description="The item was only a headline.")
    section: str = Field("", description="In a long report, the heading of its chapter.")
    row: CitedRow | None = Field(None, description="It is a row of a table.")


class Earlier(Model):
    """A sentence that the user was shown before, or one above in the same answer."""

    text: str
    outlet: str
    date: str | None
    seen: str | None = None


class Sentence(Model):
    text: str
    original: str
    purpose: Purpose
    seen: str | None = Field(None, description="When it was shown before.")
    updates: Earlier | None = None
    disagrees: Earlier | None = None
    sources: list[Source] = Field(description="The first holds `original` at `start:end`.")
    cuts: list[tuple[int, int]] | None = Field(None, description="Offsets in the first source.")
    subtopic: int | None = Field(None, description="An index into the answer's `subtopics`.")
    score: float | None = None


class LeftOut(Model):
    text: str
    source: Source
    repeats: Earlier
    superseded: bool = False
    put_off: bool = Field(False, description="It adds some minor detail, and `more` gives it.")


class Subtopic(Model):
    label: str = Field(description="Can be asked as a follow-up.")
    sentences: int
    articles: int
    weight: float
    is_section: bool = Field(False, description="Of a long report; `label` is its heading.")


class Interpretation(Model):
    """How the question was understood."""

    intent: str
    topic: str
    since: str | None = None
    until: str | None = None
    words: int
    outlets: list[str] = Field([], description="Those that it was limited to.")
    besides: list[str] = Field([], description="Outlets: what they say was left out.")


class Value(Model):
    value: int | float
    date: str | None
    outlet: str = Field(description="The one that had it first.")
    disputed: bool = Field(False, description="Another value is as recent.")
    sentence: Sentence


class KeyFigure(Model):
    label: str = Field(description="A source's words, such as `killed`.")
    current: int | float
    values: list[Value] = Field(description="Oldest first.")


class Dispute(Model):
    sides: list[Sentence] = Field(min_length=2, max_length=2)


class Upcoming(Model):
    when: str = Field(description="A day or a month, in ISO 8601.")
    sentence: Sentence


class Coverage(Model):
    name: str
    articles: int
    first: int = Field(description="How many facts it had before any other outlet.")
    only: list[Sentence] = Field(description="The weightiest that no other outlet has.")


class Dossier(Model):
    status: Status
    title: str
    now: list[Sentence] = Field([], description="Where things stand.")
    figures: list[KeyFigure] = []
    disputes: list[Dispute] = []
    timeline: list[Sentence] = []
    ahead: list[Upcoming] = []
    outlets: list[Coverage] = []
    id: str | None = Field(None, description="What undo and commit take.")
    session: str | None = None
    taken: Interpretation | None = None
    notice: str = Field("", description="What it was drawn from, or why it is empty.")
    troubles: list[str] = Field([], description="The feeds that are failing or have a gap.")


class Finding(Model):
    article: str
    story: str
    title: str
    date: str
    chance: float = Field(description="That it suits the watch, from 0 to 1.")


class Answer(Model):
    status: Status
    text: str
    hidden: int = Field(description="How many sentences were left out as seen.")
    put_off: int = Field(0, description="How many mostly retell, and so wait for `more`.")
    sentences: list[Sentence]
    paragraphs: list[int] = Field(
        [], description="The index of the sentence that opens each. Empty if the answer is a list."
    )
    id: str | None = Field(None, description="What undo and commit take.")
    session: str | None = None
    query: str = ""
    asked: str | None = None
    taken: Interpretation | None = None
    notice: str = Field("", description="For the user, as in `Nothing new since 14:02.`")
    remaining: int = Field(0, description="About how many sentences `more` could still give.")
    troubles: list[str] = Field([], description="The feeds that are failing or have a gap.")
    subtopics: list[Subtopic] | None = Field(None, description="With `explain`, or an overview.")
    left_out: list[LeftOut] | None = Field(None, description="With `explain`.")
    title: str = Field("", description="In a briefing: the story's title, or the watched topic.")
    story: str | None = None
    watch: str | None = None
    checked: int | None = Field(None, description="Of a watch with no change: how many articles.")
    nearest: Finding | None = Field(
        None, description="That watch's nearest miss; or the main news of one that had no room."
    )
    parts: list["Answer"] = Field([], description="Story by story, if it was a briefing.")
    dossier: Dossier | None = Field(
        None, description="The sentences in their places, if a dossier or a part was asked for."
    )


class Briefing(Model):
    items: list[Answer] = Field(description="Watched topics, then stories by importance.")
    next: None = None
    id: str | None = Field(None, description="What undo and commit take.")
    status: Status
    since: str | None = None
    outlets: list[str] = Field([], description="Those that it was limited to.")
    stories_left_out: int = 0
    notice: str = ""
    troubles: list[str] = Field([], description="The feeds that are failing or have a gap.")


Reply = Answer | Briefing | Dossier
