"""What was recorded of a story holds only for the articles that were in it at the time."""

from collections.abc import Callable
from typing import TypeVar

from assistant.articles import Filing
from sessions.records import ReadMark
from sessions.store.entries import Telling

Record = TypeVar("Record", ReadMark, Telling)


def latest_of(filing: Filing, of_story: Callable[[str], Record | None]) -> Record | None:
    found = {story: record for story in filing.stories if (record := of_story(story))}
    watermark = filing.watermark(lambda story: found[story].watermark if story in found else "")
    return found.get(filing.story_at(watermark)) if watermark else None
