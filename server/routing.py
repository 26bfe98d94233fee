"""A route is declared once, by its handler's signature.

Validation, access, the OpenAPI document and the privacy tests are all derived from it:

    @routes.post("/v1/things/{id}")
    async def change(call: Call, id: str, query: Options, body: Change) -> Thing:
        '''The summary.'''

`body` is a wire model, `Files`, `bytes`, or a model `| Files`. A handler that returns a response
of its own names the media type in `produces`.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, TypeVar, get_args, get_type_hints

from pydantic import BaseModel

from server.wire.limits import MAX_BODY_BYTES

Handler = Callable[..., Awaitable[Any]]
H = TypeVar("H", bound=Handler)


class Access(Enum):
    PUBLIC = auto()  # its handler takes the request, as there is no `Call` without a user
    USER = auto()
    OWNER = auto()


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Handler
    access: Access = Access.USER
    max_bytes: int = MAX_BODY_BYTES
    produces: str | None = None

    @cached_property
    def parameters(self) -> dict[str, Any]:
        return get_type_hints(self.handler)

    def kinds(self, parameter: str) -> tuple[Any, ...]:
        """The members of a parameter's type; none if the handler does not take it."""
        hint = self.parameters.get(parameter)
        return get_args(hint) or ((hint,) if hint else ())

    def model(self, parameter: str) -> type[BaseModel] | None:
        return next((kind for kind in self.kinds(parameter) if issubclass(kind, BaseModel)), None)


class Routes(list[Route]):
    def get(self, path: str, **options: Any) -> Callable[[H], H]:
        return self._declare("GET", path, options)

    def post(self, path: str, **options: Any) -> Callable[[H], H]:
        return self._declare("POST", path, options)

    def patch(self, path: str, **options: Any) -> Callable[[H], H]:
        return self._declare("PATCH", path, options)

    def delete(self, path: str, **options: Any) -> Callable[[H], H]:
        return self._declare("DELETE", path, options)

    def _declare(self, method: str, path: str, options: dict[str, Any]) -> Callable[[H], H]:
        def declare(handler: H) -> H:
            self.append(Route(method, path, handler, **options))
            return handler

        return declare
