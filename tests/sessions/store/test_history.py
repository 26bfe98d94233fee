import asyncio
import json
import resource
import signal
from contextlib import contextmanager

import pytest
from tinydb import TinyDB

from assistant.errors import StorageError
from sessions import turns
from sessions.store import HistoryStore, histories, journal

FLOOD = "Marrow Valley flood"


def files_of(home, turn):
    return sorted(home.folder.glob(f"*/session-{turn.session}.*.json"))


@contextmanager
def full_disk():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


async def test_plain_tinydb_reads_the_history(home):
    turn = await home.ask(FLOOD)
    [path] = files_of(home, turn)
    with TinyDB(path, encoding="utf-8") as database:
        assert [document["query"] for document in database.table("turns")] == [FLOOD]


async def test_a_long_session_spreads_over_files(home, monkeypatch):
    monkeypatch.setattr(journal, "FULL_BYTES", 1000)
    asked = [await home.ask(f"zebra {number}") for number in range(10)]
    home.restart()
    assert len(files_of(home, asked[0])) > 2
    assert [turn.id for turn in await home.turns_of(asked[0].session)] == [t.id for t in asked]


@pytest.mark.parametrize("content", [b"", b'{"format": {"1": {"vers', b"[]", b"{}", b"\xff\x00"])
async def test_a_damaged_file_is_reported_and_set_aside(home, content):
    [path] = files_of(home, await home.ask(FLOOD, conversation="one"))
    other = await home.ask("ferry strike", conversation="two")
    path.write_bytes(content)
    home.restart()
    after = await home.ask("more", conversation="two")
    [aside] = home.folder.glob("*/*.damaged")
    assert aside.read_bytes() == content
    assert after.session == other.session
    assert aside.name in after.troubles[-1]


async def test_damage_under_a_running_server_costs_one_request(home):
    turn = await home.ask(FLOOD)
    files_of(home, turn)[0].write_text("torn")
    with pytest.raises(StorageError, match="set aside"):
        await home.ask(FLOOD)
    assert (await home.ask(FLOOD)).text == turn.text


async def test_a_newer_format_is_refused_untouched(home):
    [path] = files_of(home, await home.ask(FLOOD))
    newer = json.dumps({"format": {"1": {"version": 2}}, "turns": ["of another shape"]})
    path.write_text(newer)
    home.restart()
    with pytest.raises(StorageError, match="newer"):
        await home.ask(FLOOD)
    assert home.on_disk() == newer


async def test_a_full_disk_loses_nothing_and_uses_up_no_news(home):
    await home.ask(FLOOD)
    before, due = home.on_disk(), await home.ask(FLOOD, peek=True)
    with pytest.raises(StorageError, match="disk has room"), full_disk():
        await home.ask(FLOOD)
    assert home.on_disk() == before
    assert (await home.ask(FLOOD)).text == due.text


async def test_a_backup_restores_the_memory(home, tmp_path):
    await home.ask(FLOOD)
    await home.histories.backup(tmp_path / "copy")
    due = await home.ask(FLOOD)
    home.histories = HistoryStore(tmp_path / "copy")
    assert (await home.ask(FLOOD)).text == due.text


async def test_users_beyond_what_memory_holds_keep_their_history(home, monkeypatch):
    monkeypatch.setattr(histories, "MOST_USERS_IN_MEMORY", 1)
    first = await home.ask(FLOOD)
    await home.ask(FLOOD, user="bob")
    assert (await home.do(turns.undo)).id == first.id


async def test_a_history_that_leaves_memory_while_in_use_loses_no_turn(home, monkeypatch):
    monkeypatch.setattr(histories, "MOST_USERS_IN_MEMORY", 1)
    peeked = await home.ask(FLOOD, peek=True)
    users = ["ann", "bob"] * 4
    asked = await asyncio.gather(*(home.ask(f"zebra {n}", user) for n, user in enumerate(users)))
    await home.do(turns.commit, peeked.id)
    home.restart()
    for user in ("ann", "bob"):
        own = [turn for turn, asker in zip(asked, users, strict=True) if asker == user]
        assert [t.id for t in await home.turns_of(own[0].session, user)] == [t.id for t in own]
