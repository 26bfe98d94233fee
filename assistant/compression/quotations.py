"""Which words of a sentence are somebody's own."""

from assistant.compression.spans import DASHES, QUOTES, follows_space, form_at
from assistant.models.trees import Tree, Word

BEFORE_QUOTATION = DASHES | QUOTES | {"(", "[", ":"}


def quotations(tree: Tree) -> list[range]:
    """With their marks. One may have begun in an earlier sentence, or end in a later one."""
    found: list[range] = []
    opened: list[int] = []
    for word in tree.words:
        if word.form not in QUOTES:
            continue
        if _opens(tree, word):
            opened.append(word.index)
        elif not _is_apostrophe(tree, word, opened):
            found.append(range(opened.pop() if opened else -1, word.index + 1))
    return found + [range(start, len(tree.words) + 1) for start in opened]


def _opens(tree: Tree, mark: Word) -> bool:
    if follows_space(tree, mark.index + 1):
        return mark.form == "«"  # French puts a space inside its marks
    return follows_space(tree, mark.index) or form_at(tree, mark.index - 1) in BEFORE_QUOTATION


def _is_apostrophe(tree: Tree, mark: Word, opened: list[int]) -> bool:
    """As in "the workers' union"."""
    awaited = bool(opened) and form_at(tree, opened[-1]) != '"'
    plural = form_at(tree, mark.index - 1).endswith("s")
    return mark.form == "'" and plural and (mark.xpos == "POS" or not awaited)
