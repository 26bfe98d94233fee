"""Whether two statements give different figures for one quantity and one period."""

from collections.abc import Iterator

from assistant.novelty.claims import ALIKE, TENTATIVE, Claim, likeness
from assistant.novelty.figures import AGE, COUNT, LABEL, Figure
from assistant.novelty.statements import Statement
from assistant.novelty.swaps import contrasts
from assistant.novelty.times import Grain, is_later
from assistant.novelty.tokens import terms_of
from assistant.novelty.vocabulary import DEALINGS, OUTCOMES, REGIONS, TOTALS, senses_of

SAME_EVENT = 0.35
LARGEST_PART = 0.7
MOST_FIGURES, MOST_DIFFERENCES = 12, 2  # beyond these, sentences are rather rows of a table


def gives_other_figure(statement: Statement, other: Statement) -> bool:
    if max(len(statement.claim.figures), len(other.claim.figures)) > MOST_FIGURES:
        return False
    if _names_other_period(statement, other) or _names_other_period(other, statement):
        return False
    return any(
        _is_same_toll(statement, other, own, theirs)
        if own.outcome
        else _is_same_measure(statement, other, own, theirs)
        for own, theirs in _rivals(statement.claim, other.claim)
        if not _is_part(statement, own, other, theirs)
        and not _is_part(other, theirs, statement, own)
    )


def sides_with(statement: Statement, other: Statement, against: Statement) -> bool:
    """Whether a figure in which it differs from the one is already the other's."""
    return any(
        (own.outcome, own.unit) == (theirs.outcome, theirs.unit)
        and own.repeats(theirs)
        and bool(own.outcome or own.nearby & theirs.nearby)
        for own, _ in _rivals(statement.claim, against.claim)
        for theirs in other.claim.figures
    )


def _rivals(claim: Claim, known: Claim) -> Iterator[tuple[Figure, Figure]]:
    """The pairs of one kind that differ by more than rounding."""
    theirs = unmatched(known, claim)
    for a in unmatched(claim, known):
        for b in theirs:
            one_kind = (a.unit, a.outcome) == (b.unit, b.outcome) and a.unit not in (LABEL, AGE)
            if one_kind and a.differs_from(b) and _is_forecast(claim, a) == _is_forecast(known, b):
                yield a, b


def unmatched(claim: Claim, other: Claim) -> list[Figure]:
    current = [figure for figure in other.figures if not figure.former]
    return [
        f
        for f in claim.figures
        if not (f.former or f.converts) and not any(map(f.repeats, current))
    ]


def _is_forecast(claim: Claim, figure: Figure) -> bool:
    return not figure.nearby.isdisjoint(claim.under(*TENTATIVE, reach=1))


def _names_other_period(statement: Statement, other: Statement) -> bool:
    """As the toll of "the 1998 flood" does beside this week's."""
    return any(time.grain in (Grain.YEAR, Grain.SPAN) for time in statement.times_beyond(other))


def _is_part(statement: Statement, figure: Figure, other: Statement, whole: Figure) -> bool:
    """Much the smaller figure, for a place of its own, is a part unless it is an early count."""
    if figure.partial and not whole.partial:
        return True
    return (
        figure.unit == COUNT
        and figure.value <= LARGEST_PART * whole.value
        and not figure.revised
        and bool(figure.where - other.claim.terms)
        and not is_later(other.fact, statement.fact)
    )


def _is_same_toll(statement: Statement, other: Statement, own: Figure, theirs: Figure) -> bool:
    kinds, their_kinds = own.counted - senses_of(TOTALS), theirs.counted - senses_of(TOTALS)
    if not _may_count(statement.claim, kinds, their_kinds) or not _may_count(
        other.claim, their_kinds, kinds
    ):
        return False
    if _counts_a_part(statement.claim, own) or _counts_a_part(other.claim, theirs):
        return False
    claim, known = statement.claim, other.claim
    one_event = not statement.has_other_time(other) and not _name_others(claim, known)
    alike = one_event and likeness(claim.terms, known.terms) >= ALIKE
    fewer, more = (other, statement) if own.value > theirs.value else (statement, other)
    # A count that does not grow as a running total does may well be of something else.
    if is_later(fewer.fact, more.fact):
        return alike and len(claim.terms & known.terms) >= SAME_EVENT * len(more.claim.terms)
    if alike:
        return True
    if not kinds and is_later(more.fact, fewer.fact):
        if _is_total(more.claim):
            return not _name_others(claim, known) or _share_name(claim, known)
        if _is_total(fewer.claim) and one_event and _share_name(claim, known):
            return True
    general = senses_of(f"{OUTCOMES} {TOTALS}")
    return one_event and likeness(claim.terms - general, known.terms - general) >= SAME_EVENT


