"""A question and its answer."""

from collections.abc import Iterator
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from server.wire.answers import Answer, Source
from server.wire.dossiers import is_whole
from server.wire.markdown import markdown
from server.wire.text import one_line
from tui.chat.widgets.article import Passage
from tui.chat.widgets.bars import Waiting
from tui.chat.widgets.sentence import ParagraphView, SentenceView
from tui.display.chart import Bar, bars
from tui.display.layout import Layout, Row, Section, lay_out
from tui.display.wording import dotted, reference

FOLDED_SECTIONS = 2  # the title, and where things stand


class TurnLinks(Static):
    """Text whose links run the actions of the turn that holds it."""

    async def action_turn(self, action: str) -> None:
        await self.query_ancestor(TurnView).run_action(action)


class TurnView(VerticalGroup):
    BINDINGS = [
        Binding("h", "left_out", "Left out"),
        Binding("c", "copy", "Copy"),
        Binding("d", "unfold", show=False),
        *(Binding(str(number), f"cite({number})", show=False) for number in range(1, 10)),
    ]

    @dataclass
    class Cited(Message):
        passages: list[Passage]
        index: int

    @dataclass
    class LeftOut(Message):
        answer: Answer

    @dataclass
    class Unfolded(Message):
        answer: Answer

    def __init__(
        self,
        question: str,
        answer: Answer | None = None,
        peeked: bool = False,
        unfolded: bool = False,
    ) -> None:
        super().__init__()
        self.question = question
        self.answer = answer
        self.peeked = peeked
        self._unfolded = unfolded

    @property
    def is_folded(self) -> bool:
        """Whether it is a dossier, of which it shows only the opening."""
        return bool(
            self.answer and is_whole(self.answer) and self.answer.sentences and not self._unfolded
        )

    def compose(self) -> ComposeResult:
        if not self._unfolded:
            yield Static(Content(f"❯ {one_line(self.question)}"), classes="question")
        if self.answer is None:
            yield Waiting()
        else:
            yield from self._answer(lay_out(self.answer))

    def on_sentence_view_cited(self, event: SentenceView.Cited) -> None:
        self.action_cite(event.number, event.row)

    def action_cite(self, number: int, row: Row | None = None) -> None:
        rows = lay_out(self.answer).rows if self.answer else []
        cited = [(each, n) for each in rows for n in each.citations]
        wanted = [i for i, (each, n) in enumerate(cited) if n == number and row in (None, each)]
        if wanted:
            self.post_message(self.Cited([_passage(*pair) for pair in cited], wanted[0]))
        else:
            self.app.notify(f"This answer has no citation {number}.")

    def action_left_out(self) -> None:
        if self.answer and (self.answer.hidden or self.answer.put_off):
            self.post_message(self.LeftOut(self.answer))
        else:
            self.app.notify("Nothing was left out of this answer.")

    def action_unfold(self) -> None:
        if self.answer and self.is_folded:
            self.post_message(self.Unfolded(self.answer))

    def action_copy(self) -> None:
        if self.answer:
            self.app.copy_to_clipboard(markdown(self.answer))
            self.app.notify("Copied as Markdown, with its sources.")

    def _answer(self, layout: Layout) -> Iterator[Widget]:
        heading = dotted(
            layout.interpretation, "a peek: not marked as seen" if self.peeked else None
        )
        if heading not in ("", self.question):
            yield Static(Content(heading), classes="quiet")
        for section in layout.sections[: FOLDED_SECTIONS if self.is_folded else None]:
            yield from _section(section)
        if self.is_folded:
            unfold = ("Open the whole dossier (ctrl+g)", "@click=turn('unfold')")
            yield TurnLinks(Content.assemble(unfold), classes="notice")
        elif layout.sources:
            lines = (_source(number, source) for number, source in layout.sources.items())
            yield TurnLinks(Content("\n").join(lines), classes="sources")
        if layout.notice:
            yield Static(Content(layout.notice), classes="notice")
        if layout.left_out:
            show = ("show (ctrl+l)", "@click=turn('left_out')")
            yield TurnLinks(Content.assemble(f"{layout.left_out} · ", show), classes="quiet")
        yield from (Static(Content(f"! {line}"), classes="trouble") for line in layout.troubles)


def _section(section: Section) -> Iterator[Widget]:
    if section.heading:
        yield Static(section.heading, classes="chapter")
    if section.title:
        yield Static(Content(section.title), classes="heading")
    if section.figure:
        yield Static(Content("\n").join(map(_bar, bars(section.figure))), classes="chart")
    if section.is_paragraph:
        yield ParagraphView(section.rows).set_class(not section.title, "-opening")
    for place, row in enumerate(() if section.is_paragraph else section.rows):
        view = SentenceView(row)
        view.set_class(row.is_listed and not place and not section.title, "-opening")
        yield view
    if section.notice:
        yield Static(Content(section.notice), classes="quiet")


def _bar(bar: Bar) -> Content:
    colour = "$text-warning" if bar.disputed else "$text-primary"
    return Content.assemble(
        (f"{bar.date} ", "$foreground-muted"), (bar.bar, colour), f" {bar.value}"
    )


def _source(number: int, source: Source) -> Content:
    link = (f"[{number}]", f"@click=turn('cite({number})')")
    return Content.assemble(link, f" {reference(source)}")


def _passage(row: Row, number: int) -> Passage:
    source = row.citations[number]
    cuts = row.sentence.cuts if source is row.sentence.sources[0] else None
    return Passage(source.article, source.start, source.end, tuple(cuts or ()), f"[{number}]")
