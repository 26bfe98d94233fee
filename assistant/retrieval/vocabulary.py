"""What the library knows of each word of a question: how common it is, and if it is a name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from assistant.lang.words import terms
from assistant.library import Library, Scope, searching
from assistant.models.gazetteer import Kind, places_named
from assistant.models.lexicon import load_table, meanings, rarities, word_ids
from assistant.retrieval.subject import NAME_SHARE
from assistant.stories.profiles import TERM, hashed

WORD = re.compile(r"\w+(?:[&.]\w+)*(?:['’]\w+)?")
MOST_WORDS = 40
NEIGHBOURS = 12
COMMON = 0.33  # rarity


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    term: str
    articles: int  # that use it
    is_name: bool
    is_place: bool

    @property
    def is_telling(self) -> bool:
        """A name that picks out a subject, as "President" and "South" do not."""
        is_rare = rarities(word_ids([self.term]))[0] > COMMON or self.term == "usa"
        return self.is_name and bool(is_rare or self.is_place)

    @property
    def is_english(self) -> bool:
        return bool(meanings(word_ids([self.term])).any())


def look_up(library: Library, text: str, scope: Scope) -> list[Word]:
    """Its content words, in order."""
    spelt = [(word, own[0]) for word in WORD.findall(text) if (own := terms(word))][:MOST_WORDS]
    counts = frequencies(library, [term for _, term in spelt], scope)
    found = []
    for (word, term), (articles, as_name) in zip(spelt, counts.T.tolist(), strict=True):
        places = places_named(word.title()) or places_named(word.upper())
        if articles:
            is_name = as_name > NAME_SHARE * articles or term == "usa"
        else:
            is_marked = word[0].isupper() and not (text.startswith(word) or text.istitle())
            is_known = any(place.kind <= Kind.REGION for place in places)
            is_name = is_marked or is_known or _is_like_names(library, term, scope)
        is_place = any(place.kind <= Kind.CITY or not articles for place in places)
        found.append(Word(word, term, articles, is_name, is_name and is_place))
    return found


def is_one_subject(library: Library, names: Sequence[Word], scope: Scope) -> bool:
    """As "Chrysler" is, and neither "Red", which is a word too, nor a place."""
    if places_named(" ".join(name.text for name in names).title()):
        return False
    return any(_is_like_names(library, name.term, scope) for name in names)


def frequencies(library: Library, stems: Sequence[str], scope: Scope) -> NDArray[np.int64]:
    """Two rows: how many articles hold each stem, in any language, and how many as a name."""
    with searching(library, Scope(scope.owners)) as searcher:
        each = (searcher.frequencies(hashed(stems, one)) for one in searcher.languages())
        return sum(each, np.zeros((2, len(stems)), np.int64))


def _is_like_names(library: Library, term: str, scope: Scope) -> bool:
    """The lexicon lacks it, or its neighbours there are names."""
    table, meaning = load_table("word_meanings"), meanings(word_ids([term]))[0]
    if not meaning.any():
        return True
    nearest = table.ids[np.argsort(-table.rows @ meaning, kind="stable")[:NEIGHBOURS]]
    with searching(library, Scope(scope.owners)) as searcher:
        articles, as_name = searcher.frequencies(nearest.astype(TERM))
    return bool(2 * (as_name > NAME_SHARE * articles).sum() > (articles > 0).sum())
