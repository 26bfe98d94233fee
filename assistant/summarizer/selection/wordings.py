"""The ways in which a sentence could be shown: each cut of it, and what that cut leans on."""

from dataclasses import dataclass

from assistant.articles import Document, per_document
from assistant.compression import Variant, shorten
from assistant.lang.words import stems
from assistant.models.lexicon import Ids, pair_ids, word_ids
from assistant.models.parser import Parser
from assistant.summarizer.frozen import Frozen
from assistant.summarizer.leaning import Leaning, as_shown, leaning_of
from assistant.summarizer.pool.sentences import Pool

Terms = frozenset[str]


@dataclass(frozen=True)
class Wording(Frozen):
    text: str
    length: int
    risk: float  # that a cut in it is a fault
    words: Ids
    pairs: Ids
    terms: Terms
    leaning: Leaning
    short_names: Terms  # those whose introduction a cut has taken
    is_clause: bool


def wordings(pool: Pool, row: int, keep: Terms, told: Terms, parser: Parser) -> list[Wording]:
    """The whole sentence first. `keep` and `told` are as for `shorten`."""
    document, sentence = pool.document(row), pool.sentences[row]
    known, keep, told = _known_wordings(document), keep & sentence.terms, told & sentence.terms
    if (key := (sentence.start, keep, told, parser.version)) not in known:
        text = as_shown(pool, row)
        tree = None if sentence.whole else parser.parse([text], document.language)[0]
        variants = shorten(text, tree, keep, document.language, told)
        known[key] = [_describe(pool, row, one, not tree or tree.is_clause) for one in variants]
    return known[key]


def _describe(pool: Pool, row: int, variant: Variant, is_clause: bool) -> Wording:
    text = variant.text
    if text.split()[0].islower():  # not "iPhone"
        text = text[0].upper() + text[1:]
    roots = stems(text, pool.document(row).language)
    ids = word_ids(roots)
    return Wording(
        text,
        len(text.split()),
        variant.risk,
        ids,
        pair_ids(ids[:-1], ids[1:]),
        pool.sentences[row].terms.intersection(roots),
        leaning_of(pool, row, variant.removed),
        variant.names,
        is_clause,
    )


@per_document
def _known_wordings(_: Document) -> dict[tuple[int, Terms, Terms, str], list[Wording]]:
    return {}
