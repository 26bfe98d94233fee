"""Nouns that an English sentence takes as known: "the ban", "the tribe's", "those games"."""

from assistant.articles import Document, per_document
from assistant.lang.words import stem
from assistant.models.trees import Tree, Word

DETERMINERS = ("the", "this", "that", "these", "those")
# Stand for something just told, even where the article has not used the word before.
SUMMING_UP = frozenset(
    """move decision announcement statement comment remark figure change measure proposal plan deal
    agreement offer report study survey research finding result letter meeting talk visit ruling
    order bill act law rule ban case suit lawsuit incident issue matter problem project program idea
    effort action step method transaction sale charge allegation document event gathering advisory
    committee panel commission official spokesman spokeswoman source man woman pair couple
    researcher investigator newspaper paper judge condition disorder""".split()
)
# Stand for something that was named.
KINDS_OF_NAME = frozenset(
    """city town province region area island territory colony capital company
    firm bank group agency ministry department party union team school club court""".split()
)
SELF_EVIDENT = frozenset(
    """world globe earth country nation state government administration police army military public
    economy market environment weather air sea ground water sky sun moon internet media press future
    past time day night morning afternoon evening week weekend month year summer winter spring fall
    autumn century way scene body brain heart blood north south east west coast border dollar
    president toll hospital population end rest fact road street""".split()
)
A_NAME = "a name"  # what "the company" needs of its article
UNTOLD = "untold"  # what "the move" needs: the sentence before it


def assumed_nouns(tree: Tree, start: int, document: Document) -> dict[str, str]:
    """For the stem of each noun that points back before `start`, what would explain it."""
    first_uses = _first_uses(document)
    assumed = {}
    for word in tree.words:
        singular = word.form.removesuffix("s")
        evident = singular in SELF_EVIDENT and not tree.children(word, "amod")
        if word.upos != "NOUN" or evident or not _is_bare_definite(tree, word):
            continue
        root = stem(word.form)
        if _has_antecedent(tree, word):
            continue
        if word.form in KINDS_OF_NAME:
            assumed[root] = A_NAME
        elif first_uses.get(root, start) < start:
            assumed[root] = root
        elif singular in SUMMING_UP:
            assumed[root] = UNTOLD
    return assumed


def _is_bare_definite(tree: Tree, noun: Word) -> bool:
    if noun.role == "appos" or not any(w.form in DETERMINERS for w in tree.children(noun, "det")):
        return False
    if tree.children(noun, "nmod", "appos", "cop", "ccomp", "xcomp"):
        return False
    # A clause between commas only adds to what the user must already know.
    if tree.children(noun, "acl") and tree.text[noun.end : noun.end + 1] != ",":
        return False
    modifiers = tree.children(noun, "amod", "compound", "nummod")
    return not any(
        tree.text[word.start].isupper() or word.xpos in ("JJS", "CD") or word.form == "first"
        for word in modifiers
    )


def _has_antecedent(tree: Tree, noun: Word) -> bool:
    before, root = tree.words[: noun.index], stem(noun.form)
    if noun.form in KINDS_OF_NAME and any(word.upos == "PROPN" for word in before):
        # In "…, the company said" the names before are what it spoke of.
        return not (noun.role == "nsubj" and noun.index > len(tree.words) - 6)
    return any(stem(word.form) == root for word in before)


@per_document
def _first_uses(document: Document) -> dict[str, int]:
    return {term: s.start for s in reversed(document.sentences) for term in s.terms}
