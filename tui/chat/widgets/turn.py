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
from server.wire.markdown import markdown
from server.wire.text import one_line
from tui.chat.widgets.article import Passage
from tui.chat.widgets.sentence import SentenceView
from tui.display.layout import Layout, Row, lay_out
from tui.display.wording import dotted, reference


class TurnLinks(Static):
    """Text whose links run the actions of the turn that holds it."""

    async def action_turn(self, action: str) -> None:
        await self.query_ancestor(TurnView).run_action(action)


class TurnView(VerticalGroup):
    BINDINGS = [
        Binding("h", "left_out", "Left out"),
        Binding("c", "copy", "Copy"),
        *(Binding(str(number), f"cite({number})", show=False) for number in range(1, 10)),
    ]

    @dataclass
    class Cited(Message):
        passages: list[Passage]
        index: int

    @dataclass
    class LeftOut(Message):
        answer: Answer

    def __init__(self, question: str, answer: Answer | None = None, peeked: bool = False) -> None:
        super().__init__()
        self.question = question
        self.answer = answer
        self.peeked = peeked

    def compose(self) -> ComposeResult:
        yield Static(Content(f"❯ {one_line(self.question)}"), classes="question")
        if self.answer is None:
            yield Static("Reading… Escape cancels.", classes="quiet")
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
        for section in layout.sections:
            if section.title:
                yield Static(Content(section.title), classes="heading")
            yield from (SentenceView(row) for row in section.rows)
            if section.notice:
                yield Static(Content(section.notice), classes="quiet")
        if layout.sources:
            lines = (_source(number, source) for number, source in layout.sources.items())
            yield TurnLinks(Content("\n").join(lines), classes="sources")
        if layout.notice:
            yield Static(Content(layout.notice), classes="notice")
        if layout.left_out:
            show = ("show (ctrl+l)", "@click=turn('left_out')")
            yield TurnLinks(Content.assemble(f"{layout.left_out} · ", show), classes="quiet")
        yield from (Static(Content(f"! {line}"), classes="trouble") for line in layout.troubles)


def _source(number: int, source: Source) -> Content:
    link = (f"[{number}]", f"@click=turn('cite({number})')")
    return Content.assemble(link, f" {reference(source)}")


def _passage(row: Row, number: int) -> Passage:
    source = row.citations[number]
    cuts = row.sentence.cuts if source is row.sentence.sources[0] else None
    return Passage(source.article, source.start, source.end, tuple(cuts or ()), f"[{number}]")
