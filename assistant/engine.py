"""What a worker process holds, and how code on the event loop gives it a job."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

if TYPE_CHECKING:
    from assistant.library import Library
    from assistant.models.loading import Models

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Engine:
    library: "Library"
    models: "Models"


@dataclass(frozen=True)
class Job:
    """Its function, arguments and result must pickle."""

    function: Callable[..., Any]
    args: tuple[Any, ...] = ()
    kwargs: Mapping[str, Any] = field(default_factory=dict)
    on_library: bool = False  # it needs no model but the encoder

    def do(self, engine: Engine) -> Any:
        subject = engine.library if self.on_library else engine
        return self.function(subject, *self.args, **self.kwargs)


class Runner(ABC):
    """Does a job wherever the engine lives."""

    @abstractmethod
    def submit(self, job: Job) -> Awaitable[Any]: ...

    def run(
        self, job: Callable[Concatenate[Engine, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Awaitable[T]:
        return self.submit(Job(job, args, kwargs))

    def on_library(
        self, job: Callable[Concatenate["Library", P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Awaitable[T]:
        return self.submit(Job(job, args, kwargs, on_library=True))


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
