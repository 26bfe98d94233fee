"""The names in a sentence, told by their capitals."""

import re
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from itertools import groupby

from assistant.lang.en.speech import ATTRIBUTIONS
from assistant.lang.languages import ENGLISH
from assistant.lang.lists import word_set
from assistant.models.lexicon import load_table, word_ids
from assistant.novelty.tokens import Token, Tokens, clause_after, clause_before

USUALLY = 0.7  # where any word would have a capital, a name is one that usually has it
PEOPLES = re.compile(r"(?<=\w{3})(?:ian|an|ia|ish|es|a|e|i|y)$")  # "Syria" and "Syrian"
SPEAKER_WORDS = 6
TITLES = word_set("dr sen gov rep gen lt col sgt capt prof sir inc corp co ltd plc jr")


@dataclass(frozen=True, slots=True)
class Name:
    terms: tuple[str, ...]
    speaks: bool
    opens: bool  # it begins the sentence, and so is likely its subject

    @property
    def initials(self) -> str:
        letters = "".join(term[0] for term in self.terms)
        return "usa" if letters == "us" else letters

    def is_among(self, names: Iterable["Name"], terms: Set[str]) -> bool:
        """Whether it is, in whole or in short, one of those names, or made of those terms."""
        own = [term for term in self.terms if not _has_form(term, terms)]
        return not own or any(self._extends(name) for name in names)

    def _extends(self, other: "Name") -> bool:
        own, theirs = self.terms, other.terms
        abbreviated = own == (other.initials,) or theirs == (self.initials,)
        return abbreviated or own[-len(theirs) :] == theirs or own[: len(theirs)] == theirs


def read_names(tokens: Tokens, language: str) -> Iterator[Name]:
    terms = [token for token in tokens if token.term]
    is_headline = len(terms) > 2 and all(token.capital for token in terms)

    def is_name(at: int) -> bool:
        token = tokens[at]
        if not (token.capital and token.term) or token.word in TITLES:
            return False
        if tokens[at - 1].word == "the" and not tokens[at + 1].capital and not token.acronym:
            return _capital_share(token, language) == 1  # not "the West" or "the Government"
        if is_headline or tokens[at - 1].word in ";:":
            return _capital_share(token, language) > USUALLY or (token.acronym and not is_headline)
        return True

    for named, run in groupby(range(len(tokens)), is_name):
        if named:
            places = list(run)
            around = clause_before(tokens, places[0]), clause_after(tokens, places[-1])
            speaks = any(
                t.word in ATTRIBUTIONS for t in (*around[0][:3], *around[1][:SPEAKER_WORDS])
            )
            yield Name(tuple(tokens[at].term for at in places), speaks, places[0] <= 2)


def _capital_share(token: Token, language: str) -> float:
    """Of its uses inside a sentence; 1 unless it is known as an ordinary word."""
    if language != ENGLISH:
        return 1
    return round(float(load_table("word_capitals")[word_ids([token.term])][0, 0]), 2)


def _has_form(term: str, terms: Set[str]) -> bool:
    if term in terms:
        return True
    root = PEOPLES.sub("", term)
    return any(root in (other, PEOPLES.sub("", other)) for other in terms if other.startswith(root))
