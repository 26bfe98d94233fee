"""The transcript of the session that the chat is in: it asks, and shows what comes back."""

import asyncio
from dataclasses import dataclass

from textual.message import Message
from textual.widgets import Button

from server.wire.answers import Answer
from server.wire.questions import Question
from server.wire.sessions import Session, SessionSettings
from tui.chat.conversation import Conversation
from tui.chat.tasks import in_background
from tui.chat.widgets.transcript import Earlier, Transcript
from tui.chat.widgets.turn import TurnView
from tui.client import Client

MAX_TURNS_DRAWN = 40


class Dialogue(Transcript):
    class Changed(Message):
        """The session, or what the user has seen, is no longer the same."""

    @dataclass
    class Unanswered(Message):
        question: str

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._conversation = Conversation(client)
        self._waiting: set[asyncio.Task[Answer]] = set()

    @property
    def session(self) -> Session | None:
        return self._conversation.session

    async def enter(self, session: Session | None) -> None:
        """None is a new session."""
        self.cancel()
        conversation = Conversation(self._client, session)
        latest = await conversation.turns()
        self._conversation = conversation
        await self.remove_children()
        await self.prepend(latest)
        self.post_message(self.Changed())

    async def change(self, settings: SessionSettings) -> None:
        await self._conversation.change(settings)
        self.post_message(self.Changed())

    async def reload_session(self) -> bool:
        """Whether it is still there: it may have been renamed, or deleted."""
        found = await self._conversation.reload()
        self.post_message(self.Changed())
        return found

    @in_background
    async def ask(self, question: Question) -> None:
        asking = asyncio.create_task(self._conversation.ask(question))
        self._waiting.add(asking)
        turn = TurnView(question.query, peeked=question.peek)
        try:
            await self.append(turn)
            turn.answer = await asking
        finally:
            asking.cancel()
            self._waiting.discard(asking)
            if turn.answer is None:
                turn.remove()
                self.post_message(self.Unanswered(question.query))
        await turn.recompose()
        self.reveal(turn)
        if self.screen.is_active:
            turn.action_unfold()
        await self.reload_session()  # its first question gives it a title
        # Every widget slows the layout, and a chat may stay open for weeks.
        if len(self.turns) > MAX_TURNS_DRAWN and not (self._waiting or question.peek):
            await self.enter(self.session)

    def cancel(self) -> None:
        for asking in self._waiting:
            asking.cancel()

    @in_background
    async def on_button_pressed(self, event: Button.Pressed) -> None:
        if isinstance(event.button, Earlier):
            event.button.disabled = True
            try:
                await self.prepend(await self._conversation.turns(event.button.cursor))
            finally:
                event.button.disabled = False
