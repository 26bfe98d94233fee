"""Answers as Markdown, in which articles' text stays text."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from server.wire.answers import Answer, Source
from tui.display.layout import Layout, Row, lay_out
from tui.display.wording import credit, dotted, is_web_address, local_time, one_line

MARKUP = r"[\\`*_\[\]<>|~]|&(?=#?\w+;)|^[#+-]|#$"
LIST_NUMBER = r"^(\d+)([.)])(?= |$)"


def as_markdown(layout: Layout) -> str:
    blocks = [layout.taken and f"*{_escaped(layout.taken)}*"]
    for section in layout.sections:
        blocks.append(section.title and f"### {_escaped(section.title)}")
        blocks.append("\n".join(line for row in section.rows for line in _row(row)))
        blocks.append(_escaped(section.notice))
    if layout.sources:
        blocks.append("Sources:")
        blocks.append("\n".join(f"{n}. {_source(source)}" for n, source in layout.sources.items()))
    blocks.append(_escaped(layout.notice))
    blocks.append(layout.hidden_note and f"*{layout.hidden_note}.*")
    blocks.extend(f"> {_escaped(trouble)}" for trouble in layout.troubles)
    return "\n\n".join(filter(None, blocks))


def transcript(title: str, turns: Iterable[Answer]) -> str:
    blocks = [f"# {_escaped(title or 'Session')}"]
    for turn in turns:
        blocks.append(f"## {_escaped(turn.query or 'Briefing')}")
        blocks.append(f"Asked {local_time(turn.asked)}" if turn.asked else "")
        blocks.append(as_markdown(lay_out(turn)))
    return "\n\n".join(filter(None, blocks))


def _row(row: Row) -> Iterator[str]:
    labels = "".join(
        f"**{_escaped(label)}:** " for label in (row.subtopic, row.mark.capitalize()) if label
    )
    numbers = "".join(_linked(f"[{n}]", source) for n, source in row.citations.items())
    yield f"- {labels}{_escaped(row.text)} {numbers} ({row.date})"
    if row.aside:
        yield f"  - {_escaped(row.aside)}"


def _source(source: Source) -> str:
    return dotted(_linked(source.title or source.url, source), _escaped(credit(source)))


def _linked(text: str, source: Source) -> str:
    if not is_web_address(source.url):
        return _escaped(text)
    return f"[{_escaped(text)}]({quote(one_line(source.url), safe='%/:?#&=+,;@!$~')})"


def _escaped(text: str) -> str:
    return re.sub(LIST_NUMBER, r"\1\\\2", re.sub(MARKUP, r"\\\g<0>", one_line(text)))
