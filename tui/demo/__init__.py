"""Three days of fictional news, and a throwaway home to read it in."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from server.wire.articles import Article, NewArticles
from tui.client import Client, ClientError
from tui.client.servers import LocalServer

DAYS = ("Monday", "Tuesday", "Wednesday")
SUGGESTIONS = (
    ("Marrow Valley flood", "ferry strike", "Voltara battery recall", "Lake Orrin shipwreck"),
    ("What's new on the flood?", "Any update on the ferry strike?", "/brief"),
    ("How many people died in the flood?", "Timeline of the ferry strike", "/brief"),
)


def news(day: int) -> NewArticles:
    """The articles of day 1, 2 or 3."""
    lines = files(__name__).joinpath(f"day{day}.jsonl").read_bytes().splitlines()
    return NewArticles(articles=[Article.model_validate_json(line) for line in lines])


@contextmanager
def throwaway_server() -> Iterator[LocalServer]:
    with TemporaryDirectory(prefix="tidings-demo-", ignore_cleanup_errors=True) as folder:
        server = LocalServer(Path(folder))
        try:
            yield server
        finally:
            with suppress(ClientError):
                Client(server, start=False).operating.stop()
