"""What the words of a question ask for, before anything is known of the conversation.

`understand` runs in a worker.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from assistant.answers import Intent
from assistant.lang.en.aspects import ASPECT_VERBS
from assistant.lang.en.questions import is_question
from assistant.lang.words import terms
from assistant.models.encoder import Encoder
from assistant.sections.references import reference_in
from sessions.conversation import outlet_phrases as outlets
from sessions.conversation import phrases
from sessions.conversation.acts import CONTROLS, QUESTIONS, Act, Role, Tagged, classify
from sessions.conversation.periods import ANY_TIME, Period, coming, named_alone, take_period
from sessions.outlines import View
from sessions.requests import MAX_WORDS, MIN_WORDS

ANY_CASE = re.IGNORECASE | re.ASCII  # or a Turkish "ı" would pass for an "i"
PUNCTUATION = " ?!.,:;…"
STILL_ASKS = (
    r"^(?:when|where|which) |\b(?:what|why|how)\b| any "  # in lower case, so it is no title
)
SHORT_WORDS = 50
LONG_WORDS = 250
WORDS_IN_A_SENTENCE = 30
SURE_OF_CONTROL = 0.8  # chance; it changes something, so in doubt it is a topic
SURE_OF_ROLES = 0.6  # below it, a topic that opens with a content word is taken whole


@dataclass(frozen=True, slots=True)
class Utterance:
    intent: Intent
    subject: str = ""  # what is left of it to search for
    leans: bool = False  # phrased as a follow-up, as in "what about…" or "did they…"
    asks: bool = False  # a whole question, as "did they appeal?" is and "and the appeal?" is not
    general: bool = False  # may well be about the whole library, as "what's new?" is
    briefing: bool = False  # asks for the news at large in any case
    blank: bool = False  # nothing in it to search for
    pick: int | None = None  # from the last answer's list: 1 is the first, -1 the last
    words: int | None = None
    period: Period = ANY_TIME
    coming: Period = ANY_TIME  # the days whose events it asks for, as in "what's on next week?"
    view: View | None = None  # it asks for a dossier, or for this part of one
    control: Act | None = None  # it asks for no news, but to change what briefings tell
    attributions: tuple["Attribution", ...] = ()  # its other readings


@dataclass(frozen=True, slots=True)
class Attribution:
    """What a question asks, if those words in it are an outlet's name."""

    outlet: str
    said: Utterance
    lasts: bool  # "only Reuters" holds for follow-ups, and "according to Reuters" does not
    besides: str | None = None  # what this one says is not wanted; "" is all the others


MEANINGS = {
    Act.TOPIC: Utterance(Intent.SUMMARY),
    Act.ASIDE: Utterance(Intent.SUMMARY, leans=True),
    Act.FACT: Utterance(Intent.FACT, leans=True, asks=True),
    Act.QUESTION: Utterance(Intent.SUMMARY, leans=True, asks=True),
    Act.NEWS: Utterance(Intent.UPDATE, general=True),
    Act.BRIEFING: Utterance(Intent.UPDATE, briefing=True),
    Act.UPDATE: Utterance(Intent.UPDATE),
    Act.MORE: Utterance(Intent.MORE, leans=True),
    Act.BACKGROUND: Utterance(Intent.BACKGROUND),
    Act.TIMELINE: Utterance(Intent.TIMELINE),
    Act.OVERVIEW: Utterance(Intent.OVERVIEW),
    Act.CONTENTS: Utterance(Intent.OVERVIEW, general=True),
    Act.RECAP: Utterance(Intent.RECAP),
    Act.CHAT: Utterance(Intent.SUMMARY, blank=True),
    **{Act(view): Utterance(Intent.RECAP, view=view) for view in View},
    # With no topic in hand, "where do things stand?" is a briefing, as any update is.
    Act.NOW: Utterance(Intent.UPDATE, view=View.NOW),
    **{act: Utterance(Intent.SUMMARY, control=act) for act in CONTROLS},
}


def understand(encoder: Encoder, query: str, now: datetime) -> Utterance:
    whole = _spelt_out(" ".join(query.replace("’", "'").split()))
    text, words = _take_length(_without_filler(encoder, whole))
    text, period = take_period(text, now)
    said = _said(encoder, text)
    plain = _take_length(whole)[0].strip(PUNCTUATION)
    if not (said.control or reference_in(said.subject)) and reference_in(plain):
        # The network has not learned that a report has sections, and takes the word for a command.
        intent = said.intent if said.intent in (Intent.MORE, Intent.RECAP) else Intent.SUMMARY
        said, period = Utterance(intent, plain, asks=is_question(plain)), ANY_TIME
    if span := named_alone(said.subject, now):  # "summarize the week"
        said, period = replace(said if said.view else MEANINGS[Act.RECAP], subject=""), span
    if said.view is View.AHEAD:  # "this week" is then the time of the events, not of the reports
        said, period = replace(said, coming=coming(whole, now)), ANY_TIME
    elif period != ANY_TIME and not (said.subject or said.pick):
        said = _of_period(said)
    elif words and said.blank and not said.pick:  # the same again, at another length
        said = Utterance(Intent.RECAP)
    timed = partial(replace, words=words or said.words, period=period)
    named = [*_attributions(encoder, text)]
    if not named and text != whole:  # the words that name an outlet may have passed for filler
        named = [*_attributions(encoder, whole)]
    return timed(said, attributions=tuple(replace(one, said=timed(one.said)) for one in named))


