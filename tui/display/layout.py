"""An answer or a briefing, arranged for reading. Text, Markdown and the chat each draw this."""

from dataclasses import dataclass

from server.wire.answers import Answer, Briefing, LeftOut, Reading, Sentence, Source, Subtopic
from tui.display.wording import counted, day, dotted, local_time, one_line, quoted

FALLBACK_NOTICES = {"no_match": "Nothing matches that.", "nothing_new": "Nothing new."}


@dataclass(frozen=True, slots=True)
class Row:
    sentence: Sentence
    citations: dict[int, Source]  # by number; the first holds the sentence itself
    subtopic: str  # in an overview

    @property
    def text(self) -> str:
        return one_line(self.sentence.text)

    @property
    def date(self) -> str:
        return day(self.sentence.sources[0].date)

    @property
    def mark(self) -> str:
        if self.sentence.updates:
            return "update"
        if self.sentence.disagrees:
            return "disputed"
        if self.sentence.seen:
            return "seen"
        return "background" if self.sentence.purpose == "background" else ""

    @property
    def aside(self) -> str:
        if self.sentence.updates:
            return f"was: {quoted(self.sentence.updates)}"
        if self.sentence.disagrees:
            return f"but: {quoted(self.sentence.disagrees)}"
        return f"shown {local_time(self.sentence.seen)}" if self.sentence.seen else ""


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    rows: list[Row]
    notice: str


@dataclass(frozen=True, slots=True)
class Layout:
    taken: str  # how the question was understood
    sections: list[Section]
    sources: dict[int, Source]
    notice: str
    hidden: int
    left_out: list[LeftOut]
    troubles: list[str]

    @property
    def rows(self) -> list[Row]:
        return [row for section in self.sections for row in section.rows]

    @property
    def hidden_note(self) -> str:
        return f"{counted(self.hidden, 'sentence')} left out as seen" if self.hidden else ""


def lay_out(reply: Answer | Briefing) -> Layout:
    if isinstance(reply, Briefing):
        parts = reply.items
        taken = dotted("Briefing", reply.since and f"since {local_time(reply.since)}")
    else:
        parts = reply.parts or [reply]
        taken = _taken(reply.taken) if reply.taken else ""
    numbered: dict[tuple[str, int | None], tuple[int, Source]] = {}
    overview = isinstance(reply, Answer) and reply.taken and reply.taken.intent == "overview"
    sections = [
        Section(
            one_line(part.title),
            [_row(s, part.subtopics if overview else None, numbered) for s in part.sentences],
            "" if part is reply else one_line(part.notice),
        )
        for part in parts
    ]
    return Layout(
        taken=taken,
        sections=[section for section in sections if section.rows or section.title],
        sources=dict(numbered.values()),
        notice=one_line(reply.notice) or FALLBACK_NOTICES.get(reply.status, ""),
        hidden=sum(part.hidden for part in parts),
        left_out=[omission for part in parts for omission in part.left_out or []],
        troubles=[one_line(trouble) for trouble in reply.troubles],
    )


def _row(
    sentence: Sentence,
    subtopics: list[Subtopic] | None,
    numbered: dict[tuple[str, int | None], tuple[int, Source]],
) -> Row:
    citations: dict[int, Source] = {}
    for source in sentence.sources:
        number, _ = numbered.setdefault((source.article, source.page), (len(numbered) + 1, source))
        citations.setdefault(number, source)
    if not subtopics or sentence.subtopic is None:
        return Row(sentence, citations, "")
    subtopic = subtopics[sentence.subtopic]
    return Row(sentence, citations, dotted(subtopic.label, counted(subtopic.articles, "article")))


def _taken(reading: Reading) -> str:
    if not (reading.topic or reading.since or reading.until) and reading.intent == "summary":
        return ""
    return dotted(
        f"{reading.intent.capitalize()}: {reading.topic}".removesuffix(": "),
        reading.since and f"since {day(reading.since)}",
        reading.until and f"until {day(reading.until)}",
    )
