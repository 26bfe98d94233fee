"""Plays a session back in the chat's own view."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Footer, Static

from server.wire.sessions import Replay, ReplayedTurn
from tui.chat.base import AnswersApp
from tui.chat.screens.left_out import omissions
from tui.chat.widgets.bars import TitleBar
from tui.chat.widgets.transcript import Transcript
from tui.chat.widgets.turn import TurnView
from tui.client import Client
from tui.display.replay import arrivals
from tui.display.wording import dotted, local_time

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
SECONDS_A_TURN = 1.5
SECONDS_A_WORD = 0.05
MAX_SCENES_DRAWN = 20


class Scene(VerticalGroup):
    """A turn, with what had arrived before it and what it left out."""

    def __init__(self, turn: ReplayedTurn) -> None:
        super().__init__()
        self._turn = turn

    def compose(self) -> ComposeResult:
        answer = self._turn.answer
        if arrived := "\n".join(arrivals(self._turn)):
            yield Static(arrived, markup=False, classes="arrivals")
        yield TurnView(answer.query, answer)
        yield from omissions(answer, "Left out: ")


class PlayerScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("space", "pause", "Play/pause"),
        Binding("left", "step(-1)", "Back", priority=True),
        Binding("right", "step(1)", "Step", priority=True),
        Binding("minus", "speed(-1)", "Slower"),
        Binding("plus,equals_sign", "speed(1)", "Faster", key_display="+"),
        Binding("ctrl+o", "sources", "Sources"),
        Binding("t", "app.toggle_dark", show=False),
        Binding("q,escape", "app.quit", "Quit"),
        Binding("up", "scroll(-1)", show=False),
        Binding("down", "scroll(1)", show=False),
    ]

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay = replay
        self.played = 0
        self.playing = True
        self.speed: float = 1
        self._title = TitleBar()
        self._transcript = Transcript()
        self._timer: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self._title
        yield self._transcript
        yield Footer()

    async def on_mount(self) -> None:
        await self._go(1)

    def action_pause(self) -> None:
        self.playing = not self.playing
        self._settle()

    async def action_step(self, step: int) -> None:
        self.playing = False
        await self._go(step)

    def action_speed(self, step: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + step, 0), len(SPEEDS) - 1)]
        self._settle()

    def action_scroll(self, direction: int) -> None:
        self._transcript.scroll_relative(y=2 * direction, animate=False)

    async def action_sources(self) -> None:
        await self._transcript.act_on_turn("cite(1)")

    async def _go(self, step: int) -> None:
        turns, scenes = self._replay.turns, list(self._transcript.children)
        if 1 <= self.played + step <= len(turns):
            self.played += step
            # Going back draws the turn afresh, since it may be one that was dropped.
            await self._transcript.remove_children(
                scenes[:-MAX_SCENES_DRAWN] if step > 0 else scenes[-2:]
            )
            await self._transcript.append(Scene(turns[self.played - 1]))
        self._settle()

    async def _advance(self) -> None:
        """It waits while an article is open over it."""
        await self._go(1 if self.is_active else 0)

    def _settle(self) -> None:
        """Shows where it stands, and sets the time of the next turn."""
        if self._timer:
            self._timer.stop()
        turns = self._replay.turns
        answer = turns[self.played - 1].answer if turns else None
        ended = self.played == len(turns)
        state = "end" if ended else f"▶ {self.speed:g}×" if self.playing else "paused"
        asked = answer and answer.asked and local_time(answer.asked)
        self._title.subject.update(dotted("Replay", self._replay.title))
        self._title.state.update(
            dotted(asked or None, f"turn {self.played} of {len(turns)}", state)
        )
        if answer and self.playing and not ended:
            seconds = SECONDS_A_TURN + SECONDS_A_WORD * len(answer.text.split())
            self._timer = self.set_timer(seconds / self.speed, self._advance)


class Player(AnswersApp):
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, client: Client, replay: Replay) -> None:
        super().__init__(client, read_only=True)
        self.main = PlayerScreen(replay)

    def get_default_screen(self) -> PlayerScreen:
        return self.main
