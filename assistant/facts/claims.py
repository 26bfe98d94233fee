"""What a sentence claims, as far as that can be read exactly."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, takewhile

from assistant.facts.figures import Figure, read_figures
from assistant.facts.times import Time, read_times
from assistant.facts.tokens import Token, Tokens, phrase, terms_of, tokenize
from assistant.lang.en.future import TO_COME
from assistant.lang.languages import ENGLISH
from assistant.lang.negations import negations
from assistant.models.lexicon import rarities, word_ids

SCOPE_TERMS = 4  # that a negation governs
SMALL_COUNT = 12
SPECIFIC = 11
NAME_FROM = 0.8  # rarity, where any word would have a capital
CACHED_CLAIMS = 20_000


@dataclass(frozen=True, eq=False)
class Claim:
    text: str
    language: str
    tokens: tuple[Token, ...]
    terms: frozenset[str]  # apart from the words of its figures, dates and negations
    keys: frozenset[str]  # to find it by: its terms and the values of its figures
    figures: tuple[Figure, ...]
    times: tuple[Time, ...]
    denials: tuple[tuple[str, ...], ...]  # the terms that each negation governs, nearest first
    spellings: dict[Figure | Time, str]  # the words of each

    @property
    def looks_ahead(self) -> bool:
        return bool(TO_COME.search(self.text))

    @cached_property
    def names(self) -> list[list[str]]:
        """The terms of each."""
        worded = [token for token in self.tokens if token.term]
        unsure = worded if all(token.capital for token in worded) else self.tokens[1:2]
        rare = rarities(word_ids(token.term for token in unsure)) >= NAME_FROM
        common = {token for token, is_rare in zip(unsure, rare, strict=True) if not is_rare}
        runs = groupby(self.tokens, lambda t: bool(t.capital and t.term and t not in common))
        return [terms_of(list(run)) for is_name, run in runs if is_name]

    @property
    def is_specific(self) -> bool:
        """Whether its names and figures could hardly be true of another event as well."""
        details = len(self.names) + sum(figure.value > SMALL_COUNT for figure in self.figures)
        return details > 0 and len(self.terms) + 4 * details >= SPECIFIC

    def denied(self, reach: int | None = None) -> set[str]:
        return {term for scope in self.denials for term in scope[:reach]}


@lru_cache(CACHED_CLAIMS)
def read_claim(text: str, language: str) -> Claim:
    tokens = tokenize(text, language)
    times = list(read_times(tokens)) if language == ENGLISH else []
    taken = {at for _, places in times for at in places}
    figures = list(read_figures(tokens, frozenset(taken), language))
    denying = [at for at in range(1, len(tokens) - 1) if _denies(tokens, at, language)]
    taken.update(denying, *(places for _, places in figures))
    rest = tuple([Token(t.word, "", *t[2:]) if at in taken else t for at, t in enumerate(tokens)])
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
        tuple(_scope(rest, at) for at in denying),
        {value: phrase(tokens, at.start, at.stop) for value, at in values},
    )


def _denies(tokens: Tokens, at: int, language: str) -> bool:
    following = tokens[at + 1].word
    is_idiom = following in ("only", "just") or following.isdecimal()
    return tokens[at].word in negations(language) and not is_idiom


def _scope(tokens: Tokens, at: int) -> tuple[str, ...]:
    """At the end of its clause, as in German, a negation governs what went before."""
    clause = list(takewhile(lambda token: token.word.isalnum(), tokens[at + 1 :]))
    return tuple((terms_of(clause) or terms_of(tokens[:at])[::-1])[:SCOPE_TERMS])
