from server.wire.sessions import Replay
from tests.tui.driving import driving
from tests.tui.samples import REPLAY
from tui.chat.player import Player


async def test_pause_step_back_and_speed(client):
    async with driving(Player(client, REPLAY)) as player:
        await player.press("left")
        await player.sees("turn 1 of 2 · paused")
        await player.sees("1 article had arrived")
        await player.press("right")
        await player.sees("❯ Briefing")
        await player.press("left")
        await player.misses("❯ Briefing")
        await player.press("plus", "plus", "plus", "space")
        await player.sees("turn 2 of 2 · end")
        await player.press("ctrl+o")
        await player.sees("not in your library")
        await player.misses("Mark read")


async def test_a_session_with_no_turns(client):
    async with driving(Player(client, Replay(title="", turns=[]))) as player:
        await player.press("right", "space", "ctrl+o")
        await player.sees("turn 0 of 0")
