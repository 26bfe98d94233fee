"""What the network misjudges: near-copies, notices from one template, and briefs."""

from typing import NamedTuple

from assistant.stories.fingerprints import COPIED_FROM, FIGURE, WEEKDAY, Fingerprint, among, of_kind

BRIEF_TERMS, BRIEF_FIGURES = 35, 4
RETOLD_FROM, FOLLOWS_FROM, UNRELATED_BELOW = 0.7, 0.57, 0.55  # cosine of two briefs' vectors
RETOLD_DAYS = 7
TELLING_NAMES = 3  # so many shared words of names are more than a town
LEAST_COPY_TERMS, COPY_DAYS = 20, 1  # a market report is much the same on another day
NOTICE_TERMS = 120
PARTY_TERMS = 3
TEMPLATE_FROM = 0.3  # share of word pairs


class Likeness(NamedTuple):
    meaning: float
    copied: float
    days: int
    strangers: int  # how many of the two open with a name that the other lacks


def settled(one: Fingerprint, other: Fingerprint, like: Likeness) -> bool | None:
    """Whether two texts are on one event, or None if that is left to the network."""
    if like.copied >= TEMPLATE_FROM:
        shorter, longer = sorted((len(one.terms), len(other.terms)))
        strangers = max(like.strangers, _is_stranger(one, other) + _is_stranger(other, one))
        if strangers == 2 and longer <= NOTICE_TERMS:
            return False
        if like.copied >= COPIED_FROM and shorter >= LEAST_COPY_TERMS and not strangers:
            return like.days <= COPY_DAYS or None
    if not (_is_brief(one) and _is_brief(other)):
        return None
    if one.is_incident and _name_other_days(one, other):
        return False
    if like.meaning < UNRELATED_BELOW:
        return None if among(one.names, other.names).sum() >= TELLING_NAMES else False
    is_retold = like.meaning >= _retold_from(one, other, shares_pair=like.copied > 0)
    return (like.days <= RETOLD_DAYS and is_retold) or None


def _is_stranger(one: Fingerprint, other: Fingerprint) -> bool:
    """By the names that its text begins with, whatever its title."""
    party = {*one.body[:PARTY_TERMS].tolist()}.intersection(one.names.tolist())
    return not party.issubset(other.terms.tolist())


def _is_brief(one: Fingerprint) -> bool:
    """A few sentences, and no row of a table."""
    return len(one.body) <= BRIEF_TERMS and len(of_kind(one.signature, FIGURE)) <= BRIEF_FIGURES


def _name_other_days(one: Fingerprint, other: Fingerprint) -> bool:
    own, theirs = (set(of_kind(side.signature, WEEKDAY).tolist()) for side in (one, other))
    return bool(own and theirs) and own.isdisjoint(theirs)


def _retold_from(one: Fingerprint, other: Fingerprint, shares_pair: bool) -> float:
    """How near in meaning two briefs must be, given how far their names agree."""
    if not len(one.names) and not len(other.names):
        return FOLLOWS_FROM if shares_pair else RETOLD_FROM
    sides = (one, other), (other, one)
    is_held = any(len(a.names) and {*a.names.tolist()} <= {*b.terms.tolist()} for a, b in sides)
    return FOLLOWS_FROM if is_held else float("inf")
