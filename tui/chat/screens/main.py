"""The chat's main screen, which connects the stories, the transcript and the prompt."""

import asyncio
from asyncio import to_thread
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.screen import Screen
from textual.widgets import Footer

from server.wire.questions import Question
from tui.chat.command import Command
from tui.chat.conversation import recent_questions
from tui.chat.screens.articles import TimelineScreen
from tui.chat.screens.help import HelpScreen
from tui.chat.screens.sessions import SessionsScreen
from tui.chat.tasks import in_background
from tui.chat.watcher import Sighting, Watcher
from tui.chat.widgets.bars import Activity, Banner, ServerSaid, TitleBar
from tui.chat.widgets.dialogue import Dialogue
from tui.chat.widgets.prompt import Prompt
from tui.chat.widgets.stories import StoryList
from tui.chat.widgets.welcome import Welcome
from tui.client import Client, ClientError

POLL_SECONDS = 2


class MainScreen(Screen[None]):
    AUTO_FOCUS = "Line"
    BINDINGS = [
        Binding("ctrl+o", "turn('cite(1)')", "Sources"),
        Binding("ctrl+s", "stories", "Stories"),
        Binding("ctrl+r", "sessions", "Sessions"),
        Binding("f1", "help", "Help"),
        Binding("ctrl+q", "app.quit", "Quit", priority=True),
        Binding("ctrl+l", "turn('left_out')", show=False),
        Binding("ctrl+y", "turn('copy')", show=False),
        Binding("ctrl+g", "turn('unfold')", show=False),
        Binding("ctrl+n", "new_session", show=False),
        Binding("escape", "back", show=False),
        Binding("pageup", "scroll_page(-1)", show=False),
        Binding("pagedown", "scroll_page(1)", show=False),
    ]

    def __init__(
        self, client: Client, commands: Sequence[Command["MainScreen"]], resume: str | None = None
    ) -> None:
        super().__init__(classes="-browsing")
        self.client = client
        self.commands = {command.name: command for command in commands}
        self.stories = StoryList(client)
        self.dialogue = Dialogue(client)
        self.prompt = Prompt(commands)
        self.banner = Banner()
        self._title = TitleBar()
        self._resume = resume
        self._sighting: Sighting | str | None = None
        self._stale = asyncio.Event()

    def compose(self) -> ComposeResult:
        yield self._title
        yield self.banner
        with Container(id="body"):
            yield self.stories
            with Vertical(id="talk"):
                yield self.dialogue
                yield self.prompt
        yield Footer()

    def on_mount(self) -> None:
        self._title.state.update("Starting…")
        self._keep_watch()
        self.begin()

    @in_background
    async def begin(self) -> None:
        if self._resume:
            await self.dialogue.enter(await to_thread(self.client.sessions.get, self._resume))
        else:
            await self.dialogue.append(Welcome())
        self.prompt.history[:0] = await to_thread(recent_questions, self.client)

    def ask(self, question: Question) -> None:
        self.remove_class("-browsing")
        self.query(Welcome).remove()
        self.prompt.line.focus()
        self.dialogue.ask(question.model_copy(update={"explain": True}))

    def look_again(self) -> None:
        self._stale.set()

    def offer(self, command: Command["MainScreen"]) -> None:
        if command.needs_argument:
            self.prompt.fill(f"{command.name} ")
        else:
            self.action_submit(command.name)

    @asynccontextmanager
    async def activity(self, label: str) -> AsyncIterator[Activity]:
        activity = Activity(label)
        await self.query_one("#talk").mount(activity, before=self.prompt)
        try:
            yield activity
        finally:
            activity.remove()

    @in_background
    async def action_submit(self, typed: str) -> None:
        name, _, argument = typed.partition(" ")
        command = self.commands.get(name.lower())
        if not typed.startswith("/"):
            self.ask(Question(query=typed))
        elif command is None:
            self.prompt.fill(typed)
            raise ClientError(f"There is no command {name}. Type / to see them all.")
        elif command.needs_argument and not argument:
            self.offer(command)
        elif isinstance(command.run, str):
            await self.run_action(command.run)
        else:
            await command.run(self, argument.strip())
            self.look_again()

    def action_suggest(self, text: str) -> None:
        self.prompt.fill(text)

    async def action_turn(self, action: str) -> None:
        await self.dialogue.act_on_turn(action)

    def action_scroll_page(self, direction: int) -> None:
        self.dialogue.scroll_relative(y=direction * (self.dialogue.size.height - 2), animate=False)

    def action_stories(self) -> None:
        if self.stories.has_focus:
            self.action_back()
        else:
            self.add_class("-browsing")
            self.stories.focus()

    def action_back(self) -> None:
        if self.prompt.line.has_focus:
            self.dialogue.cancel()
        self.set_class(not self.dialogue.turns, "-browsing")
        self.prompt.line.focus()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self.commands.values()))

    @in_background
    async def action_new_session(self) -> None:
        await self.dialogue.enter(None)
        await self.dialogue.append(Welcome())
        self._greet()
        self.action_back()

    @in_background
    async def action_sessions(self) -> None:
        chosen = await self.app.push_screen_wait(SessionsScreen(self.client))
        if chosen:
            await self.dialogue.enter(chosen)
            self.action_back()
        elif not await self.dialogue.reload_session():
            self.action_new_session()

    def on_prompt_submitted(self, event: Prompt.Submitted) -> None:
        self.action_submit(event.text)

    @in_background
    async def on_story_list_opened(self, event: StoryList.Opened) -> None:
        story = await to_thread(self.client.library.story, event.story.id)
        verb = await self.app.push_screen_wait(TimelineScreen(self.client, story))
        self.stories.action_choose(verb, story)

    def on_story_list_asked(self, event: StoryList.Asked) -> None:
        self.ask(event.question)

    def on_story_list_changed(self) -> None:
        self.look_again()

    def on_dialogue_changed(self) -> None:
        self._title.show_session(self.dialogue.session)
        self.look_again()

    def on_dialogue_unanswered(self, event: Dialogue.Unanswered) -> None:
        if not self.prompt.line.value:
            self.prompt.fill(event.question)
        self.look_again()

    def on_server_said(self, event: ServerSaid) -> None:
        self.banner.quote(event.text)

    @in_background
    async def _keep_watch(self) -> None:
        watcher = Watcher(self.client.http.server)
        while True:
            self._stale.clear()
            self._show(await to_thread(watcher.look))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stale.wait(), POLL_SECONDS)

    def _show(self, seen: Sighting | str) -> None:
        if seen == self._sighting:
            return
        self._sighting = seen
        if isinstance(seen, str):
            self.banner.warn(seen)
            self._title.state.update("Offline")
        else:
            self.banner.clear()
            self._title.state.update(seen.summary)
            self.stories.show(seen.stories)
            self._greet()

    def _greet(self) -> None:
        for welcome in self.query(Welcome):
            welcome.suit(library_is_empty=not self.stories.stories)
