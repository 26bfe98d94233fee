"""What a sentence claims, in the parts that the novelty test compares."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from assistant.lang.languages import ENGLISH
from assistant.novelty.figures import Figure, read_figures
from assistant.novelty.names import Name, read_names
from assistant.novelty.times import Time, read_times
from assistant.novelty.tokens import Token, Tokens, clause_after, phrase, terms_of, tokenize
from assistant.novelty.vocabulary import DOUBTS, PLANS, PLANS_TO, negations

SCOPE_TERMS = 4
ALIKE = 0.6
SMALL_COUNT = 12
SPECIFIC = 11
CACHED_CLAIMS = 10_000


class Mood(Enum):
    DENIED = auto()
    PLANNED = auto()
    DOUBTED = auto()


TENTATIVE = (Mood.PLANNED, Mood.DOUBTED)


@dataclass(frozen=True, slots=True)
class Qualifier:
    mood: Mood
    scope: tuple[str, ...]  # the terms that it governs, nearest first


@dataclass(frozen=True, slots=True, eq=False)
class Claim:
    text: str
    language: str
    tokens: tuple[Token, ...]
    terms: frozenset[str]  # apart from the words of its figures, dates and qualifiers
    keys: frozenset[str]  # to find it by: its terms and the values of its figures
    figures: tuple[Figure, ...]
    times: tuple[Time, ...]
    names: tuple[Name, ...]
    qualifiers: tuple[Qualifier, ...]
    spellings: dict[Figure | Time, str]  # the words of each

    @property
    def is_specific(self) -> bool:
        """Whether its names and figures could hardly be true of another event as well."""
        details = len(self.names) + sum(figure.value > SMALL_COUNT for figure in self.figures)
        return details > 0 and len(self.terms) + 4 * details >= SPECIFIC

    @property
    def words(self) -> set[str]:
        return {token.term or token.word for token in self.tokens}

    def names_beyond(self, other: "Claim") -> list[Name]:
        """Apart from those of speakers, who may differ while the matter is the same."""
        return [n for n in self.names if not n.speaks and not n.is_among(other.names, other.terms)]

    def under(self, *moods: Mood, reach: int | None = None) -> set[str]:
        """The terms in such a mood. The first in each qualifier's reach is mostly its verb."""
        return {term for q in self.qualifiers if q.mood in moods for term in q.scope[:reach]}


@lru_cache(CACHED_CLAIMS)
def read_claim(text: str, language: str) -> Claim:
    tokens = tokenize(text, language)
    times = list(read_times(tokens)) if language == ENGLISH else []
    taken = {at for _, places in times for at in places}
    figures = list(read_figures(tokens, frozenset(taken), language))
    taken.update(at for _, places in figures for at in places)
    moods = {
        at: mood
        for at in range(1, len(tokens) - 1)
        if at not in taken and (mood := _mood(tokens, at, language))
    }
    taken.update(moods)
    rest = tuple([Token(t.word) if at in taken else t for at, t in enumerate(tokens)])
    terms = frozenset(terms_of(rest))
    values: list[tuple[Figure | Time, range]] = [*figures, *times]
    return Claim(
        text,
        language,
        rest,
        terms,
        terms.union(str(figure.value) for figure, _ in figures) or frozenset([text]),
        tuple(figure for figure, _ in figures),
        tuple(time for time, _ in times),
        tuple(read_names(rest, language)),
        tuple(Qualifier(mood, _scope(rest, at)) for at, mood in moods.items()),
        {value: phrase(tokens, at.start, at.stop) for value, at in values},
    )


def likeness(own: frozenset[str], theirs: frozenset[str]) -> float:
    """Mostly the share of the shorter that is in the longer, since sentences gain clauses."""
    fewer, more = sorted((len(own), len(theirs)))
    return len(own & theirs) / (0.75 * fewer + 0.25 * more or 1)


def _mood(tokens: Tokens, at: int, language: str) -> Mood | None:
    word, following = tokens[at].word, tokens[at + 1].word
    if word in negations(language):
        return None if following in ("only", "just") or following.isdecimal() else Mood.DENIED
    if language != ENGLISH:
        return None
    to_come = following == "to" and word in PLANS_TO
    if word in PLANS or to_come or (word, following) == ("to", "be"):
        return Mood.PLANNED
    is_month = at == 1 and word == "may"
    return Mood.DOUBTED if word in DOUBTS and not is_month else None


def _scope(tokens: Tokens, at: int) -> tuple[str, ...]:
    """At the end of its clause, as in German, a qualifier governs what went before."""
    terms = terms_of(clause_after(tokens, at)) or terms_of(tokens[:at])[::-1]
    return tuple(terms[:SCOPE_TERMS])
