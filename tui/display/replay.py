"""A replayed session as a transcript, and how recomputed turns differ."""

import difflib
from collections import Counter
from collections.abc import Iterator

from typer import style

from server.wire.answers import Answer
from server.wire.sessions import Replay, ReplayedTurn
from server.wire.text import counted, one_line
from tui.display.layout import lay_out
from tui.display.text import as_text, omissions
from tui.display.wording import day, dotted, local_time

MAX_ARRIVALS = 8
DIFF_COLOURS = {"-": "red", "+": "green"}
VERDICTS = {
    "same": "the same",
    "different": "different",
    "forgotten": "not checked: it consulted what is forgotten or left out",
    "other_model": "answered by another model version",
}


def transcript(replay: Replay) -> str:
    blocks = []
    for turn in replay.turns:
        blocks.append("\n".join(style(line, dim=True) for line in arrivals(turn)))
        blocks.append(style(f"> {_heading(turn.answer)}", bold=True))
        blocks.append(as_text(lay_out(turn.answer)))
        blocks.append("\n".join(omissions(turn.answer)))
    return "\n\n".join(filter(None, blocks)) or "The session has no turns."


def comparison(replay: Replay) -> str:
    lines = []
    for number, turn in enumerate(replay.turns, 1):
        verdict = VERDICTS[turn.verdict or "same"]
        lines.append(f"Turn {number}, “{one_line(turn.answer.query) or 'briefing'}”: {verdict}")
        if turn.verdict != "same" and turn.recomputed:
            lines.extend(_difference(turn.answer, turn.recomputed))
    counts = Counter(VERDICTS[turn.verdict or "same"] for turn in replay.turns)
    tally = "; ".join(f"{count} {verdict}" for verdict, count in counts.items())
    return "\n".join([*lines, f"{counted(len(replay.turns), 'turn')}: {tally}".removesuffix(": ")])


def arrivals(turn: ReplayedTurn) -> Iterator[str]:
    if turn.arrived:
        yield f"{counted(len(turn.arrived), 'article')} had arrived:"
    for article in turn.arrived[:MAX_ARRIVALS]:
        yield f"  {dotted(article.outlet, day(article.date), article.title)}"
    if len(turn.arrived) > MAX_ARRIVALS:
        yield f"  and {len(turn.arrived) - MAX_ARRIVALS} more"


def _heading(answer: Answer) -> str:
    return dotted(answer.query or "Briefing", answer.asked and local_time(answer.asked))


def _difference(recorded: Answer, recomputed: Answer) -> Iterator[str]:
    before, after = _comparable(recorded), _comparable(recomputed)
    if before == after:  # then it lies in something that is not drawn, such as an offset
        before, after = (a.model_dump_json(indent=1).splitlines() for a in (recorded, recomputed))
    diff = difflib.unified_diff(before, after, "recorded", "recomputed", n=2, lineterm="")
    for line in diff:
        if not line.startswith("@@"):
            yield style(f"  {line}", fg=DIFF_COLOURS.get(line[0]))


def _comparable(answer: Answer) -> list[str]:
    """Sources stand by name, since one changed sentence would renumber all that follow."""
    layout = lay_out(answer)
    lines = [
        dotted(
            row.mark, row.text, *(s.outlet or s.title for s in row.citations.values()), row.aside
        )
        for row in layout.rows
    ]
    return [line for line in (*lines, layout.notice, layout.left_out) if line]
