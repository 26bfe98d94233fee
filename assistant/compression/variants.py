"""The versions of a sentence that the summarizer may choose from."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import prod

from assistant.compression.cuts import possible_cuts
from assistant.compression.guards import described_name, holds_figure
from assistant.compression.mending import without
from assistant.compression.risk import risks
from assistant.compression.spans import (
    DETAILS,
    Cut,
    Kind,
    characters,
    head_of,
    holds_any,
    text_of,
)
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms
from assistant.models.tokens import Span
from assistant.models.trees import Tree

MAX_VARIANTS = 12
DANGLING = (Kind.CONNECTIVE, Kind.PLACE)
MIN_WORDS = 4
CACHED_SENTENCES = 2000
# `python -m bench.compression` gives what each costs.
MOST_RISK, MOST_RISK_A_WORD = 0.08, 0.04  # of a detail, and of one that saves so little
MOST_BREAKING = 0.4  # of what the writer set apart, which may go where room or a stale figure asks
FIGURE_RISK = 0.5  # at least, since a figure is so often the news
UNREAD_RISK = 0.05  # in a language that the model does not read
TOLD_FROM = 0.75  # of a phrase's terms


@dataclass(frozen=True)
class Variant:
    text: str
    risk: float  # that a cut in it is a fault
    removed: tuple[Span, ...] = ()
    names: frozenset[str] = frozenset()  # the terms of those whose introduction it cuts


@dataclass(frozen=True)
class WeighedCut:
    cut: Cut
    risk: float
    breaking: float


def shorten(
    text: str,
    tree: Tree | None,
    keep: frozenset[str] = frozenset(),
    language: str = ENGLISH,
    told: frozenset[str] = frozenset(),
) -> list[Variant]:
    """The sentence itself, then shorter versions.

    No phrase with a stem of `keep` is cut. One whose stems are `told` is no loss to the reader.
    """
    if tree is None:
        return [Variant(text, 0.0)]
    allowed = []
    for one in _weighed_cuts(tree, language):
        own = terms(text_of(tree, one.cut.span), language)
        if len(own) > 1 and sum(term in told for term in own) >= TOLD_FROM * len(own):
            one = replace(one, risk=one.breaking)
        # A name that was asked for is still there as a surname.
        is_wanted = one.cut.kind is not Kind.TITLE and holds_any(tree, one.cut.span, keep, language)
        if _is_safe(one) and not is_wanted:
            allowed.append(one)
    allowed.sort(key=lambda one: (one.cut.kind not in DANGLING, one.risk))
    return [Variant(text, 0.0), *_variants(tree, tuple(allowed), language)]


def _is_safe(one: WeighedCut) -> bool:
    if one.cut.kind not in DETAILS:
        return one.breaking <= MOST_BREAKING
    is_word = len(one.cut.span) == 1 and one.cut.kind is not Kind.TITLE
    return one.risk <= (MOST_RISK_A_WORD if is_word else MOST_RISK)


@lru_cache(CACHED_SENTENCES)
def _weighed_cuts(tree: Tree, language: str) -> list[WeighedCut]:
    cuts = possible_cuts(tree, language)
    if language != ENGLISH:
        return [WeighedCut(cut, UNREAD_RISK, UNREAD_RISK) for cut in cuts]
    chances = zip(cuts, risks(tree, cuts).tolist(), strict=True)
    return [
        WeighedCut(cut, max(fault, FIGURE_RISK * holds_figure(tree, cut)), breaks)
        for cut, (fault, breaks) in chances
    ]


@lru_cache(CACHED_SENTENCES)
def _variants(tree: Tree, cuts: tuple[WeighedCut, ...], language: str) -> list[Variant]:
    """Ever more of the cuts, in order; all but one, for when that holds the news; each alone."""
    choices = [cuts[:count] for count in range(1, len(cuts) + 1)]
    spared = sorted(range(len(cuts)), key=lambda at: -len(cuts[at].cut.span))
    choices += [cuts[:at] + cuts[at + 1 :] for at in spared] + [(cuts[at],) for at in spared]
    found: dict[str, Variant] = {}
    for chosen in filter(None, choices):
        if len(found) == MAX_VARIANTS - 1:
            break
        variant = _variant(tree, _compatible(tree, chosen), language)
        if len(variant.text.split()) >= MIN_WORDS:
            found.setdefault(variant.text, variant)
    return list(found.values())


def _compatible(tree: Tree, chosen: tuple[WeighedCut, ...]) -> list[WeighedCut]:
    """Each was judged with the others in place, so only one detail of a word may go."""
    outer = [one for one in chosen if not any(_is_within(one.cut, o.cut) for o in chosen)]
    kept: dict[object, WeighedCut] = {}
    for one in outer:
        is_phrase = one.cut.kind in DETAILS and len(one.cut.span) > 1
        kept.setdefault(head_of(tree, one.cut.span).head if is_phrase else one, one)
    return list(kept.values())


def _is_within(inner: Cut, outer: Cut) -> bool:
    return inner is not outer and inner.span[0] in outer.span and inner.span[-1] in outer.span


def _variant(tree: Tree, chosen: list[WeighedCut], language: str) -> Variant:
    spans = [one.cut.span for one in chosen]
    names = " ".join(described_name(tree, one.cut) for one in chosen)
    return Variant(
        without(tree, spans, language),
        1 - prod(1 - one.risk for one in chosen),
        tuple(characters(tree, span) for span in spans),
        frozenset(terms(names, language)),
    )
