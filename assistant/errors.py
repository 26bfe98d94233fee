"""Failures whose message is written for the user."""


class TidingsError(Exception):
    pass


class BadInputError(TidingsError):
    pass


class TooLargeError(BadInputError):
    pass


class NotFoundError(TidingsError):
    pass


class ModelError(TidingsError):
    """A model is missing or cannot be loaded."""


class StorageError(TidingsError):
    """The disk refused a read or a write, or holds data of a newer format."""