def _said(encoder: Encoder, text: str) -> Utterance:
    text = text.strip(PUNCTUATION)
    if pick := _pick(text):
        return Utterance(Intent.SUMMARY, blank=True, pick=pick)
    tagged = classify(encoder, text if re.search(r"\w", text) else "")
    said = MEANINGS[tagged.act]
    may_be_bare = tagged.act is Act.TOPIC and bool(terms(tagged.words[0]))
    if tagged.chance < (SURE_OF_CONTROL if said.control else may_be_bare * SURE_OF_ROLES):
        return Utterance(Intent.SUMMARY, text)
    if not (subject := "" if said.blank else _subject(tagged)):
        return replace(said, subject=text) if said.asks else said
    if not said.asks and (pick := _pick(subject)):
        return replace(said, blank=True, pick=pick)
    if not (said.leans or tagged.act is Act.TOPIC) and subject in ASPECT_VERBS.split():
        return said  # "how did it start?" has no subject
    asks = said.asks or said.view is View.FIGURES or bool(re.search(STILL_ASKS, subject))
    leans = said.leans or asks or subject.lower() in ("him", "her")
    return replace(said, subject=subject, asks=asks, leans=leans, general=False, briefing=False)


def _of_period(said: Utterance) -> Utterance:
    """A period alone is news of that time, and a recap of one is its main stories."""
    if said.blank:
        return Utterance(Intent.SUMMARY, general=True)
    return (
        replace(MEANINGS[Act.CONTENTS], words=LONG_WORDS) if said == MEANINGS[Act.RECAP] else said
    )


def _subject(tagged: Tagged) -> str:
    """Only a figure's may be in two pieces: "how did the toll change in Ashcombe?"."""
    whole = tagged.act is not Act.FIGURES
    span = tagged.span(Role.SUBJECT)
    if span and tagged.act in QUESTIONS and not is_question(tagged.words[span.start]):
        span = range(tagged.span(Role.COMMAND, Role.SUBJECT).start, span.stop)  # from its own start
    is_last = span.stop == tagged.span(Role.COMMAND, Role.SUBJECT).stop  # unlike "the X thing"
    if whole and is_last and tagged.words[span.start - 1 : span.start] == ("the",):
        span = range(span.start - 1, span.stop)
    subject = " ".join(tagged.words[at] for at in span if whole or tagged.roles[at] is Role.SUBJECT)
    # In a subject, "us" is the country, except as a last word.
    return re.sub(r"(?<=the )us\b|\bus\b(?=.)", "US", subject.strip(PUNCTUATION))


def _pick(text: str) -> int | None:
    if not (picked := re.fullmatch(phrases.PICK, text, ANY_CASE)):
        return None
    place = (picked["digits"] or picked["word"]).lower()
    return phrases.PLACES.get(place) or int(place)


def _attributions(encoder: Encoder, text: str) -> Iterator[Attribution]:
    for pattern in (*outlets.COMPARED, *outlets.ONLY_FROM, *outlets.ACCORDING_TO, outlets.AMONG):
        if found := re.fullmatch(pattern, text.strip(PUNCTUATION), ANY_CASE):
            named = found.groupdict()
            asks = "where do sources disagree" if pattern is outlets.AMONG else "tell me"
            rest = named.get("question") or f"{asks} about {named.get('topic') or 'it'}"
            besides = named.get("besides")
            if besides and re.fullmatch(outlets.EVERYONE_ELSE, besides, ANY_CASE):
                besides = ""
            lasts = pattern in outlets.ONLY_FROM
            yield Attribution(named["outlet"], _said(encoder, rest), lasts, besides)


def _spelt_out(text: str) -> str:
    text = re.sub(r"\b(what|where|who|how|when)'?s\b", r"\1 is", text, flags=ANY_CASE)
    text = re.sub(r"\b(is|are|was|were|do|does|did|has|have|wo|ca)nt\b", r"\1n't", text)
    return re.sub(r"\b(what|how)'d\b", r"\1 did", text, flags=ANY_CASE)


def _without_filler(encoder: Encoder, text: str) -> str:
    """At either end, where it would hide a length, a period or an outlet from their rules."""
    tagged = classify(encoder, text.strip(PUNCTUATION))
    span = tagged.span(Role.COMMAND, Role.SUBJECT)
    return " ".join(tagged.words[at] for at in span).strip(PUNCTUATION)


def _take_length(text: str) -> tuple[str, int | None]:
    found = re.search(phrases.LENGTH, text, ANY_CASE)
    if not found:
        return text, None
    if found["count"]:
        count = found["count"].lower().replace(",", "")
        words = phrases.NUMBERS.get(count) or int(count)
        words *= 1 if found["unit"].lower() == "word" else WORDS_IN_A_SENTENCE
    else:
        words = SHORT_WORDS if found["short"] else LONG_WORDS
    rest = f"{text[: found.start()]} {text[found.end() :]}"
    return " ".join(rest.split()), min(max(words, MIN_WORDS), MAX_WORDS)
