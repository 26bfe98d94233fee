"""The words of an article that tell whether another is a version of it."""

import calendar
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from assistant.articles import Article
from assistant.lang.languages import ENGLISH
from assistant.lang.numbers import is_number
from assistant.lang.words import terms
from assistant.models.lexicon import rarities, word_ids

COMPARED_CHARACTERS = 20_000
LEAD_TERMS = 40  # a notice names its party or its matter within so many
OPENING_TERMS = 8
UNUSUAL_NAME, UNUSUAL, UNKNOWN = 0.3, 0.7, 0.95  # rarities
TABLE_FIGURES, TABLE_SHARE = 4, 0.2  # so many figures, and such a share of the terms
FIGURE = "#"
MONTHS = frozenset(terms(" ".join((*calendar.month_name, *calendar.month_abbr))))
WEEKDAYS = frozenset(terms(" ".join(calendar.day_name)))
CALENDAR = MONTHS | WEEKDAYS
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
    is_table: bool  # figures in a frame of words that any other such table has too


def gist(article: Article, language: str) -> Gist:
    return _gist(article.title, article.text[:COMPARED_CHARACTERS], language)


@lru_cache(64)
def _gist(title: str, text: str, language: str) -> Gist:
    exact = _terms(text, language)
    head, body = _masked(_terms(title, language), language), _masked(exact, language)
    lead = body[:LEAD_TERMS]
    is_table = body.count(FIGURE) >= max(TABLE_FIGURES, TABLE_SHARE * len(body))
    lower = [word for word in set(re.findall(r"\w+", text)) if word.islower()]
    common = set(terms(" ".join(lower), language))
    # "Arrested" for "charged" is a story's next step, and not another matter.
    verbs = terms(" ".join(word for word in lower if word.endswith("ed")), language)
    said = list({*head, *lead} - {FIGURE, *verbs})
    dates = {
        f"{a} {b}"
        for a, b in map(sorted, pairwise(exact[:LEAD_TERMS]))
        if a.isdecimal() and b in MONTHS
    }
    is_english = language == ENGLISH
    rarity = dict(zip(said, rarities(word_ids(said)) * is_english, strict=True))
    unknown = {term for term in said if rarity[term] >= UNKNOWN}
    capitalized = {
        t for t in said if t not in common and (not is_english or rarity[t] >= UNUSUAL_NAME)
    }
    names = capitalized & {*body, *unknown}
    matters = {t for t in said if t in body and (t in head or rarity[t] >= UNUSUAL)}
    headlined = set(head) & (set(said) - common if is_table else names)
    return Gist(
        frozenset(head),
        frozenset(body),
        frozenset(pairwise(body)),
        frozenset(pairwise(body[:OPENING_TERMS])),
        ("", *head, "", *lead, ""),
        frozenset(names | headlined | matters),
        frozenset(headlined),
        frozenset(unknown),
        WEEKDAYS.intersection(exact[:LEAD_TERMS]) | dates,
        is_table,
    )


def _terms(text: str, language: str) -> list[str]:
    def labelled(found: re.Match[str]) -> str:
        name, number, after = found.groups("")
        is_label = set(terms(name, language)) - CALENDAR and not terms(after, language)
        return f"{name} N{number}" if is_label else found[0]

    return terms(REFERENCE.sub(r"N\1N\2", NUMBERED.sub(labelled, text)), language)


def _masked(exact: list[str], language: str) -> list[str]:
    return [
        FIGURE if is_number(t, language) or t.isnumeric() or t in CALENDAR else t for t in exact
    ]
