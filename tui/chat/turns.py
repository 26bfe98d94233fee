"""The slash commands about turns and the session."""

from asyncio import to_thread

from server.wire.questions import Question
from server.wire.sessions import SessionSettings
from tui.chat.screens.main import MainScreen
from tui.client import ClientError


async def brief(screen: MainScreen, period: str) -> None:
    screen.ask(Question(query=f"Briefing {period}".strip()))


async def dossier(screen: MainScreen, topic: str) -> None:
    screen.ask(Question(query=f"Dossier: {topic}".removesuffix(": ")))


async def peek(screen: MainScreen, question: str) -> None:
    screen.ask(Question(query=question, peek=True))


async def open_citation(screen: MainScreen, number: str) -> None:
    if number and not number.isdecimal():
        raise ClientError("Give a citation's number, as in /open 2")
    await screen.run_action(f"turn('cite({int(number[:4] or 1)})')")


async def undo(screen: MainScreen, _: str) -> None:
    stored = [turn for turn in screen.dialogue.turns if turn.answer and not turn.peeked]
    if not stored or not (answer := stored[-1].answer):
        raise ClientError("This session has no turn to undo.")
    await to_thread(screen.client.memory.undo, answer.id)
    await stored[-1].remove()
    screen.app.notify("Undone: its news is unseen again.")


async def rename(screen: MainScreen, title: str) -> None:
    await screen.dialogue.change(SessionSettings(title=title))


async def limit(screen: MainScreen, collection: str) -> None:
    names = [each.name for each in await to_thread(screen.client.library.collections)]
    if collection and collection not in names:
        raise ClientError(f"No collection “{collection}”. There are: {', '.join(names) or 'none'}.")
    await screen.dialogue.change(SessionSettings(within=[collection] if collection else []))


async def limit_to_outlets(screen: MainScreen, names: str) -> None:
    outlets = [name.strip() for name in names.split(",") if name.strip()]
    await screen.dialogue.change(SessionSettings(outlets=outlets))


async def include_seen(screen: MainScreen, _: str) -> None:
    session = screen.dialogue.session
    included = bool(session and session.include_seen)
    await screen.dialogue.change(SessionSettings(include_seen=not included))
