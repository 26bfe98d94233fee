"""Whether a text is a new version of another at the same address, or a different article.

When in doubt it is a different one: a second article costs a repeat, and a wrong revision costs
the first article.
"""

from dataclasses import replace
from difflib import get_close_matches
from itertools import pairwise

from assistant.articles import Article
from assistant.dates import days_between
from assistant.lang.languages import ENGLISH
from assistant.revisions.gists import (
    FIGURE,
    GROWTH,
    MOST,
    NEARLY_ALL,
    RESPELT,
    SOME,
    Gist,
    Pair,
    gist,
)
from assistant.revisions.identity import is_page
from assistant.revisions.instalments import is_next_instalment

HEADLINE_TERMS = 3
LONGEST_LIFE = 7  # days for which a page is still rewritten under one headline
REWRITTEN = 2  # days for which it may change both its headline and much of its text
NOTICE_PAIRS = 40  # a shorter text may be a daily notice, with only its figures changed
SLOT_TERMS = 8  # a longer gap in the frame has been rewritten, not filled in


def resembles(new: Article, old: Article, is_shared: bool, came_later: bool = False) -> bool:
    """`is_shared` says that the address is known to hold different articles."""
    one, other = (gist(article, old.language or ENGLISH) for article in (new, old))
    days = days_between(new.date, old.date)
    # A page seldom holds another article, nor does a file or a record on the same day.
    if not is_shared and (is_page(new) or (new.address and days == 0)):
        is_alike = any(test(one, other, days) for test in (_share_text, _share_headline, _retitles))
    else:  # a home page, or "N/A", says nothing
        is_alike = _nearly_repeats(one, other, days, bool(new.address) and not is_shared)
    if not is_alike or _only_adds(new, old):
        return is_alike
    return not (_fill_one_template(one, other, days) or is_next_instalment(new, old, came_later))


def adds_figure(new: Article, old: Article) -> bool:
    one, other = (gist(article, old.language or ENGLISH) for article in (new, old))
    return bool(one.figures - other.figures)


def _only_adds(new: Article, old: Article) -> bool:
    """As a live page does, above or below. Then nothing can be lost."""
    return set(old.text.splitlines()) <= set(new.text.splitlines())


def _nearly_repeats(one: Gist, other: Gist, days: int | None, has_own_address: bool) -> bool:
    if has_own_address and not days and _share_headline(one, other, days):
        return True
    is_retitled = one.title and other.title and one.title != other.title
    if is_retitled and (one.is_table or not has_own_address):
        return False
    is_notice = min(len(one.pairs), len(other.pairs)) < NOTICE_PAIRS
    return _share(one.pairs, other.pairs) >= MOST and not (days and is_notice)


def _fill_one_template(new: Gist, old: Gist, days: int | None) -> bool:
    """Each is about a party, a matter or a day that the other is not."""
    ours, theirs = _own_subjects(new, old), _own_subjects(old, new)
    if _own_parties(new, old) and _own_parties(old, new):
        return True
    if _opens_apart(new, old) and _opens_apart(old, new):  # they share a heading or a footer
        return True
    # A story that develops overnight has a new dateline too.
    is_periodic = days and (days > REWRITTEN or len(new.terms) < GROWTH * len(old.terms))
    return bool(
        (is_periodic and new.dates - old.dates and old.dates - new.dates)
        or _slots(new, old, ours) & _slots(old, new, theirs)
    )


def _opens_apart(one: Gist, other: Gist) -> bool:
    opening = {term for pair in one.opening for term in pair} - {FIGURE}
    return len(opening) > HEADLINE_TERMS and len(opening & (other.title | other.terms)) < 2


def _slots(one: Gist, other: Gist, subjects: set[str]) -> set[Pair]:
    """Where the subjects stand: between which two terms of the frame that both leads share."""
    frame = set(pairwise(other.lead))
    slots, start, gap = set(), "", list[str]()
    for before, term, after in zip(one.lead, one.lead[1:], (*one.lead[2:], ""), strict=False):
        if not term or (term != FIGURE and frame & {(before, term), (term, after)}):
            if len(gap) <= SLOT_TERMS and subjects.intersection(gap):
                slots.add((start, term))
            start, gap = term, []
        else:
            gap.append(term)
    return slots


def _own_parties(one: Gist, other: Gist) -> set[str]:
    """The names in its headline that the other does not lead with. It may list its rivals below."""
    return _own_subjects(one, replace(other, terms=frozenset(other.lead))) & one.headlined


def _own_subjects(one: Gist, other: Gist) -> set[str]:
    """A name that is only spelt otherwise is the same name, corrected."""
    return {
        term
        for term in one.subjects - other.title - other.terms
        if not any(
            (term + alike).isalpha() and {term, alike} & (one.unknown | other.unknown)
            for alike in get_close_matches(term, other.subjects - one.terms, cutoff=RESPELT)
        )
    }


def _share_text(one: Gist, other: Gist, days: int | None) -> bool:
    """Most of it, or some with an opening: press releases share their last paragraphs."""
    opening = max(_share(one.opening, other.pairs), _share(other.opening, one.pairs))
    shared = _share(one.pairs, other.pairs)
    return shared >= NEARLY_ALL or (min(shared, opening) >= SOME and (days or 0) <= REWRITTEN)


def _share_headline(one: Gist, other: Gist, days: int | None) -> bool:
    """One that is of this news, unlike "Update" or "Morning briefing"."""
    words = one.title - {FIGURE}
    if one.title != other.title or (days or 0) > LONGEST_LIFE:
        return False
    is_specific = len(words) >= HEADLINE_TERMS and not days
    return is_specific or bool(words & one.terms and words & other.terms)


def _retitles(one: Gist, other: Gist, days: int | None) -> bool:
    """As a breaking story is rewritten: much the same headline, over a text on the same matter."""
    words = (one.title & other.title) - {FIGURE}
    is_alike = len(words) >= max(HEADLINE_TERMS, MOST * max(len(one.title), len(other.title)))
    return is_alike and (days or 0) <= 1 and _share(one.terms, other.terms) >= SOME


def _share(one: frozenset[object], other: frozenset[object]) -> float:
    return len(one & other) / max(min(len(one), len(other)), 1)
