"""Other ways to put a subject, for when the library has nothing on it as it stands."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from assistant.retrieval.vocabulary import Word
from sessions.conversation.topics import aspect_terms

MOST_TOPICS = 3
MOST_TRIES = 3


def listed(subject: str) -> list[str]:
    """ "Brazil debt and the coffee talks" may be two topics. Empty if it cannot be several."""
    topics = re.split(r",? (?:and also|and|plus|as well as) |, ", subject)
    return topics if 1 < len(topics) <= MOST_TOPICS else []


def moved(topic: Sequence[Word], subject: Sequence[Word]) -> str:
    """After "Philippine debt", "what about Argentina?" is "Argentina debt". Else it is empty."""
    rest = [word for word in topic if not word.is_place]
    is_move = subject and all(word.is_place for word in subject) and 0 < len(rest) < len(topic)
    return spelt([*subject, *rest]) if is_move and not any(w.is_name for w in rest) else ""


def parts_of(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Ever smaller parts, of words that the library has. Names are the last to go."""
    known = [word for word in words if word.articles]
    plain = sorted((w for w in known if not w.is_name), key=lambda word: word.articles)
    specific = [word for word in known if word.is_name or word.term not in aspect_terms()]
    fewer = [[w for w in specific if w is not dropped] for dropped in plain[:MOST_TRIES]]
    names = [list(run) for is_name, run in groupby(known, lambda word: word.is_name) if is_name]
    tried = [list(words), []]
    for part in (
        known,
        specific,
        *fewer,
        [word for name in names for word in name],
        *names[:2],
        known[:-1],
    ):
        if part not in tried:
            tried.append(part)
            yield part


def stands_for(part: Sequence[Word], words: Sequence[Word], asks: bool) -> bool:
    """Whether news of the part is some answer to the whole.

    News of an earthquake is none to "earthquake in Sichuan", nor is other news of Sichuan.
    """
    lost = [word for word in words if word not in part and word.term not in aspect_terms()]
    if any(word.is_name for word in lost):
        return False
    has_name = any(word.is_name and (asks or not word.is_place) for word in part)
    return has_name or not lost or len(part) >= 2 * len(lost)


def spelt(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)
