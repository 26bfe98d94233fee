"""The details that make a sentence news, however much of it is known."""

from collections.abc import Sequence
from itertools import pairwise

from assistant.lang.en.speech import ATTRIBUTIONS
from assistant.lang.languages import ENGLISH
from assistant.lang.lists import word_set
from assistant.novelty.claims import TENTATIVE, Claim, Mood
from assistant.novelty.developments import adds_development, adds_finding
from assistant.novelty.statements import Statement
from assistant.novelty.swaps import contrasts, drops_reservation
from assistant.novelty.times import Grain
from assistant.novelty.tokens import Token, clause_after, terms_of
from assistant.novelty.vocabulary import EVENTS, PLACING, opposites, senses_of

SYMMETRIC = word_set(", ; and or with meet met is was of")


def adds_detail(candidate: Statement, known: Sequence[Statement]) -> bool:
    """`known` holds the nearest statement first, then those that supply the rest of the words."""
    claim, claims = candidate.claim, [statement.claim for statement in known]
    return (
        adds_figure(claim, claims)
        or adds_name(claim, claims)
        or adds_event(claim, claims)
        or adds_development(claim, claims)
        or adds_finding(claim, claims)
        or adds_clause(claim, claims)
        or adds_time(candidate, known)
        or shifts_mood(claim, claims)
        or bool(reversed_terms(claim, claims[0]))
        or swaps_roles(claim, claims[0])
        or contrasts(claim, claims[0])
        or drops_reservation(claim, claims[0])
    )


def adds_figure(claim: Claim, known: Sequence[Claim]) -> bool:
    figures = [figure for other in known for figure in other.figures]
    return not all(any(map(figure.repeats, figures)) for figure in claim.figures)


def adds_name(claim: Claim, known: Sequence[Claim]) -> bool:
    return not all(
        any(name.is_among(other.names, other.terms) for other in known) for name in claim.names
    )


def adds_event(claim: Claim, known: Sequence[Claim]) -> bool:
    added = claim.terms.difference(*(other.terms for other in known))
    return claim.language == ENGLISH and not added.isdisjoint(senses_of(EVENTS))


def adds_clause(claim: Claim, known: Sequence[Claim]) -> bool:
    """The first, or one joined by "and" or "but", of which no word is known."""
    for at, token in enumerate(claim.tokens):
        if at == 0 or token.word in ("and", "but"):
            clause = clause_after(claim.tokens, at)
            terms, attributes = terms_of(clause), any(word.word in ATTRIBUTIONS for word in clause)
            # One word will do if nothing made way for it: "toasters and kettles".
            is_enough = len(terms) > (0 if at and known[0].terms <= claim.terms else 1)
            if is_enough and not attributes and all(k.terms.isdisjoint(terms) for k in known):
                return True
    return False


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


def shifts_mood(claim: Claim, known: Sequence[Claim]) -> bool:
    """Whether something denied, planned or doubted on one side is not so on the other."""
    for moods in ((Mood.DENIED,), TENTATIVE):
        own, theirs = claim.under(*moods), set().union(*(other.under(*moods) for other in known))
        if any(lifts(claim, other, *moods) for other in known):
            return True
        # One side may tell plainly, by another verb, what the other qualifies.
        if not own and any(_restates_object(claim, other, moods) for other in known):
            return True
        if own and not theirs and (Mood.DENIED in moods or lifts(known[0], claim, *moods)):
            return True
    hardened = known[0].under(Mood.DOUBTED, reach=1) - claim.under(Mood.DOUBTED)
    return bool(
        lifts(known[0], claim, Mood.DENIED) or hardened & claim.under(Mood.PLANNED, reach=1)
    )


def _restates_object(claim: Claim, other: Claim, moods: Sequence[Mood]) -> bool:
    verbs = other.under(*moods, reach=1)
    return verbs.isdisjoint(claim.terms) and bool(other.under(*moods, reach=2) & claim.terms)


def lifts(claim: Claim, other: Claim, *moods: Mood) -> set[str]:
    """The terms that the other puts in such a mood, and the claim does not."""
    lifted = (other.under(*moods, reach=1) & claim.terms) - claim.under(*moods)
    if lifted and Mood.DENIED not in moods:  # "to strike" does not say that it has happened
        lifted -= {token.term for before, token in pairwise(claim.tokens) if before.word == "to"}
    return lifted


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
