"""The paper's test for a duplicate."""

from collections.abc import Set

SHARED_WORDS = 0.7


def repeats_as_paper(terms: Set[str], other_terms: Set[str]) -> bool:
    """Whether 70% of a sentence's content words are in another."""
    return bool(terms) and len(terms & other_terms) >= SHARED_WORDS * len(terms)
