"""Conversations, and their replay."""

from server.wire.answers import Answer
from server.wire.base import Done, Page
from server.wire.sessions import (
    Recording,
    RecordingToReplay,
    Replay,
    ReplayOptions,
    Session,
    SessionFilter,
    SessionSettings,
    TurnFilter,
)
from tui.client.transport import Resource, route


class Sessions(Resource):
    def create(self, settings: SessionSettings | None = None) -> Session:
        return self.http.call("POST", "/v1/sessions", Session, settings or SessionSettings())

    def search(self, wanted: SessionFilter) -> Page[Session]:
        return self.http.page("/v1/sessions", Page[Session], wanted)

    def get(self, session: str) -> Session:
        return self.http.call("GET", route("/v1/sessions/{}", session), Session)

    def change(self, session: str, settings: SessionSettings) -> Session:
        return self.http.call("PATCH", route("/v1/sessions/{}", session), Session, settings)

    def delete(self, session: str) -> Done:
        return self.http.call("DELETE", route("/v1/sessions/{}", session), Done)

    def turns(self, session: str, wanted: TurnFilter) -> Page[Answer]:
        return self.http.page(route("/v1/sessions/{}/turns", session), Page[Answer], wanted)

    def transcript(self, session: str) -> list[Answer]:
        return self.http.everything(route("/v1/sessions/{}/turns", session), Page[Answer])

    def export(self, session: str, with_context: bool = False) -> Recording:
        path = route("/v1/sessions/{}/export", session, with_context=with_context)
        return self.http.call("GET", path, Recording)

    def take_in(self, recording: Recording) -> Session:
        return self.http.call("POST", "/v1/import", Session, recording)

    def replay(self, played: str | Recording, options: ReplayOptions) -> Replay:
        if isinstance(played, str):
            return self.http.call("POST", route("/v1/sessions/{}/replay", played), Replay, options)
        body = RecordingToReplay(recording=played.recording, **options.model_dump())
        return self.http.call("POST", "/v1/replay", Replay, body)
