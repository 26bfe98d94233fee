"""What the words of a question ask for, before anything is known of the conversation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from assistant.answers import Intent
from sessions.conversation import parts, phrases
from sessions.conversation.periods import ANY_TIME, Period, take_period
from sessions.outlines import View
from sessions.requests import MAX_WORDS, MIN_WORDS

ANY_CASE = re.IGNORECASE | re.ASCII  # or a Turkish "ı" would pass for an "i"
SHORT_WORDS = 50
LONG_WORDS = 250
WORDS_IN_A_SENTENCE = 30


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
    view: View | None = None  # it asks for a dossier, or for this part of one
    attributions: tuple["Attribution", ...] = ()  # its other readings


@dataclass(frozen=True, slots=True)
class Attribution:
    """What a question asks, if those words in it are an outlet's name."""

    outlet: str
    said: Utterance
    lasts: bool  # "only Reuters" holds for follow-ups, and "according to Reuters" does not
    besides: str | None = None  # what this one says is not wanted; "" is all the others


def understand(query: str, now: datetime) -> Utterance:
    text = _spelt_out(" ".join(query.replace("’", "'").split()))
    text, words = _take_length(_without_courtesies(text))
    text, period = take_period(text, now)
    text = _without_courtesies(text)
    if (words or period != ANY_TIME) and re.fullmatch(phrases.NOTHING_MORE, text, ANY_CASE):
        text = ""
    if re.search(r"\w", text) and not re.fullmatch(phrases.SMALL_TALK, text, ANY_CASE):
        said = _command(text) or _question(text)
    elif period != ANY_TIME:
        said = Utterance(Intent.SUMMARY, general=True)
    elif words:  # the same again, at another length
        said = Utterance(Intent.RECAP)
    else:
        said = Utterance(Intent.SUMMARY, blank=True)
    if said.view is View.AHEAD:  # "this week" is then the time of the events, not of the reports
        period = ANY_TIME
    timed = partial(replace, words=words, period=period)
    attributions = tuple(replace(one, said=timed(one.said)) for one in _attributions(text))
    return timed(said, attributions=attributions)


def _attributions(text: str) -> Iterator[Attribution]:
    for pattern in (*parts.COMPARED, *parts.ONLY_FROM, *parts.ACCORDING_TO, parts.AMONG):
        if found := re.fullmatch(pattern, text, ANY_CASE):
            named = found.groupdict()
            asks = "where do sources disagree" if pattern is parts.AMONG else "tell me"
            rest = named.get("question") or f"{asks} about {named.get('topic') or 'it'}"
            said = _command(rest := _without_courtesies(rest)) or _question(rest)
            besides = named.get("besides")
            if besides and re.fullmatch(parts.EVERYONE_ELSE, besides, ANY_CASE):
                besides = ""
            yield Attribution(named["outlet"], said, pattern in parts.ONLY_FROM, besides)


def _spelt_out(text: str) -> str:
    text = re.sub(r"\b(what|where|who|how|when)'?s\b", r"\1 is", text, flags=ANY_CASE)
    return re.sub(r"\b(what|how)'d\b", r"\1 did", text, flags=ANY_CASE)


def _without_courtesies(text: str) -> str:
    for pattern in (phrases.OPENING, phrases.CLOSING):
        text = re.sub(pattern, "", text.strip(" ?!.,:;…"), flags=ANY_CASE)
    return text.strip(" ?!.,:;…")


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


def _command(text: str) -> Utterance | None:
    if re.fullmatch(phrases.BRIEFING, text, ANY_CASE):
        return Utterance(Intent.UPDATE, briefing=True)
    if picked := re.fullmatch(phrases.PICK, text, ANY_CASE):
        place = (picked["digits"] or picked["word"]).lower()
        return Utterance(Intent.SUMMARY, blank=True, pick=phrases.PLACES.get(place) or int(place))
    for view, patterns in parts.VIEWS.items():
        for pattern in patterns:
            if found := re.fullmatch(pattern, text, ANY_CASE):
                return _viewing(view, "".join(filter(None, found.groupdict().values())))
    for intent, patterns in phrases.COMMANDS:
        for pattern in patterns:
            if found := re.fullmatch(pattern, text, ANY_CASE):
                return _commanded(intent, text, found.groupdict().get("subject") or "")
    return None


def _viewing(view: View, subject: str) -> Utterance:
    """With no topic in hand, "where do things stand?" is a briefing, as any update is."""
    intent = Intent.UPDATE if view is View.NOW else Intent.RECAP
    subject = "" if re.fullmatch(phrases.THE_SAME, subject, ANY_CASE) else subject
    asks = view is View.FIGURES and bool(subject)
    return Utterance(intent, subject, leans=asks, asks=asks, view=view)


def _commanded(intent: Intent, text: str, subject: str) -> Utterance:
    if re.fullmatch(phrases.THE_SAME, subject, ANY_CASE):
        return Utterance(intent)
    general = not subject and bool(re.fullmatch(phrases.GENERAL, text, ANY_CASE))
    if intent is Intent.SUMMARY and not subject:
        intent = Intent.UPDATE if general else Intent.RECAP  # "what's going on?"; "summarize"
    leans = intent is Intent.MORE or subject.lower() in ("him", "her")
    return Utterance(intent, subject, leans=leans, general=general)


def _question(text: str) -> Utterance:
    if aside := re.fullmatch(phrases.WHAT_ABOUT, text, ANY_CASE):
        inner = _command(aside["subject"]) or _question(aside["subject"])
        return replace(inner, leans=True)
    one_fact = re.match(phrases.ONE_FACT, text, ANY_CASE)
    asks = bool(one_fact or re.match(phrases.QUESTION, text, ANY_CASE))
    return Utterance(Intent.FACT if one_fact else Intent.SUMMARY, text, leans=asks, asks=asks)
