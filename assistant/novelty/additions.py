"""What a sentence has that known ones lack, where that can be told exactly."""

from collections.abc import Sequence

from assistant.lang.languages import ENGLISH
from assistant.lang.lists import word_set
from assistant.novelty.claims import Claim, Mood
from assistant.novelty.figures import Figure
from assistant.novelty.statements import Statement
from assistant.novelty.times import Grain
from assistant.novelty.tokens import Token
from assistant.novelty.vocabulary import PLACING, opposites

SYMMETRIC = word_set(", ; and or with meet met is was of")


def added_figures(claim: Claim, known: Sequence[Claim]) -> list[Figure]:
    figures = [figure for other in known for figure in other.figures]
    return [own for own in claim.figures if not (own.converts or any(map(own.repeats, figures)))]


def adds_time(candidate: Statement, known: Sequence[Statement]) -> bool:
    """The weekday of an event that the user has heard of is no news; that of a plan is."""
    unknown = set.intersection(*(set(candidate.times_beyond(statement)) for statement in known))
    if not unknown:
        return False
    return (
        candidate.looks_ahead
        or candidate.has_other_time(known[0])
        or candidate.postdates(known[0])
        or any(time.grain not in (Grain.DAY, Grain.SPAN) for time in unknown)
    )


def flips_negation(claim: Claim, other: Claim) -> bool:
    return bool(affirmed(claim, other) or affirmed(other, claim))


def affirmed(claim: Claim, denial: Claim) -> set[str]:
    """The terms that the other denies, and the claim does not."""
    return (denial.under(Mood.DENIED, reach=1) & claim.terms) - claim.under(Mood.DENIED)


def reversed_terms(claim: Claim, other: Claim) -> set[str]:
    """The claim's words whose opposites the other has in their place."""
    if claim.language != ENGLISH:
        return set()
    own, theirs = claim.words - other.words, other.words - claim.words
    return {word for word in own if not theirs.isdisjoint(opposites(word))}


def swaps_roles(claim: Claim, other: Claim) -> bool:
    """As "A sued B" does to "B sued A", and "from A to B" to "from B to A"."""
    own, theirs = _relations(claim), _relations(other)
    return any((last, link, first) in theirs for first, link, last in own - theirs)


def _relations(claim: Claim) -> set[tuple[str, str, str]]:
    """Each two terms or names, with the few words that link them."""
    named = {term: name.terms[-1] for name in claim.names for term in name.terms}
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
