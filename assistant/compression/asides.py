"""Cuts of what the writer set apart from the main statement."""

from collections.abc import Iterator

from assistant.compression import lexicon
from assistant.compression.claims import is_asserted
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
from assistant.models.trees import Tree, Word

LONGEST_CONNECTIVE = 4
OLDEST_AGE = 110


def brackets(tree: Tree) -> Iterator[Cut]:
    """But not "(WHO)", which later sentences may need, nor the "(a)" of a list."""
    start = None
    for word in tree.words:
        if word.form == "(":
            start = word.index
        elif word.form == ")" and start:
            span = range(start, word.index + 1)
            inside = text_of(tree, span)[1:-1]
            if " " in inside and follows_space(tree, start):
                yield Cut(Kind.BRACKETS, span)
            start = None


def dashes(tree: Tree) -> Iterator[Cut]:
    marks = [w.index for w in tree.words if w.form in DASHES and is_separator(tree, w.index)]
    if len(marks) == 2 and marks[0] + 1 < marks[1]:
        span = range(marks[0] + 1, marks[1])
        leans_on_it = any(
            word.head in span and word.upos != "PUNCT" for word in tree.words[marks[1] :]
        )
        if tree.root.index not in span and not leans_on_it:
            yield Cut(Kind.DASHES, span)


def connectives(tree: Tree) -> Iterator[Cut]:
    """Words that tie the sentence to its neighbours, which an answer does not show."""
    forms = [word.form for word in tree.words]
    commas = [index for index, form in enumerate(forms) if form == ","]
    if forms[0] in lexicon.BARE_OPENERS and _stands_alone(tree):
        yield Cut(Kind.CONNECTIVE, range(1))
    for start, stop in zip([0, *(comma + 1 for comma in commas)], commas, strict=False):
        start += start == 0 and stop > 1 and forms[0] in lexicon.BARE_OPENERS
        known = lexicon.OPENERS if start <= 1 else lexicon.INTERJECTED
        if stop - start <= LONGEST_CONNECTIVE and " ".join(forms[start:stop]) in known:
            yield Cut(Kind.CONNECTIVE, range(start, stop))


def aside(tree: Tree, word: Word, span: range) -> Kind | None:
    """The kind of a phrase between commas that only adds to what comes before it."""
    if word.index < word.head or not is_set_off(tree, span):
        return None
    if tree.marker(word, "case") in lexicon.EXAMPLES:
        return Kind.EXAMPLES
    if word.role in ("appos", "nmod", "amod", "nummod") and _is_age(tree, word, span):
        return Kind.AGE
    if word.role == "appos":
        return Kind.APPOSITIVE if _is_spare_description(tree, word, span) else None
    if word.relation.endswith(":relcl"):
        opening = {member.form for member in words_in(tree, span)[:3]}
        return Kind.RELATIVE_CLAUSE if opening & lexicon.RELATIVES else None
    if (
        word.role in ("acl", "advcl")
        and word.index - span.start < 2
        and word.xpos in ("VBG", "VBN")
    ):
        return Kind.PARTICIPLE if _is_spare_participle(tree, word) else None
    return None


def second_clause(tree: Tree, word: Word, span: range) -> Kind | None:
    """A last clause joined by "and" or a semicolon. One joined by "but" or "or" limits the first."""
    first = tree.words[word.head]
    joined = tree.marker(word, "cc") == "and" or form_at(tree, span.start - 1) == ";"
    if not joined or form_at(tree, span.start) in ("but", "or", "yet") or word.index < first.index:
        return None
    finite = [word, *tree.children(word, "aux", "cop")]
    if not any(verb.xpos in ("VBD", "VBZ", "VBP", "MD") for verb in finite):
        return None
    complete = tree.children(first, "obj", "obl", "ccomp", "xcomp", "cop")
    only = len(tree.children(first, "conj")) <= 1 and not tree.children(first, "cc")
    if complete and only and ends_sentence(tree, span) and is_asserted(tree, first):
        return Kind.SECOND_CLAUSE
    return None


def _stands_alone(tree: Tree) -> bool:
    """Not the "however" of "however hard they try", nor the "yet" of "yet another"."""
    first, second = tree.words[0], tree.words[1]
    return first.role == "cc" or second.upos not in ("ADJ", "ADV") and second.form != "another"


def _is_age(tree: Tree, word: Word, span: range) -> bool:
    after_name = tree.words[span.start - 2].upos == "PROPN" and tree.words[word.head].upos != "NUM"
    return len(span) == 1 and after_name and word.form.isdecimal() and int(word.form) < OLDEST_AGE


def _is_spare_description(tree: Tree, word: Word, span: range) -> bool:
    """An appositive stays if it gives a name or a figure, or says who a speaker is."""
    head = tree.words[word.head]
    if word.upos != "NOUN" and word.form != "one" or head.upos not in ("NOUN", "PROPN"):
        return False
    in_list = form_at(tree, span.stop + 1) in ("and", "or") or tree.children(head, "conj")
    speaks = head.role == "nsubj" and tree.words[head.head].form in lexicon.REPORTS
    described = tree.children(word, "det", "nmod")
    return bool(described) and not (in_list or speaks or tree.children(word, "conj", "appos"))


def _is_spare_participle(tree: Tree, word: Word) -> bool:
    """ "He did not resign, fearing arrest" denies more without its participle."""
    if tree.children(word, "mark", "nsubj", "aux") or word.form in ("compared", "given", "based"):
        return False
    return word.role == "acl" or is_asserted(tree, tree.words[word.head])
