"""What a user's questions and mutes say of the stories that they want."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from assistant.library import Library, Scope, list_heads
from assistant.models.network import Floats
from assistant.stories.importance import vectors_of

# The cosines from which likeness begins to count, and counts in full.
LIKE_A_TOPIC, LIKE_A_STORY = (0.3, 0.6), (0.35, 0.65)
DISMISSED_ARTICLES = 2000
JUST_NOW = "~"  # as a watermark: told by the briefing in hand. It sorts after every stamp


@dataclass(frozen=True, slots=True)
class Interests:
    topics: tuple[str, ...] = ()  # what they lately asked about
    followed: tuple[str, ...] = ()  # the stories that answered
    dismissed: tuple[str, ...] = ()  # stories
    told: Mapping[str, str] = field(default_factory=dict)  # articles, each up to which arrival
    heard: frozenset[str] = frozenset()  # stories
    briefed: str = ""  # the arrival up to which stories are leftovers


def like_asked(library: Library, interests: Interests, vectors: Floats) -> Floats:
    """From 0 to 1, as is the next."""
    return _likeness(vectors, library.encoder.encode(interests.topics), LIKE_A_TOPIC)


def like_dismissed(library: Library, interests: Interests, scope: Scope, vectors: Floats) -> Floats:
    muted = Scope(scope.owners, stories=interests.dismissed)
    heads = list_heads(library, muted, DISMISSED_ARTICLES) if interests.dismissed else []
    ends = [{head.story: head for head in order}.values() for order in (heads, heads[::-1])]
    return _likeness(vectors, vectors_of([*{*ends[0], *ends[1]}]), LIKE_A_STORY)


def _likeness(vectors: Floats, examples: Floats, ramp: tuple[float, float]) -> Floats:
    return np.asarray(np.interp((vectors @ examples.T).max(axis=1, initial=0), ramp, (0, 1)))
