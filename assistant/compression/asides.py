"""Cuts of what the writer set apart from the main statement."""

import re
from collections.abc import Iterator
from itertools import pairwise

from assistant.compression.guards import is_asserted, is_complete
from assistant.compression.spans import (
    DASHES,
    Cut,
    Kind,
    ends_sentence,
    follows_space,
    form_at,
    is_separator,
    is_set_off,
    text_of,
    words_in,
)
from assistant.lang.en import cut_words, speech
from assistant.models.trees import Tree, Word

RUNNING_ON = ("ADP", "SCONJ", "CCONJ", "ADV", "PART", "VERB", "AUX")
AGE = re.compile("[1-9][0-9]?")


def brackets(tree: Tree) -> Iterator[Cut]:
    """But not "(WHO)", which later sentences may need, nor the "(a)" of a list."""
    start = None
    for word in tree.words:
        if word.form == "(":
            start = word.index
        elif word.form == ")" and start:
            span = range(start, word.index + 1)
            inside = text_of(tree, span)[1:-1]
            if " " in inside and follows_space(tree, start) and not _restricts(tree, start + 1):
                yield Cut(Kind.BRACKETS, span)
            start = None


def dashes(tree: Tree) -> Iterator[Cut]:
    marks = [w.index for w in tree.words if w.form in DASHES and is_separator(tree, w.index)]
    if len(marks) == 2 and marks[0] + 1 < marks[1]:
        span = range(marks[0] + 1, marks[1])
        leans_on_it = any(
            word.head in span and word.upos != "PUNCT" for word in tree.words[marks[1] :]
        )
        if tree.root.index not in span and not leans_on_it and not _restricts(tree, span.start):
            yield Cut(Kind.DASHES, span)


def ages(tree: Tree) -> Iterator[Cut]:
    for name, comma, number in zip(tree.words, tree.words[1:], tree.words[2:], strict=False):
        span = range(number.index, number.index + 1)
        if name.upos == "PROPN" and comma.form == "," and AGE.fullmatch(number.form):
            following = form_at(tree, span.stop + 1)
            goes_on = following[:1].isdigit() or following in ("of", "from")
            if is_set_off(tree, span) and not goes_on and number.role not in ("conj", "orphan"):
                yield Cut(Kind.AGE, span)


def aside(tree: Tree, word: Word, span: range) -> Kind | None:
    """The kind of a phrase between commas that only adds to what comes before it."""
    after_comma = form_at(tree, span.start - 1) in (",", '"') and word.head < word.index
    if len(span) < 2 or not after_comma or not is_set_off(tree, span) or _runs_on(tree, span):
        return None
    if word.role == "appos" and not tree.children(word, "case"):
        return Kind.APPOSITIVE if _is_spare_description(tree, word, span) else None
    if form_at(tree, span.stop + 1) in cut_words.RELATIVES:
        return None  # the "who" may be about a word in the aside
    if tree.marker(word, "case") in cut_words.EXAMPLES:
        # After a comma the list of examples may go on, whatever the parser thinks.
        ended = ends_sentence(tree, span) or tree.words[word.head].role == "nsubj"
        return Kind.EXAMPLES if ended else None
    if word.role in ("obl", "advcl") and form_at(tree, span.start) in cut_words.ACCOMPANIMENTS:
        return Kind.CIRCUMSTANCE if _is_spare_circumstance(tree, word, span) else None
    if word.relation.endswith(":relcl"):
        opening = {member.form for member in words_in(tree, span)[:3]}
        return Kind.RELATIVE_CLAUSE if opening & cut_words.RELATIVES else None
    return Kind.PARTICIPLE if _is_spare_participle(tree, word, span) else None


def _restricts(tree: Tree, start: int) -> bool:
    """Whether an aside that opens here may narrow the claim, as "(in mice)" and "for now" do."""
    first = tree.words[start]
    if first.form in cut_words.EXAMPLES | {"about"}:
        return False
    return first.upos in ("ADP", "SCONJ") or first.form in cut_words.DEFINING_PARTICIPLES


def _runs_on(tree: Tree, span: range) -> bool:
    """Whether the parser may have taken what follows the aside's closing comma to be part of it."""
    return any(
        word.form == "," and following.upos in RUNNING_ON
        for word, following in pairwise(words_in(tree, span))
    )


def _is_spare_description(tree: Tree, word: Word, span: range) -> bool:
    """An appositive stays if it gives a name or a figure, or says who a speaker is."""
    head = tree.words[word.head]
    if (word.upos != "NOUN" and word.form != "one") or head.upos not in ("NOUN", "PROPN"):
        return False
    inside = words_in(tree, span)
    names = head.upos == "NOUN" and any(part.upos == "PROPN" for part in tree.children(word))
    lists = head.upos == "NOUN" and any(part.role == "cc" for part in inside)
    listed = form_at(tree, span.stop + 1) in ("and", "or") or tree.children(head, "conj")
    speaks = form_at(tree, span.stop + 1) in speech.SPEECH_VERBS
    if names or lists or listed or speaks or tree.children(word, "conj", "appos"):
        return False
    return bool(tree.children(word, "det", "nmod")) and not _is_source(tree, head)


def _is_source(tree: Tree, word: Word) -> bool:
    """Whether the word is part of the phrase that says who is speaking."""
    for part in (word, *tree.ancestors(word)):
        if tree.marker(part, "case") in ("according to", "by"):
            return True
        if part.role not in ("appos", "nmod", "flat", "compound", "conj"):
            return tree.words[part.head].form in speech.SPEECH_VERBS
    return False


def _is_spare_circumstance(tree: Tree, word: Word, span: range) -> bool:
    compares = form_at(tree, span.start) == "as" and word.xpos != "VBD"
    return ends_sentence(tree, span) and not compares and is_complete(tree, tree.words[word.head])


def _is_spare_participle(tree: Tree, word: Word, span: range) -> bool:
    opens = word.xpos in ("VBG", "VBN") and word.index - span.start < 2
    bare = not tree.children(word, "mark", "nsubj", "aux")
    if not (opens and bare) or word.form in cut_words.DEFINING_PARTICIPLES:
        return False
    return word.role == "acl" or (word.role == "advcl" and is_asserted(tree, tree.words[word.head]))
