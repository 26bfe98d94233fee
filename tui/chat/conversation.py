"""The session that the chat is in."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from server.wire.answers import Answer
from server.wire.base import Page
from server.wire.questions import Question
from server.wire.sessions import Session, SessionFilter, SessionSettings, TurnFilter
from tui.client import Client, ClientError
from tui.client.errors import NotFoundError

PAGE_TURNS = 8
RECALLED_SESSIONS = 3
RECALLED_TURNS = 20


class Conversation:
    """It is created on the server when first needed, so that a glance leaves no empty session."""

    def __init__(self, client: Client, session: Session | None = None) -> None:
        self._client = client
        self.session = session
        # One at a time: a cancelled question is undone before the next is asked.
        self._line = ThreadPoolExecutor(1)

    async def ask(self, question: Question) -> Answer:
        asking = self._line.submit(self._ask, question)
        try:
            return await asyncio.wrap_future(asking)
        except asyncio.CancelledError:
            asking.add_done_callback(self._take_back)
            raise

    async def change(self, settings: SessionSettings) -> None:
        sessions = self._client.sessions
        changing = self._line.submit(lambda: sessions.change(self._started().id, settings))
        self.session = await asyncio.wrap_future(changing)

    async def reload(self) -> bool:
        try:
            if self.session:
                self.session = await asyncio.to_thread(self._client.sessions.get, self.session.id)
        except NotFoundError:
            return False
        return True

    async def turns(self, cursor: str | None = None) -> Page[Answer]:
        """A page of them, newest first."""
        if self.session is None:
            return Page(items=[])
        wanted = TurnFilter(order="newest", explain=True, limit=PAGE_TURNS, cursor=cursor)
        return await asyncio.to_thread(self._client.sessions.turns, self.session.id, wanted)

    def _ask(self, question: Question) -> Answer:
        with suppress(NotFoundError):
            return self._client.ask(question, self._started().id)
        self.session = None  # another client has deleted it
        return self._client.ask(question, self._started().id)

    def _started(self) -> Session:
        self.session = self.session or self._client.sessions.create()
        return self.session

    def _take_back(self, asking: Future[Answer]) -> None:
        if not asking.cancelled() and not asking.exception():
            self._client.take_back(asking.result())


def recent_questions(client: Client) -> list[str]:
    """Oldest first. They come from history, not a file of ours, so that `forget` covers them."""
    questions: list[str] = []
    with suppress(ClientError):  # the watcher tells of trouble with the server
        for session in client.sessions.search(SessionFilter(limit=RECALLED_SESSIONS)).items:
            wanted = TurnFilter(order="newest", limit=RECALLED_TURNS)
            questions += (turn.query for turn in client.sessions.turns(session.id, wanted).items)
    return list(dict.fromkeys(questions))[::-1]
