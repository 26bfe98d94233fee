"""Universal Dependencies files, as plain rows."""

import re
from collections.abc import Iterator
from pathlib import Path

from assistant.models.tokens import plain
from assistant.models.trees import Tree, Word

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)

Rows = list[list[str]]


def read_treebank(path: Path) -> Iterator[Rows]:
    """Each sentence's words, without multiword tokens and empty nodes."""
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines()]
        if words := [row for row in rows if row[ID].isdigit()]:
            yield words


def read_trees(path: Path) -> Iterator[Tree]:
    """The annotators' trees, over the sentences as they were written."""
    texts = re.findall(r"^# text = (.*)$", path.read_text(encoding="utf-8"), re.MULTILINE)
    for text, rows in zip(texts, read_treebank(path), strict=True):
        words, end = [], 0
        for index, row in enumerate(rows):
            start = max(text.find(row[FORM], end), end)
            end = start + len(row[FORM])
            tags = row[UPOS], row[XPOS], int(row[HEAD]) - 1, row[DEPREL]
            words.append(Word(index, plain(row[FORM]).lower(), start, end, *tags))
        yield Tree(text, tuple(words))
