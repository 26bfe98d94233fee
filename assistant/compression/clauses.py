"""Cuts of a whole clause that the sentence merely goes on to."""

from assistant.compression.guards import is_complete
from assistant.compression.spans import Kind, ends_sentence, form_at, is_opened
from assistant.models.trees import FINITE_TAGS, Tree, Word


def second_clause(tree: Tree, word: Word, span: range) -> Kind | None:
    """The last clause, after "and" or a semicolon. One after "but" or "or" limits the first."""
    first = tree.words[word.head]
    semicolon = form_at(tree, span.start - 1) == ";" and not tree.children(word, "cc")
    if not (semicolon or form_at(tree, span.start) == "and") or not ends_sentence(tree, span):
        return None
    if not _is_parallel(tree, first, word, span) or _has_other_clauses(tree, first, span):
        return None
    return Kind.SECOND_CLAUSE if is_complete(tree, first) else None


def _is_parallel(tree: Tree, first: Word, second: Word, span: range) -> bool:
    """Without a comma, "and the team" may as well continue a noun phrase."""
    tenses = {_tense(tree, first), _tense(tree, second)}
    if "" in tenses or tree.marker(first, "cc") == "both":
        return False
    if tree.children(second, "nsubj", "expl"):
        return is_opened(tree, span) or tree.words[span.start + 1].upos == "PRON"
    return len(tenses) == 1


def _tense(tree: Tree, verb: Word) -> str:
    tags = (part.xpos for part in (*tree.children(verb, "aux", "cop"), verb))
    return next((tag for tag in tags if tag in FINITE_TAGS), "")


def _has_other_clauses(tree: Tree, first: Word, second: range) -> bool:
    """Whether the second clause could belong to another clause, or be the last of a series."""
    between = tree.words[first.index + 1 : second.start]
    in_series = first.role == "conj" and not tree.children(first, "cc")
    return (
        in_series
        or any(word.xpos in FINITE_TAGS for word in between)
        or any(word.head == first.index and word.role == "conj" for word in between)
    )
