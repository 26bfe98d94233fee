"""Plain text: one article a file."""

import re

from assistant.articles import Article
from assistant.formats.exports import is_export, read_export
from assistant.formats.files import File, Reading, checked
from assistant.formats.openings import is_headline, stated_date

BLANK_LINE = re.compile(r"\n[^\S\n]*\n")


def read_text(file: File) -> Reading:
    text = file.text().strip()
    if is_export(lines := text.split("\n")):
        # An export has a paragraph on each line, or else wraps them and parts them by blank lines.
        paragraphs = BLANK_LINE.split(text)
        yield from read_export(file, paragraphs if is_export(paragraphs) else lines)
        return
    opening = BLANK_LINE.split(text, maxsplit=4)
    title = opening[0] if len(opening) > 1 and is_headline(opening[0]) else ""
    body = text[len(title) :].lstrip()
    yield checked(Article(body, title, stated_date(opening), outlet=file.name, address=file.path))
