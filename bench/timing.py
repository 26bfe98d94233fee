"""Wall-clock timing."""

import time
from collections.abc import Callable, Iterable
from statistics import median
from typing import Any, TypeVar

T = TypeVar("T")


def timed(work: Callable[..., T], *args: Any, **kwargs: Any) -> tuple[T, float]:
    start = time.perf_counter()
    return work(*args, **kwargs), time.perf_counter() - start


def median_seconds(work: Callable[[T], object], inputs: Iterable[T]) -> float:
    return median(timed(work, given)[1] for given in inputs)
