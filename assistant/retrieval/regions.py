"""A region finds its countries, and a country its other names: "Britain" is also "U.K."."""

import re
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from assistant.lang.en.regions import Region, region_in, regions_in
from assistant.lang.words import terms
from assistant.models.gazetteer import places_named, spellings_of
from assistant.models.lexicon import rarities, word_ids
from assistant.retrieval.expansion import FORM_SIMILARITY
from assistant.retrieval.subject import Subject
from assistant.stories.places import countries_in
from assistant.stories.profiles import Terms, hashed_terms


@lru_cache(1000)
def areas_in(topic: str) -> tuple[Region, ...]:
    """Its region, or else each country that it names, as a region of one."""
    if region := region_in(topic):
        return (region,)
    # Only by their own names and demonyms, since in lower case a city is often a plain word.
    named = countries_in(topic.replace("-", ", ").title()) | countries_in(topic)
    spelt = ((_spelling(country, topic), country) for country in sorted(named))
    return tuple(Region(words, frozenset([country])) for words, country in spelt if words)


def with_countries(subject: Subject, topic: str) -> Subject:
    """Each word of an area's name may then be met by any name of its countries."""
    for area in areas_in(topic):
        own, countries = hashed_terms(area.words), _terms_of(area.countries)
        widened = [
            replace(term, expansions=countries | term.expansions) if term.id in own else term
            for term in subject.terms
        ]
        subject = replace(subject, terms=widened)
    return subject


def wordings(topic: str, opening: str, place: str) -> list[str]:
    """With its area put as each of its countries that an article names, in the article's words.

    The model's own geography is poor, so a region stays only if the article names that.
    """
    region = region_in(topic)
    stays = not region or any(one.countries <= region.countries for one in regions_in(opening))
    narrowed = (
        topic.replace(area.words, _spelling(country, opening) or country)
        for area in areas_in(topic)
        for country in sorted(_named(opening, place) & area.countries)
    )
    return list(dict.fromkeys([*[topic] * stays, *narrowed]))


def is_elsewhere(topic: str, opening: str, place: str, held: Terms) -> bool:
    """It is of other countries, and none of the terms `held` by its text names the topic's."""
    wanted = frozenset(country for area in areas_in(topic) for country in area.countries)
    if region_in(topic) or not wanted or np.isin([*_terms_of(wanted)], held).any():
        return False
    named = _named(opening, place)
    return bool(named) and named.isdisjoint(wanted)


def _named(opening: str, place: str) -> set[str]:
    return countries_in(opening) | {found.country for found in places_named(place)[:1]}


def _spelling(country: str, text: str) -> str:
    """The first in the text, or nothing."""
    names = "|".join(map(re.escape, sorted(spellings_of(country), key=len, reverse=True)))
    found = re.search(rf"(?<!\w)(?:{names})(?!\w)", text, re.IGNORECASE)
    return found[0] if found else ""


@cache
def _terms_of(countries: frozenset[str]) -> dict[int, float]:
    """Of each name and demonym, only its rarest word: "Zealand", and not "New"."""
    names = (name for c in countries for name in spellings_of(c))
    rarest = (ids[rarities(ids).argmax()] for name in names if len(ids := word_ids(terms(name))))
    return dict.fromkeys(map(int, rarest), FORM_SIMILARITY)
