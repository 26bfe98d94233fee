import psutil
import pytest

from tests.tui.driving import driving, screen_text
from tui.chat.app import Chat
from tui.demo import throwaway_server


@pytest.fixture
def local(monkeypatch):
    monkeypatch.setenv("TIDINGS_WORKERS", "1")
    with throwaway_server() as server:
        yield server
    assert not server.home.exists()


async def test_it_draws_first_then_outlives_its_server(local, site):
    async with driving(Chat(local)) as chat:
        assert "Starting…" in screen_text(chat.app)
        await chat.send(f"/follow {site.url}/feed.xml")
        await chat.sees("Following Harbour [Post]: 1 new article")

        await chat.type("port reopened")
        psutil.Process(local.find().pid).kill()
        await chat.sees("The server went away")
        await chat.misses("The server went away")
        assert chat.draft == "port reopened"
        assert (await chat.ask("")).status == "answered"

        await chat.send("/feeds")
        await chat.sees("1 feed ")
        await chat.press("u", "y")
        await chat.sees("No feeds")
        await chat.press("escape")
        chat.app.client.operating.stop()
        await chat.sees("Your next question starts it again")
        assert local.find() is None


async def test_it_says_why_a_server_cannot_start(local, monkeypatch):
    monkeypatch.setenv("TIDINGS_WORKERS", "many")
    async with driving(Chat(local)) as chat:
        await chat.sees("Offline")
        await chat.sees("workers")
