"""Where an answer's paragraphs begin, and the passages in which every client shows it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from server.wire.answers import Answer, Sentence
from server.wire.text import counted, titled

LONG_FROM = 150  # words; a shorter answer is a list
SHORTEST, LONGEST = 25, 130  # words, of a paragraph


@dataclass(frozen=True, slots=True)
class Passage:
    title: str
    sentences: Sequence[Sentence]
    notice: str = ""
    is_paragraph: bool = False  # its sentences run on; otherwise each is an item of a list


def paragraph_starts(
    texts: Sequence[str], subtopics: Sequence[int], is_overview: bool = False
) -> list[int]:
    """Where the subtopic changes. Only under an overview's label does a sentence stand alone."""
    changes = [at for at in range(len(texts)) if not at or subtopics[at] != subtopics[at - 1]]
    lengths = [len(text.split()) for text in texts]
    if is_overview or sum(lengths) <= LONG_FROM:
        return changes * is_overview
    starts = [0]
    for start, end in pairwise([*changes[1:], len(texts)]):
        above = lengths[starts[-1] : start]
        # A lone sentence joins the paragraph above, unless that is full and others follow it.
        opens = end - start > 1 or (sum(above) >= LONGEST / 2 and end < len(texts))
        if opens and len(above) > 1 and sum(above) >= SHORTEST:
            starts.append(start)
    spans = pairwise([*starts, len(texts)])
    return [at for start, end in spans for at in _divided(lengths, start, end)]


def passages(answer: Answer, numbered: bool = True) -> list[Passage]:
    """A briefing's stories and an overview's subtopics are numbered, so that one can be picked."""
    if answer.parts:
        return [p for part in titled(answer.parts, numbered) for p in _of(part, part.notice)]
    if not (answer.subtopics and answer.taken and answer.taken.intent == "overview"):
        return _of(answer)
    found = []
    runs = groupby(answer.sentences, lambda sentence: sentence.subtopic or 0)
    for number, (at, run) in enumerate(runs, 1):
        subtopic = answer.subtopics[at]
        size = "" if subtopic.is_section else counted(subtopic.articles, "article")
        title = f"{number}. " + " · ".join(filter(None, (subtopic.label, size)))
        found.append(Passage(title, list(run), is_paragraph=bool(answer.paragraphs)))
    return found


def states_date(passage: Passage) -> list[bool]:
    """For each sentence. A paragraph gives a day once, after the last of a run of that day's."""
    days = [(sentence.sources[0].date or "")[:10] for sentence in passage.sentences]
    return [not passage.is_paragraph or day != after for day, after in pairwise([*days, None])]


def _of(answer: Answer, notice: str = "") -> list[Passage]:
    sentences = answer.sentences
    return [
        Passage(
            answer.title * (not start),
            sentences[start:end],
            notice * (end == len(sentences)),
            bool(answer.paragraphs),
        )
        for start, end in pairwise([*(answer.paragraphs or [0]), len(sentences)])
    ]


def _divided(lengths: Sequence[int], start: int, end: int) -> list[int]:
    """One subtopic may fill a page."""
    pieces = min(-(-sum(lengths[start:end]) // LONGEST), (end - start) // 2) or 1
    return [start + (end - start) * piece // pieces for piece in range(pieces)]
