"""Interests, and control of what counts as seen."""

from collections.abc import Sequence

from server.wire.base import Done, Page
from server.wire.memory import (
    CheckedWatch,
    Forget,
    Forgotten,
    Mute,
    NewMute,
    NewWatch,
    ReadMark,
    Undo,
    Watch,
)
from tui.client.errors import ClientError
from tui.client.transport import Resource, route


class Memory(Resource):
    def commit(self, answer: str) -> Done:
        """Marks a peeked answer or briefing as seen."""
        return self.http.call("POST", route("/v1/answers/{}/commit", answer), Done)

    def undo(self, answer: str | None = None) -> Done:
        return self.http.call("POST", "/v1/undo", Done, Undo(id=answer))

    def mark_read(self, mark: ReadMark) -> Done:
        return self.http.call("POST", "/v1/read", Done, mark)

    def forget(self, what: Forget) -> Forgotten:
        return self.http.call("POST", "/v1/forget", Forgotten, what)

    def watch(
        self,
        topic: str,
        also: Sequence[str] = (),
        excluded: Sequence[str] = (),
        preview: bool = False,
    ) -> CheckedWatch:
        lists = {"also": [*also], "not": [*excluded]}
        body = NewWatch.model_validate({"topic": topic, "preview": preview} | lists)
        return self.http.call("POST", "/v1/watches", CheckedWatch, body)

    def watches(self) -> list[Watch]:
        return self.http.everything("/v1/watches", Page[Watch])

    def unwatch(self, watch: str) -> Done:
        """`watch` is its id or its topic."""
        topics = {each.id: each.topic for each in self.watches()}
        return self.http.call("DELETE", route("/v1/watches/{}", _id_of(watch, topics)), Done)

    def mute(self, what: NewMute) -> Mute:
        return self.http.call("POST", "/v1/mutes", Mute, what)

    def mutes(self) -> list[Mute]:
        return self.http.everything("/v1/mutes", Page[Mute])

    def unmute(self, mute: str) -> Done:
        """`mute` is its id or its value."""
        values = {each.id: each.value for each in self.mutes()}
        return self.http.call("DELETE", route("/v1/mutes/{}", _id_of(mute, values)), Done)


def _id_of(wanted: str, names: dict[str, str]) -> str:
    for key, name in names.items():
        if wanted == key or wanted.casefold() == name.casefold():
            return key
    raise ClientError(f"{wanted!r} is not on the list.")
