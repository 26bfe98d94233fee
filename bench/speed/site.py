"""A real server in a throwaway home, reached as its users reach it."""

import http.client
import json
import secrets
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil

from assistant.articles import Article
from bench.timing import timed
from server.wire.launch import ADDRESS_FILE

BIN = Path(sys.executable).parent


@dataclass
class Caller:
    """One user on one kept-alive connection."""

    url: str
    token: str
    connection: http.client.HTTPConnection = field(init=False)

    def __post_init__(self) -> None:
        self.connection = http.client.HTTPConnection(urlsplit(self.url).netloc)

    def get(self, path: str, **headers: str) -> bytes:
        return self._send("GET", path, None, headers)

    def post(self, path: str, **body: Any) -> dict[str, Any]:
        return json.loads(self._send("POST", path, json.dumps(body).encode(), {}))

    def ask(self, query: str) -> dict[str, Any]:
        return self.post("/v1/ask", query=query)

    def _send(self, method: str, path: str, body: bytes | None, more: dict[str, str]) -> bytes:
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        self.connection.request(method, path, body, headers | more)
        reply = self.connection.getresponse()
        content = reply.read()
        if reply.status != 200:
            raise RuntimeError(f"{method} {path}: {reply.status} {content[:200]!r}")
        return content


@dataclass(frozen=True)
class Site:
    home: Path

    def command(self, *words: str | Path) -> float:
        """The seconds that one whole `tidings` process takes."""
        command = [BIN / "tidings", "--home", self.home, *words]
        return timed(subprocess.run, command, capture_output=True, check=True)[1]

    def add(self, articles: Iterable[Article]) -> float:
        path = self.home.parent / f"{secrets.token_hex(4)}.jsonl"
        with path.open("w", encoding="utf-8") as file:
            file.writelines(
                json.dumps(as_json(a) | {"dateline": a.dateline}) + "\n" for a in articles
            )
        seconds = self.command("add", path)
        path.unlink()
        return seconds

    def owner(self) -> Caller:
        return Caller(self._address["url"], self._address["token"])

    def new_user(self) -> Caller:
        """Already connected, as a program that asks often would be."""
        owner = self.owner()
        user = Caller(owner.url, owner.post("/v1/users", name=f"u{secrets.token_hex(6)}")["token"])
        user.get("/healthz")
        return user

    def megabytes(self) -> float:
        server = psutil.Process(self._address["pid"])
        return sum(process.memory_info().rss for process in (server, *server.children())) / 1e6

    @property
    def _address(self) -> dict[str, Any]:
        return json.loads((self.home / ADDRESS_FILE).read_text())


def as_json(article: Article) -> dict[str, str | None]:
    return {"text": article.text, "title": article.title, "date": article.date}


def report(work: str, figure: str) -> None:
    print(f"| {work} | {figure} |", flush=True)


def ms(seconds: float) -> str:
    return f"{1000 * seconds:.{1 if seconds < 0.1 else 0}f} ms"
