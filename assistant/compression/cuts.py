"""Every cut of a sentence that the exact guards allow."""

from collections.abc import Callable, Iterator

from assistant.compression import adverbs, asides, clauses, details, here_and_now, modifiers
from assistant.compression.guards import is_referred_to, qualifies_the_rest
from assistant.compression.quotations import quotations
from assistant.compression.spans import (
    SEPARATORS,
    STOPS,
    Cut,
    Kind,
    follows_space,
    form_at,
    is_set_off,
    phrase_span,
    words_in,
)
from assistant.lang.en.cut_words import MEASURES_OF_TIME
from assistant.lang.languages import ENGLISH
from assistant.models.trees import Tree, Word

Rule = Callable[[Tree, Word, range], Kind | None]

RULES: dict[str, tuple[Rule, ...]] = {
    "acl": (asides.aside,),
    "advcl": (asides.aside, modifiers.setting, modifiers.adverbial_clause),
    "advmod": (modifiers.intensifier,),
    "amod": (modifiers.adjective,),
    "appos": (asides.aside,),
    "conj": (clauses.second_clause,),
    "mark": (modifiers.complementizer,),
    "nmod": (asides.aside,),
    "obl": (asides.aside, modifiers.setting, modifiers.oblique),
    "parataxis": (clauses.second_clause,),
}
MAX_DOUBT = 0.15
BETWEEN_WORDS = (SEPARATORS | STOPS | {":"}) - {"-"}
QUALIFYING_TAGS = ("VERB", "AUX", "ADV", "PART", "SCONJ")


def possible_cuts(tree: Tree, language: str) -> list[Cut]:
    """In order of position. One cut may lie inside another. A span has its last kind."""
    found = _english_cuts(tree) if language == ENGLISH else _universal_cuts(tree)
    quoted = quotations(tree)
    cuts = {
        cut.span: cut
        for cut in found
        if _is_whole(tree, cut.span) and not any(_splits(cut.span, quote) for quote in quoted)
    }
    return sorted(cuts.values(), key=lambda cut: (cut.span.start, cut.span.stop))


def _english_cuts(tree: Tree) -> Iterator[Cut]:
    phrases = [*asides.brackets(tree), *asides.ages(tree)]
    # Fragments, capitals and questions are where the parser goes wrong.
    if tree.is_finite(tree.root) and not tree.text.isupper() and tree.words[-1].form != "?":
        unvouched = [*details.details(tree), *details.titles(tree)]
        phrases = [*unvouched, *phrases, *_phrases(tree), *asides.dashes(tree)]
        phrases += [*here_and_now.days(tree), *here_and_now.places(tree)]
    for cut in phrases:
        needed = (qualifies_the_rest, _is_measured, *[is_referred_to] * (cut.kind != Kind.TITLE))
        if not any(is_needed(tree, cut.span) for is_needed in needed):
            yield cut
    yield from adverbs.connectives(tree)
    yield from adverbs.adverbs(tree)


def _universal_cuts(tree: Tree) -> Iterator[Cut]:
    """Without a language's words for doubt and denial, only bare descriptions are safe."""
    cuts = list(asides.brackets(tree))
    for word in tree.words:
        if word.role == "appos" and (word.upos, tree.words[word.head].upos) == ("NOUN", "PROPN"):
            span = phrase_span(tree, word)
            if span and is_set_off(tree, span) and tree.doubt(span) <= MAX_DOUBT:
                cuts.append(Cut(Kind.APPOSITIVE, span))
    for cut in cuts:
        tags = [word.upos for word in words_in(tree, cut.span) if word.form != "("]
        if tags[0] != "ADP" and not any(tag in QUALIFYING_TAGS for tag in tags):
            yield cut


def _phrases(tree: Tree) -> Iterator[Cut]:
    for word in tree.words:
        if word.role in RULES and (span := phrase_span(tree, word)):
            kind = next(filter(None, (rule(tree, word, span) for rule in RULES[word.role])), None)
            if kind and tree.doubt(span) <= MAX_DOUBT:
                yield Cut(kind, span)


def _is_whole(tree: Tree, span: range) -> bool:
    """Whether the cut takes no half of a hyphenated word, or of a pair of brackets."""
    forms = [word.form for word in words_in(tree, span)]
    return (
        (follows_space(tree, span.start) or form_at(tree, span.start - 1) in BETWEEN_WORDS)
        and (follows_space(tree, span.stop) or form_at(tree, span.stop) in BETWEEN_WORDS)
        and forms.count("(") == forms.count(")")
        and forms.count("[") == forms.count("]")
    )


def _is_measured(tree: Tree, span: range) -> bool:
    """Cutting "after the vote" from "a day after the vote" would strand "a day"."""
    measure = form_at(tree, span.start - 1)
    return form_at(tree, span.start) in ("after", "before") and measure in MEASURES_OF_TIME


def _splits(span: range, quotation: range) -> bool:
    """A quotation stays or goes as a whole, so that nobody is misquoted."""
    overlaps = span.start < quotation.stop and quotation.start < span.stop
    return overlaps and not (span.start <= quotation.start and quotation.stop <= span.stop)
