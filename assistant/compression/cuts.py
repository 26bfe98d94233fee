"""Every cut that leaves a sentence grammatical and its claim as it was."""

from collections.abc import Callable, Iterator

from assistant.compression import asides, modifiers
from assistant.compression.claims import is_referred_to, qualifies_the_rest, quotations
from assistant.compression.spans import (
    Cut,
    Kind,
    follows_space,
    form_at,
    phrase_span,
    words_in,
)
from assistant.models.trees import Tree, Word
from assistant.text.languages import ENGLISH

Rule = Callable[[Tree, Word, range], Kind | None]

RULES: dict[str, tuple[Rule, ...]] = {
    "acl": (asides.aside,),
    "advcl": (asides.aside, modifiers.adverbial_clause),
    "advmod": (modifiers.adverb,),
    "amod": (modifiers.adjective,),
    "appos": (asides.aside,),
    "conj": (asides.second_clause,),
    "mark": (modifiers.complementizer,),
    "nmod": (asides.aside, modifiers.honorific),
    "obl": (asides.aside, modifiers.oblique),
    "parataxis": (asides.second_clause,),
}
MIN_CONFIDENCE = 0.7


def safe_cuts(tree: Tree, language: str) -> list[Cut]:
    if not tree.is_clause or tree.text.isupper() or tree.words[-1].form == "?":
        return []
    found = _english_cuts(tree) if language == ENGLISH else asides.brackets(tree)
    quoted = quotations(tree)
    cuts = {cut.span: cut for cut in found if _is_clean(tree, cut.span, quoted)}
    return sorted(cuts.values(), key=lambda cut: (cut.span.start, cut.span.stop))


def _english_cuts(tree: Tree) -> Iterator[Cut]:
    for cut in (*_phrases(tree), *asides.brackets(tree), *asides.dashes(tree)):
        if not qualifies_the_rest(tree, cut.span) and not is_referred_to(tree, cut.span):
            yield cut
    yield from asides.connectives(tree)


def _phrases(tree: Tree) -> Iterator[Cut]:
    for word in tree.words:
        if word.role in RULES and (span := phrase_span(tree, word)):
            for rule in RULES[word.role]:
                if (kind := rule(tree, word, span)) and word.confidence >= MIN_CONFIDENCE:
                    yield Cut(kind, span)
                    break


def _is_clean(tree: Tree, span: range, quoted: list[range]) -> bool:
    """Whether the cut takes whole words, whole brackets and whole quotations.

    A speaker's own words are never edited, so nobody is misquoted.
    """
    forms = [word.form for word in words_in(tree, span)]
    whole_start = follows_space(tree, span.start) or form_at(tree, span.start - 1) in ("--", "—")
    whole_end = follows_space(tree, span.stop) or form_at(tree, span.stop) in ",.;:!--—"
    whole_end = whole_end and (follows_space(tree, span.stop) or form_at(tree, span.stop) != "-")
    return (
        whole_start
        and whole_end
        and forms.count("(") == forms.count(")")
        and all(
            quote.stop <= span.start
            or quote.start >= span.stop
            or (span.start <= quote.start and quote.stop <= span.stop)
            for quote in quoted
        )
    )
