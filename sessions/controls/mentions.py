"""Where a topic stands in a turn, and what is left of the turn without it."""

import re
import unicodedata
from dataclasses import dataclass, replace
from urllib.parse import unquote

from assistant.answers import Citation, Fact, Line, Omission
from assistant.lang.words import terms
from sessions.records import Part, Turn

SEAM = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\d)|(?<=\d)(?=[A-Za-z])")  # myCovid19
SLUG_MARK = re.compile("[-_]")


@dataclass(frozen=True, slots=True)
class Topic:
    terms: frozenset[str]
    stories: frozenset[str]  # those that are about it

    def named_in(self, *texts: str) -> bool:
        text = " ".join(texts)
        return self._may_be_named_in(text) and self.terms.issubset(
            terms(f"{text} {SEAM.sub(' ', text)}")
        )

    def may_be_in(self, stored: str) -> bool:
        """Whether a file's turns are worth decoding."""
        return self._may_be_named_in(unquote(stored)) or any(s in stored for s in self.stories)

    def told_by(self, fact: Fact) -> bool:
        return fact.story in self.stories or self.named_in(fact.original or fact.text)

    def erased_from(self, turn: Turn) -> Turn | None:
        """None if the turn asked about the topic or showed it. A briefing loses only parts."""
        kept = [part for part in turn.parts if not self._is_about(part)]
        if not turn.is_briefing and (
            not kept or self.named_in(turn.query, turn.interpretation.topic)
        ):
            return None
        parts = tuple(map(self._scrubbed, kept))
        is_keyed = self.named_in(turn.key)
        return replace(
            turn,
            parts=parts,
            troubles=tuple(text for text in turn.troubles if not self.named_in(text)),
            key="" if is_keyed else turn.key,
            fingerprint="" if is_keyed else turn.fingerprint,
            forgotten=turn.forgotten or _sizes(parts) != _sizes(turn.parts),
        )

    def _may_be_named_in(self, text: str) -> bool:
        """Stemming a history takes seconds, and a stem differs from its word only at the end."""
        plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
        words = (term for term in self.terms if term.isascii() and term.isalpha())
        return all(word[: max(len(word) - 2, 1)] in plain for word in words)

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
        return replace(part, summary=replace(part.summary, hidden=hidden, subtopics=subtopics))


def _heading(source: Citation) -> str:
    """A link may spell out the headline, with hyphens; its other folders are sections."""
    slugs = (folder for folder in source.url.split("/")[3:] if len(SLUG_MARK.findall(folder)) > 1)
    return " ".join([source.title, *map(unquote, slugs)])


def _sizes(parts: tuple[Part, ...]) -> list[int]:
    """A replay comes out the same only while these do."""
    return [len(part.summary.hidden) for part in parts]
