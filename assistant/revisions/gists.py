"""The words of an article that tell whether another is a version of it."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from assistant.articles import Article
from assistant.lang.en.calendar import MONTHS, WEEKDAYS
from assistant.lang.languages import ENGLISH
from assistant.lang.numbers import is_number
from assistant.lang.words import terms
from assistant.models.lexicon import rarities, word_ids

COMPARED_CHARACTERS = 20_000
LEAD_TERMS = 40  # a notice names its party or its matter within so many
OPENING_TERMS = 8
UNUSUAL_NAME, UNUSUAL, UNKNOWN = 0.3, 0.7, 0.95  # rarities
TABLE_FIGURES, TABLE_SHARE = 4, 0.2  # so many figures, and such a share of the terms
SOME, MOST, NEARLY_ALL = 0.4, 0.6, 0.85  # of a text's word pairs
GROWTH = 1.25  # of a story that has developed
RESPELT = 0.8  # as difflib measures it
FIGURE = "#"
# "Route 9 is closed" and "case 2026/142" name a thing, where "Nearly 300 people" counts.
NUMBERED = re.compile(r"\b([A-Z][a-z]{1,20}) (\d{1,6})(?= ([a-z]+)|[,.:;](?!\d)|$)")
REFERENCE = re.compile(r"(?<![\d/])(\d{2,})/(\d{3,})(?![\d/])")

Pair = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Gist:
    """Every figure and date counts as the same term, since those are what revisions change."""

    title: frozenset[str]
    terms: frozenset[str]
    pairs: frozenset[Pair]
    opening: frozenset[Pair]
    lead: tuple[str, ...]  # its title and first lines, between empty terms
    subjects: frozenset[str]  # whom and what those are about
    headlined: frozenset[str]  # the names in its title
    unknown: frozenset[str]
    dates: frozenset[str]  # the days that its first lines name
    figures: frozenset[str]  # but for its dates
    is_table: bool  # figures in a frame of words that any other such table has too


def gist(article: Article, language: str) -> Gist:
    return _gist(article.title, article.text[:COMPARED_CHARACTERS], language)


@lru_cache(64)
def _gist(title: str, text: str, language: str) -> Gist:
    exact = _terms(text, language)
    head, body = _masked(_terms(title, language), language), _masked(exact, language)
    lead = ("", *head[:LEAD_TERMS], "", *body[:LEAD_TERMS], "")
    is_table = body.count(FIGURE) >= max(TABLE_FIGURES, TABLE_SHARE * len(body))
    lower = [word for word in set(re.findall(r"\w+", text)) if word.islower()]
    # "Charged" for "arrested" is a story's next step, and not another matter.
    verbs = terms(" ".join(word for word in lower if word.endswith("ed")), language)
    said = list(set(lead) - {"", FIGURE, *verbs})
    capitalized = set(said).difference(terms(" ".join(lower), language))
    rarity = dict(zip(said, rarities(word_ids(said)), strict=True)) if language == ENGLISH else {}
    unknown = {term for term in rarity if rarity[term] >= UNKNOWN}
    names = {t for t in capitalized & {*body, *unknown} if rarity.get(t, 1) >= UNUSUAL_NAME}
    matters = {t for t in said if t in body and (t in head or rarity.get(t, 0) >= UNUSUAL)}
    headlined = (capitalized if is_table else names).intersection(head)
    return Gist(
        frozenset(head),
        frozenset(body),
        frozenset(pairwise(body)),
        frozenset(pairwise(body[:OPENING_TERMS])),
        lead,
        frozenset(names | headlined | matters),
        frozenset(headlined),
        frozenset(unknown),
        _days(exact[:LEAD_TERMS]),
        _figures(exact, language),
        is_table,
    )


def _days(exact: list[str]) -> frozenset[str]:
    pairs = map(sorted, pairwise(exact))
    dates = (f"{day} {month}" for day, month in pairs if day.isdecimal() and month in _calendar())
    return frozenset(dates).union(term for term in exact if term in WEEKDAYS)


def _figures(exact: list[str], language: str) -> frozenset[str]:
    days = {day.split()[0] for day in _days(exact)}
    return frozenset(t for t in exact if is_number(t, language) or t.isnumeric()) - days


@cache
def _calendar() -> frozenset[str]:
    return frozenset(terms(" ".join((*WEEKDAYS, *MONTHS))))


def _terms(text: str, language: str) -> list[str]:
    def labelled(found: re.Match[str]) -> str:
        name, number, after = found.groups("")
        is_label = set(terms(name, language)) - _calendar() and not terms(after, language)
        return f"{name} N{number}" if is_label else found[0]

    return terms(REFERENCE.sub(r"N\1N\2", NUMBERED.sub(labelled, text)), language)


def _masked(exact: list[str], language: str) -> list[str]:
    return [
        FIGURE if is_number(t, language) or t.isnumeric() or t in _calendar() else t for t in exact
    ]
