"""Whether two statements are on one matter and differ in a figure, polarity, date or name."""

from enum import Enum, auto
from itertools import pairwise

from assistant.novelty.additions import added_figures, affirmed, reversed_terms, swaps_roles
from assistant.novelty.claims import TENTATIVE, Claim, Mood, likeness
from assistant.novelty.names import Name
from assistant.novelty.quantities import gives_other_figure, unmatched
from assistant.novelty.statements import Statement
from assistant.novelty.swaps import swaps_word
from assistant.novelty.times import Grain, is_later
from assistant.novelty.tokens import terms_of
from assistant.novelty.vocabulary import EVENTS, IRREGULAR_PASTS, OFFICES, senses_of

NEARLY_THE_SAME = 0.75
BEFORE_A_STATE = ("is", "are", "be", "being", "remain", "remains", "the", "a", "an")
VEILED_DENIALS = ("without", "unclear", "unknown", "lack", "lacks")
SHARED, FEWEST_SHARED = 0.7, 5  # of its terms
OWN_TERM_IN = 6  # a forecast this long may have a word of its own and still add nothing


class Change(Enum):
    FIGURE = auto()
    POLARITY = auto()
    DATE = auto()
    NAME = auto()
    WORD = auto()  # by a revision


def change_between(statement: Statement, other: Statement) -> Change | None:
    fact, theirs = statement.fact, other.fact
    if not statement.shares_story(other) or (fact.article and fact.article == theirs.article):
        return None
    claim, known = statement.claim, other.claim
    if claim.figures and known.figures and gives_other_figure(statement, other):
        return Change.FIGURE
    if not _share_subject(claim, known):
        return None
    if fact.revises == theirs.article != "" and swaps_word(claim, known):
        return Change.WORD
    renamed = claim.names_beyond(known) and known.names_beyond(claim)
    if statement.has_other_time(other):
        return Change.DATE if not renamed and _redates(statement, other) else None
    if renamed:
        return Change.NAME if _renames(claim, known) else None
    return Change.POLARITY if _reverses(claim, known) else None


def is_worded_alike(statement: Statement, other: Statement) -> bool:
    """Whether it has much the same words, and differs in no figure, name or time that both give."""
    claim, known = statement.claim, other.claim
    shared = len(claim.terms & known.terms)
    units = {f.unit for f in unmatched(claim, known)} & {f.unit for f in unmatched(known, claim)}
    return (
        (shared == len(claim.terms) or shared >= max(FEWEST_SHARED, SHARED * len(claim.terms)))
        and not units
        and not (claim.names_beyond(known) and known.names_beyond(claim))
        and not (statement.has_other_time(other) or statement.postdates(other))
    )


def rewords(statement: Statement, other: Statement) -> bool:
    """Whether a later statement has the other's sentence with one word changed."""
    is_sequel = statement.shares_story(other) and is_later(statement.fact, other.fact)
    return is_sequel and swaps_word(statement.claim, other.claim)


def is_overtaken(statement: Statement, other: Statement) -> bool:
    """Whether it is an older forecast of what the other gives as done, and nothing more."""
    claim, known = statement.claim, other.claim
    return (
        statement.shares_story(other)
        and is_later(other.fact, statement.fact)
        and _fulfils(known, claim)
        and len(claim.terms - known.terms) <= len(claim.terms) // OWN_TERM_IN
        and not (added_figures(claim, [known]) or claim.names_beyond(known))
        and not ((claim.terms - known.terms) & senses_of(EVENTS) or swaps_roles(claim, known))
        and not (statement.postdates(other) or statement.has_other_time(other))
        and all(time.grain is Grain.DAY for time in statement.times_beyond(other))
    )


def _fulfils(claim: Claim, plan: Claim) -> bool:
    """Whether it reports as done what the other only expected."""
    done = {
        token.term
        for before, token in pairwise(claim.tokens)
        if (token.word.endswith("ed") or token.word in IRREGULAR_PASTS)
        and before.word not in BEFORE_A_STATE
    } - claim.under(*Mood)
    return not plan.under(Mood.DENIED) and bool(done & plan.under(*TENTATIVE, reach=1))


def _share_subject(claim: Claim, known: Claim) -> bool:
    """One shared term is enough only between the shortest of statements."""
    fewer, more = sorted((len(claim.terms), len(known.terms)))
    is_terse = more <= 2 and "?" not in claim.text + known.text
    return len(claim.terms & known.terms) >= (1 if is_terse else max(2, fewer / 2))


def _reverses(claim: Claim, known: Claim) -> bool:
    if _agree_in_denial(claim, known):
        own, theirs = reversed_terms(claim, known), reversed_terms(known, claim)
        alike = likeness(claim.terms - own, known.terms - theirs) >= NEARLY_THE_SAME
        return bool(own) and alike and not added_figures(claim, [known])
    plain, denial = (known, claim) if claim.under(Mood.DENIED) else (claim, known)
    denied = denial.under(Mood.DENIED, reach=3)
    return (
        bool(affirmed(plain, denial))
        and all(token.word not in VEILED_DENIALS for token in plain.tokens)
        and 2 * len(denied & plain.terms) > len(denied)
        and likeness(claim.terms, known.terms) >= NEARLY_THE_SAME
    )


def _redates(statement: Statement, other: Statement) -> bool:
    """A plan that has moved, or two dates for one event; not the same thing happening again."""
    claim, known = statement.claim, other.claim
    if likeness(claim.terms, known.terms) < NEARLY_THE_SAME:
        return False
    # "Will not reopen until July" is a date, though it is phrased as a denial.
    agree = _agree_in_figures if "until" in claim.words | known.words else _agree_otherwise
    if not agree(claim, known) or statement.looks_ahead != other.looks_ahead:
        return False
    own, theirs = statement.times_beyond(other), other.times_beyond(statement)
    if {time.name for time in own} == {time.name for time in theirs}:  # "today", on two days
        return False
    if statement.looks_ahead:
        return True
    trivial = all(time.grain is Grain.CLOCK for time in own)
    return not trivial and not statement.postdates(other) and not other.postdates(statement)


def _renames(claim: Claim, known: Claim) -> bool:
    """Another subject makes another event, unless only one can hold the place."""
    own, theirs = claim.names_beyond(known), known.names_beyond(claim)
    one_mood = bool(claim.under(*TENTATIVE)) == bool(known.under(*TENTATIVE))
    if len(own + theirs) > 2 or not one_mood or not _agree_otherwise(claim, known):
        return False
    rest, their_rest = claim.terms - set(own[0].terms), known.terms - set(theirs[0].terms)
    is_subject = own[0].opens or theirs[0].opens
    return (
        len(rest & their_rest) > 1
        and _term_before(claim, own[0]) == _term_before(known, theirs[0])
        and (rest <= their_rest or their_rest <= rest)
        and likeness(rest, their_rest) >= NEARLY_THE_SAME
        and (not is_subject or not rest.isdisjoint(senses_of(OFFICES)))
    )


def _term_before(claim: Claim, name: Name) -> str:
    terms = ["", *terms_of(claim.tokens)]
    return terms[terms.index(name.terms[0]) - 1]


def _agree_otherwise(claim: Claim, known: Claim) -> bool:
    return _agree_in_figures(claim, known) and _agree_in_denial(claim, known)


def _agree_in_figures(claim: Claim, known: Claim) -> bool:
    return not added_figures(claim, [known]) and not added_figures(known, [claim])


def _agree_in_denial(claim: Claim, known: Claim) -> bool:
    return bool(claim.under(Mood.DENIED)) == bool(known.under(Mood.DENIED))
