"""Whether a question stays in the topic in hand, or leaves it. Runs where the library is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from assistant.answers import Request
from assistant.articles import Document
from assistant.library import catalog
from assistant.library.articles import documents
from assistant.library.database import Library
from assistant.library.retrieval import retrieve
from assistant.library.scope import Scope
from assistant.text.languages import ENGLISH_STOP_WORDS
from assistant.text.words import terms, words
from sessions.people import with_name
from sessions.phrasing import Utterance

# What can be asked of any event, and so names none.
ASPECT_NOUNS = """aftermath aid amount area arrests authorities background casualties cause charges
    children comment company compensation conditions consequences cost country critics damage date
    day deaths details effects evacuation evidence experts families fatalities figures future
    government help history impact inquiry injuries investigation kind location losses money motive
    name neighbours number officials opponents opposition outcome people place plans police price
    problem public purpose reaction reason recovery relatives rescue residents response result
    risk sentence side size steps supporters survivors suspects thing time toll total type
    verdict victims weather witnesses workers"""
ASPECT_VERBS = """affected agree announce bad become began begin big blamed came come continue dead
    decide describe destroyed die died end exactly expected explain fall far fell find found go
    going happen happened hit hurt important involved killed know last like long lose lost made make
    matter mean missing next old paid pay react really report respond responsible rise rose safe
    serious start stop take tell think took want went win won work wounded"""
POINTER = re.compile(r"\b(?:s?he|they|hi[ms]|her|their|them|its?|this|these|those)\b", re.I)
LEADING_HEADLINES = 3


@dataclass(frozen=True, slots=True)
class Topic:
    text: str
    scope: Scope
    last_answer: str = ""


@dataclass(frozen=True, slots=True)
class Placing:
    topic: str
    aspect: str = ""  # the question, where it asks about only a part of the topic
    stays: bool = False


def place(
    library: Library, said: Utterance, topic: Topic | None, scope: Scope, now: str
) -> Placing:
    if topic and not said.subject:
        return Placing(topic.text, stays=True)
    if topic and (within := _within(library, said, topic, scope, now)):
        return within
    name = _named(said.subject) if said.leans else said.subject
    return Placing(name, said.subject if terms(name) != terms(said.subject) else "")


def _within(
    library: Library, said: Utterance, topic: Topic, scope: Scope, now: str
) -> Placing | None:
    asked, known = set(terms(said.subject)), set(terms(topic.text))
    if asked and asked <= known and (said.leans or _is_definite(said)):
        return Placing(topic.text, said.subject if said.asks else "", stays=True)
    own = asked - known - _aspect_terms()
    if not said.leans and (asked <= known or (own and not _is_definite(said))):
        return None
    points = POINTER.search(said.subject)
    at_hand = []
    if own or points:
        at_hand = documents(library, retrieve(library, Request(topic.text), topic.scope, now))
    if own and _leads_elsewhere(library, said, own, at_hand, scope, now):
        return None
    aspect = with_name(said.subject, topic.last_answer, at_hand) if points else said.subject
    return Placing(topic.text, aspect, stays=True)


def _leads_elsewhere(
    library: Library,
    said: Utterance,
    own: set[str],
    at_hand: Sequence[Document],
    scope: Scope,
    now: str,
) -> bool:
    """`own` are the terms of the question that neither the topic nor any aspect accounts for."""
    missing = own.difference(*(s.terms for document in at_hand for s in document.sentences))
    if POINTER.search(said.subject):
        return False
    if missing & _names(said.subject) or (missing and not said.leans):
        return True
    found = retrieve(library, Request(_named(said.subject)), scope, now)[:LEADING_HEADLINES]
    stories = {document.filing.story for document in at_hand}
    if not found or any(filing.story in stories for filing in found):
        return len(missing) > 1 and not found and not said.asks
    headlines = [entry.title for entry in catalog.entries(library, [f.id for f in found], scope)]
    in_headlines = own.intersection(terms(" ".join(headlines)))
    return len(missing) > 1 or bool(missing & in_headlines) or len(in_headlines) > 1


def _named(question: str) -> str:
    """The topic of "How many died in the Marrow Valley flood?" is "Marrow Valley flood"."""
    tokens = question.split()
    opens = [at for at, token in enumerate(tokens) if set(terms(token)) - _aspect_terms()]
    if not opens:
        return question
    closes = [at for at, token in enumerate(tokens) if set(terms(token)) - _verb_terms()]
    return " ".join(tokens[opens[0] : closes[-1] + 1])


def _names(question: str) -> set[str]:
    capitalized = re.findall(r"\b[A-Z]\w+", question)
    return set(terms(" ".join(w for w in capitalized if w.lower() not in ENGLISH_STOP_WORDS)))


def _is_definite(said: Utterance) -> bool:
    """As in "the bridge", which people say of what has come up before."""
    return words(said.subject)[:1] in (["the"], ["its"], ["his"], ["her"], ["their"])


@cache
def _verb_terms() -> frozenset[str]:
    return frozenset(terms(ASPECT_VERBS))


@cache
def _aspect_terms() -> frozenset[str]:
    return _verb_terms().union(terms(ASPECT_NOUNS))
