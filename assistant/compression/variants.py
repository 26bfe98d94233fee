"""The versions of a sentence that the summarizer may choose from."""

from dataclasses import dataclass
from functools import lru_cache

from assistant.compression.cuts import safe_cuts
from assistant.compression.likelihood import likelihoods
from assistant.compression.mending import without
from assistant.compression.spans import Kind, holds_any, text_of
from assistant.lang.languages import ENGLISH
from assistant.models.trees import Tree

MAX_VARIANTS = 12
DANGLING = (Kind.CONNECTIVE, Kind.PLACE)
MIN_WORDS = 4
CACHED_SENTENCES = 2000


@dataclass(frozen=True)
class Variant:
    text: str
    loss: float  # how many of the words cut people would be expected to keep


@dataclass(frozen=True)
class ScoredCut:
    span: range
    loss: float


def shorten(
    text: str, tree: Tree | None, keep: frozenset[str] = frozenset(), language: str = ENGLISH
) -> list[Variant]:
    """The sentence itself, then shorter versions. No phrase with a stem of `keep` is cut."""
    if tree is None:
        return [Variant(text, 0.0)]
    cuts = _scored_cuts(tree, language)
    allowed = tuple(one for one in cuts if not holds_any(tree, one.span, keep, language))
    return [Variant(text, 0.0), *_variants(tree, allowed, language)]


@lru_cache(CACHED_SENTENCES)
def _scored_cuts(tree: Tree, language: str) -> list[ScoredCut]:
    """First what would dangle in any answer; then the cuts that people make most."""
    cuts = safe_cuts(tree, language)
    scored = sorted(
        zip(cuts, likelihoods(tree, cuts), strict=True),
        key=lambda pair: (pair[0].kind not in DANGLING, -pair[1]),
    )
    return [
        ScoredCut(cut.span, (1 - likelihood) * len(text_of(tree, cut.span).split()))
        for cut, likelihood in scored
    ]


@lru_cache(CACHED_SENTENCES)
def _variants(tree: Tree, cuts: tuple[ScoredCut, ...], language: str) -> list[Variant]:
    """Ever more of the cuts, in order; then all but one, for when that one holds the news."""
    choices = [cuts[:count] for count in range(1, len(cuts) + 1)]
    choices += [cuts[:spared] + cuts[spared + 1 :] for spared in range(len(cuts) - 1)[::-1]]
    found: dict[str, Variant] = {}
    for chosen in choices:
        if len(found) == MAX_VARIANTS - 1:
            break
        text = without(tree, (cut.span for cut in chosen), language)
        if len(text.split()) >= MIN_WORDS:
            found.setdefault(text, Variant(text, _loss(chosen)))
    return list(found.values())


def _loss(chosen: tuple[ScoredCut, ...]) -> float:
    """A cut inside another costs nothing more."""
    return sum(
        inner.loss
        for inner in chosen
        if not any(
            outer is not inner and inner.span[0] in outer.span and inner.span[-1] in outer.span
            for outer in chosen
        )
    )
