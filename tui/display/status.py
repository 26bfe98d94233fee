"""The state of a server, in words."""

from server.wire.operating import ServerStatus
from server.wire.text import counted, one_line
from tui.display.wording import dotted, local_time


def status_text(status: ServerStatus, url: str) -> str:
    work = status.work
    facts = [
        ("Server", dotted(url, f"version {status.version}", f"since {local_time(status.started)}")),
        ("Home", status.home),
        ("User", dotted(status.user, counted(status.sessions, "session"))),
        *(("Token", f"replaced by the owner, {local_time(at)}") for at in status.tokens_replaced),
        (
            "Library",
            dotted(
                counted(status.articles, "article"),
                counted(status.stories, "story", "stories"),
                counted(status.feeds, "feed"),
            ),
        ),
        *(("Model", f"{name}: {model}") for name, model in status.models.items()),
        (
            "Work",
            dotted(
                f"{work.busy} of {counted(work.workers, 'worker')} busy",
                f"{counted(work.waiting, 'job')} waiting",
                f"fetching {counted(work.fetching, 'feed')}" if work.fetching else None,
            ),
        ),
        *(("Trouble", trouble) for trouble in status.troubles),
        *(("Damaged", file) for file in status.damaged),
    ]
    return "\n".join(f"{label:<9}{one_line(value)}" for label, value in facts if value)
