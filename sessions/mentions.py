"""Where a topic stands in a turn, and what is left of the turn without it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from urllib.parse import unquote

from assistant.answers import Citation, Fact, Line, Omission
from assistant.errors import BadInputError
from assistant.lang.en.inflections import bases
from assistant.lang.en.plurals import in_other_number
from assistant.lang.languages import ENGLISH, SNOWBALL_NAMES, detect, stop_words
from assistant.lang.words import stem, terms, words
from assistant.models.gazetteer import Kind, places_named, spellings_of
from sessions.records import Part, Turn

SEAM = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\d)|(?<=\d)(?=[A-Za-z])")  # myCovid19
ACRONYM = re.compile(r"\b[A-Z]{2,}\b")
DEMONYM = r"(?<!North |South |Latin )\b%ss?\b"
SLUG_MARK = re.compile("[-_]")


@dataclass(frozen=True)
class Topic:
    forms: frozenset[str]  # its words as given, and with their irregular plurals or singulars
    names: frozenset[str]  # such as IT, which only their capitals tell from stop words
    acronyms: frozenset[str] = frozenset()  # AIDS is no plural
    stories: frozenset[str] = frozenset()  # those that are about it
    demonyms: frozenset[tuple[str, str]] = frozenset()  # each with its country, as it was typed

    @classmethod
    def of(cls, text: str) -> "Topic":
        # Word by word, since "US" is a name in "US TARIFFS" too.
        given = [w for part in text.split() for w in words(part) if w not in stop_words(ENGLISH)]
        capitalized = {w for w in re.findall(r"\b[A-Z][A-Za-z]+\b", text) if not terms(w)}
        names = {w for w in capitalized if not given or (w.isupper() and not text.isupper())}
        if not (given or names):
            raise BadInputError(f"“{text[:40]}” names no topic to forget; a name needs capitals.")
        form = " ".join(given)
        forms = frozenset({form, in_other_number(form)})
        return cls(forms, frozenset(names), _acronyms(text), demonyms=frozenset(_demonyms(text)))

    def stems(self, language: str) -> list[set[str]]:
        return [{stem(word, language) for word in form.split()} for form in self.forms]

    def named_in(self, *texts: str) -> bool:
        texts = (*texts, *self._countries_in(" ".join(texts)))
        text = " ".join(texts)
        if not (self._may_be_named_in(text) and self.has_names(*texts)):
            return False
        parted = f"{text} {SEAM.sub(' ', text)}"
        language = detect(text)
        return self._is_inflected_in(parted) or (
            language != ENGLISH
            and any(stems.issubset(terms(parted, language)) for stems in self.stems(language))
        )

    def has_names(self, *texts: str) -> bool:
        """A headline in capitals has "IT" for "it"."""
        cased = " ".join(text for text in texts if not text.isupper() or len(text.split()) < 3)
        return not self.names or self.names.issubset(re.findall(r"[^\W_]+", cased))

    def may_be_in(self, stored: str) -> bool:
        """Whether a file's turns are worth decoding."""
        countries = (country for demonym, country in self.demonyms if demonym in stored)
        text = " ".join((unquote(stored), *countries))
        return self._may_be_named_in(text) or any(story in stored for story in self.stories)

    def told_by(self, fact: Fact) -> bool:
        return fact.story in self.stories or self.named_in(fact.original or fact.text)

    def erased_from(self, turn: Turn) -> Turn | None:
        """None if the turn asked about the topic or showed it. A briefing loses only parts."""
        kept = [part for part in turn.parts if not self._is_about(part)]
        named = turn.notice if turn.is_order else ""  # it quotes watches and mutes
        if not turn.is_briefing and (
            not kept or self.named_in(turn.query, turn.interpretation.topic, named)
        ):
            return None
        parts = tuple(map(self._scrubbed, kept))
        is_keyed = self.named_in(turn.key)
        return replace(
            turn,
            parts=parts,
            notice="" if self.named_in(turn.notice) else turn.notice,
            troubles=tuple(text for text in turn.troubles if not self.named_in(text)),
            key="" if is_keyed else turn.key,
            fingerprint="" if is_keyed else turn.fingerprint,
            forgotten=turn.forgotten or _sizes(parts) != _sizes(turn.parts),
        )

    def _countries_in(self, text: str) -> list[str]:
        """By their peoples, whose capital tells "Polish" from "polish"."""
        return [name for demonym, name in self.demonyms if re.search(DEMONYM % demonym, text)]

    def _is_inflected_in(self, text: str) -> bool:
        """A stem alone would find "organ" in "organization"."""
        wanted = set().union(*self.stems(ENGLISH))
        said = {word for word in words(text) if stem(word) in wanted} - stop_words(ENGLISH)
        acronyms = _acronyms(text)
        found = set().union(*(_lemmas(word, acronyms) for word in said))
        return any(
            all(found & _lemmas(word, self.acronyms) for word in form.split())
            for form in self.forms
        )

    def _may_be_named_in(self, text: str) -> bool:
        """Stemming a history takes seconds, and a stem differs from its word only at the end."""
        plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
        return any(all(start in plain for start in starts) for starts in self._starts)

    @cached_property
    def _starts(self) -> set[frozenset[str]]:
        return {
            frozenset(
                word[: max(len(word) - 2, 1)] if language == ENGLISH else word
                for word in stems
                if word.isascii() and word.isalpha()
            )
            for language in (ENGLISH, *SNOWBALL_NAMES)
            for stems in self.stems(language)
        }

    def _is_about(self, part: Part) -> bool:
        request, lines = part.input.request, part.summary.lines
        if self.named_in(request.query, request.topic, request.details, part.title):
            return True
        # A follow-up that got no answer was still put to the topic's articles.
        stories = {filing.story for filing in part.input.filings}
        is_follow_up = not lines and bool(stories) and stories <= self.stories
        return is_follow_up or any(map(self._shown_by, lines))

    def _shown_by(self, line: Line) -> bool:
        quoted = (fact for fact in (line.updates, line.disagrees) if fact)
        return (
            line.fact.story in self.stories
            or any(self.named_in(line.original, _heading(source)) for source in line.sources)
            or any(map(self.told_by, quoted))
        )

    def _scrubbed(self, part: Part) -> Part:
        """Of the topic's words in what the part stores without having shown it."""
        stories = {filing.id: filing.story for filing in part.input.filings}

        def is_clean(omission: Omission) -> bool:
            return not (
                stories.get(omission.source.article) in self.stories
                or self.named_in(omission.text, _heading(omission.source))
                or self.told_by(omission.repeats)
            )

        subtopics = tuple(
            replace(subtopic, label="") if self.named_in(subtopic.label) else subtopic
            for subtopic in part.summary.subtopics
        )
        hidden = tuple(filter(is_clean, part.summary.hidden))
        summary = replace(part.summary, hidden=hidden, subtopics=subtopics)
        nearest = part.nearest
        is_named = nearest and (nearest.story in self.stories or self.named_in(nearest.title))
        return replace(part, summary=summary, nearest=None if is_named else nearest)


