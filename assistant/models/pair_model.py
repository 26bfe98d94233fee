"""The cross-encoder that reads two texts together, with a head for each judgement of meaning."""

import gzip
from bisect import bisect
from enum import Enum
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.models.network import WEIGHTS, Floats, softmax
from assistant.models.runtime import session

FOLDER = WEIGHTS / "pair"
TOKENIZER, EMBEDDINGS = FOLDER / "tokenizer.json", FOLDER / "embeddings.npz"
MOST_PIECES = 112  # of each text
CACHED_PAIRS = 50_000
MASK, MASK_PIECE = "[MASK]", 103
ZONES = (-9, -5, -2, 0, 1, 3, 6, 10)  # where each begins, in pieces from the mask

Pieces = NDArray[np.int64]


class Head(Enum):
    """Each with its classes. To add one, name it here and in a `Tower`, and give it examples."""

    NOVELTY = ("same", "retells", "new", "conflicts")  # what was seen, then a candidate
    ANSWER = ("answers", "partly", "other")  # a question, then a sentence
    # Whether the second tells of a later or an earlier stage, cannot hold with it, or denies it.
    CHANGE = ("follows", "precedes", "reverses", "denies", "neither")
    QUANTITY = ("same", "other")  # two sentences, with one figure of each masked
    SUBJECT = ("suits", "other")  # a topic, then an article's title and lead
    # The rest are read through `prose.py`.
    KIND = ("lead", "statement", "debris")  # a sentence alone
    CONTEXT = ("clear", "dangles")  # the words that came before, then a sentence
    LEANING = ("nothing", "previous", "name", "definite")  # what each word points back to
    # Each word's say on a cut, from each place that it may have: the sum is the cut's verdict.
    CUT = tuple(
        f"{place} {verdict}"
        for place in ("inside", "first", "before", "after")
        for verdict in ("fine", "loses", "breaks")
    )


class Tower(Enum):
    """A stack of layers over the shared embeddings, with the heads that one reading serves.

    Six layers are too few for all the heads: together, they cost each other accuracy.
    """

    SENTENCES = (Head.NOVELTY, Head.CHANGE, Head.QUANTITY)
    ANSWERS = (Head.ANSWER,)
    TOPICS = (Head.SUBJECT,)
    PROSE = (Head.KIND, Head.CONTEXT, Head.LEANING, Head.CUT)

    @property
    def file(self) -> Path:
        return FOLDER / f"{self.name.lower()}.onnx.gz"


TOWERS = {head: tower for tower in Tower for head in tower.value}


def chances(head: Head, first: str, second: str) -> tuple[float, ...]:
    """Of the head's classes."""
    return _read(TOWERS[head], first, second)[head]


@lru_cache(CACHED_PAIRS)
def _read(tower: Tower, first: str, second: str) -> dict[Head, tuple[float, ...]]:
    found = logits(tower, *encode(first, second))
    return {head: tuple(softmax(own[0]).tolist()) for head, own in found.items()}


def logits(tower: Tower, pieces: Pieces, kinds: Pieces) -> dict[Head, Floats]:
    """A row for the first piece, or in `Tower.PROSE` for each.

    One pair a call, since in a batch its neighbours would change it.
    """
    table, scales = _embeddings()
    inputs = {"pieces": (table[pieces] * scales[pieces])[None], "kinds": kinds[None]}
    found = _network(tower).run([head.name for head in tower.value], inputs)
    return {head: own[0] for head, own in zip(tower.value, found, strict=True)}


def encode(first: str, second: str) -> tuple[Pieces, Pieces]:
    """The word pieces, and each one's kind.

    That is which text it is in, plus 2 if both have it, plus 4 times its zone around a mask.
    """
    own, theirs = word_pieces(first), word_pieces(second)[1:]
    shared = set(own).intersection(theirs[:-1])
    kinds = [
        side + 2 * (piece in shared) + 4 * zone
        for side, text in enumerate((own, theirs))
        for piece, zone in zip(text, _zones(text), strict=True)
    ]
    return np.array(own + theirs, np.int64), np.array(kinds, np.int64)


def _zones(pieces: list[int]) -> list[int]:
    if MASK_PIECE not in pieces:
        return [0] * len(pieces)
    return [1 + bisect(ZONES, at - pieces.index(MASK_PIECE)) for at in range(len(pieces))]


def word_pieces(text: str) -> list[int]:
    """Between the marks of its start and its end."""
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
def _embeddings() -> tuple[NDArray[np.int8], Floats]:
    with np.load(EMBEDDINGS) as saved:
        return saved["table"], saved["scales"]


@cache
def _network(tower: Tower) -> Any:
    return session(gzip.decompress(tower.file.read_bytes()))
