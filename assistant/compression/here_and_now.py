"""Cuts of "here", "today" and "on Tuesday", which mean little away from their dateline."""

from collections.abc import Iterator

from assistant.compression.guards import can_lose, is_asserted, is_attributing
from assistant.compression.spans import Cut, Kind, form_at
from assistant.lang.en import calendar, cut_words, speech
from assistant.models.trees import Tree, Word


def days(tree: Tree) -> Iterator[Cut]:
    """Found by their words, since the parser often misplaces them. Two days are a contrast."""
    found = [word for word in tree.words if _is_day(tree, word)]
    if len(found) != 1:
        return
    span = _with_time_of_day(tree, found[0])
    verb = _governing_verb(tree, found[0], span)
    if verb is None or not _stands_free(tree, span):
        return
    if is_attributing(tree, verb) or can_lose(tree, verb, span):
        yield Cut(Kind.DAY, span)


def places(tree: Tree) -> Iterator[Cut]:
    """Where something was said can go, and so can where one event took place."""
    for word in tree.words[1:]:
        if word.form != "here" or word.role != "advmod" or tree.children(word, "case", "advmod"):
            continue
        span = range(word.index, word.index + 1)
        verb = _governing_verb(tree, word, span)
        said = verb and verb.form in speech.SPEECH_VERBS and is_asserted(tree, verb)
        if verb and (said or can_lose(tree, verb, span)):
            yield Cut(Kind.PLACE, span)


def _is_day(tree: Tree, word: Word) -> bool:
    pair = f"{form_at(tree, word.index - 1)} {word.form}"
    return word.form in cut_words.DAYS or pair in cut_words.RECENT_TIMES


def _with_time_of_day(tree: Tree, day: Word) -> range:
    """All of "early on Tuesday morning"."""
    start = day.index - (day.form not in cut_words.DAYS)
    start -= form_at(tree, start - 1) == "on"
    start -= form_at(tree, start - 1) in ("early", "earlier", "late", "later")
    return range(start, day.index + 1 + (form_at(tree, day.index + 1) in calendar.TIMES_OF_DAY))


def _stands_free(tree: Tree, span: range) -> bool:
    """Not "by Friday", "Friday's vote", "Friday, May 2", "Black Friday" or "USA Today"."""
    day = tree.words[span.stop - 1]
    if day.form not in calendar.WEEKDAYS and day.index and tree.text[day.start].isupper():
        return False
    beside = (form_at(tree, span.start - 1), *(form_at(tree, span.stop + step) for step in (0, 1)))
    near = tree.words[max(span.start - 3, 0) : span.stop + 3]
    if any(word.upos == "NUM" for word in near) or {"'s", "or", "last", "next"} & set(beside):
        return False
    whole = all(child.index in span or child.upos == "PUNCT" for child in tree.children(day))
    if not whole or day.role not in ("obl", "nmod", "advmod", "obj"):
        return False
    before = tree.words[span.start - 1]
    return before.upos not in ("ADP", "ADJ", "DET") or before.xpos == "RP"


def _governing_verb(tree: Tree, word: Word, span: range) -> Word | None:
    before = tree.words[span.start - 1]
    if before.form in speech.SPEECH_VERBS:
        return before
    return next((head for head in tree.ancestors(word)[:3] if head.upos == "VERB"), None)
