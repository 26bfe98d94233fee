"""A long document's paragraphs as one article, without its contents and references."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from assistant.articles import Article
from assistant.formats.files import File, checked, composed
from assistant.formats.openings import is_headline, stated_date

NUMBERING = r"(?:[\dIVX]++[.\d]*+\s+)?"
CONTENTS = re.compile(r"(table of )?contents:?|list of (tables|figures)", re.IGNORECASE)
REFERENCES = re.compile(
    NUMBERING + r"(references|bibliography|works cited|literature cited|endnotes):?", re.IGNORECASE
)
APPENDIX = re.compile(r"(appendix|annex)\b", re.IGNORECASE)
LEADER_AND_PAGE = re.compile(r"(?:[.·…_] ?){4}\s*(\d+|[ivx]+)$")
PAGE_AT_END = re.compile(r"\s(\d{1,4}|[ivx]+)$")
PAGE_BREAK = "\f"


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str  # with a form feed wherever a page ends
    heading: bool = False

    @property
    def words(self) -> str:
        return " ".join(self.text.split())


def report(file: File, paragraphs: list[Paragraph], title: str) -> Article:
    """The file's name stands as the outlet, so that a citation gives file and page."""
    opening = [p.words for p in paragraphs if p.words][:5]
    if len(opening) > 1 and is_headline(opening[0]) and not CONTENTS.fullmatch(opening[0]):
        title = title or opening[0]
    text, page_starts = _paginated(_main_matter(paragraphs))
    article = Article(text, title, stated_date(opening), outlet=file.name, address=file.path)
    return checked(replace(article, page_starts=page_starts))


def is_contents_entry(line: str) -> bool:
    return bool(LEADER_AND_PAGE.search(line[-40:]))


def _main_matter(paragraphs: list[Paragraph]) -> Iterator[str]:
    """The texts to keep, and of the others only their page breaks."""
    section = None
    for number, paragraph in enumerate(paragraphs):
        words = paragraph.words
        if CONTENTS.fullmatch(words):
            section = CONTENTS
        # Early on, the bare word is more likely an entry in a list than the list's heading.
        elif REFERENCES.fullmatch(words) and (paragraph.heading or number >= len(paragraphs) / 4):
            section = REFERENCES
        elif words and _ends(section, paragraph):
            section = None
        dropped = section or is_contents_entry(words)
        yield PAGE_BREAK * paragraph.text.count(PAGE_BREAK) if dropped else paragraph.text


def _ends(section: re.Pattern[str] | None, paragraph: Paragraph) -> bool:
    if section is CONTENTS:
        return not PAGE_AT_END.search(paragraph.words) and not is_contents_entry(paragraph.words)
    return paragraph.heading or bool(APPENDIX.match(paragraph.words))


def _paginated(paragraphs: Iterator[str]) -> tuple[str, tuple[int, ...]]:
    parts: list[str] = []
    length = 0
    page_starts = [0]
    for paragraph in paragraphs:
        if parts and paragraph.strip():
            parts.append("\n\n")
            length += 2
        for number, part in enumerate(composed(paragraph).split(PAGE_BREAK)):
            page_starts += [length] * (number > 0)
            if part.strip():
                parts.append(part)
                length += len(part)
    return "".join(parts), tuple(page_starts)
