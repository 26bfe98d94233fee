"""A frozen dataclass guards its fields, but not what is in its arrays. These do."""

from collections.abc import Callable
from functools import cached_property, wraps
from typing import Any, TypeVar

import numpy as np

T = TypeVar("T")


class Frozen:
    def __post_init__(self) -> None:
        for value in vars(self).values():
            _lock(value)


def derived(compute: Callable[[Any], T]) -> cached_property[T]:
    """A field that is worked out when it is first read."""
    return cached_property(wraps(compute)(lambda self: _lock(compute(self))))


def _lock(value: T) -> T:
    if isinstance(value, np.ndarray):
        value.flags.writeable = False
    return value
