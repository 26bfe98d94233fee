"""The cross-encoder that reads two texts together, with a head for each judgement of meaning."""

from enum import Enum
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.models.network import WEIGHTS
from assistant.models.runtime import session

NETWORK, TOKENIZER = WEIGHTS / "pair" / "network.onnx", WEIGHTS / "pair" / "tokenizer.json"
MOST_PIECES = 112  # of each text
CACHED_PAIRS = 50_000


class Head(Enum):
    """Each with its classes. To add one, name it here, and give `bench.train.pair` its examples."""

    NOVELTY = ("same", "retells", "new", "conflicts")  # what was seen, then a candidate
    ANSWER = ("answers", "other")  # a question, then a sentence


@lru_cache(CACHED_PAIRS)
def chances(head: Head, first: str, second: str) -> tuple[float, ...]:
    """Of the head's classes. One pair a call, since in a batch its neighbours would change it."""
    pieces, kinds = encode(first, second)
    [logits] = _network().run([head.name], {"pieces": pieces[None], "kinds": kinds[None]})
    odds = np.exp(logits.ravel() - logits.max())
    return tuple((odds / odds.sum()).tolist())


def encode(first: str, second: str) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The word pieces, and each one's kind: which text it is in, plus 2 if both have it."""
    own, theirs = _pieces(first), _pieces(second)[1:]
    shared = set(own).intersection(theirs[:-1])
    kinds = [side + 2 * (p in shared) for side, text in enumerate((own, theirs)) for p in text]
    return np.array(own + theirs, np.int64), np.array(kinds, np.int64)


def _pieces(text: str) -> list[int]:
    encodable = text[: MOST_PIECES * 20].encode(errors="replace").decode()
    *pieces, end = _tokenizer().encode(encodable).ids
    return [*pieces[:MOST_PIECES], end]


@cache
def _tokenizer() -> Any:
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(TOKENIZER))
    tokenizer.padding = tokenizer.truncation = None
    return tokenizer.compile()


@cache
def _network() -> Any:
    return session(str(NETWORK))