def _is_total(claim: Claim) -> bool:
    return any(token.word in ("toll", "number") for token in claim.tokens)


def _may_count(claim: Claim, kinds: frozenset[str], wanted: frozenset[str]) -> bool:
    """Whether its figure, which counts `kinds` of people, counts those that the other's does."""
    return not wanted or bool(wanted & (kinds or claim.terms))


def _counts_a_part(claim: Claim, figure: Figure) -> bool:
    """As "40 died in one village and 12 in the next" does, twice."""
    tolls = [other for other in claim.figures if other.outcome == figure.outcome]
    apart = any(token.word in ("separately", "elsewhere") for token in claim.tokens)
    return apart or sum(not t.former and t.counted <= senses_of(TOTALS) for t in tolls) > 1


def _is_same_measure(statement: Statement, other: Statement, own: Figure, theirs: Figure) -> bool:
    claim, known = statement.claim, other.claim
    return (
        (_is_worded_alike(claim, known, own, theirs) or _revises(claim, own, theirs))
        and max(len(unmatched(claim, known)), len(unmatched(known, claim))) <= MOST_DIFFERENCES
        and not (_places_beyond(claim, known) and _places_beyond(known, claim))
        and not (contrasts(claim, known) or _narrows(claim, known) or _narrows(known, claim))
        and not statement.has_other_time(other)
        and not _is_routine(statement, other, own)
    )


def _is_worded_alike(claim: Claim, known: Claim, own: Figure, theirs: Figure) -> bool:
    if own.unit == COUNT and own.counted and theirs.counted and not own.counted & theirs.counted:
        return False
    return min(likeness(claim.terms, known.terms), likeness(own.nearby, theirs.nearby)) >= ALIKE


def _revises(claim: Claim, own: Figure, theirs: Figure) -> bool:
    """As "the number of cases rose to 30" does "12 cases"."""
    return (
        own.revised and own.unit == COUNT and bool(theirs.counted) and theirs.counted <= claim.terms
    )


def _places_beyond(claim: Claim, other: Claim) -> bool:
    """ "The north" or "the Greens" tells two counts apart as well as a name does."""
    subject = {token.term for token in claim.tokens[2:3] if token.capital}
    own = claim.terms - other.terms
    return bool(claim.names_beyond(other) or own & (senses_of(REGIONS) | subject))


def _narrows(claim: Claim, other: Claim) -> bool:
    """As "Youth unemployment rose…" does "Unemployment rose…"."""
    first, second = claim.tokens[1:3]
    subject = terms_of(other.tokens[1:3])
    return first.term not in ("", *other.terms) and second.term in subject


def _is_routine(statement: Statement, other: Statement, figure: Figure) -> bool:
    """Each day's dealings have their own figures, though the sentence may name no day."""
    words = {token.word for token in statement.claim.tokens + other.claim.tokens}
    one_moment = statement.written == other.written and statement.fact.outlet != other.fact.outlet
    counts_things = figure.unit == COUNT and bool(figure.counted)
    is_dealing = not one_moment and not counts_things and not words.isdisjoint(DEALINGS)
    is_instalment = figure.partial and not one_moment  # "30 new cases"
    return is_dealing or is_instalment or not words.isdisjoint(("further", "another", "additional"))


def _name_others(claim: Claim, known: Claim) -> bool:
    return bool(claim.names_beyond(known) and known.names_beyond(claim))


def _share_name(claim: Claim, known: Claim) -> bool:
    return any(name.is_among(known.names, known.terms) for name in claim.names)
