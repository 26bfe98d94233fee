"""What goes wrong around a real server: clients, workers, disks and signals."""

import io
import os
import re
import shutil
import time
from contextlib import contextmanager
from zipfile import ZipFile

import psutil
import pytest

from server.wire.launch import ADDRESS_FILE, EXIT_HOME_IN_USE
from tests.live import Api, Server, demo_articles

FLOOD = {"query": "Marrow Valley flood"}
FERRY = {"text": "The ferry strike ended on Friday."}
# Root writes through any permissions, unless it gives that right up.
OBEY_PERMISSIONS = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Not the shared one, as these tests harm it."""
    wrapper = OBEY_PERMISSIONS if shutil.which("setpriv") else []
    with Server(tmp_path_factory.mktemp("harmed"), wrapper=wrapper) as running:
        yield running


@contextmanager
def question_in_hand(server, api):
    """The worker is held still, so the question cannot finish inside the block."""
    (worker,) = server.workers()
    worker.suspend()
    connection = api.send("POST", "/v1/ask", FLOOD)
    server.owner.get("/healthz")
    time.sleep(0.2)
    try:
        yield connection, worker
    finally:
        if worker.is_running():
            worker.resume()


def assert_refused_then_mended(server, reader, harmed):
    first = reader.ask(**FLOOD, words=20)
    expected = reader.ask(**FLOOD, peek=True)["text"]
    with harmed:
        replies = [
            reader.request("POST", "/v1/ask", FLOOD),
            server.owner.request("POST", "/v1/users", {"name": "late"}),
        ]
    for reply in replies:
        assert reply.status == 507
        assert re.search("disk|home", reply.json()["detail"])
    assert reader.get(f"/v1/sessions/{first['session']}/turns")["items"] == [first]
    assert reader.ask(**FLOOD)["text"] == expected


def test_a_client_that_leaves_uses_up_no_news(server, reader):
    expected = reader.ask(**FLOOD, peek=True)["text"]
    with question_in_hand(server, reader) as (connection, _):
        connection.close()
        server.owner.get("/healthz")
        time.sleep(0.2)
    assert reader.ask(**FLOOD)["text"] == expected


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs per-process limits")
def test_a_full_disk_is_a_clear_error_and_loses_nothing(server, reader):
    @contextmanager
    def full_disk():
        processes = [psutil.Process(server.process.pid), *server.workers()]
        for process in processes:
            process.rlimit(psutil.RLIMIT_FSIZE, (10, psutil.RLIM_INFINITY))
        try:
            assert reader.request("POST", "/v1/articles", {"articles": [FERRY]}).status == 507
            yield
        finally:
            for process in processes:
                process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))

    assert_refused_then_mended(server, reader, full_disk())
    assert reader.add([FERRY])[0]["status"] == "added"


@pytest.mark.skipif(bool(OBEY_PERMISSIONS) and not shutil.which("setpriv"), reason="runs as root")
def test_a_read_only_home_is_a_clear_error_and_loses_nothing(server, reader):
    @contextmanager
    def read_only():
        folders = [server.home, *(path for path in server.home.rglob("*") if path.is_dir())]
        for folder in folders:
            folder.chmod(0o500)
        try:
            yield
        finally:
            for folder in folders:
                folder.chmod(0o700)

    assert_refused_then_mended(server, reader, read_only())


def test_a_second_server_is_refused(server):
    second = Server(server.home)
    second.launch()
    assert second.process.wait() == EXIT_HOME_IN_USE
    assert (server.home / ADDRESS_FILE).exists()


def test_a_workers_crash_costs_one_request(server, reader):
    expected = reader.ask(**FLOOD, peek=True)["text"]
    with question_in_hand(server, reader) as (connection, worker):
        worker.kill()
        assert connection.getresponse().status == 503
    assert reader.ask(**FLOOD)["text"] == expected


def test_sigterm_finishes_the_request_and_a_damaged_file_costs_only_its_session(server, reader):
    doomed = reader.ask("ferry strike", conversation="doomed")["session"]
    with question_in_hand(server, reader) as (connection, worker):
        server.process.terminate()
        while (server.home / ADDRESS_FILE).exists():
            time.sleep(0.01)
        assert server.owner.request("GET", "/healthz").status == 503
    assert connection.getresponse().status == 200
    assert server.process.wait() == 0
    assert not worker.is_running()

    (file,) = server.home.rglob(f"*{doomed}*")
    file.write_text('{"torn')
    reader = Api(server.start().url, reader.token)

    assert [session["turns"] for session in reader.get("/v1/sessions")["items"]] == [1]
    (set_aside,) = reader.get("/v1/status")["damaged"]
    assert (file.parent / set_aside).read_text() == '{"torn'


def test_a_backup_of_a_live_home_restores(server, reader, tmp_path):
    answer = reader.ask(**FLOOD)
    ZipFile(io.BytesIO(server.owner.request("GET", "/v1/backup").content)).extractall(tmp_path)

    with Server(tmp_path) as restored:
        reader = Api(restored.url, reader.token)
        assert reader.get(f"/v1/sessions/{answer['session']}/turns")["items"] == [answer]
        assert reader.get("/v1/status")["articles"] == len(demo_articles(1))
