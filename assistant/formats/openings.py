"""The headline and the date that a text states at its top."""

import re
from collections.abc import Sequence

from assistant.formats.dates import date_if_clear
from assistant.lang.punctuation import ends_statement, holds_sentence, length_in_words

MAX_HEADLINE_WORDS = 20
DATE_LABEL = re.compile(r"(date|published|posted)( on)?:? ", re.IGNORECASE)


def is_headline(paragraph: str) -> bool:
    ending = paragraph.rstrip()[-8:]
    closes_sentence = re.search(r"[,:;…][\"'”’)]*$|\.\.\.$", ending) or (
        ends_statement(ending) and not re.search(r"\.[A-Z]\.\W*$", ending)
    )
    return (
        0 < length_in_words(paragraph) <= MAX_HEADLINE_WORDS
        and "\n" not in paragraph.strip()
        and not closes_sentence
        and not stated_date([paragraph])
    )


def without_headline(text: str, title: str) -> str:
    """A post whose title is its first sentence keeps that."""
    first, _, rest = text.partition("\n\n")
    is_repeated = first.casefold().split() == title.casefold().split() and is_headline(first)
    return rest.lstrip() if is_repeated and holds_sentence(rest) else text


def stated_date(paragraphs: Sequence[str]) -> str | None:
    """From an opening line that is a date and nothing else. A file's own times are not news."""
    for paragraph in paragraphs[:4]:
        line = DATE_LABEL.sub("", paragraph.strip(), count=1)
        is_candidate = len(line) < 45 and re.search(r"(?<!\d)\d{4}(?!\d)|\d年", line)
        if is_candidate and (date := date_if_clear(line)):
            return date
    return None
