"""How the screens look. Answers are written out, so that the summarizer is free to improve.

After a change that is meant: pytest tests/tui/chat/test_snapshots.py --snapshot-update
"""

import pytest

from tests.tui.driving import Driver, chat_of
from tests.tui.samples import ARTICLE, BRIEFING, CUT, DOSSIER, FLOOD, REPLAY, WIRE
from tui.chat.player import Player
from tui.chat.widgets.article import ArticleView, Passage
from tui.chat.widgets.turn import TurnView

WIDE = (120, 32)
STORIES = [
    ("Flood kills nine", "2026-03-02", "ASHCOMBE - A flood killed nine people in Marrow Valley."),
    ("Ferry strike ends", "2026-03-04", "PORT ELLERY - The ferry strike ended on Wednesday."),
]


@pytest.fixture(autouse=True)
def in_colour(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture
def look(user, snap_compare):
    def compare(*keys, answer=None, until="", size=(80, 24), theme="tidings-dark"):
        user.add(
            [{"title": t, "date": d, "text": text, "outlet": "Wire"} for t, d, text in STORIES]
        )

        async def prepare(pilot):
            chat = Driver(pilot)
            chat.app.theme = theme
            main = chat.app.main
            main.prompt.line.cursor_blink = False
            await chat.sees("2 stories with news")
            if answer:
                await main.dialogue.remove_children()
                await main.dialogue.append(TurnView(answer.query, answer))
                main.action_back()
            await chat.press(*keys)
            await chat.sees(until)

        return snap_compare(chat_of(user), terminal_size=size, run_before=prepare)

    return compare


def test_empty_library(user, snap_compare):
    async def prepare(pilot):
        pilot.app.main.prompt.line.cursor_blink = False
        await Driver(pilot).sees("Your library is empty")

    assert snap_compare(chat_of(user), run_before=prepare)


def test_opening(look):
    assert look()


def test_answer(look):
    assert look(answer=FLOOD)


def test_briefing_wide_and_light(look):
    assert look("shift+tab", answer=BRIEFING, size=WIDE, theme="tidings-light")


def test_left_out(look):
    assert look("ctrl+l", answer=FLOOD, until="repeats:")


def test_dossier(look):
    assert look("ctrl+g", answer=DOSSIER, until="Key figures", size=(80, 44))


def test_completion(look):
    assert look("/", "r", until="/rename")


def test_timeline(look):
    assert look("ctrl+s", "enter", until="1 article, 1 new")


def test_help(look):
    assert look("f1", until="What to ask")


def test_citation(user, snap_compare):
    async def prepare(pilot):
        chat = Driver(pilot)
        await chat.sees("Your library is empty")
        [added] = user.add([ARTICLE.model_dump(include={"text", "title", "date", "url", "outlet"})])
        passage = Passage(added["id"], WIRE.start, WIRE.end, (CUT,), "[1]")
        chat.app.post_message(TurnView.Cited([passage], 0))
        await chat.sees("▶")
        chat.app.screen.query_one(ArticleView).show(ARTICLE, passage)  # with set purposes

    assert snap_compare(chat_of(user), run_before=prepare)


def test_player(client, snap_compare):
    assert snap_compare(Player(client, REPLAY), press=["left"], terminal_size=WIDE)
