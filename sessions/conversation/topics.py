"""Whether a question stays in the topic in hand, or leaves it. It runs in a worker."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from assistant.articles import Document
from assistant.lang.en.aspects import ASPECT_NOUNS, ASPECT_VERBS
from assistant.lang.words import terms
from assistant.library import Scope
from assistant.models.lexicon import meanings, rarities, word_ids
from sessions.conversation.context import Context
from sessions.conversation.phrasing import Utterance
from sessions.conversation.pronouns import with_name

# "What did Trump say?" points back too: its unspoken end is "about this".
POINTER = re.compile(
    r"\b(?:s?he|they|hi[ms]|her|their|them|it|this|these|those)\b"
    r"|\b(?:say|said|think|respond(?:ed)?|react(?:ed)?|comment(?:ed)?)$"
)
DEFINITE = re.compile(r"(?:the|its|his|her|their) ", re.IGNORECASE)
# "Were schools closed?" is about the topic in hand, whichever headline has schools in it.
CHECKS = re.compile(r"(?:how m\w+|is|are|was|were|did|do|does|has|have|will|can)\b", re.IGNORECASE)
SENTENCES_READ = 20
RARE = 0.95
RELATED = 0.45


Search = Callable[[str], list[Document]]


def follow_up(context: Context, scope: Scope, in_topic: Search, anywhere: Search) -> str | None:
    """What it asks about the topic in hand, with "" for all of it. None if it leaves the topic.

    `scope` is the topic's.
    """
    said, topic = context.said, context.topic
    if topic is None:
        return None
    asked, known = set(terms(said.subject)), set(terms(topic))
    own = asked - known - aspect_terms()
    leans = said.leans or (asked and DEFINITE.match(said.subject))
    if said.pick:
        return said.subject
    if not said.subject or (leans and asked and asked <= known and not said.asks):
        return ""
    # A bare name is a topic, even the same one; but "casualties" alone is none.
    if not leans and (own or asked & known or not asked):
        return None
    if own and said.view and not said.asks:  # what follows "dossier on" is a topic
        return None
    if own and not topic and len(scope.stories) != 1:
        return None
    points = POINTER.search(said.subject)
    at_hand = in_topic(said.subject) if own or points else []
    if points:
        return with_name(said.subject, context.answers, at_hand)
    missing = own.difference(*(s.terms for document in at_hand for s in document.sentences))
    return None if missing and _leads_elsewhere(said, missing, known, anywhere) else said.subject


def _leads_elsewhere(said: Utterance, missing: set[str], known: set[str], search: Search) -> bool:
    """`missing` are the question's terms that the topic's articles never use."""
    if missing & _names(f"about {said.subject}"):
        return True
    missing = _unrelated(missing, known)
    others = search(topic_of(said.subject))
    if missing & _names(" ".join(s.text for d in others for s in d.sentences[:SENTENCES_READ])):
        return True
    if CHECKS.match(said.subject):
        definite = terms(" ".join(re.findall(r"\bthe ((?:\w+ ?){1,2})", said.subject)))
        missing = {t for t in missing if t in definite or rarities(word_ids([t]))[0] > RARE}
    return bool(missing & _headlined(others)) or (len(missing) > 1 and not said.asks)


def _unrelated(stems: set[str], topic: set[str]) -> set[str]:
    """Reports of an earthquake need not mention aftershocks for those to belong to it."""
    likeness = meanings(word_ids(sorted(stems))) @ meanings(word_ids(topic)).T
    nearest = likeness.max(axis=1, initial=0)
    return {stem for stem, cosine in zip(sorted(stems), nearest, strict=True) if cosine < RELATED}


def topic_of(question: str) -> str:
    """The topic of "How many died in the Marrow Valley flood?" is "Marrow Valley flood"."""
    tokens = question.split()
    opens = [at for at, token in enumerate(tokens) if set(terms(token)) - aspect_terms()]
    if not opens:
        return question
    closes = [at for at, token in enumerate(tokens) if set(terms(token)) - _verb_terms()]
    return " ".join(tokens[opens[0] : closes[-1] + 1])


def topic_with(quantity: str) -> str:
    """Of "the toll of the Marrow flood" and of "the Marrow flood toll", it is "Marrow flood"."""
    for phrase in reversed(re.split(r" (?:of|in|for|from|at) ", quantity)):
        tokens = phrase.split()
        if own := [at for at, token in enumerate(tokens) if set(terms(token)) - aspect_terms()]:
            return " ".join(tokens[own[0] : own[-1] + 1])
    return ""


def _names(text: str) -> set[str]:
    """The terms that mostly have a capital, where no sentence begins with them."""
    capitalized = Counter(terms(" ".join(re.findall(r"(?<=[\w,] )[A-Z]\w+", text))))
    return set(capitalized - Counter(terms(" ".join(re.findall(r"\b[a-z]\w+", text)))))


def _headlined(found: Sequence[Document]) -> set[str]:
    heads = (d.article.title or next((s.text for s in d.sentences if s.prose), "") for d in found)
    return set(terms(" ".join(heads)))


@cache
def _verb_terms() -> frozenset[str]:
    return frozenset(terms(ASPECT_VERBS))


@cache
def aspect_terms() -> frozenset[str]:
    return _verb_terms().union(terms(ASPECT_NOUNS))
