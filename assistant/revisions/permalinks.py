"""How far an address vouches that all the texts at it are one article."""

import re
from enum import IntEnum
from urllib.parse import unquote

from assistant.articles import Article
from assistant.lang.en.boilerplate import SECTION_WORDS
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms, words
from assistant.revisions.identity import is_page, untracked

DATED = re.compile(
    r"(?<!\d)(?:19|20)\d\d(?:[/_-]?[01]\d[/_-]?[0-3]\d|/[a-z]{3}/[0-3]\d|/[01]\d)(?!\d)"
)
SERIAL = re.compile(r"\d{5}|\d[a-z]{1,8}\d{1,8}[a-z]{1,8}\d")
SLUG = re.compile(r"[^\W\d_]++(?:[-_][^\W_]++)++")
FILE_ENDING = re.compile(r"(?:/(?:index|default))?\.(?:s?html?|php|aspx?|pdf)$")
LATIN = re.compile(r"[a-zA-Z]")
SHORT_SLUG, LONG_SLUG = 3, 5  # words
STORY_CHARACTERS = 600
OPENING_CHARACTERS = 2_000
NAMING = 0.3  # of a slug's terms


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
    place = _place(article)
    *dated, name = DATED.split(place)
    is_numbered = bool(SERIAL.search(DATED.sub("", place)))
    slugs = (slug for slug in SLUG.findall(place) if _is_named_by(article, slug))
    slug = max((len(re.split("[-_]", slug)) for slug in slugs), default=0)
    # A link that ends in its date is that day's page, and holds all that day's notices.
    is_own = is_numbered or slug >= SHORT_SLUG or _is_name(name, article)
    if (dated and is_own) or (slug >= LONG_SLUG and len(article.text) > STORY_CHARACTERS):
        return Span.ALWAYS
    if slug >= LONG_SLUG or is_numbered:
        return Span.DAY
    return Span.DATE if slug >= SHORT_SLUG else Span.NONE


def is_spelt_out(article: Article) -> bool:
    """Whether its link is made of its own words, as one made from a headline is."""
    slugs = SLUG.findall(_place(article))
    return any(_share_said(slug, article) > 0.5 for slug in slugs)


def tells_matter(article: Article) -> bool:
    """Whether its link ends in words of its text, and not just in a title that notices share."""
    name = re.sub(r"/?\?.*", "", _place(article)).rpartition("/")[2]
    language, opening = article.language or ENGLISH, article.text[:OPENING_CHARACTERS]
    own = set(terms(name, language))
    if not is_page(article) or own.intersection(terms(" ".join(SECTION_WORDS), language)):
        return False
    if SLUG.search(name) and _is_latin(name) != _is_latin(opening):
        return True
    return bool(
        own.intersection(terms(opening, language)).difference(terms(article.title, language))
    )


def _place(article: Article) -> str:
    path, _, query = re.sub(r"^\w+://[^/?#]*|#.*", "", article.url.strip()).partition("?")
    return f"{FILE_ENDING.sub('', unquote(path))}?{untracked(query)}".lower()


def _is_named_by(article: Article, slug: str) -> bool:
    """A slug in another script than its text, as a transliterated one is, cannot be checked."""
    if _is_section(slug, article):
        return False
    is_checkable = _is_latin(slug) == _is_latin(article.text[:OPENING_CHARACTERS])
    return not is_checkable or _share_said(slug, article) >= NAMING


def _is_name(name: str, article: Article) -> bool:
    """Of what follows a date: a slug, a number, or one word that the article has."""
    is_specific = SLUG.search(name) or re.search(r"\d", name) or _share_said(name, article)
    return bool(is_specific) and not _is_section(name, article)


def _is_section(name: str, article: Article) -> bool:
    """A headline may have such a word too: "Acme recalls kettles"."""
    return bool(SECTION_WORDS.intersection(words(name)).difference(words(article.title)))


def _share_said(slug: str, article: Article) -> float:
    language = article.language or ENGLISH
    wanted = {term for term in terms(slug, language) if term.isalpha()}
    said = terms(f"{article.title} {article.text[:OPENING_CHARACTERS]}", language)
    return len(wanted.intersection(said)) / max(len(wanted), 1)


def _is_latin(text: str) -> bool:
    return 2 * len(LATIN.findall(text)) > sum(map(str.isalpha, text))
