"""Where an article's news happened: its dateline, or else the place that its opening names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from assistant.articles import Document
from assistant.lang.en.calendar import MONTHS
from assistant.lang.en.names import CAPITAL
from assistant.lang.en.places import COMPASS, KINDS_OF_PLACE, PREPOSITIONS_OF_PLACE
from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from assistant.lang.languages import ENGLISH
from assistant.models.gazetteer import Kind, Place, places_named

SENTENCES_READ, CHARACTERS_READ = 6, 600  # the latter of each
LEAD_SENTENCES = 3  # a town is the scene only if it is named this early
FADING = 0.7  # a mention's weight, from one sentence to the next
SCENE_WEIGHT, PASSING_WEIGHT = 2.0, 0.5
LEAST_VOTES, LEAST_SHARE = 0.55, 0.45

SCENE_WORDS = PREPOSITIONS_OF_PLACE | KINDS_OF_PLACE | COMPASS
WORD = rf"(?:St\.|(?:[A-Z]\.){{2,}}|{CAPITAL}\w*(?:-{CAPITAL}\w+)*)"
RUN = re.compile(rf"(?<![\w-]){WORD}(?: (?:(?:de|del|al|es|and) )?{WORD}){{0,5}}")
BEFORE = re.compile(r"(\w+) (?:of )?(?:the )?$")


@dataclass(frozen=True, slots=True)
class _Mention:
    places: list[Place]  # that it may mean, the likeliest first
    sentence: int
    is_whole: bool  # and not a part of a longer name, as in "Texas Instruments"
    is_scene: bool  # as after "in" or "the town of"


def place_of(document: Document) -> str:
    if document.place or document.language != ENGLISH:
        return document.place
    place = scene_of(document)
    return place.name if place else ""


def scene_of(document: Document) -> Place | None:
    """The mentions vote for a country. Then the first scene within it wins, the smallest first."""
    opening = [s.text for s in document.sentences[: 3 * SENTENCES_READ] if s.prose]
    texts = [*enumerate(opening[:SENTENCES_READ]), (1, document.article.title)]
    mentions = [m for at, text in texts for m in _mentions(text[:CHARACTERS_READ], at)]
    if not (country := _country(mentions)):
        return None
    scenes = [
        (not mention.is_scene, -min(place.kind, Kind.CITY), at, place)
        for at, mention in enumerate(mentions)
        for place in mention.places
        if place.country == country and _locates(mention, place)
    ]
    return min(scenes)[-1] if scenes else Place(country, Kind.COUNTRY, country)


def countries_in(text: str) -> set[str]:
    """Named outright, or by a demonym, a state or a large city."""
    likeliest = (mention.places[0] for mention in _mentions(text, 0))
    return {place.country for place in likeliest if place.kind < Kind.TOWN}


def _locates(mention: _Mention, place: Place) -> bool:
    if place.kind < Kind.REGION or not mention.is_whole or mention.sentence >= LEAD_SENTENCES:
        return False
    return mention.is_scene or (place.kind is Kind.REGION and mention.sentence == 0)


def _country(mentions: list[_Mention]) -> str:
    """Of a name that several countries have, the one that is named anyway."""
    sure = {m.places[0].country for m in mentions if m.places[0].kind < Kind.TOWN}
    beside = {m.places[0].country for m in mentions if len(m.places) == 1} & sure
    votes: dict[str, float] = defaultdict(float)
    passing: set[Place] = set()
    for mention in mentions:
        place = next((p for p in mention.places if p.country in beside), mention.places[0])
        if not mention.is_whole and place.kind >= Kind.REGION:  # a name says it again and again
            if place in passing:
                continue
            passing.add(place)
        if place.kind is not Kind.TOWN or place.country in sure:
            votes[place.country] += _weight(mention, place) * FADING**mention.sentence
    best = max(votes, key=votes.__getitem__, default="")
    is_clear = best and votes[best] >= max(LEAST_VOTES, LEAST_SHARE * sum(votes.values()))
    return best if is_clear else ""


def _weight(mention: _Mention, place: Place) -> float:
    if mention.is_scene and place.kind is not Kind.DEMONYM:
        return SCENE_WEIGHT
    if place.kind is Kind.DEMONYM or (mention.is_whole and place.kind <= Kind.REGION):
        return 1.0
    return 0.0 if place.kind is Kind.TOWN else PASSING_WEIGHT


def _mentions(text: str, sentence: int) -> Iterator[_Mention]:
    for run in RUN.finditer(text):
        words = run[0].split()
        found = BEFORE.search(text, max(run.start() - 25, 0), run.start())
        before = found[1].lower() if found else ""
        if words[0].lower() in ENGLISH_STOP_WORDS and words[0] != "US":
            before = words.pop(0).lower()
        is_owner = text[run.end() : run.end() + 2] in ("'s", "’s") or text[run.end() :][:1] == "-"
        for start, end, places in _longest_names(words):
            opens = all(word.lower() in COMPASS for word in words[:start])
            is_whole = (opens or words[start - 1] == "and") and words[end : end + 1] in (
                [],
                ["and"],
            )
            is_scene = is_whole and not is_owner and before in SCENE_WORDS
            # A name ends with a surname far more often than with a place: "Michael Jordan".
            if is_whole or (places[0].kind < Kind.TOWN and (start == 0 or end < len(words))):
                yield _Mention(places, sentence, is_whole, is_scene)


def _longest_names(words: list[str]) -> Iterator[tuple[int, int, list[Place]]]:
    start = 0
    while start < len(words):
        for end in range(len(words), start, -1):
            name = " ".join(words[start:end])
            if (places := places_named(name)) and name.lower() not in MONTHS:
                yield start, end, places
                start = end - 1
                break
        start += 1
