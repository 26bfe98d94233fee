"""Answers for a terminal or a pipe. Not Rich, which would add a third to `tidings ask`'s time."""

import textwrap
from collections.abc import Iterator

from typer import style

from server.wire.answers import Answer, KeyFigure
from server.wire.text import counted, one_line
from tui.display.chart import bars
from tui.display.layout import BULLETS, Layout, Row, left_out
from tui.display.wording import dotted, reference

MARK_COLOURS = {"update": "green", "disputed": "yellow", "background": "blue", "seen": "magenta"}
GLUE = "\N{NO-BREAK SPACE}"


def as_text(layout: Layout, width: int | None = None) -> str:
    """With ANSI styles. With no `width`, each sentence is one line, as grep and diff like it."""
    blocks = [[style(line, dim=True) for line in _wrapped(layout.interpretation, width)]]
    for section in layout.sections:
        title = [style(line, bold=True) for line in _wrapped(section.title, width)]
        runs = [section.rows] if section.is_paragraph and width else [[r] for r in section.rows]
        rows = [line for run in runs for line in _run(run, width, section.is_paragraph)]
        heading = [style(section.heading.upper(), fg="cyan", bold=True)] * bool(section.heading)
        chart = list(_chart(section.figure)) if section.figure and width else []
        blocks.append([*heading, *title, *chart, *rows, *_wrapped(section.notice, width)])
    blocks.append(list(_sources(layout, width)))
    blocks.append(list(_notes(layout, width)))
    return "\n\n".join("\n".join(block) for block in blocks if block)


def explanation(answer: Answer) -> str:
    lines = []
    for number, subtopic in enumerate(answer.subtopics or [], 1):
        size = counted(subtopic.sentences, "sentence"), counted(subtopic.articles, "article")
        weight = f"weight {subtopic.weight:.2f}"
        lines.append(f"Subtopic {number}: {dotted(subtopic.label, *size, weight)}")
    for number, sentence in enumerate(answer.sentences, 1):
        cluster = f"subtopic {(sentence.subtopic or 0) + 1}" if answer.subtopics else None
        lines.append(f"Sentence {number}: {dotted(cluster, f'score {sentence.score or 0:.3f}')}")
        if sentence.cuts:
            lines.append(f"  cut from: {one_line(sentence.original)}")
    return "\n".join([*lines, *omissions(answer)])


def omissions(answer: Answer) -> Iterator[str]:
    for text, reason in left_out(answer):
        yield f"Left out: {text}"
        yield style(f"  {reason}", dim=True)


def _chart(figure: KeyFigure) -> Iterator[str]:
    for bar in bars(figure):
        drawn = style(bar.bar, fg="yellow" if bar.disputed else "cyan")
        yield f"  {style(bar.date, dim=True)} {drawn} {bar.value}"


def _run(rows: list[Row], width: int | None, is_paragraph: bool) -> Iterator[str]:
    """Sentences that are wrapped together. Styles come afterwards, since they take no room."""
    bullet = BULLETS[rows[0].mark] if rows[0].is_listed else "•"
    said = " ".join(f"{row.opening}{row.text} {_citation(row)}" for row in rows)
    rest = "\n".join(_wrapped(said, width, "" if is_paragraph else f"{bullet} "))
    styled = ""
    for row in rows:
        if row.opening.strip() and (mark := row.opening.rstrip()) in rest:
            before, _, rest = rest.partition(mark)
            styled += before + style(mark, fg=MARK_COLOURS.get(row.mark), bold=True)
        before, found, rest = rest.partition(_citation(row))
        date = f" {style(row.date, dim=True)}" * bool(row.date)
        styled += before + (style(_numbers(row), fg="cyan") + date) * bool(found)
    yield from (styled + rest).split("\n")
    for row in filter(lambda row: row.aside, rows):
        aside = f"{_numbers(row)} " * (len(rows) > 1) + row.aside
        yield from (style(line, dim=True) for line in _wrapped(aside, width, "  "))


def _citation(row: Row) -> str:
    return GLUE.join([_numbers(row), *row.date.split()])


def _numbers(row: Row) -> str:
    return "".join(f"[{number}]" for number in row.citations)


def _sources(layout: Layout, width: int | None) -> Iterator[str]:
    for number, source in layout.sources.items():
        label = f"[{number}] "
        first, *rest = _wrapped(reference(source), width, label)
        yield from (style(label, fg="cyan") + first.removeprefix(label), *rest)
        if source.url:
            yield " " * len(label) + style(one_line(source.url), dim=True)


def _notes(layout: Layout, width: int | None) -> Iterator[str]:
    yield from _wrapped(layout.notice, width)
    if layout.left_out:
        yield style(f"{layout.left_out}.", dim=True)
    for trouble in layout.troubles:
        yield from (style(line, fg="yellow") for line in _wrapped(trouble, width, "! "))


def _wrapped(text: str, width: int | None, bullet: str = "") -> list[str]:
    if not width:
        return [bullet + text] if text else []
    return textwrap.wrap(
        text,
        width,
        initial_indent=bullet,
        subsequent_indent=" " * len(bullet),
        break_long_words=False,
        break_on_hyphens=False,
    )
