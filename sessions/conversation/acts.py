"""The network that tells a question's dialogue act, and the role of each word. It runs in a worker.

Each word is the encoder's state for it, plus a row for each of its hashed letter trigrams, which
survive a typo. `bench.train.acts` fits it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from functools import lru_cache

import numpy as np

from assistant.lang.words import stems, terms
from assistant.models.encoder import Encoder
from assistant.models.lexicon import Ids, meanings, rarities, word_ids
from assistant.models.network import Floats, Network, load_network

MOST_WORDS = 40  # any further ones are of the subject
BUCKETS = 4096
GRAMS_A_WORD = 14
# Added to a word's log odds of being the subject's: a stray word does less harm than a lost one.
KEPT, KEPT_IN_A_QUESTION = 1.0, 2.0


class Act(StrEnum):
    """`bench/labels/phrasings.txt` has a section for each."""

    TOPIC = auto()
    ASIDE = auto()  # "what about…"
    FACT = auto()
    QUESTION = auto()  # an open one
    NEWS = auto()  # of the topic in hand, or else at large
    BRIEFING = auto()
    UPDATE = auto()
    MORE = auto()
    BACKGROUND = auto()
    TIMELINE = auto()
    OVERVIEW = auto()
    CONTENTS = auto()  # an overview of the library
    RECAP = auto()
    DOSSIER = auto()
    NOW = auto()
    FIGURES = auto()
    DISPUTES = auto()
    AHEAD = auto()
    OUTLETS = auto()
    WATCH = auto()
    UNWATCH = auto()
    MUTE = auto()
    UNMUTE = auto()
    INTERESTS = auto()  # the list of watches and mutes
    DISMISS = auto()
    CHAT = auto()


QUESTIONS = (Act.FACT, Act.QUESTION)
CONTROLS = (Act.WATCH, Act.UNWATCH, Act.MUTE, Act.UNMUTE, Act.INTERESTS, Act.DISMISS)


class Role(IntEnum):
    FILLER = 0
    COMMAND = 1
    SUBJECT = 2


@dataclass(frozen=True, slots=True)
class Tagged:
    act: Act
    chance: float
    words: tuple[str, ...]
    roles: tuple[Role, ...]

    def span(self, *roles: Role) -> range:
        """From the first word in one of these roles to the last."""
        places = [at for at, role in enumerate(self.roles) if role in roles]
        return range(places[0], places[-1] + 1) if places else range(0)


@lru_cache(2000)
def classify(encoder: Encoder, text: str) -> Tagged:
    if not (words := tuple(text.split())):
        return Tagged(Act.CHAT, 1, (), ())
    acts, roles = forward(load_network("acts"), *features(encoder, words[:MOST_WORDS]))
    act = list(Act)[acts.argmax()]
    kept = [KEPT * bool(terms(word)) for word in words[:MOST_WORDS]]
    roles[:, Role.SUBJECT] += KEPT_IN_A_QUESTION if act in QUESTIONS else kept
    if act not in (
        *QUESTIONS,
        Act.TOPIC,
        Act.ASIDE,
        Act.CHAT,
    ):  # some word must have given the command
        roles[(roles[:, Role.COMMAND] - roles.max(axis=1)).argmax(), Role.COMMAND] = np.inf
    tags = [*map(Role, roles.argmax(axis=1)), *[Role.SUBJECT] * (len(words) - MOST_WORDS)]
    return Tagged(act, float(1 / np.exp(acts - acts.max()).sum()), words, tuple(tags))


def features(encoder: Encoder, words: Sequence[str]) -> tuple[Floats, Ids]:
    """For each word: its state, shape and rarity, and its buckets, of which 0 is none."""
    shapes = [
        (at == 0, at == len(words) - 1, word[0].isupper(), word[1:] != word[1:].lower())
        for at, word in enumerate(words)
    ]
    ids = word_ids((stems(word) or [""])[0] for word in words)
    lexical = np.column_stack([rarities(ids), meanings(ids).any(axis=1)])
    states = np.hstack([encoder.in_context(words), shapes, lexical], dtype="f")
    return states, np.array([*map(_buckets, words)])


def forward(network: Network, states: Floats, buckets: Ids) -> tuple[Floats, Floats]:
    """The logits of the acts, and of each word's roles.

    In each block a word sees its neighbours and the mean of all the words.
    """
    (grams, _), (weights, bias), *blocks, of_roles, of_acts = network.layers
    rows = states @ weights + bias + grams[buckets].sum(axis=1)
    for weights, bias in blocks:
        padded = np.pad(rows, ((1, 1), (0, 0)))
        seen = [padded[:-2], rows, padded[2:], np.broadcast_to(rows.mean(axis=0), rows.shape)]
        rows = rows + np.maximum(np.hstack(seen) @ weights + bias, 0)
    pooled = np.concatenate([rows.mean(axis=0), rows.max(axis=0)])
    return Network((of_acts,))(pooled), Network((of_roles,))(rows)


def _buckets(word: str) -> Ids:
    marked = "<" + re.sub(r"\W", "", word.lower()) + ">"
    grams = [marked, *(marked[at : at + 3] for at in range(len(marked) - 2))][:GRAMS_A_WORD]
    return np.pad(word_ids(grams) % (BUCKETS - 1) + 1, (0, GRAMS_A_WORD - len(grams)))
