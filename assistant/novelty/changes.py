"""Whether two reports speak of the same thing and differ in a figure, polarity, date or name."""

from enum import Enum, auto

from assistant.novelty.additions import adds_figure, lifts, reversed_terms
from assistant.novelty.claims import TENTATIVE, Claim, Mood
from assistant.novelty.figures import COUNT, LABEL, Figure
from assistant.novelty.names import Name
from assistant.novelty.reports import Report
from assistant.novelty.vocabulary import OCCASIONS, OFFICES, OUTCOMES, senses_of

ALIKE = 0.6
NEARLY_THE_SAME = 0.8
TOTALS = "people toll total number far least official"  # they count no particular kind of victim


class Change(Enum):
    FIGURE = auto()
    POLARITY = auto()
    DATE = auto()
    NAME = auto()


def change_between(report: Report, other: Report) -> Change | None:
    fact, theirs = report.fact, other.fact
    if not report.shares_story(other) or (fact.article and fact.article == theirs.article):
        return None
    claim, known = report.claim, other.claim
    if _other_names(claim, known) and _other_names(known, claim):
        return Change.NAME if _renames(report, other) else None
    if report.has_other_time(other):
        return Change.DATE if _redates(report, other) else None
    if _is_another_occasion(report, other):
        return None
    if any(_same_quantity(a, b, claim, known) for a, b in _differing_figures(claim, known)):
        return Change.FIGURE
    return Change.POLARITY if _reverses(claim, known) else None


def likeness(own: frozenset[str], theirs: frozenset[str]) -> float:
    """Mostly the share of the shorter that is in the longer, since sentences gain clauses."""
    fewer, more = sorted((len(own), len(theirs)))
    return len(own & theirs) / (0.75 * fewer + 0.25 * more or 1)


def _differing_figures(claim: Claim, known: Claim) -> list[tuple[Figure, Figure]]:
    def unmatched(one: Claim, two: Claim) -> list[Figure]:
        current = [figure for figure in two.figures if not figure.former]
        return [f for f in one.figures if not f.former and not any(map(f.repeats, current))]

    def beyond_rounding(a: Figure, b: Figure) -> bool:
        return not a.stands_for(b) and not b.stands_for(a)

    theirs = unmatched(known, claim)
    return [(a, b) for a in unmatched(claim, known) for b in theirs if beyond_rounding(a, b)]


def _same_quantity(a: Figure, b: Figure, claim: Claim, known: Claim) -> bool:
    if a.unit != b.unit or a.unit in (LABEL, "age") or a.outcome != b.outcome:
        return False
    if _is_tentative(claim, a) != _is_tentative(known, b):
        return False
    alike = likeness(claim.terms, known.terms)
    if a.outcome:
        own, theirs = a.counted - senses_of(TOTALS), b.counted - senses_of(TOTALS)
        if own or theirs:
            return bool(own & theirs) and alike >= ALIKE
        return alike >= ALIKE or _is_toll(claim) or _is_toll(known)
    if a.unit == COUNT and a.counted and b.counted and not a.counted & b.counted:
        return False
    return alike >= ALIKE and likeness(a.nearby, b.nearby) >= ALIKE


def _is_tentative(claim: Claim, figure: Figure) -> bool:
    return not figure.nearby.isdisjoint(claim.under(*TENTATIVE, reach=1))


def _is_toll(claim: Claim) -> bool:
    return any(token.word == "toll" for token in claim.tokens)


def _reverses(claim: Claim, known: Claim) -> bool:
    denied = lifts(claim, known, Mood.DENIED) | lifts(known, claim, Mood.DENIED)
    opposed = reversed_terms(claim, known)
    if bool(denied) == bool(opposed):
        return False
    own, theirs = claim.terms - opposed, known.terms - reversed_terms(known, claim)
    return likeness(own, theirs) >= (ALIKE if denied else NEARLY_THE_SAME)


def _is_another_occasion(report: Report, other: Report) -> bool:
    """A day's trading, say, or an event after the other was written. Tolls run on from day to day."""
    shared = report.claim.terms & other.claim.terms
    if any(figure.outcome for figure in report.claim.figures) and _is_toll(report.claim):
        return False
    routine = report.written != other.written and not shared.isdisjoint(senses_of(OCCASIONS))
    return routine


def _redates(report: Report, other: Report) -> bool:
    """A plan that has moved, or two dates for one event; not the same thing happening again."""
    if not _same_but_for(report.claim, other.claim, frozenset()):
        return False
    if report.looks_ahead and other.looks_ahead:
        return True
    again = report.postdates(other) or other.postdates(report)
    return not again and report.looks_ahead == other.looks_ahead


def _renames(report: Report, other: Report) -> bool:
    """Another subject makes another event, unless only one can hold the place."""
    claim, known = report.claim, other.claim
    own, theirs = _other_names(claim, known), _other_names(known, claim)
    named = frozenset(term for name in own + theirs for term in name.terms)
    if len(own + theirs) > 2 or report.has_other_time(other):
        return False
    is_subject = own[0].opens or theirs[0].opens
    only_one = not claim.terms.isdisjoint(senses_of(OFFICES))
    return _same_but_for(claim, known, named) and (only_one or not is_subject)


def _same_but_for(claim: Claim, known: Claim, names: frozenset[str]) -> bool:
    own, theirs = claim.terms - names, known.terms - names
    return (
        len(own & theirs) > 1
        and likeness(own, theirs) >= NEARLY_THE_SAME
        and not adds_figure(claim, [known])
        and bool(claim.under(Mood.DENIED)) == bool(known.under(Mood.DENIED))
    )


def _other_names(claim: Claim, known: Claim) -> list[Name]:
    """Apart from those of speakers, who may differ while the matter is the same."""
    return [n for n in claim.names if not n.speaks and not n.is_among(known.names, known.terms)]
