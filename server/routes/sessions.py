"""A user's conversations, and their export and replay."""

import asyncio
from typing import Any

from assistant.answers import Method
from server.calls import Call
from server.paging import page_of
from server.routing import Routes
from server.translation import described, limits_from, turn_answer
from server.wire.answers import Answer
from server.wire.base import Done, Page
from server.wire.limits import MAX_RECORDING_BYTES
from server.wire.questions import Scoped
from server.wire.sessions import (
    ExportOptions,
    Recording,
    RecordingToReplay,
    Replay,
    ReplayedTurn,
    ReplayOptions,
    Session,
    SessionFilter,
    SessionSettings,
    TurnFilter,
)
from sessions import catalog
from sessions.replay import playback, recordings

routes = Routes()


@routes.post("/v1/sessions")
async def create_session(call: Call, body: SessionSettings) -> Session:
    """Start a session."""
    async with call.reader() as reader:
        return _session(await catalog.create(reader, **_settings(body)))


@routes.get("/v1/sessions")
async def list_sessions(call: Call, query: SessionFilter) -> Page[Session]:
    """List or search sessions, the latest first."""
    async with call.reader() as reader:
        return page_of(await catalog.search(reader, query.q or ""), query, _session)


@routes.get("/v1/sessions/{id}")
async def get_session(call: Call, id: str) -> Session:
    """One session."""
    async with call.reader() as reader:
        return _session(await catalog.get(reader, id))


@routes.patch("/v1/sessions/{id}")
async def change_session(call: Call, id: str, body: SessionSettings) -> Session:
    """Rename a session, or change its settings."""
    async with call.reader() as reader:
        return _session(await catalog.change(reader, id, **_settings(body)))


@routes.delete("/v1/sessions/{id}")
async def delete_session(call: Call, id: str) -> Done:
    """Delete a session."""
    async with call.erasing_reader() as reader:
        await catalog.delete(reader, id)
    return Done()


@routes.get("/v1/sessions/{id}/turns")
async def list_turns(call: Call, id: str, query: TurnFilter) -> Page[Answer]:
    """A session's turns."""
    newest_first = query.order == "newest"
    async with call.reader() as reader:
        turns, cursor = await catalog.turns(reader, id, query.cursor, query.limit, newest_first)
    return Page(items=[turn_answer(turn, query.explain) for turn in turns], next=cursor)


@routes.get("/v1/sessions/{id}/export")
async def export_session(call: Call, id: str, query: ExportOptions) -> Recording:
    """A session with its articles, to be replayed elsewhere."""
    async with call.reader() as reader:
        recording = await recordings.export(reader, id, query.with_context)
    content = await asyncio.to_thread(recordings.to_json, recording)
    return Recording(recording=content, notice=recording.notice)


@routes.post("/v1/import", max_bytes=MAX_RECORDING_BYTES)
async def import_session(call: Call, body: Recording) -> Session:
    """Take an exported session into the user's history."""
    recording = await asyncio.to_thread(recordings.from_json, body.recording)
    async with call.reader() as reader:
        return _session(await recordings.take_in(reader, recording))


@routes.post("/v1/sessions/{id}/replay")
async def replay_session(call: Call, id: str, body: ReplayOptions) -> Replay:
    """Play a session back, or recompute it. Memory stays as it is."""
    async with call.reader() as reader:
        recording = await recordings.export(reader, id, with_context=True)
    return await _replay(call, recording, body)


@routes.post("/v1/replay", max_bytes=MAX_RECORDING_BYTES)
async def replay_recording(call: Call, body: RecordingToReplay) -> Replay:
    """Play an exported session back, or recompute it. Memory stays as it is."""
    recording = await asyncio.to_thread(recordings.from_json, body.recording)
    return await _replay(call, recording, body)


async def _replay(call: Call, recording: recordings.Recording, options: ReplayOptions) -> Replay:
    method = Method(options.method) if options.method else None
    played = await playback.replay(call.runner, recording, options.check, method, options.words)
    turns = [
        ReplayedTurn(
            answer=turn_answer(step.turn, explain=True),
            arrived=[described(filing, article, place="") for filing, article in step.arrived],
            verdict=step.verdict,
            recomputed=turn_answer(step.recomputed, explain=True) if step.recomputed else None,
        )
        for step in played
    ]
    return Replay(title=recording.session.title, turns=turns)


def _settings(body: SessionSettings) -> dict[str, Any]:
    settings = body.model_dump(
        include={"title", "include_seen"}, exclude_unset=True, exclude_none=True
    )
    if body.model_fields_set & Scoped.model_fields.keys():
        settings["limits"] = limits_from(body)
    return settings


def _session(listing: catalog.Listing) -> Session:
    session = Session.model_validate(listing)
    return session.model_copy(update={"within": list(listing.limits.collections)})
