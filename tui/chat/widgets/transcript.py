"""The turns of a session, of which only the latest are drawn."""

from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Static

from server.wire.answers import Answer
from server.wire.base import Page
from server.wire.text import one_line
from tui.chat.widgets.turn import TurnView


class Earlier(Button):
    BINDINGS = [Binding("down", "app.focus_next", show=False)]

    def __init__(self, cursor: str) -> None:
        super().__init__("Show earlier turns", compact=True)
        self.cursor = cursor


class Transcript(VerticalScroll, can_focus=False):
    @property
    def turns(self) -> list[TurnView]:
        return list(self.query(TurnView))

    async def append(self, widget: Widget) -> None:
        await self.mount(widget)
        self.reveal(widget)

    async def note(self, headline: str | Content, *details: str) -> None:
        first = Content(one_line(headline)) if isinstance(headline, str) else headline
        rest = (Content.styled(one_line(detail), "$foreground-muted") for detail in details)
        await self.append(Static(Content("\n").join([first, *rest]), classes="note"))

    async def prepend(self, page: Page[Answer]) -> None:
        """`page` has the newest first."""
        await self.query(Earlier).remove()
        turns = [TurnView(answer.query, answer) for answer in reversed(page.items)]
        earlier = [Earlier(page.next)] if page.next else []
        await self.mount_all([*earlier, *turns], before=0 if self.children else None)
        if turns:
            self.reveal(turns[-1])

    def reveal(self, widget: Widget) -> None:
        """Scrolls as far down as it can with the widget's first line still in view."""
        self.call_after_refresh(
            lambda: self.scroll_to(y=widget.virtual_region.y, animate=False, immediate=True)
        )

    async def act_on_turn(self, action: str) -> None:
        """On the turn that has the focus, or else the last."""
        answered = [turn for turn in self.turns if turn.answer]
        if chosen := [turn for turn in answered if turn.has_focus_within] or answered:
            await chosen[-1].run_action(action)
        else:
            self.app.notify("There is no answer yet.")
