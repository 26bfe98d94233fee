"""A real server for tests. Each costs seconds of CPU to start, so prefer the shared `server`.

On the shared one, take a fresh `user`: what they add is theirs alone, so tests do not meet.
"""

import http.client
import json
import os
import secrets
import subprocess
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from server.wire.launch import ADDRESS_FILE, server_command

DEMO = Path(__file__).parents[1] / "tui" / "demo"


def demo_articles(*days):
    lines = (
        line for day in days for line in (DEMO / f"day{day}.jsonl").read_text("utf-8").splitlines()
    )
    return [json.loads(line) for line in lines]


@dataclass(frozen=True)
class Reply:
    status: int
    headers: http.client.HTTPMessage
    content: bytes

    def json(self):
        return json.loads(self.content)


@dataclass(frozen=True)
class Api:
    """Plain HTTP as one user, so that tests see what an outside program would."""

    url: str
    token: str
    headers: dict = field(default_factory=dict)

    def with_headers(self, headers):
        return replace(self, headers=self.headers | headers)

    def send(self, method, path, body=None, headers=None):
        """Returns the connection, with the reply unread."""
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=180)
        content = json.dumps(body).encode() if isinstance(body, dict | list) else body
        usual = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        connection.request(method, path, content, usual | self.headers | (headers or {}))
        return connection

    def request(self, method, path, body=None, headers=None):
        connection = self.send(method, path, body, headers)
        try:
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def call(self, method, path, body=None):
        reply = self.request(method, path, body)
        assert reply.status == 200, reply.content
        return reply.json()

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, **body):
        return self.call("POST", path, body)

    def add(self, articles, **options):
        return self.post("/v1/articles", articles=articles, **options)["results"]

    def ask(self, query, **options):
        return self.post("/v1/ask", query=query, **options)


class Server:
    """Started as commands start it; `settings` become `TIDINGS_*` variables."""

    def __init__(self, home, wrapper=(), **settings):
        self.wrapper = wrapper
        self.home = home
        self.settings = {"workers": 1, "idle_seconds": 900} | settings
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def launch(self):
        """Returns what it said while starting."""
        outer = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("TIDINGS_") or name == "TIDINGS_ENCODER"
        }
        own = {f"TIDINGS_{name.upper()}": str(value) for name, value in self.settings.items()}
        self.process = subprocess.Popen(
            [*self.wrapper, *server_command(self.home, "--background")],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env=outer | own,
            text=True,
        )
        with self.process.stderr as messages:
            return messages.read()

    def start(self):
        said = self.launch()
        assert (self.home / ADDRESS_FILE).exists(), said
        address = json.loads((self.home / ADDRESS_FILE).read_text())
        self.url, self.token = address["url"], address["token"]
        self.owner = Api(self.url, self.token)
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(60)

    def kill(self):
        """`kill -9` for the server and its workers."""
        for process in [self.process, *self.workers()]:
            process.kill()
        self.process.wait()

    def workers(self):
        return psutil.Process(self.process.pid).children()

    def new_user(self, service=False):
        user = self.owner.post("/v1/users", name=f"user-{secrets.token_hex(4)}", service=service)
        return Api(self.url, user["token"])


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Its common library stays empty: the owner adds only with `private`."""
    with Server(tmp_path_factory.mktemp("home")) as running:
        yield running


@pytest.fixture
def user(server):
    return server.new_user()


@pytest.fixture
def reader(user):
    """A user who has added the first day of the demo stories."""
    user.add(demo_articles(1))
    return user
