"""One answer from several excerpts, each summarized in turn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.answers import Fact, Line, Request, Subtopic, Summary
from assistant.articles import Document
from assistant.sections.tree import Section, path_to

MOST_LISTED = 60  # sections, as subtopics; a turn stores them

# The steps of `pipeline.py`, for some articles, a request and what was shown.
Tell = Callable[[Sequence[Document], Request, Sequence[Fact]], Summary]


@dataclass(frozen=True)
class Telling:
    """An answer in the making."""

    tell: Tell
    request: Request
    shown: Sequence[Fact]
    parts: tuple[Summary, ...] = ()

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(line for part in self.parts for line in part.lines)

    @property
    def room(self) -> int:
        return self.request.words - length(self.lines)

    def summary_of(self, documents: Sequence[Document], words: int) -> Summary:
        """What is said above in the answer counts as shown, but is not reported as left out."""
        above = [line.fact for line in self.lines]
        part = self.tell(documents, replace(self.request, words=words), [*self.shown, *above])
        return replace(part, hidden=tuple(o for o in part.hidden if o.repeats not in above))

    def then(self, part: Summary) -> "Telling":
        return replace(self, parts=(*self.parts, part))

    def whole(self, untold: int = 0) -> Summary:
        hidden = tuple(omission for part in self.parts for omission in part.hidden)
        remaining = untold + sum(part.remaining for part in self.parts)
        shortest = min(filter(None, (part.shortest for part in self.parts)), default=0)
        return Summary.of(self.lines, hidden, (), remaining, 0 if self.lines else shortest)


def length(lines: Sequence[Line]) -> int:
    return sum(len(line.text.split()) for line in lines)


def prose_in(document: Document) -> int:
    return sum(sentence.prose for sentence in document.sentences)


def under_headings(summary: Summary, document: Document, sections: Sequence[Section]) -> Summary:
    """In the document's order, with these sections as its subtopics."""
    if len(sections) > MOST_LISTED:
        told = {s for line in summary.lines for s in path_to(sections, line.sources[0].start)[:1]}
        sections = [section for section in sections if section in told] or sections[:1]
    sizes = [
        sum(
            document.sentences[at].prose or bool(document.sentences[at].row) for at in own.sentences
        )
        for own in sections
    ]
    subtopics = tuple(
        Subtopic(section.name, size, 1, round(size / (sum(sizes) or 1), 3), is_section=True)
        for section, size in zip(sections, sizes, strict=True)
    )
    lines, at = [], 0
    for line in sorted(summary.lines, key=lambda line: line.sources[0].start):
        around = path_to(sections, line.sources[0].start)
        at = sections.index(around[0]) if around else at
        lines.append(replace(line, subtopic=at))
    return replace(summary, lines=tuple(lines), subtopics=subtopics)
