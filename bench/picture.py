"""Redraws the README's picture of the chat, from the demo: python -m bench.picture"""

import asyncio
from pathlib import Path

from server.wire.questions import Question
from tui import demo
from tui.chat.app import Chat
from tui.client import Client
from tui.client.servers import LocalServer

PICTURE = Path(__file__).parents[1] / "docs" / "chat.svg"
SIZE = (124, 36)


async def draw(server: LocalServer) -> str:
    """A reader asks on Monday, and again once Tuesday's news is in."""
    client = Client(server)
    client.library.add(demo.news(1))
    first = client.ask(Question(query="Marrow Valley flood", words=40))
    client.library.add(demo.news(2))
    client.ask(Question(query="Marrow Valley flood", words=50))

    chat = Chat(server, session=first.session)
    async with chat.run_test(size=SIZE) as pilot, asyncio.timeout(60):
        chat.main.prompt.line.cursor_blink = False
        while not (chat.main.stories.stories and chat.main.dialogue.turns):
            await pilot.pause(0.1)
        await pilot.pause(0.5)
        return chat.export_screenshot(title="tidings", simplify=True)


def main() -> None:
    with demo.throwaway_server() as server:
        PICTURE.write_text(asyncio.run(draw(server)), encoding="utf-8")


if __name__ == "__main__":
    main()
