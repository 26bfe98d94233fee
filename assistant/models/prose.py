"""A sentence as an editor reads it: what kind it is, what it leans on, and what could go."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from assistant.models.network import Floats, softmax
from assistant.models.pair_model import MOST_PIECES, Head, Pieces, Tower, logits, word_pieces
from assistant.models.tokens import Span, plain

TOKEN = re.compile(r"[^\W_]{1,40}|\S")
CONTEXT_PIECES = 56
CACHED_READINGS = 20_000


@dataclass(frozen=True, eq=False)
class Reading:
    lead: float  # the chance that it announces a happening, as the first line of a report does
    debris: float  # that it is a caption, a heading, a fragment or the like
    tokens: tuple[Span, ...]
    leaning: Floats  # a row a token: the chances of `Head.LEANING`
    starts: NDArray[np.intp]  # of each piece's token; the marks at both ends lie outside the text
    cutting: Floats  # a row a piece: the logits of `Head.CUT`

    def of_cut(self, start: int, end: int) -> Floats:
        """The logits that deleting those characters is fine, loses the news, or breaks it."""
        says = self.cutting.reshape(len(self.starts), 4, -1)
        return np.asarray(np.einsum("pw,pwv->v", places(self.starts, start, end), says))


@lru_cache(CACHED_READINGS)
def read(sentence: str) -> Reading:
    pieces, kinds, starts = encode("", sentence)
    found = logits(Tower.PROSE, pieces, kinds)
    lead, _, debris = softmax(found[Head.KIND][0]).tolist()
    tokens = tuple(token.span() for token in TOKEN.finditer(sentence, 0, starts[-1]))
    firsts = np.searchsorted(starts, [start for start, _ in tokens])
    leaning = softmax(found[Head.LEANING][firsts])
    return Reading(lead, debris, tokens, leaning, starts, found[Head.CUT])


def dangles(before: Iterable[str], sentence: str) -> float:
    """The chance that a reader who has had only those texts is left asking "who?" or "which?"."""
    return _dangles(gist(before), sentence)


def gist(texts: Iterable[str]) -> str:
    """Their distinct content words, which hold what can be referred to in half the length."""
    tokens = (token for text in texts for token in TOKEN.findall(text) if token[1:])
    return " ".join(dict.fromkeys(t for t in tokens if t.lower() not in ENGLISH_STOP_WORDS))


def encode(context: str, sentence: str) -> tuple[Pieces, Pieces, NDArray[np.intp]]:
    """The pieces, their kinds, and where in the sentence each one's token starts.

    A kind is as in `pair_model.encode`, with the token's capitals for a zone. A context that is
    too long loses its middle, but its pieces still count as shared.
    """
    start, end = word_pieces("")
    before = [(piece, case) for token in context.split() for piece, case in _cased(token)]
    own, stop = list[tuple[int, int, int]](), len(sentence)
    for token in TOKEN.finditer(sentence):
        if len(own) + len(cased := _cased(token[0])) > MOST_PIECES:
            stop = token.start()
            break
        own += [(piece, case, token.start()) for piece, case in cased]
    shared = {piece for piece, _ in before}.intersection(piece for piece, _, _ in own)
    del before[CONTEXT_PIECES // 2 : -CONTEXT_PIECES // 2]
    rows = [
        (start, 0, -1),
        *((piece, 2 * (piece in shared) + 4 * case, -1) for piece, case in before),
        (end, 0, -1),
        *((piece, 1 + 2 * (piece in shared) + 4 * case, at) for piece, case, at in own),
        (end, 1, stop),
    ]
    pieces, kinds, starts = np.array(rows, np.int64).T.copy()
    return pieces, kinds, starts


def places(starts: NDArray[np.intp], start: int, end: int) -> Floats:
    """Each piece's weight as one inside a cut, its first, the one before and the one after."""
    first, after = np.searchsorted(starts, (start, end)).clip(max=len(starts) - 1)
    weights = np.zeros((len(starts), 4), np.float32)
    weights[first:after, 0] = 1 / max(after - first, 1)
    weights[(first, first - 1, after), (1, 2, 3)] = 1
    return weights


@lru_cache(CACHED_READINGS)
def _dangles(context: str, sentence: str) -> float:
    pieces, kinds, _ = encode(context, sentence)
    return float(softmax(logits(Tower.PROSE, pieces, kinds)[Head.CONTEXT][0])[1])


@lru_cache(CACHED_READINGS)
def _cased(token: str) -> tuple[tuple[int, int], ...]:
    """Its pieces, which are in lower case, each with 1 for a capital or 2 for all capitals."""
    case = token[0].isupper() + (len(token) > 1 and token.isupper())
    return tuple((piece, case) for piece in word_pieces(plain(token))[1:-1])