def _demonyms(text: str) -> Iterator[tuple[str, str]]:
    """Of the countries that it names, in any case of letters but that of "us"."""
    said = text.split()
    for start, length in product(range(len(said)), (1, 2, 3)):
        name = " ".join(said[start : start + length]).removesuffix("'s")
        places = (*places_named(name), *places_named(name.title()))
        for country in {place.country for place in places if place.kind is Kind.COUNTRY}:
            spellings = spellings_of(country)
            yield from ((s, name) for s in spellings if places_named(s)[0].kind is Kind.DEMONYM)


def _acronyms(text: str) -> frozenset[str]:
    is_shouted = text.isupper() and len(text.split()) > 1
    return frozenset(() if is_shouted else map(str.lower, ACRONYM.findall(text)))


def _lemmas(word: str, acronyms: frozenset[str]) -> set[tuple[str, str]]:
    """Each with its stem, since "caring" is not of "car". People leave out accents and dots."""
    plain = re.sub("[.,\u0300-\u036f]", "", unicodedata.normalize("NFD", word))
    return {(stem(word), base) for base in ({plain} if word in acronyms else bases(plain))}


def _heading(source: Citation) -> str:
    """A link may spell out the headline, with hyphens; its other folders are sections."""
    slugs = (folder for folder in source.url.split("/")[3:] if len(SLUG_MARK.findall(folder)) > 1)
    return " ".join([source.title, source.section, *map(unquote, slugs)])


def _sizes(parts: tuple[Part, ...]) -> list[int]:
    """A replay comes out the same only while these do."""
    return [len(part.summary.hidden) for part in parts]
