"""An article's text as the story's page shows it."""

from dataclasses import dataclass

from assistant.answers import Fact
from server.wire.articles import Original


@dataclass(frozen=True)
class Passage:
    start: int
    text: str
    purpose: str
    original: Original | None
    adds: bool
    seen: bool
    changes: Fact | None  # what the user was told instead


@dataclass(frozen=True)
class Paragraph:
    passages: list[Passage]
    is_copy: bool


@dataclass(frozen=True)
class Text:
    paragraphs: list[Paragraph]
    left_off: int  # sentences
