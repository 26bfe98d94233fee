"""How far an address vouches that all the texts at it are one article."""

import re
from enum import IntEnum
from urllib.parse import unquote

from assistant.articles import Article
from assistant.revisions.identity import is_page, untracked

DATED = re.compile(r"(?<!\d)(?:19|20)\d\d(?:[/-]?[01]\d[/-]?[0-3]\d|/[a-z]{3}/[0-3]\d|/[01]\d)\D")
SERIAL = re.compile(r"\d{5}|\d[a-z]{1,8}\d{1,8}[a-z]{1,8}\d")
SLUG = re.compile(r"[^\W\d_]++(?:[-_][^\W_]++)++")
SHORT_SLUG, LONG_SLUG = 3, 5  # words
STORY_CHARACTERS = 600


class Span(IntEnum):
    """Of the dates of publication under which a changed text is still the same article."""

    NONE = 0  # a home page, a section, a file
    DATE = 1  # the very same one
    DAY = 2
    ALWAYS = 3


def span_of(article: Article) -> Span:
    """A standing page may have a number or a slug too, so a new day needs more than that."""
    if not is_page(article):
        return Span.NONE
    path, _, query = re.sub(r"^\w+://[^/?#]*|#.*", "", article.url.strip()).partition("?")
    place = f"{unquote(path)}?{untracked(query)}".lower()
    slug = max((len(re.split("[-_]", found)) for found in SLUG.findall(place)), default=0)
    if DATED.search(f"{place}/") or (slug >= LONG_SLUG and len(article.text) > STORY_CHARACTERS):
        return Span.ALWAYS
    if slug >= LONG_SLUG or SERIAL.search(place):
        return Span.DAY
    return Span.DATE if slug >= SHORT_SLUG else Span.NONE
