"""An answer or a briefing, arranged for reading. The commands and the chat both draw this."""

from collections.abc import Iterator
from dataclasses import dataclass

from server.wire.answers import (
    Answer,
    Dossier,
    Interpretation,
    KeyFigure,
    LeftOut,
    Reply,
    Sentence,
    Source,
)
from server.wire.citations import Citations
from server.wire.dossiers import groups_of, is_whole
from server.wire.paragraphs import Passage, passages, states_date
from server.wire.text import counted, notice_of, one_line
from tui.display.wording import day, day_or_time, dotted, local_time, only, quoted

KINDS = {
    "summary": "Topic",
    "update": "What is new",
    "fact": "One fact",
    "now": "Where things stand",
    "figures": "Key figures",
    "disputes": "Where sources disagree",
    "ahead": "Coming up",
}
BULLETS = {"": "•", "update": "▲", "disputed": "≠", "background": "◦", "seen": "✓"}
MOST_OUTLETS_NAMED = 3


@dataclass(frozen=True, slots=True)
class Row:
    sentence: Sentence
    citations: dict[int, Source]  # by number; the first holds the sentence itself
    label: str = ""  # in a dossier: its day, its value or its outlet
    disputed: bool = False
    is_listed: bool = False  # in a dossier, most of which may well have been seen
    runs_on: bool = False  # in a paragraph
    is_dated: bool = True  # in a paragraph, the next sentence may give the day of both

    @property
    def text(self) -> str:
        return one_line(self.sentence.text)

    @property
    def date(self) -> str:
        date = day(self.sentence.sources[0].date)
        return date if self.is_dated and date != self.label else ""

    @property
    def mark(self) -> str:
        if self.sentence.updates:
            return "update"
        if self.sentence.disagrees or self.disputed:
            return "disputed"
        if self.sentence.seen:
            return "seen"
        return "background" if self.sentence.purpose == "background" else ""

    @property
    def opening(self) -> str:
        """A dossier marks a row by its bullet, and keeps this place for its label."""
        words = one_line(self.label) if self.is_listed else self.mark.capitalize()
        return f"{words}: " if words else ""

    @property
    def aside(self) -> str:
        if self.sentence.updates:
            return f"was: {quoted(self.sentence.updates)}"
        if self.sentence.disagrees:
            return f"but: {quoted(self.sentence.disagrees)}"
        seen = None if self.is_listed or self.runs_on else self.sentence.seen
        return f"shown {local_time(seen)}" if seen else ""


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    rows: list[Row]
    notice: str
    heading: str = ""  # of the chapter of a dossier that it opens
    figure: KeyFigure | None = None
    is_paragraph: bool = False


@dataclass(frozen=True, slots=True)
class Layout:
    interpretation: str  # how the question was understood
    sections: list[Section]
    sources: dict[int, Source]
    notice: str
    left_out: str  # how many sentences, and why
    troubles: list[str]

    @property
    def rows(self) -> list[Row]:
        return [row for section in self.sections for row in section.rows]


def as_answer(reply: Reply) -> Answer:
    """A briefing or a dossier in the form that it has as a turn of a session."""
    if isinstance(reply, Answer):
        return reply
    if isinstance(reply, Dossier):
        shared = reply.model_dump(include={"status", "id", "taken", "notice", "troubles"})
        return Answer(text="", hidden=0, sentences=[], dossier=reply, **shared)
    return Answer(
        status=reply.status,
        text="",
        hidden=sum(item.hidden for item in reply.items),
        put_off=sum(item.put_off for item in reply.items),
        sentences=[],
        id=reply.id,
        taken=Interpretation(
            intent="briefing", topic="", since=reply.since, words=0, outlets=reply.outlets
        ),
        notice=reply.notice,
        troubles=reply.troubles,
        parts=reply.items,
    )


def lay_out(answer: Answer) -> Layout:
    citations = Citations()
    sections = list(_of_dossier(answer, citations)) or [
        _section(passage, citations) for passage in passages(answer)
    ]
    known = "seen, or said by the other" if answer.taken and answer.taken.besides else "seen"
    return Layout(
        interpretation=_spelt_out(answer.taken) if answer.taken else "",
        sections=sections,
        sources=citations.sources,
        notice="" if is_whole(answer) else notice_of(answer),
        left_out=dotted(
            f"{counted(answer.hidden, 'sentence')} left out as {known}" * bool(answer.hidden),
            f"{counted(answer.put_off, 'retelling')} put off until “more”" * bool(answer.put_off),
        ),
        troubles=[one_line(trouble) for trouble in answer.troubles],
    )


def left_out(answer: Answer) -> list[tuple[str, str]]:
    """Each sentence that was left out, and why."""
    return [
        (one_line(omission.text), f"{_relation(omission)}: {quoted(omission.repeats)}")
        for part in answer.parts or [answer]
        for omission in part.left_out or []
    ]


def _relation(omission: LeftOut) -> str:
    if omission.put_off:
        return "put off, as it mostly retells"
    return "superseded by" if omission.superseded else "repeats"


def _of_dossier(answer: Answer, citations: Citations) -> Iterator[Section]:
    if answer.dossier and is_whole(answer):
        yield Section(one_line(answer.dossier.title), [], notice_of(answer))
    for heading, group in groups_of(answer):
        rows = [
            Row(item.sentence, citations.cite(item.sentence), item.label, item.disputed, True)
            for item in group.items
        ]
        yield Section(one_line(group.title), rows, "", heading, group.figure)


def _section(passage: Passage, citations: Citations) -> Section:
    dated = zip(passage.sentences, states_date(passage), strict=True)
    runs_on = passage.is_paragraph
    rows = [Row(s, citations.cite(s), runs_on=runs_on, is_dated=is_dated) for s, is_dated in dated]
    return Section(one_line(passage.title), rows, one_line(passage.notice), is_paragraph=runs_on)


def _spelt_out(reading: Interpretation) -> str:
    if not (reading.topic or reading.since or reading.until) and reading.intent == "summary":
        return only(reading.outlets)
    kind = KINDS.get(reading.intent, reading.intent.capitalize())
    return dotted(
        f"{kind}: {reading.topic}".removesuffix(": "),
        only(reading.outlets),
        _besides(reading.besides),
        reading.since and f"since {day_or_time(reading.since)}",
        reading.until and f"until {day_or_time(reading.until)}",
    )


def _besides(outlets: list[str]) -> str:
    if len(outlets) > MOST_OUTLETS_NAMED:
        return f"not in {len(outlets):,} other outlets"
    return f"not in {', '.join(outlets)}" if outlets else ""
