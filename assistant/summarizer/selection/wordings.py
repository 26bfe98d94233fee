"""The ways in which a sentence could be shown: each cut of it, and what that cut leans on."""

from dataclasses import dataclass, replace

from assistant.articles import Document, per_document
from assistant.compression import Variant, shorten
from assistant.lang.en.anaphora import OPENING_LINK, Leaning, leaning, leans_on_dateline
from assistant.lang.en.names import full_names
from assistant.lang.languages import ENGLISH
from assistant.lang.quotes import balance_quotes
from assistant.lang.words import stems
from assistant.models.lexicon import Ids, pair_ids, word_ids
from assistant.models.parser import Parser
from assistant.summarizer.frozen import Frozen
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.selection.definites import A_NAME, assumed_nouns


@dataclass(frozen=True)
class Wording(Frozen):
    text: str
    length: int
    loss: float  # words cut, each weighted by how unlikely a person would be to cut it
    words: Ids
    pairs: Ids
    leaning: Leaning
    gives: frozenset[str]  # the names and stems that another sentence may lean on
    is_whole: bool  # a full clause, which needs no dateline


def wordings(pool: Pool, row: int, keep: frozenset[str], parser: Parser) -> list[Wording]:
    """The whole sentence first. No cut takes a word whose stem is in `keep`."""
    document, sentence = pool.document(row), pool.sentences[row]
    known, keep = _known_wordings(document), keep & sentence.terms
    if (key := (sentence.start, keep, parser.version)) not in known:
        text = balance_quotes(sentence.text, pool.quoting[row])
        tree = None if sentence.whole else parser.parse([text], document.language)[0]
        is_clause = tree is None or tree.is_clause
        assumed = {}
        if tree and _may_lean(pool, row):
            assumed = assumed_nouns(tree, sentence.start, document)
        variants = shorten(text, tree, keep, document.language)
        known[key] = [_describe(pool, row, variant, is_clause, assumed) for variant in variants]
    return known[key]


def plain_leaning(pool: Pool, row: int) -> Leaning:
    """What shows without a parse, taking it that a cut will remove a "However"."""
    known, sentence = _known_leanings(pool.document(row)), pool.sentences[row]
    if sentence.start not in known:
        known[sentence.start] = _leaning(pool, row, OPENING_LINK.sub("", sentence.text))
    return known[sentence.start]


def _describe(
    pool: Pool, row: int, variant: Variant, is_clause: bool, assumed: dict[str, str]
) -> Wording:
    text = variant.text
    if text.split()[0].islower():  # not "iPhone"
        text = text[0].upper() + text[1:]
    roots = stems(text, pool.document(row).language)
    ids = word_ids(roots)
    nouns = frozenset(need for root, need in assumed.items() if root in roots)
    gives = pool.sentences[row].terms.intersection(roots) | full_names(text)
    if not pool.position[row]:
        gives |= {word.strip(",.") for word in text.split() if word[0].isupper()}
    if any(word[0].isupper() for word in text.split()[1:]) or not pool.position[row]:
        gives |= {A_NAME}
    return Wording(
        text,
        len(text.split()),
        variant.loss,
        ids,
        pair_ids(ids[:-1], ids[1:]),
        replace(_leaning(pool, row, text), nouns=nouns),
        gives - nouns,
        is_clause and not leans_on_dateline(text),
    )


def _may_lean(pool: Pool, row: int) -> bool:
    """An article's first sentence has nothing before it to lean on."""
    return bool(pool.position[row]) and pool.document(row).language == ENGLISH


def _leaning(pool: Pool, row: int, text: str) -> Leaning:
    return leaning(text, pool.document(row)) if _may_lean(pool, row) else Leaning()


@per_document
def _known_wordings(_: Document) -> dict[tuple[int, frozenset[str], str], list[Wording]]:
    return {}


@per_document
def _known_leanings(_: Document) -> dict[int, Leaning]:
    return {}
