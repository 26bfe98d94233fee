"""Whether a text is a new version of another at the same address, or a different article.

When in doubt it is a different one: a second article costs a repeat, and a wrong revision costs
the first article.
"""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from assistant.articles import Article
from assistant.dates import days_between
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms
from assistant.library.identity import is_page
from assistant.models.lexicon import rarities, word_ids
from assistant.novelty.numerals import is_number

COMPARED_CHARACTERS = 20_000
SOME, MOST, NEARLY_ALL = 0.4, 0.6, 0.85  # of the shorter text's word pairs
HEADLINE_TERMS = 3
LONGEST_LIFE = 7  # days for which a page is still rewritten under one headline
NOTICE_PAIRS = 40  # a shorter text may be a daily notice, with only its figures changed
OPENING_TERMS = 8
RARE = 0.95
TABLE_FIGURES, TABLE_SHARE = 4, 0.2  # so many figures, and such a share of the terms
FIGURE = "#"

Pair = tuple[str, str]


@dataclass(frozen=True, slots=True)
class _Gist:
    """Every figure counts as the same term, since figures are what revisions change."""

    title: frozenset[str]
    terms: frozenset[str]
    pairs: frozenset[Pair]
    opening: frozenset[Pair]
    subjects: frozenset[str]  # the rare words of its title or opening
    is_table: bool  # figures in a frame of words that any other such table has too


def resembles(new: Article, old: Article, is_shared: bool) -> bool:
    """`is_shared` says that the address is known to hold different articles."""
    one, other = (_gist(article, old.language or ENGLISH) for article in (new, old))
    days = days_between(new.date, old.date)
    is_template = _names_another(one, other) and _names_another(other, one)
    # A page seldom holds another article, nor does a file or a record on the same day.
    if not is_shared and (is_page(new) or (new.address and days == 0)):
        if _share_text(one, other):
            return not (is_template and one.is_table)
        return _share_headline(one, other, days) or (
            not is_template and _retitles(one, other, days)
        )
    has_own_address = bool(new.address) and not is_shared  # a home page, or "N/A", says nothing
    if has_own_address and not days and _share_headline(one, other, days):
        return True
    is_retitled = one.title and other.title and one.title != other.title
    if is_template or (is_retitled and (one.is_table or not has_own_address)):
        return False
    is_notice = min(len(one.pairs), len(other.pairs)) < NOTICE_PAIRS
    return _share(one.pairs, other.pairs) >= MOST and not (days and is_notice)


def _share_text(one: _Gist, other: _Gist) -> bool:
    """Most of it, or some with an opening: press releases share their last paragraphs."""
    opening = max(_share(one.opening, other.pairs), _share(other.opening, one.pairs))
    shared = _share(one.pairs, other.pairs)
    return shared >= NEARLY_ALL or min(shared, opening) >= SOME


def _share_headline(one: _Gist, other: _Gist, days: int | None) -> bool:
    """One that is of this news, unlike "Update" or "Morning briefing"."""
    words = one.title - {FIGURE}
    if one.title != other.title or (days or 0) > LONGEST_LIFE:
        return False
    is_specific = len(words) >= HEADLINE_TERMS and not days
    return is_specific or bool(words & one.terms and words & other.terms)


def _retitles(one: _Gist, other: _Gist, days: int | None) -> bool:
    """As a breaking story is rewritten: much the same headline, over a text on the same matter."""
    words = (one.title & other.title) - {FIGURE}
    is_alike = len(words) >= max(HEADLINE_TERMS, MOST * max(len(one.title), len(other.title)))
    return is_alike and (days or 0) <= 1 and _share(one.terms, other.terms) >= SOME


def _share(one: frozenset[object], other: frozenset[object]) -> float:
    return len(one & other) / max(min(len(one), len(other)), 1)


def _names_another(one: _Gist, other: _Gist) -> bool:
    """As notices from one template do, each about another company."""
    return bool(one.subjects - other.title - other.terms)


def _gist(article: Article, language: str) -> _Gist:
    return _gist_of(article.title, article.text[:COMPARED_CHARACTERS], language)


@lru_cache(64)
def _gist_of(title: str, text: str, language: str) -> _Gist:
    head, body = (
        [FIGURE if is_number(term, language) else term for term in terms(part, language)]
        for part in (title, text)
    )
    opening = [term for term in head or body[:OPENING_TERMS] if term != FIGURE]
    is_rare = (rarities(word_ids(opening)) >= RARE) & (language == ENGLISH)
    subjects = frozenset(term for term, rare in zip(opening, is_rare, strict=True) if rare)
    is_table = body.count(FIGURE) >= max(TABLE_FIGURES, TABLE_SHARE * len(body))
    pairs, first = frozenset(pairwise(body)), frozenset(pairwise(body[:OPENING_TERMS]))
    return _Gist(frozenset(head), frozenset(body), pairs, first, subjects, is_table)
