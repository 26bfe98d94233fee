"""Refusals that only a server makes."""

from assistant.errors import TidingsError


class UnauthorizedError(TidingsError):
    pass


class ForbiddenError(TidingsError):
    pass


class ConflictError(TidingsError):
    pass


class TryLaterError(TidingsError):
    def __init__(self, message: str, seconds: int = 1) -> None:
        super().__init__(message)
        self.seconds = seconds


class RateError(TryLaterError):
    pass


class InternalError(Exception):
    """A fault of ours in a worker. Its message is a stack, fit for the log."""
