"""What a worker process holds, and how code on the event loop gives it a job."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Protocol, TypeVar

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


@dataclass(frozen=True)
class JobModule:
    """Stands for a module that only workers may load, since it takes seconds and much memory.

        if TYPE_CHECKING:
            from assistant import jobs
        else:
            jobs = JobModule("assistant.jobs")

    The types of its jobs' arguments and results must be defined elsewhere.
    """

    _name: str

    def __getattr__(self, job: str) -> Callable[..., Any]:
        return partial(_call, self._name, job)


def _call(module: str, job: str, /, *args: Any, **kwargs: Any) -> Any:
    return getattr(import_module(module), job)(*args, **kwargs)
