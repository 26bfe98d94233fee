"""A region finds its countries: "Scandinavian banks" is also "Sweden banks", and so on."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np

from assistant.lang.en.regions import region_in, regions_in
from assistant.lang.words import terms
from assistant.models.gazetteer import places_named, spellings_of
from assistant.models.lexicon import rarities, word_ids
from assistant.retrieval.expansion import FORM_SIMILARITY
from assistant.retrieval.subject import Subject
from assistant.stories.places import countries_in
from assistant.stories.profiles import Terms, hashed_terms


def with_countries(subject: Subject, topic: str) -> Subject:
    """Each word of the region's name may then be met by any of its countries."""
    if not (region := region_in(topic)):
        return subject
    own, countries = hashed_terms(region.words), _terms_of(region.countries)
    widened = [
        replace(term, expansions=countries | term.expansions) if term.id in own else term
        for term in subject.terms
    ]
    return replace(subject, terms=widened)


def wordings(topic: str, opening: str, place: str) -> list[str]:
    """With its region narrowed to each country that an article names, or left if it names that.

    The model's own geography is poor, so an article that names neither gets none.
    """
    if not (region := region_in(topic)):
        return [topic]
    named = _named(opening, place) & region.countries
    narrowed = [topic.replace(region.words, each) for each in sorted(named)]
    return [topic] * any(
        found.countries <= region.countries for found in regions_in(opening)
    ) + narrowed


def is_elsewhere(topic: str, opening: str, place: str, held: Terms) -> bool:
    """It is of other countries, and none of the terms `held` by its text names the topic's."""
    if region_in(topic) or not (wanted := _countries_of(topic)):
        return False
    if np.isin([*_terms_of(wanted)], held).any():
        return False
    named = _named(opening, place)
    return bool(named) and named.isdisjoint(wanted)


@lru_cache(1000)
def _countries_of(topic: str) -> frozenset[str]:
    """Only by their own names and demonyms, since in lower case a city is often a plain word."""
    own = hashed_terms(topic).tolist()
    named = countries_in(topic.replace("-", ", ").title())
    return frozenset(each for each in named if _terms_of(frozenset([each])).keys() & own)


def _named(opening: str, place: str) -> set[str]:
    return countries_in(opening) | {found.country for found in places_named(place)[:1]}


@cache
def _terms_of(countries: frozenset[str]) -> dict[int, float]:
    """Of each name and demonym, only its rarest word: "Zealand", and not "New"."""
    names = (name for c in countries for name in spellings_of(c))
    rarest = (ids[rarities(ids).argmax()] for name in names if len(ids := word_ids(terms(name))))
    return dict.fromkeys(map(int, rarest), FORM_SIMILARITY)
