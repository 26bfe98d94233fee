"""What is left of a sentence after cuts, with commas, capital and "a" or "an" put right."""

import re
from collections.abc import Iterable, Iterator

from assistant.compression.spans import (
    QUOTES,
    STOPS,
    ends_in_quoted_comma,
    follows_space,
    form_at,
    is_separator,
    phrase_span,
    text_of,
)
from assistant.lang.en.spelling import VOWEL_SOUND
from assistant.lang.languages import ENGLISH
from assistant.models.trees import FINITE_TAGS, Tree, Word

ASIDE_ROLES = ("appos", "acl", "advcl", "parataxis")
FRONTED_ROLES = ("advcl", "ccomp", "obl", "parataxis")
FINAL_ARTICLE = re.compile(r"((?<!\S)a|^A)n?$")
QUOTED_COMMA = re.compile(r",([\"”’'])$")
FINISHED = re.compile(r"[.!?][\"”’']?$")


def without(tree: Tree, spans: Iterable[range], language: str) -> str:
    removed = {index for span in spans for index in span}
    text, position = "", 0
    for gap, separators in _gaps(tree, removed):
        if gap.start > position:
            text += text_of(tree, range(position, gap.start))
        text = _bridge(tree, text, gap, separators, language)
        position = gap.stop
    if position < len(tree.words) and not _is_final(tree, position):
        text += text_of(tree, range(position, len(tree.words)))
    return _capitalized(text) if 0 in removed else text


def _gaps(tree: Tree, removed: set[int]) -> Iterator[tuple[range, list[int]]]:
    """Each run of removed words together with the commas and dashes beside it, and those marks."""
    stop = 0
    for start in sorted(removed):
        if start < stop:
            continue
        stop = start
        while stop in removed or is_separator(tree, stop):
            stop += 1
        gap = range(start - is_separator(tree, start - 1), stop)
        yield gap, [index for index in gap if index not in removed]


def _bridge(tree: Tree, text: str, gap: range, separators: list[int], language: str) -> str:
    """`text`, made ready for the words after the gap."""
    if not text:
        return text
    if _is_final(tree, gap.stop):
        return _finished(text, tree)
    if form_at(tree, gap.stop) in STOPS | {")", ":"}:
        return text
    if mark := _remaining_mark(tree, gap, separators):
        return text + ("" if QUOTED_COMMA.search(text) else mark) + " "
    if is_separator(tree, gap.stop - 1):
        text = QUOTED_COMMA.sub(r"\1", text)
    if language == ENGLISH:
        following = tree.text[tree.words[gap.stop].start :].lstrip("\"“‘'")
        text = FINAL_ARTICLE.sub(r"\1n" if VOWEL_SOUND.match(following) else r"\1", text)
    return text + " "


def _is_final(tree: Tree, index: int) -> bool:
    return index > 0 and all(word.form in STOPS for word in tree.words[index:])


def _finished(text: str, tree: Tree) -> str:
    if QUOTED_COMMA.search(text):
        return QUOTED_COMMA.sub(r".\1", text)
    if FINISHED.search(text) or not (ending := FINISHED.search(tree.text)):
        return text
    return text + ending[0][0]


def _remaining_mark(tree: Tree, gap: range, separators: list[int]) -> str:
    """The marks around an aside go with it, unless the rest of the sentence needs one there."""
    before, after = tree.words[gap.start - 1], tree.words[gap.stop]
    marks = [tree.words[index] for index in separators]
    if not marks or before.role in ("cc", "mark"):
        return ""
    strong = [mark for mark in marks if mark.form != ","]
    if len(strong) == 1:
        [mark] = strong
        return " " * follows_space(tree, mark.index) + tree.text[mark.start : mark.end]
    if len(strong) == len(marks) and not any(
        _is_fronted(w, after) for w in (before, *tree.ancestors(before))
    ):
        return ""
    paired = len(marks) + ends_in_quoted_comma(tree, gap) + (before.form in QUOTES) > 1
    return "," if not paired or _needs_comma(tree, before, after) else ""


def _needs_comma(tree: Tree, before: Word, after: Word) -> bool:
    """Whether a phrase that takes commas ends with `before`, or begins with `after`."""
    before = tree.words[max(before.index - (before.form in QUOTES), 0)]
    left, right = [before, *tree.ancestors(before)], [after, *tree.ancestors(after)]
    ending = [word for word in left if word not in right]
    if any(_is_open_aside(tree, word) for word in ending):
        return True
    if after.xpos in FINITE_TAGS:
        return any(subject.index > after.index for subject in tree.children(after, "nsubj"))
    if any(_is_fronted(word, after) for word in ending):
        return True
    beginning = next((word for word in reversed(right) if word not in left), None)
    if beginning is None or beginning.head >= after.index:
        return False
    if beginning.role == "conj":
        return after.role != "cc" or bool(tree.children(beginning, "nsubj"))
    return beginning.role in (*ASIDE_ROLES, "ccomp") or after.xpos == "VBG"


def _is_fronted(word: Word, after: Word) -> bool:
    return word.index < after.index <= word.head and word.role in FRONTED_ROLES


def _is_open_aside(tree: Tree, word: Word) -> bool:
    follows_head = word.head < word.index and word.role in (*ASIDE_ROLES, "nmod")
    return follows_head and is_separator(tree, phrase_span(tree, word).start - 1)


def _capitalized(text: str) -> str:
    """Names such as "eBay" keep their spelling."""
    return re.sub(r"^\W*[^\W\d_](?![^\W_]*[A-Z])", lambda start: start[0].upper(), text)
