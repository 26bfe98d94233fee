"""What the summarizer is asked, what it is told was seen, and what it answers."""

from dataclasses import dataclass
from enum import StrEnum

from assistant.articles import Document, Purpose, Sentence
from assistant.lang.live_blogs import entry_times


class Method(StrEnum):
    DEFAULT = "default"
    PAPER = "paper"


class Intent(StrEnum):
    SUMMARY = "summary"  # the most important unseen facts; never trivia
    MORE = "more"  # minor facts too, and sentences whose cut words are still unseen
    UPDATE = "update"  # developments, without background
    FACT = "fact"  # the one fact asked for, even if seen
    BACKGROUND = "background"
    TIMELINE = "timeline"  # the main developments, in order of date
    OVERVIEW = "overview"  # one sentence for each subtopic
    ITEM = "item"  # of a briefing: what happened, from one report, and what has changed
    RECAP = "recap"  # the main facts, seen ones included


class Status(StrEnum):
    ANSWERED = "answered"
    NOTHING_NEW = "nothing_new"
    NO_MATCH = "no_match"


@dataclass(frozen=True, slots=True)
class Request:
    query: str = ""
    details: str = ""  # a longer statement of the need
    topic: str = ""  # what a follow-up `query` is asked within
    words: int = 100
    method: Method = Method.DEFAULT
    intent: Intent = Intent.SUMMARY
    include_seen: bool = False


@dataclass(frozen=True, slots=True)
class Fact:
    """Words from one source sentence, which a user was shown or might be."""

    text: str
    original: str = ""  # the whole sentence as displayed, where `text` was cut from one
    article: str = ""
    revises: str = ""  # the version of the article before that one
    story: str = ""
    date: str | None = None
    outlet: str = ""
    seen: str | None = None  # when it was shown
    key: str = ""  # the caller's own name for it
    arrived: str = ""  # the article's stamp in the library

    @classmethod
    def of(cls, document: Document, sentence: Sentence, cut: str = "") -> "Fact":
        """What the sentence states, or the words `cut` from it do."""
        filing, date = document.filing, entry_times(document).get(sentence.start, document.date)
        source = (filing.id, filing.revises, filing.story, date, document.article.outlet)
        return cls(cut or sentence.text, sentence.text, *source, arrived=filing.arrived)


@dataclass(frozen=True, slots=True)
class CitedRow:
    """Where the words stand that are shown with a table's row."""

    header: tuple[int, int] | None = None
    caption: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Citation:
    article: str
    title: str
    outlet: str
    url: str
    date: str | None
    start: int
    end: int
    page: int | None = None
    headline: bool = False
    section: str = ""  # the heading of its chapter, in a long report
    row: CitedRow | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """One sentence of an answer. The first source holds `original` at `start:end`."""

    text: str
    original: str
    purpose: Purpose
    sources: tuple[Citation, ...]
    fact: Fact  # what to remember once it is shown
    cuts: tuple[tuple[int, int], ...] = ()  # the deleted words, as offsets in the first source
    seen: str | None = None
    updates: Fact | None = None
    disagrees: Fact | None = None
    subtopic: int = 0  # an index into `Summary.subtopics`
    score: float = 0.0


@dataclass(frozen=True, slots=True)
class Omission:
    """A sentence that would have been chosen, had `repeats` not been seen."""

    text: str
    source: Citation
    repeats: Fact
    superseded: bool = False
    put_off: bool = False  # it adds some minor detail, so "more" gives it


@dataclass(frozen=True, slots=True)
class Subtopic:
    label: str  # its most telling words; fit to be asked as a follow-up
    sentences: int
    articles: int
    weight: float
    is_section: bool = False  # of a long report, and so `label` is its heading


@dataclass(frozen=True, slots=True)
class Finding:
    """An article that a watch came upon."""

    article: str
    story: str
    title: str
    date: str
    chance: float  # that it suits the watch


@dataclass(frozen=True, slots=True)
class Summary:
    status: Status
    lines: tuple[Line, ...] = ()
    hidden: tuple[Omission, ...] = ()
    subtopics: tuple[Subtopic, ...] = ()
    remaining: int = 0  # about how many unseen sentences "more" could still offer
    shortest: int = 0  # if no sentence fitted the limit, the words that the shortest would take

    @classmethod
    def of(
        cls,
        lines: tuple[Line, ...],
        hidden: tuple[Omission, ...],
        subtopics: tuple[Subtopic, ...],
        remaining: int = 0,
        shortest: int = 0,
    ) -> "Summary":
        status = Status.ANSWERED if lines else Status.NOTHING_NEW if hidden else Status.NO_MATCH
        return cls(status, lines, hidden, subtopics, remaining, shortest)

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)
