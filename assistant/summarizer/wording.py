"""The ways in which a sentence could be shown: each cut of it, and what that cut leans on."""

from dataclasses import dataclass

from assistant.articles import Document, per_document
from assistant.compression import shorten
from assistant.models.lexicon import Ids, pair_ids, word_ids
from assistant.models.parser import Parser
from assistant.summarizer.context import (
    OPENING_LINK,
    Leaning,
    full_names,
    leaning,
    leans_on_dateline,
    nouns_given,
)
from assistant.summarizer.pool import Pool
from assistant.text.languages import ENGLISH
from assistant.text.quotes import balance_quotes
from assistant.text.words import stems

Gist = tuple[Leaning, frozenset[str]]


@dataclass(frozen=True, slots=True)
class Wording:
    text: str
    length: int
    loss: float  # words cut, each weighted by how unlikely a person would be to cut it
    words: Ids
    pairs: Ids
    leaning: Leaning
    gives: frozenset[str]  # the names and nouns that another sentence may lean on
    is_whole: bool  # a full clause, which needs no dateline


def wordings(pool: Pool, row: int, keep: frozenset[str], parser: Parser) -> list[Wording]:
    """The whole sentence first. No cut takes a word whose stem is in `keep`."""
    document, sentence = pool.document(row), pool.sentences[row]
    known, keep = _known_wordings(document), keep & sentence.terms
    if (key := (sentence.start, keep, parser.version)) not in known:
        text = balance_quotes(sentence.text, pool.quoting[row])
        [tree] = parser.parse([text], document.language)
        is_clause = tree is None or tree.is_clause
        known[key] = [
            _describe(pool, row, variant.text, variant.loss, is_clause)
            for variant in shorten(text, tree, keep, document.language)
        ]
    return known[key]


def gist(pool: Pool, row: int) -> Gist:
    """What the sentence leans on and gives, taking it that a cut will remove its "However"."""
    known, sentence = _known_gists(pool.document(row)), pool.sentences[row]
    if sentence.start not in known:
        known[sentence.start] = _gist(pool, row, OPENING_LINK.sub("", sentence.text))
    return known[sentence.start]


def _describe(pool: Pool, row: int, text: str, loss: float, is_clause: bool) -> Wording:
    if text.split()[0].islower():  # not "iPhone"
        text = text[0].upper() + text[1:]
    ids = word_ids(stems(text, pool.document(row).language))
    pairs = pair_ids(ids[:-1], ids[1:])
    is_whole = is_clause and not leans_on_dateline(text)
    return Wording(text, len(text.split()), loss, ids, pairs, *_gist(pool, row, text), is_whole)


def _gist(pool: Pool, row: int, text: str) -> Gist:
    document = pool.document(row)
    if document.language != ENGLISH:
        return Leaning(), frozenset()
    # An article's first sentence has nothing before it to lean on.
    leans = leaning(text, document) if pool.position[row] else Leaning()
    return leans, frozenset(full_names(text) | nouns_given(text) - leans.nouns - leans.subjects)


@per_document
def _known_wordings(_: Document) -> dict[tuple[int, frozenset[str], str], list[Wording]]:
    return {}


@per_document
def _known_gists(_: Document) -> dict[int, Gist]:
    return {}
