import json
import sqlite3
import subprocess
import sys
from contextlib import closing

from server.access.users import USERS_FILE
from server.home import LIBRARY_FILE
from server.wire.launch import ADDRESS_FILE
from tests.live import Server


def failure_of(server):
    said = server.launch()
    assert server.process.wait() == 1
    assert "Traceback" not in said
    assert not (server.home / ADDRESS_FILE).exists()
    return said


def test_a_newer_library_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / LIBRARY_FILE)) as library:
        library.execute("PRAGMA user_version = 999")
    before = (tmp_path / LIBRARY_FILE).read_bytes()

    assert "format 999" in failure_of(Server(tmp_path))
    assert (tmp_path / LIBRARY_FILE).read_bytes() == before


def test_newer_users_are_refused_untouched(tmp_path):
    (tmp_path / USERS_FILE).write_text('{"format": 999}')
    assert "newer" in failure_of(Server(tmp_path))
    assert (tmp_path / USERS_FILE).read_text() == '{"format": 999}'


def test_a_missing_encoder_is_named(tmp_path):
    assert "no-such-folder" in failure_of(Server(tmp_path, encoder=tmp_path / "no-such-folder"))


def test_it_replaces_a_stale_address_and_leaves_when_idle(tmp_path):
    (tmp_path / ADDRESS_FILE).write_text(json.dumps({"url": "stale", "token": "stale"}))
    with Server(tmp_path, idle_seconds=1) as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert server.process.wait(60) == 0
    assert not (tmp_path / ADDRESS_FILE).exists()


def test_the_servers_own_process_leaves_the_heavy_libraries_to_its_workers():
    code = "import sys, server.__main__, server.lifecycle; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "server.routes.questions" in loaded
    assert not loaded & {"assistant.jobs", "nltk", "onnxruntime", "scipy", "torch"}
