"""A long document's paragraphs as one article, without its contents and references."""

import re
from collections.abc import Iterator
from dataclasses import replace

from assistant.articles import Article
from assistant.formats.files import File, checked
from assistant.formats.openings import is_headline, stated_date
from assistant.formats.paragraphs import Paragraph, joined

NUMBERING = r"(?:[\dIVX]++[.\d]*+\s+)?"
CONTENTS = re.compile(r"(table of )?contents:?|list of (tables|figures)", re.IGNORECASE)
REFERENCES = re.compile(
    NUMBERING + r"(references|bibliography|works cited|literature cited|endnotes):?", re.IGNORECASE
)
APPENDIX = re.compile(r"(appendix|annex)\b", re.IGNORECASE)
LEADER_AND_PAGE = re.compile(r"(?:[.·…_] ?){4}\s*(\d+|[ivx]+)$")
PAGE_AT_END = re.compile(r"\s(\d{1,4}|[ivx]+)$")


def report(file: File, paragraphs: list[Paragraph], title: str) -> Article:
    """The file's name stands as the outlet, so that a citation gives file and page."""
    opening = [p.words for p in paragraphs if p.words][:5]
    if len(opening) > 1 and is_headline(opening[0]) and not CONTENTS.fullmatch(opening[0]):
        title = title or opening[0]
    kept = list(_main_matter(_below(title, paragraphs) if len(opening) > 1 else paragraphs))
    article = replace(joined(kept), title=title)
    return checked(replace(article, date=stated_date(opening), outlet=file.name, address=file.path))


def is_contents_entry(line: str) -> bool:
    return bool(LEADER_AND_PAGE.search(line[-40:]))


def _below(title: str, paragraphs: list[Paragraph]) -> list[Paragraph]:
    """A first heading that looks like later ones heads a section too, and stays."""
    first, *rest = (paragraph for paragraph in paragraphs if paragraph.words)
    has_peer = first.prominence and any(p.prominence == first.prominence for p in rest)
    if has_peer or first.grid or first.words != title or not is_headline(title):
        return paragraphs
    return [p.left_out() if p is first else p for p in paragraphs]


def _main_matter(paragraphs: list[Paragraph]) -> Iterator[Paragraph]:
    """Those to keep, and of the others only their page breaks."""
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
        yield paragraph.left_out() if dropped else paragraph


def _ends(section: re.Pattern[str] | None, paragraph: Paragraph) -> bool:
    if section is CONTENTS:
        return not PAGE_AT_END.search(paragraph.words) and not is_contents_entry(paragraph.words)
    return paragraph.heading or bool(APPENDIX.match(paragraph.words))
