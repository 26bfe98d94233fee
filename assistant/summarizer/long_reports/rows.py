"""A table's rows as lines of an answer. A row is never parsed, and loses only whole cells."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.answers import CitedRow, Fact, Line, Omission, Summary
from assistant.articles import Cell, Document, Purpose, Row, Sentence
from assistant.intents import goal_of
from assistant.lang.en.questions import CAUSE, expected_of_answer
from assistant.lang.languages import ENGLISH
from assistant.lang.words import terms
from assistant.models.pair_model import Head, chances
from assistant.sections.lookup import Hit, look_up
from assistant.sections.matching import are_akin
from assistant.summarizer.answer.citations import cite
from assistant.summarizer.long_reports.telling import Telling, length

LONGEST_WHOLE = 45  # words; a longer row keeps only the cells that were asked for
MOST_ROWS = 4
ANSWERS_FROM = 0.5  # chance, where the table lacks some of the question's words
MOST_UNMET = 2

Found = tuple[Document, Hit]


def with_rows(telling: Telling, documents: Sequence[Document], prose: Summary) -> Summary:
    """Beside a row that answers, only the sentences stay that are about the same two things."""
    question = telling.request.query
    newest = sorted(documents, key=lambda document: document.date or "", reverse=True)
    hits = [(d, hit) for d in newest if d.article.tables for hit in look_up(question, d)]
    found = _best(question, [(d, hit) for d, hit in hits if hit.cells], bool(prose.lines))
    if not found:
        return _unless_blank(prose, [hit for _, hit in hits if not hit.cells])
    agreeing = [
        line for line in prose.lines if any(_has(line, hit.named | hit.asked) for _, hit in found)
    ]
    if agreeing and found[0][1].unmet:
        return prose
    lines = [_fitted(telling.room, document, hit) for document, hit in found]
    rows = _unseen(telling, lines, telling.room)
    if not (rows.lines or rows.hidden):  # none fits
        return prose if agreeing else rows
    told = list(rows.lines)
    if len(agreeing) == len(prose.lines) and length([*told, *agreeing]) <= telling.room:
        told += agreeing
    return Summary.of(tuple(told), rows.hidden, prose.subtopics)


def rows_in_order(telling: Telling, document: Document, words: int) -> Summary:
    rows = [(sentence, sentence.row) for sentence in document.sentences if sentence.row and words]
    return _unseen(telling, [_line(document, s, row, row.cells) for s, row in rows], words)


def _unless_blank(prose: Summary, blanks: Sequence[Hit]) -> Summary:
    """Where the table has no figure for a row, a sentence on all the rows is no answer."""
    blanks = [hit for hit in blanks if len(hit.unmet) <= 1]
    lines = tuple(e for e in prose.lines if not blanks or any(_has(e, h.named) for h in blanks))
    return prose if lines == prose.lines else Summary.of(lines, prose.hidden, prose.subtopics)


def _best(question: str, found: list[Found], in_prose: bool) -> list[Found]:
    if CAUSE in expected_of_answer(question):
        found = [
            (d, hit) for d, hit in found if any(CAUSE.search(c.column.lower()) for c in hit.cells)
        ]
    found = [
        (d, hit) for d, hit in found if hit.asked or not (hit.unmet or in_prose) or hit.row.is_pair
    ]
    best = max((hit.merit for _, hit in found), default=None)
    found = [(d, hit) for d, hit in found if hit.merit == best][:MOST_ROWS]
    return [(d, hit) for d, hit in found if not hit.unmet or _answers(question, d, hit)]


def _answers(question: str, document: Document, hit: Hit) -> bool:
    if document.language != ENGLISH or len(hit.unmet) > MOST_UNMET or len(hit.cells) < 2:
        return False
    name, *_, asked = hit.cells  # the model learned from sentences
    stated = f"{hit.row.caption}: {name.text} had {asked.text} {asked.column.lower()}."
    return chances(Head.ANSWER, question, stated.removeprefix(": "))[0] >= ANSWERS_FROM


def _has(line: Line, asked: frozenset[str]) -> bool:
    own = set(terms(line.text))
    return all(any(are_akin(term, other) for other in own) for term in asked)


def _fitted(words: int, document: Document, hit: Hit) -> Line:
    whole = _line(document, hit.sentence, hit.row, hit.row.cells)
    is_short = length([whole]) <= min(words, LONGEST_WHOLE)
    return whole if is_short else _line(document, hit.sentence, hit.row, hit.cells)


def _unseen(telling: Telling, lines: Sequence[Line], words: int) -> Summary:
    """As many as fit. A row was seen if the same words of it were."""
    seen = {(fact.story, fact.text): fact for fact in telling.shown}
    repeats, told, hidden = goal_of(telling.request).repeats, list[Line](), list[Omission]()
    for line in lines:
        earlier = seen.get((line.fact.story, line.text))
        if earlier and not repeats:
            hidden.append(Omission(line.text, line.sources[0], earlier))
        elif (words := words - length([line])) >= 0:
            told.append(replace(line, seen=earlier.seen if earlier else None))
    left = len(lines) - len(told) - len(hidden)
    shortest = min(length([line]) for line in lines) if left and not told else 0
    return Summary.of(tuple(told), tuple(hidden), (), left, shortest)


def _line(document: Document, sentence: Sentence, row: Row, cells: Sequence[Cell]) -> Line:
    text, original = _text(row, cells), document.article.text[sentence.start : sentence.end]
    cited = CitedRow(None if row.is_pair else row.header, row.title)
    source = replace(cite(document, sentence), row=cited)
    cuts = tuple(c.span for c in row.cells if c not in cells and c.span[0] >= sentence.start)
    return Line(text, original, Purpose.NEW, (source,), Fact.of(document, sentence, text), cuts)


def _text(row: Row, cells: Sequence[Cell]) -> str:
    """With the caption, which often holds the unit."""
    text = " — ".join(filter(None, (row.caption.rstrip(".:"), replace(row, cells=(*cells,)).text)))
    return text.rstrip(".") + "."
