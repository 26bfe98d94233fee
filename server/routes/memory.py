"""A user's interests, and their control of what counts as seen."""

from assistant.errors import BadInputError
from server import translation
from server.calls import Call
from server.paging import page_of
from server.routing import Routes
from server.wire.base import Done, Page, Paging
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
from sessions import turns
from sessions.controls import forgetting, interests, read_marks
from sessions.records import MuteKind

routes = Routes()


@routes.post("/v1/answers/{id}/commit")
async def commit(call: Call, id: str) -> Done:
    """Mark exactly the sentences of a peeked answer or briefing as seen."""
    async with call.user_context() as user:
        turn = await turns.commit(user, id)
    return Done(count=len(turn.lines))


@routes.post("/v1/undo")
async def undo(call: Call, body: Undo) -> Done:
    """Take back a turn, so that its news is unseen again."""
    async with call.erasing_context() as user:
        turn = await turns.undo(user, body.id)
    what = "the briefing" if turn.is_briefing else f"“{turn.query}”"
    effect = "Your watches and mutes are as before" if turn.is_order else "Its news is unseen again"
    return Done(notice=f"Undid {what}. {effect}.")


@routes.post("/v1/read")
async def mark_read(call: Call, body: ReadMark) -> Done:
    """Mark articles, stories or the whole backlog as read, or take that back."""
    named = body.articles, body.stories, body.everything
    async with call.user_context() as user:
        if body.undo:
            return Done(count=await read_marks.mark_unread(user, *named))
        return Done(count=await read_marks.mark_read(user, *named, body.through or ""))


@routes.post("/v1/forget")
async def forget(call: Call, body: Forget) -> Forgotten:
    """Erase the user's turns on a topic, or all of them; or only list those."""
    if bool(body.topic) == body.everything:
        raise BadInputError("Give either `topic` or `everything`.")
    async with call.erasing_context() as user:
        erased, notice = await forgetting.forget(user, body.topic, body.preview)
    return Forgotten(count=len(erased), notice=notice, turns=erased)


@routes.get("/v1/watches")
async def list_watches(call: Call, query: Paging) -> Page[Watch]:
    """The topics that come first in briefings."""
    async with call.user_context() as user:
        return page_of(user.history.watches, query, Watch.model_validate)


@routes.post("/v1/watches")
async def watch(call: Call, body: NewWatch) -> CheckedWatch:
    """Watch a topic, or refine a watch, and see what it would have matched lately."""
    async with call.user_context() as user:
        wanted = interests.refined(user, body.topic, body.also, body.excluded)
        found = await interests.matched_lately(user, wanted)
        if not body.preview:
            wanted = await interests.watch(user, body.topic, body.also, body.excluded)
    return translation.checked_watch(wanted, found)


@routes.delete("/v1/watches/{id}")
async def unwatch(call: Call, id: str) -> Done:
    """Stop watching a topic."""
    async with call.user_context() as user:
        await interests.drop(user, id)
    return Done()


@routes.get("/v1/mutes")
async def list_mutes(call: Call, query: Paging) -> Page[Mute]:
    """What the user has muted."""
    async with call.user_context() as user:
        return page_of(user.history.mutes, query, Mute.model_validate)


@routes.post("/v1/mutes")
async def mute(call: Call, body: NewMute) -> Mute:
    """Mute a story, a topic or an outlet, future articles included."""
    async with call.user_context() as user:
        return Mute.model_validate(await interests.mute(user, MuteKind(body.kind), body.value))


@routes.delete("/v1/mutes/{id}")
async def unmute(call: Call, id: str) -> Done:
    """Lift a mute."""
    async with call.user_context() as user:
        await interests.drop(user, id)
    return Done()
