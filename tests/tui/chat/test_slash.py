from tests.live import DEMO
from tests.tui.driving import chat_of, driving


async def test_adding_from_inside(user, monkeypatch):
    monkeypatch.chdir(DEMO)  # a long path would wrap the line that is looked for
    async with driving(chat_of(user)) as chat:
        await chat.sees("Your library is empty")
        await chat.send("/add 'day1.*' missing.txt")
        await chat.sees("7 added")
        await chat.sees("4 stories with news")
        await chat.misses("Your library is empty")
        await chat.send("/search flood")
        await chat.sees("Articles on “flood”")
        await chat.press("enter")
        await chat.sees("1 of ")
        await chat.press("right")
        await chat.sees("2 of ")


async def test_peek_undo_and_the_switches_of_a_session(reader):
    async with driving(chat_of(reader)) as chat:
        peeked = await chat.ask("/peek ferry strike")
        assert (await chat.ask("ferry strike")).text == peeked.text
        await chat.send("/undo")
        await chat.sees("Undone")
        assert (await chat.ask("ferry strike")).text == peeked.text
        await chat.send("/seen")
        await chat.sees("including what you have seen")
        await chat.send("/in fiction")
        await chat.sees("in fiction · including")
        assert (await chat.ask("ferry strike")).text == peeked.text


async def test_watching_briefing_and_forgetting(reader):
    async with driving(chat_of(reader)) as chat:
        await chat.send("/watch shipwreck")
        await chat.sees("Watching: shipwreck")
        assert (await chat.ask("/brief")).parts[0].watch
        await chat.send("/mute ferry")
        await chat.sees("Muted: ferry (topic)")
        await chat.send("/forget everything")
        await chat.sees("It has 1 turn")
        await chat.sees("· briefing")
        await chat.press("y")
        await chat.sees("backups")
        assert chat.answers == chat.app.main.prompt.history == []


async def test_the_palette_runs_commands(user):
    async with driving(chat_of(user)) as chat:
        await chat.press("ctrl+p")
        await chat.type("/follow")
        await chat.misses("/brief")
        await chat.sees("Follow a feed")
        await chat.press("enter")
        await chat.until(lambda: chat.draft == "/follow ")


async def test_the_demo_brings_in_a_day_at_a_time(user):
    async with driving(chat_of(user, demo=True)) as chat:
        await chat.sees("4 stories with news")
        await chat.click("Marrow Valley flood")
        await chat.until(lambda: chat.answers)
        await chat.press("ctrl+t")
        await chat.click("What's new on the flood?")
        await chat.sees("Update: ")
        await chat.sees("was: ")


async def test_a_dossier_opens_on_its_own_screen_and_its_lines_open_their_sources(reader):
    async with driving(chat_of(reader)) as chat:
        await chat.send("/outlet fable")
        await chat.sees("only Fable Wire")
        await chat.send("/dossier ferry strike")
        await chat.sees("Choose a sentence")
        await chat.press("tab", "enter")
        await chat.sees("▶")
        await chat.press("escape", "escape")
        await chat.sees("Open the whole dossier")
        assert [outlet.name for outlet in chat.answers[-1].dossier.outlets] == ["Fable Wire"]
        await chat.press("ctrl+s", "d")
        await chat.sees("Choose a sentence")
