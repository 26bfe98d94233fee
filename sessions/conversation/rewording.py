"""Other ways to put a subject, for when the library has nothing on it as it stands."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from assistant.articles import Document
from assistant.lang.en.questions import is_question
from assistant.lang.synonyms import subject_synonyms
from assistant.lang.words import terms
from assistant.library import Library, Scope
from assistant.retrieval.vocabulary import Word, is_one_subject
from assistant.stories.profiles import lead
from sessions.conversation.evidence import heading
from sessions.conversation.topics import aspect_terms

MOST_TOPICS = 3
MOST_TRIES = 3
NEAR = 0.55  # cosine of the whole subject with a headline on its part


def listed(subject: str) -> list[str]:
    """ "Brazil debt and the coffee talks" may be two topics. Empty if it cannot be several."""
    topics = re.split(r",? (?:and also|and|plus|as well as) |, ", subject)
    return topics if 1 < len(topics) <= MOST_TOPICS and not is_question(topics[-1]) else []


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


def stands_for(
    library: Library,
    scope: Scope,
    part: Sequence[Word],
    words: Sequence[Word],
    found: Sequence[Document],
    asks: bool,
) -> bool:
    """Whether what was `found` for the part is some answer to the whole.

    News of an earthquake is none to "earthquake in Sichuan", nor is other news of Sichuan.
    """
    named = [word for word in words if word.is_telling] if asks else _perhaps_names(words)
    if any(word not in part for word in named):
        return False
    own = {word.term for word in part}
    titled = set().union(*(terms(heading(one)) for one in found))
    names = [word for word in part if word.is_name or not word.is_english]
    if any(name.term in titled for name in names) and (
        asks or is_one_subject(library, names, scope)
    ):
        return True
    whole, *others = library.encoder.encode([spelt(words), *(heading(one) for one in found)])
    return len(own & titled) > 1 and max(whole @ other for other in others) >= NEAR


def _perhaps_names(words: Sequence[Word]) -> list[Word]:
    """The library knows "Silicon" and "111" as plain words, so how they are typed counts too."""
    opens_sentence = len(words) > 1 and words[1].text.islower()
    return [
        word
        for at, word in enumerate(words)
        if word.is_name or not (word.text.islower() or (at == 0 and opens_sentence))
    ]


def as_headed(topic: str, documents: Sequence[Document]) -> str:
    """Without the words that these articles' titles and leads lack, if that leaves any."""
    held = set[str]().union(*map(head_terms, documents))
    held = held.union(*map(subject_synonyms, held))
    words = [word for word in topic.split() if terms(word)]
    kept = [word.strip(",?") for word in words if held.intersection(terms(word))]
    return " ".join(kept) if 0 < len(kept) < len(words) else topic


def head_terms(document: Document) -> set[str]:
    return set(terms(document.article.title)).union(*(s.terms for s in lead(document)[:2]))


def spelt(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)
