"""An answer or a briefing, arranged for reading. The commands and the chat both draw this."""

from dataclasses import dataclass

from server.wire.answers import Answer, Briefing, Interpretation, LeftOut, Sentence, Source
from server.wire.citations import Citations
from server.wire.text import counted, notice_of, one_line
from tui.display.wording import day, day_or_time, dotted, local_time, only, quoted

KINDS = {"summary": "Topic", "update": "What is new", "fact": "One fact"}


@dataclass(frozen=True, slots=True)
class Row:
    sentence: Sentence
    citations: dict[int, Source]  # by number; the first holds the sentence itself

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
    interpretation: str  # how the question was understood
    sections: list[Section]
    sources: dict[int, Source]
    notice: str
    left_out: str  # how many sentences, and why
    troubles: list[str]

    @property
    def rows(self) -> list[Row]:
        return [row for section in self.sections for row in section.rows]


def as_answer(reply: Answer | Briefing) -> Answer:
    """A briefing in the form that it has as a turn of a session."""
    if isinstance(reply, Answer):
        return reply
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
    sections = [
        Section(
            f"{number}. {one_line(title)}" if title else "",
            [Row(sentence, citations.cite(sentence)) for sentence in sentences],
            one_line(notice),
        )
        for number, (title, sentences, notice) in enumerate(_divide(answer), 1)
    ]
    return Layout(
        interpretation=_spelt_out(answer.taken) if answer.taken else "",
        sections=sections,
        sources=citations.sources,
        notice=notice_of(answer),
        left_out=dotted(
            f"{counted(answer.hidden, 'sentence')} left out as seen" * bool(answer.hidden),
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


def _divide(answer: Answer) -> list[tuple[str, list[Sentence], str]]:
    """The stories of a briefing, or the subtopics of an overview: a number picks one."""
    if answer.parts:
        return [(part.title or "Untitled", part.sentences, part.notice) for part in answer.parts]
    if answer.subtopics and answer.taken and answer.taken.intent == "overview":
        subtopics = (answer.subtopics[sentence.subtopic or 0] for sentence in answer.sentences)
        return [
            (dotted(subtopic.label, counted(subtopic.articles, "article")), [sentence], "")
            for subtopic, sentence in zip(subtopics, answer.sentences, strict=True)
        ]
    return [("", answer.sentences, "")]


def _spelt_out(reading: Interpretation) -> str:
    if not (reading.topic or reading.since or reading.until) and reading.intent == "summary":
        return only(reading.outlets)
    kind = KINDS.get(reading.intent, reading.intent.capitalize())
    return dotted(
        f"{kind}: {reading.topic}".removesuffix(": "),
        only(reading.outlets),
        reading.since and f"since {day_or_time(reading.since)}",
        reading.until and f"until {day_or_time(reading.until)}",
    )
