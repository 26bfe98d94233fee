"""The slash commands about interests and memory."""

from asyncio import to_thread

from server.wire.memory import Forget, NewMute, ReadMark
from server.wire.text import counted
from tui.chat.screens.dialogs import Confirm
from tui.chat.screens.main import MainScreen
from tui.display.wording import erased_turns, matches


async def watch(screen: MainScreen, topic: str) -> None:
    memory = screen.client.memory
    matched = matches(await to_thread(memory.watch, topic)) if topic else []
    topics = ", ".join(each.topic for each in await to_thread(memory.watches))
    await screen.dialogue.note(f"Watching: {topics or 'nothing'}.", *matched)


async def unwatch(screen: MainScreen, topic: str) -> None:
    await to_thread(screen.client.memory.unwatch, topic)
    await watch(screen, "")


async def mute(screen: MainScreen, topic: str) -> None:
    memory = screen.client.memory
    if topic:
        await to_thread(memory.mute, NewMute(kind="topic", value=topic))
    muted = ", ".join(f"{each.value} ({each.kind})" for each in await to_thread(memory.mutes))
    await screen.dialogue.note(f"Muted: {muted or 'nothing'}.")


async def unmute(screen: MainScreen, value: str) -> None:
    await to_thread(screen.client.memory.unmute, value)
    await mute(screen, "")


async def read_all(screen: MainScreen, _: str) -> None:
    if await screen.app.push_screen_wait(Confirm("Mark the whole backlog as read?", "Mark read")):
        done = await to_thread(screen.client.memory.mark_read, ReadMark(everything=True))
        await screen.dialogue.note(f"Marked {counted(done.count, 'article')} as read.")


async def unread_all(screen: MainScreen, _: str) -> None:
    done = await to_thread(screen.client.memory.mark_read, ReadMark(everything=True, undo=True))
    await screen.dialogue.note(f"Marked {counted(done.count, 'article')} as unread.")


async def forget(screen: MainScreen, topic: str) -> None:
    what = Forget(everything=True) if topic.lower() == "everything" else Forget(topic=topic)
    memory = screen.client.memory
    listed = await to_thread(memory.forget, what.model_copy(update={"preview": True}))
    question = f"Erase your history of {topic}? It has {counted(listed.count, 'turn')}."
    if await screen.app.push_screen_wait(Confirm(question, "Erase", erased_turns(listed))):
        done = await to_thread(memory.forget, what)
        screen.prompt.history.clear()
        await screen.dialogue.enter(None)
        await screen.dialogue.note(done.notice)
