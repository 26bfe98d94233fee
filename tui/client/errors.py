"""Failures whose message is written for the user."""

from pydantic import ValidationError


class ClientError(Exception):
    pass


class UnreachableError(ClientError):
    """No server answered, and none could be started."""


class RefusedError(ClientError):
    """The server answered with a problem."""

    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


class NotFoundError(RefusedError):
    pass


# What a request can end in through no fault of the program.
FAILURES = (ClientError, ValidationError, OSError)


def describe(failure: BaseException) -> str:
    if isinstance(failure, ValidationError):
        first = failure.errors()[0]
        field = first["loc"][0] if first["loc"] else failure.title
        return f"{field}: {first['msg'].removeprefix('Value error, ')}"
    if isinstance(failure, OSError) and failure.strerror:
        return f"{failure.filename}: {failure.strerror}" if failure.filename else failure.strerror
    return str(failure)
