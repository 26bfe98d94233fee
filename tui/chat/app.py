"""The chat."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from textual.app import SystemCommand
from textual.screen import Screen

from tui.chat.base import AnswersApp
from tui.chat.screens.demo import DemoScreen
from tui.chat.screens.main import MainScreen
from tui.chat.slash import COMMANDS, DEMO_COMMANDS
from tui.chat.widgets.bars import ServerSaid
from tui.client import Client
from tui.client.servers import LocalServer, Server


class Chat(AnswersApp):
    """Its result is "demo" if the user left it in order to try the demo."""

    def __init__(self, server: Server, session: str | None = None, demo: bool = False) -> None:
        if isinstance(server, LocalServer):
            server = replace(server, progress=lambda said: self.main.post_message(ServerSaid(said)))
        super().__init__(Client(server))
        self.main = (
            DemoScreen(self.client, DEMO_COMMANDS)
            if demo
            else MainScreen(self.client, COMMANDS, session)
        )

    def action_demo(self) -> None:
        self.exit("demo")

    def get_default_screen(self) -> MainScreen:
        return self.main

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        if screen is self.main:
            for command in self.main.commands.values():
                yield SystemCommand(
                    f"{command.name:<11}{command.help}", "", partial(self.main.offer, command)
                )
        yield SystemCommand("Other themes…", "", self.search_themes)
