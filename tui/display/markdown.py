"""A session as a Markdown document."""

from collections.abc import Iterable

from server.wire.answers import Answer
from server.wire.markdown import escape, markdown
from tui.display.wording import local_time


def transcript(title: str, turns: Iterable[Answer]) -> str:
    blocks = [f"# {escape(title or 'Session')}"]
    for turn in turns:
        blocks.append(f"## {escape(turn.query or 'Briefing')}")
        blocks.append(f"Asked {local_time(turn.asked)}" if turn.asked else "")
        blocks.append(markdown(turn))
    return "\n\n".join(filter(None, blocks))
