"""Word lists, which are written as text."""

from collections.abc import Iterable


def word_set(entries: str) -> frozenset[str]:
    """An underscore joins the words of a phrase."""
    return frozenset(entry.replace("_", " ") for entry in entries.split())


def any_of(words: Iterable[str]) -> str:
    """A pattern, which tries the longest word first."""
    return f"(?:{'|'.join(sorted(words, key=lambda word: (-len(word), word)))})"
