"""Questions, and the way to every other part of the API."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self

from server.wire.answers import Answer, Briefing, Dossier, Reply
from server.wire.questions import (
    BriefingRequest,
    DossierRequest,
    OneCallQuestion,
    Question,
    SummaryRequest,
)
from tui.client.errors import ClientError
from tui.client.servers import Address, LocalServer, RemoteServer, Server, from_environment
from tui.client.transport import Transport, route

# Each part is imported when first used: building wire models is most of a command's run time.
if TYPE_CHECKING:
    from tui.client.feeds import Feeds
    from tui.client.library import Library
    from tui.client.memory import Memory
    from tui.client.operating import Operating
    from tui.client.sessions import Sessions


class Client:
    """With no server given, it finds one as the commands do, starting it if need be."""

    def __init__(
        self, server: Server | None = None, *, start: bool = True, reader: str | None = None
    ) -> None:
        server = server or from_environment()
        launch = partial(_launch, server) if start and isinstance(server, LocalServer) else None
        self.http = Transport(server, launch, reader)

    @classmethod
    def remote(cls, url: str, token: str, reader: str | None = None) -> Self:
        """A service token names the `reader` that it acts for."""
        return cls(RemoteServer(url, token), reader=reader)

    @classmethod
    def local(cls, home: Path) -> Self:
        return cls(LocalServer(home.absolute()))

    def ask(self, question: Question | str, session: str | None = None) -> Answer:
        """One turn: in `session`, or the question's `conversation`, or else the latest session."""
        body = OneCallQuestion(query=question) if isinstance(question, str) else question
        path = route("/v1/sessions/{}/turns", session) if session else "/v1/ask"
        return self.http.call("POST", path, Answer, body, key=_new_key())

    def brief(self, request: BriefingRequest | None = None) -> Briefing:
        body = request or BriefingRequest()
        return self.http.call("POST", "/v1/brief", Briefing, body, key=_new_key())

    def dossier(self, request: DossierRequest | str) -> Dossier:
        body = DossierRequest(query=request) if isinstance(request, str) else request
        return self.http.call("POST", "/v1/dossier", Dossier, body, key=_new_key())

    def summarize(self, request: SummaryRequest) -> Answer:
        return self.http.call("POST", "/v1/summarize", Answer, request)

    @contextmanager
    def delivering(self, reply: Reply) -> Iterator[None]:
        """Undoes the turn if the block fails, so that news which nobody saw stays unseen."""
        try:
            yield
        except BaseException:
            self.take_back(reply)
            raise

    def take_back(self, reply: Reply) -> None:
        if reply.id:
            with suppress(ClientError):  # a peeked answer has no turn to undo
                self.memory.undo(reply.id)

    @cached_property
    def library(self) -> "Library":
        from tui.client.library import Library

        return Library(self.http)

    @cached_property
    def feeds(self) -> "Feeds":
        from tui.client.feeds import Feeds

        return Feeds(self.http)

    @cached_property
    def sessions(self) -> "Sessions":
        from tui.client.sessions import Sessions

        return Sessions(self.http)

    @cached_property
    def memory(self) -> "Memory":
        from tui.client.memory import Memory

        return Memory(self.http)

    @cached_property
    def operating(self) -> "Operating":
        from tui.client.operating import Operating

        return Operating(self.http)


def _launch(server: LocalServer) -> Address:
    from tui.client.launcher import launch  # slow to import, and most commands find a server

    return launch(server)


def _new_key() -> str:
    return os.urandom(16).hex()
