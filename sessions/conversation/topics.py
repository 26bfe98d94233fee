"""Whether a question stays in the topic in hand, or leaves it. It runs in a worker."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from math import inf

from assistant.articles import Document
from assistant.lang.en.aspects import ASPECT_NOUNS, ASPECT_VERBS
from assistant.lang.en.questions import QUESTION
from assistant.lang.words import terms
from assistant.library import Scope
from assistant.models.lexicon import meanings, rarities, word_ids
from assistant.retrieval.vocabulary import Word
from sessions.conversation.context import Context
from sessions.conversation.evidence import merit
from sessions.conversation.phrasing import Utterance
from sessions.conversation.pronouns import with_name

# "What did Trump say?" points back too: its unspoken end is "about this".
POINTER = re.compile(
    r"\b(?:s?he|they|hi[ms]|her|their|them|it|this|these|those)\b"
    r"|\b(?:say|said|think|respond|react|comment)(?:ed|ing)?$"
)
DEFINITE = re.compile(r"(?:the|its|his|her|their) ", re.IGNORECASE)
# "Were schools closed?" is about the topic in hand, whichever headline has schools in it.
CHECKS = re.compile(r"(?:how m\w+|is|are|was|were|did|do|does|has|have|will|can)\b", re.IGNORECASE)
POSSESSIVES = ("his", "her", "their")
SECOND_CLAUSE = r",? (?:and )?(?:at |by )?(?:how|why|what|when|where|(?:is|was|did) it)\b.*"
TOPIC_FIRST = re.compile(
    rf"(?!{QUESTION.pattern}|any)(.+?)(?:{SECOND_CLAUSE}|,? (?:who|any|did)\b.*)", re.IGNORECASE
)
ASKING = r"(?i)^(?:by |since |until )?(?:wh(?:y|en|ere|o|at|ich)|how(?: many| much| long)?)\b ?"
RARE = 0.95
RELATED = 0.45
# By how much the other articles' best sentence must beat the topic's, in log odds.
MARGIN = 2.5
SURE = 3.0  # merit
LEADING_ARTICLES = 3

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
        is_held = may_stay and 2 * len(own & _used(in_topic(said.subject))) >= len(own)
        return said.subject if is_held else None
    if own and said.view and not said.asks:  # what follows "dossier on" is a topic
        return None
    if own and not topic and len(scope.stories) != 1:
        return None
    # In "Notre Dame fire, how bad was it?" the topic comes first, and the pronoun is its own.
    if (opening := TOPIC_FIRST.match(said.subject)) and own.intersection(terms(opening[1])):
        return None
    pointer = POINTER.search(said.subject)
    at_hand = in_topic(said.subject) if own or pointer else []
    if pointer and not (pointer[0] in POSSESSIVES and names - _used(at_hand)):
        return with_name(said.subject, context.answers, at_hand, context.asked)
    is_left = own and _leads_elsewhere(said, own, names, known, at_hand, anywhere)
    return None if is_left else said.subject


def _leads_elsewhere(
    said: Utterance,
    own: set[str],
    names: set[str],
    known: set[str],
    at_hand: Sequence[Document],
    search: Search,
) -> bool:
    """`own` are the question's terms that are not the topic's, and `names` some of those."""
    missing = own - _used(at_hand)
    if missing & names:
        return True
    asked = own | known.intersection(terms(said.subject))
    if not (missing or names) and merit(said.subject, asked, at_hand) >= SURE:
        return False
    others = search(topic_of(said.subject))
    headlined, missing = _headlined(others), _unrelated(missing, known)
    if CHECKS.match(said.subject):
        definite = terms(" ".join(re.findall(r"\bthe ((?:\w+ ?){1,2})", said.subject)))
        missing = {t for t in missing if t in definite or rarities(word_ids([t]))[0] > RARE}
    # One plain word names a story only if the library has one on it: "the wreck", not "the bidder".
    is_specific = len(own & headlined) > 1 or len({other.filing.story for other in others}) == 1
    if (missing & headlined and (is_specific or not said.asks)) or (
        len(missing) > 1 and not said.asks
    ):
        return True
    # The topic's articles have its words, yet articles on something else may be about them.
    if not others or 2 * len(known & _used(others[:1])) > len(known):
        return False
    if names & (headlined - _headlined(at_hand[:LEADING_ARTICLES])):
        margin = 0 if said.asks else -inf
    elif names or (2 * len(own & headlined) > len(own) and (len(own) > 1 or not said.asks)):
        margin = MARGIN
    else:
        return False
    return merit(said.subject, asked, others) > merit(said.subject, asked, at_hand) + margin


def _used(documents: Sequence[Document]) -> set[str]:
    return set().union(*(s.terms for document in documents for s in document.sentences))


def _unrelated(stems: set[str], topic: set[str]) -> set[str]:
    """Reports of an earthquake need not mention aftershocks for those to belong to it."""
    likeness = meanings(word_ids(sorted(stems))) @ meanings(word_ids(topic)).T
    nearest = likeness.max(axis=1, initial=0)
    return {stem for stem, cosine in zip(sorted(stems), nearest, strict=True) if cosine < RELATED}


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


def heading(document: Document) -> str:
    return document.article.title or next((s.text for s in document.sentences if s.prose), "")


def _headlined(found: Sequence[Document]) -> set[str]:
    return set(terms(" ".join(map(heading, found))))


@cache
def _verb_terms() -> frozenset[str]:
    return frozenset(terms(ASPECT_VERBS))


@cache
def aspect_terms() -> frozenset[str]:
    return _verb_terms().union(terms(ASPECT_NOUNS))
