"""Requests run off the event loop, so that nothing blocks typing."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from textual.dom import DOMNode

from tui.client.errors import FAILURES, describe

Node = TypeVar("Node", bound=DOMNode)
Arguments = ParamSpec("Arguments")


def in_background(
    method: Callable[Concatenate[Node, Arguments], Awaitable[None]],
) -> Callable[Concatenate[Node, Arguments], None]:
    """Runs it as a worker of its widget. A failure is told to the user, and the app goes on."""

    @wraps(method)
    def start(node: Node, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        async def attempt() -> None:
            try:
                await method(node, *args, **kwargs)
            except FAILURES as failure:
                node.app.notify(describe(failure), severity="error")

        node.run_worker(cast(Callable[[], None], attempt), name=method.__name__)

    return start
