"""What a sentence has that known ones lack, where that can be told exactly."""

from collections.abc import Sequence
from itertools import combinations, product

from assistant.facts.claims import Claim
from assistant.facts.figures import Figure
from assistant.facts.mentions import MOST_FIGURES, vector
from assistant.facts.statements import Statement
from assistant.facts.times import Grain
from assistant.facts.tokens import Token
from assistant.lang.lists import word_set

SWAPPED_FROM = 0.3  # by how much the contexts fit better crosswise
SYMMETRIC = word_set(", ; and or with meet met is was of")
PLACING = word_set("in at on near off outside")


def added_figures(claim: Claim, known: Sequence[Claim]) -> list[Figure]:
    figures = [figure for other in known for figure in other.figures]
    return [own for own in claim.figures if not (own.converts or any(map(own.repeats, figures)))]


def adds_time(candidate: Statement, known: Sequence[Statement]) -> bool:
    """The weekday of an event that the user has heard of is no news; that of a plan is."""
    unknown = set.intersection(*(set(candidate.times_beyond(statement)) for statement in known))
    if not unknown:
        return False
    return (
        candidate.claim.looks_ahead
        or candidate.has_other_time(known[0])
        or candidate.postdates(known[0])
        or any(time.grain not in (Grain.DAY, Grain.SPAN) for time in unknown)
    )


def swaps_figures(claim: Claim, other: Claim) -> bool:
    """As "killed 12 and injured 9" does to "killed 9 and injured 12"."""
    shared = [
        (vector(claim, own.span), vector(other, theirs.span))
        for own, theirs in product(claim.figures[:MOST_FIGURES], other.figures[:MOST_FIGURES])
        if own.is_quantity and (own.amount, own.unit) == (theirs.amount, theirs.unit)
    ]
    pairs = combinations(shared, 2)
    is_distinct = len({figure.amount for figure in claim.figures}) == len(claim.figures)
    return is_distinct and any((a - b) @ (c - d) < -SWAPPED_FROM for (a, c), (b, d) in pairs)


def swaps_roles(claim: Claim, other: Claim) -> bool:
    """As "A sued B" does to "B sued A", and "from A to B" to "from B to A"."""
    own, theirs = _relations(claim), _relations(other)
    return any((last, link, first) in theirs for first, link, last in own - theirs)


def _relations(claim: Claim) -> set[tuple[str, str, str]]:
    """Each two terms or names, with the few words that link them."""
    named = {term: name[-1] for name in claim.names for term in name}
    words = [t for t in claim.tokens if t.word not in ("the", "a", "an", "has", "have", "had")]
    units = [named.get(token.term, token.term or token.word) for token in words]
    relations = set()
    for start, first in enumerate(words):
        for end in range(start + 2, min(start + 5, len(words))):
            link = units[start + 1 : end]
            is_directed = SYMMETRIC.isdisjoint(link) and not (link[0] in PLACING and link[1:])
            if is_directed and _is_party(first) and _is_party(words[end]):
                relations.add((units[start], " ".join(link), units[end]))
    return relations


def _is_party(token: Token) -> bool:
    return bool(token.term) or token.word[0].isdecimal()
