"""Universal Dependencies files, as plain rows."""

from collections.abc import Iterator
from pathlib import Path

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)

Rows = list[list[str]]


def read_treebank(path: Path) -> Iterator[Rows]:
    """Each sentence's words, without multiword tokens and empty nodes."""
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines()]
        if words := [row for row in rows if row[ID].isdigit()]:
            yield words
