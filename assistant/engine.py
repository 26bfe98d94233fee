"""What a worker process holds, and the jobs that it does with it.

The server's own process imports this only to name jobs, so the numeric code loads on first use.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Concatenate, ParamSpec, Protocol, TypeVar

from assistant.answers import Fact, Request, Summary
from assistant.articles import Article, Filing

if TYPE_CHECKING:
    from assistant.library.database import Library
    from assistant.models.loading import Models

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Engine:
    library: "Library"
    models: "Models"


class Runner(Protocol):
    """Does a job wherever the engine lives. Jobs, arguments and results must pickle."""

    async def run(
        self, job: Callable[Concatenate[Engine, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T: ...

    async def on_library(
        self, job: Callable[Concatenate["Library", P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T: ...


def answer(
    engine: Engine,
    filings: Sequence[Filing],
    request: Request,
    seen: Sequence[Fact] = (),
    read: Sequence[Filing] = (),
) -> Summary:
    """Answer from articles of the library."""
    from assistant.library.articles import documents
    from assistant.summarizer.pipeline import compose

    found, already_read = documents(engine.library, filings), documents(engine.library, read)
    return compose(found, request, engine.models, seen, already_read)


def summarize(
    engine: Engine, articles: Sequence[Article], read: Sequence[Article], request: Request
) -> Summary:
    """Answer from articles that are not stored."""
    from assistant.summarizer.standalone import summarize_articles

    return summarize_articles(articles, read, request, engine.models)


def warm(engine: Engine) -> None:
    """Load every model, so that the first question need not."""
    sample = [Article("The ferry strike ended on Friday. Boats sailed again.")]
    summarize(engine, sample, [], Request("ferry strike"))
    engine.models.encoder.encode(["ferry strike"])
