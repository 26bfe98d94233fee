"""Whether a question stays in the topic in hand, or leaves it. It runs in a worker."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from assistant.articles import Document
from assistant.lang.en.aspects import ASPECT_NOUNS, ASPECT_VERBS
from assistant.lang.en.questions import QUESTION
from assistant.lang.words import terms
from assistant.library import Scope
from assistant.retrieval.vocabulary import Word
from sessions.conversation.context import Context
from sessions.conversation.evidence import used
from sessions.conversation.leaving import Readings
from sessions.conversation.phrasing import Utterance
from sessions.conversation.pronouns import with_name

# "What did Trump say?" points back too: its unspoken end is "about this".
POINTER = re.compile(
    r"\b(?:s?he|they|hi[ms]|her|their|them|it|this|these|those)\b"
    r"|\b(?:say|said|think|respond|react|comment)(?:ed|ing)?$"
)
DEFINITE = re.compile(r"(?:the|its|his|her|their) ", re.IGNORECASE)
POSSESSIVES = ("his", "her", "their")
SECOND_CLAUSE = r",? (?:and )?(?:at |by )?(?:how|why|what|when|where|(?:is|was|did) it)\b.*"
TOPIC_FIRST = re.compile(
    rf"(?!{QUESTION.pattern}|any)(.+?)(?:{SECOND_CLAUSE}|,? (?:who|any|did)\b.*)", re.IGNORECASE
)
ASKING = r"(?i)^(?:by |since |until )?(?:wh(?:y|en|ere|o|at|ich)|how(?: many| much| long)?)\b ?"

Search = Callable[[str], list[Document]]


def follow_up(
    context: Context, words: Sequence[Word], scope: Scope, in_topic: Search, anywhere: Search
) -> str | None:
    """What it asks about the topic in hand, with "" for all of it. None if it leaves the topic.

    `words` are the question's, and `scope` is the topic's.
    """
    said, topic = context.said, context.topic
    if topic is None:
        return None
    asked, known = set(terms(said.subject)), set(terms(topic))
    own = asked - known - aspect_terms()
    leans = said.leans or (asked and DEFINITE.match(said.subject))
    if said.pick:
        return said.subject
    if said.asks and asked <= {"one"} and not POINTER.search(said.subject):
        # "Why?" and "which ones?" go with the question before.
        return f"{said.subject} {re.sub(ASKING, '', context.asked)}".strip()
    if not said.subject or (leans and asked and asked <= known and not said.asks):
        return ""
    names = own.intersection(word.term for word in words if word.is_telling)
    # A bare name is a topic, even the same one; but "casualties" alone is none.
    if not leans and (own or asked & known or not asked):
        may_stay = own and topic and not (names or said.view or anywhere(said.subject))
        is_held = may_stay and 2 * len(own & used(in_topic(said.subject))) >= len(own)
        return said.subject if is_held else None
    if own and (_opens_topic(said, own) or not (topic or len(scope.stories) == 1)):
        return None
    pointer = POINTER.search(said.subject)
    at_hand = in_topic(said.subject) if own or pointer else []
    if pointer and not (pointer[0] in POSSESSIVES and names - used(at_hand)):
        return with_name(said.subject, context.answers, at_hand, context.asked)
    if not own:
        return said.subject
    readings = Readings(said, topic, own, names, at_hand, lambda: anywhere(topic_of(said.subject)))
    return None if readings.leads_elsewhere() else said.subject


def _opens_topic(said: Utterance, own: set[str]) -> bool:
    """As "dossier on the fire" does, and "Notre Dame fire, how bad was it?"."""
    if said.view and not said.asks:
        return True
    opening = TOPIC_FIRST.match(said.subject)
    return bool(opening and own.intersection(terms(opening[1])))


def lacks_topic(said: Utterance, words: Sequence[Word]) -> bool:
    """ "Was it better than expected?" has none of its own, whichever reports say "better"."""
    own = [word for word in words if word.term not in aspect_terms()]
    points = said.asks and POINTER.search(said.subject)
    return bool(points) and len(own) < 2 and not any(word.is_name for word in own)


def topic_of(question: str) -> str:
    """The topic of "How many died in the Marrow Valley flood?" is "Marrow Valley flood"."""
    if (opening := TOPIC_FIRST.match(question)) and set(terms(opening[1])) - aspect_terms():
        return opening[1]
    first = re.sub(SECOND_CLAUSE, "", question)
    tokens = (first if set(terms(first)) - aspect_terms() else question).split()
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


@cache
def _verb_terms() -> frozenset[str]:
    return frozenset(terms(ASPECT_VERBS))


@cache
def aspect_terms() -> frozenset[str]:
    return _verb_terms().union(terms(ASPECT_NOUNS))
