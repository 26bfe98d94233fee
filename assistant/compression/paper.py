"""The paper's compression: drop some of Stanford's collapsed relations, whatever that does."""

from assistant.compression.mending import without
from assistant.compression.spans import holds_any, phrase_span
from assistant.lang.languages import ENGLISH
from assistant.lang.lists import word_set
from assistant.models.trees import Tree, Word

# The paper counts 34, and lists these 35.
ALWAYS_DROPPED = word_set("""conj_but csubj measure predet prep prep_according_to prep_along
    prep_amid prep_around prep_as prep_because_of prep_besides prep_beyond prep_compared_with
    prep_concerning prep_during prep_following prep_including prep_like prep_near prep_onto
    prep_out_of prep_over prep_such_as prep_through prep_throughout prep_until prep_within
    prepc_about prepc_after prepc_as prepc_from prepc_while prepc_with purpcl""")
NEVER_DROPPED = word_set("conj_negcc prep_behind prep_without prepc_between")


def shorten_as_paper(text: str, tree: Tree | None, keep: frozenset[str]) -> str:
    """For English. A phrase stays if it holds a stem of `keep`."""
    if tree is None:
        return text
    spans = [span for span in dropped_phrases(tree) if not holds_any(tree, span, keep, ENGLISH)]
    return without(tree, spans, ENGLISH) if spans else text


def dropped_phrases(tree: Tree) -> list[range]:
    relations = [collapsed_relation(tree, word) for word in tree.words]
    heads = (word for word in tree.words if relations[word.index] in ALWAYS_DROPPED)
    spans = (phrase_span(tree, word) for word in heads)
    return [
        one for one in spans if one and NEVER_DROPPED.isdisjoint(relations[one.start : one.stop])
    ]


def collapsed_relation(tree: Tree, word: Word) -> str:
    """Stanford's name for the word's relation, with spaces for underscores."""
    if word.role in ("obl", "nmod"):
        return _nominal_relation(tree, word)
    if word.form == "compared" and (objects := tree.children(word, "obl")):
        return f"prep compared {tree.marker(objects[0], 'case')}"
    if word.role in ("advcl", "acl") and (marker := tree.marker(word, "mark")):
        return "purpcl" if marker in ("in order to", "so as to") else f"prepc {marker}"
    if word.role == "conj":
        conjunction = tree.marker(word, "cc")
        opening = " ".join(member.form for member in tree.phrase(word) if member.upos != "PUNCT")
        negative = opening.startswith(("but not ", "rather than ", "instead of "))
        return "conj negcc" if negative else f"conj {conjunction}"
    return "predet" if word.relation == "det:predet" else word.role


def _nominal_relation(tree: Tree, word: Word) -> str:
    if preposition := tree.marker(word, "case"):
        return f"prep {preposition}"
    if word.upos == "ADP":
        return "prep"
    on_adjective = word.relation in ("obl:unmarked", "obl:npmod") and word.index < word.head
    return "measure" if on_adjective and tree.words[word.head].upos == "ADJ" else word.role
