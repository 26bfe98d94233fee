"""Stretches of a sentence, and the punctuation around them."""

from dataclasses import dataclass
from enum import Enum, auto

from assistant.lang.words import terms
from assistant.models.trees import Tree, Word

DASHES = frozenset(("-", "--", "---", "—", "–"))
SEPARATORS = DASHES | {",", ";"}
STOPS = frozenset(".!?")
QUOTES = frozenset(('"', "'", "`", "«", "»", "„"))


class Kind(Enum):
    CONNECTIVE = auto()
    BRACKETS = auto()
    DASHES = auto()
    AGE = auto()
    APPOSITIVE = auto()
    RELATIVE_CLAUSE = auto()
    PARTICIPLE = auto()
    EXAMPLES = auto()
    SECOND_CLAUSE = auto()
    DAY = auto()
    OCCASION = auto()
    CIRCUMSTANCE = auto()
    PLACE = auto()
    ADVERB = auto()
    INTENSIFIER = auto()
    ADJECTIVE = auto()
    FUNCTION_WORD = auto()
    # No rule vouches for the rest.
    DESCRIPTION = auto()
    ADVERBIAL_CLAUSE = auto()
    ADVERBIAL = auto()
    ATTRIBUTE = auto()
    APPOSITION = auto()
    NOUN_DETAIL = auto()
    VERB_DETAIL = auto()
    TITLE = auto()


DETAILS = frozenset(kind for kind in Kind if kind.value >= Kind.DESCRIPTION.value)


@dataclass(frozen=True)
class Cut:
    kind: Kind
    span: range  # of word indexes


def words_in(tree: Tree, span: range) -> tuple[Word, ...]:
    return tree.words[span.start : span.stop]


def text_of(tree: Tree, span: range) -> str:
    return tree.text[slice(*characters(tree, span))]


def characters(tree: Tree, span: range) -> tuple[int, int]:
    return tree.words[span.start].start, tree.words[span.stop - 1].end


def head_of(tree: Tree, span: range) -> Word:
    return min(words_in(tree, span), key=lambda word: len(tree.ancestors(word)))


def form_at(tree: Tree, index: int) -> str:
    """Empty outside the sentence."""
    return tree.words[index].form if 0 <= index < len(tree.words) else ""


def holds_any(tree: Tree, span: range, stems: frozenset[str], language: str) -> bool:
    return bool(stems) and not stems.isdisjoint(terms(text_of(tree, span), language))


def phrase_span(tree: Tree, word: Word) -> range:
    """The word's phrase, without the punctuation that sets it off; empty if it has a gap."""
    inside = [member.index for member in tree.phrase(word) if member.upos != "PUNCT"]
    if not inside:
        return range(0)
    span = range(inside[0], inside[-1] + 1)
    if sum(member.upos != "PUNCT" for member in words_in(tree, span)) != len(inside):
        return range(0)
    return _with_closing_marks(tree, span)


def is_separator(tree: Tree, index: int) -> bool:
    """A comma, semicolon or dash, but not a hyphen."""
    form = form_at(tree, index)
    return form in SEPARATORS and (form not in ("-", "–") or follows_space(tree, index))


def follows_space(tree: Tree, index: int) -> bool:
    return index in (0, len(tree.words)) or tree.words[index - 1].end < tree.words[index].start


def ends_sentence(tree: Tree, span: range) -> bool:
    return all(word.form in STOPS for word in tree.words[span.stop :])


def ends_in_quoted_comma(tree: Tree, span: range) -> bool:
    """American style puts the comma that closes a phrase inside its quotation marks."""
    return form_at(tree, span.stop - 2) == "," and form_at(tree, span.stop - 1) in QUOTES


def is_opened(tree: Tree, span: range) -> bool:
    before = range(span.start)
    return is_separator(tree, span.start - 1) or ends_in_quoted_comma(tree, before)


def is_set_off(tree: Tree, span: range) -> bool:
    """Whether the writer marked the span as an aside, on both sides."""
    closed = is_separator(tree, span.stop) or ends_in_quoted_comma(tree, span)
    return is_opened(tree, span) and (closed or ends_sentence(tree, span))


def _with_closing_marks(tree: Tree, span: range) -> range:
    """The parser attaches quotation marks and brackets unreliably, so they go by spacing."""
    start, stop = span.start, span.stop
    if form_at(tree, start - 1) in QUOTES and not follows_space(tree, start):
        start -= 1
    forms = [word.form for word in tree.words[start:stop]]
    if forms.count("(") > forms.count(")") and form_at(tree, stop) == ")":
        stop += 1
    if forms.count('"') % 2:
        mark = stop + (form_at(tree, stop) in (",", "."))
        stop = mark + 1 if form_at(tree, mark) == '"' else stop
    return range(start, stop)
