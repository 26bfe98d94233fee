"""A user's conversations, and their export and replay."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

from assistant.answers import Method
from server.calls import Call
from server.paging import page_of, part_of
from server.routing import Routes
from server.translation import described, limits_from, turn_answer
from server.wire import sessions as wire
from server.wire.answers import Answer
from server.wire.base import Done, Page
from server.wire.limits import MAX_RECORDING_BYTES
from server.wire.questions import Scoped
from sessions import outlets, records, session_list
from sessions.replay import playback, recordings
from sessions.users import UserContext

routes = Routes()


@routes.post("/v1/sessions")
async def create_session(call: Call, body: wire.SessionSettings) -> wire.Session:
    """Start a session."""
    async with call.user_context() as user:
        settings = await _settings(user, body, records.NO_LIMITS)
        return _session(user, await session_list.create(user, **settings))


@routes.get("/v1/sessions")
async def list_sessions(call: Call, query: wire.SessionFilter) -> Page[wire.Session]:
    """List or search sessions, the latest first."""
    async with call.user_context() as user:
        found = await session_list.search(user, query.q or "")
        return page_of(found, query, partial(_session, user))


@routes.get("/v1/sessions/{id}")
async def get_session(call: Call, id: str) -> wire.Session:
    """One session."""
    async with call.user_context() as user:
        return _session(user, user.history.session(id))


@routes.patch("/v1/sessions/{id}")
async def change_session(call: Call, id: str, body: wire.SessionSettings) -> wire.Session:
    """Rename a session, or change its settings."""
    async with call.user_context() as user:
        settings = await _settings(user, body, user.history.session(id).limits)
        return _session(user, await session_list.change(user, id, **settings))


@routes.delete("/v1/sessions/{id}")
async def delete_session(call: Call, id: str) -> Done:
    """Delete a session."""
    async with call.erasing_context() as user:
        await session_list.delete(user, id)
    return Done()


@routes.get("/v1/sessions/{id}/turns")
async def list_turns(call: Call, id: str, query: wire.TurnFilter) -> Page[Answer]:
    """A session's turns."""
    async with call.user_context() as user:
        entries = user.history.entries_of(user.history.session(id).id)
        chosen, cursor = part_of(entries, query, backwards=query.order == "newest")
        turns = await user.history.read(*chosen)
    return Page(items=[turn_answer(turn, query.explain) for turn in turns], next=cursor)


@routes.get("/v1/sessions/{id}/export")
async def export_session(call: Call, id: str, query: wire.ExportOptions) -> wire.Recording:
    """A session with its articles, to be replayed elsewhere."""
    async with call.user_context() as user:
        recording = await recordings.export(user, id, query.with_context)
    content = await asyncio.to_thread(recordings.to_json, recording)
    return wire.Recording(recording=content, notice=recordings.notice_of(recording))


@routes.post("/v1/import", max_bytes=MAX_RECORDING_BYTES)
async def import_session(call: Call, body: wire.Recording) -> wire.Session:
    """Take an exported session into the user's history."""
    recording = await asyncio.to_thread(recordings.from_json, body.recording)
    async with call.user_context() as user:
        return _session(user, await user.history.take_in(recording))


@routes.post("/v1/sessions/{id}/replay")
async def replay_session(call: Call, id: str, body: wire.ReplayOptions) -> wire.Replay:
    """Play a session back, or recompute it. Memory stays as it is."""
    async with call.user_context() as user:
        recording = await recordings.export(user, id, with_context=True)
    return await _replay(call, recording, body)


@routes.post("/v1/replay", max_bytes=MAX_RECORDING_BYTES)
async def replay_recording(call: Call, body: wire.RecordingToReplay) -> wire.Replay:
    """Play an exported session back, or recompute it. Memory stays as it is."""
    recording = await asyncio.to_thread(recordings.from_json, body.recording)
    return await _replay(call, recording, body)


async def _replay(
    call: Call, recording: records.Recording, options: wire.ReplayOptions
) -> wire.Replay:
    method = Method(options.method) if options.method else None
    played = await playback.replay(call.runner, recording, options.check, method, options.words)
    turns = [
        wire.ReplayedTurn(
            answer=turn_answer(step.turn, explain=True),
            arrived=[described(filing, article, place="") for filing, article in step.arrived],
            verdict=step.verdict,
            recomputed=turn_answer(step.recomputed, explain=True) if step.recomputed else None,
        )
        for step in played
    ]
    return wire.Replay(title=recording.session.title, turns=turns)


async def _settings(
    user: UserContext, body: wire.SessionSettings, before: records.Limits
) -> dict[str, Any]:
    settings = body.model_dump(
        include={"title", "include_seen"}, exclude_unset=True, exclude_none=True
    )
    given, limits = body.model_fields_set, await outlets.resolved(user, limits_from(body))
    others = limits if given & (Scoped.model_fields.keys() - {"outlets"}) else before
    named = limits if "outlets" in given else before
    return settings | {"limits": replace(others, outlets=named.outlets)}


def _session(user: UserContext, session: records.Session) -> wire.Session:
    entries = user.history.entries_of(session.id)
    return wire.Session(
        id=session.id,
        title=session_list.title_of(user.history, session),
        created=session.created,
        updated=entries[-1].asked if entries else session.created,
        turns=len(entries),
        include_seen=session.include_seen,
        within=list(session.limits.collections),
        outlets=list(session.limits.outlets),
    )
