"""Which articles any user's turns drew on, read from the files without loading a history."""

import os
import re
from collections.abc import Iterator, Set
from contextlib import suppress
from pathlib import Path

from pydantic_core import from_json

from sessions.store.files import disk_errors
from sessions.store.session_log import PREFIX

TURNS_FILE = re.compile(rf"{PREFIX}\w+\.\d+\.json")
ARTICLE_ID = re.compile(rb'"id": ?"(\w{16})"')


def cited_by_anyone(histories: Path, ids: Set[str]) -> set[str]:
    """Files are replaced whole, so no user's lock is needed."""
    wanted = {id.encode() for id in ids}
    with disk_errors():
        for content in _contents(histories):
            if named := wanted.intersection(ARTICLE_ID.findall(content)):
                wanted -= named & _cited_in(content, named)
            if not wanted:
                break
    return {id for id in ids if id.encode() not in wanted}


def _contents(histories: Path) -> Iterator[bytes]:
    for folder, _, names in os.walk(histories):
        for name in filter(TURNS_FILE.fullmatch, names):
            with suppress(FileNotFoundError):
                yield Path(folder, name).read_bytes()


def _cited_in(content: bytes, named: set[bytes]) -> set[bytes]:
    """As `History.cited` gives them, without the cost of decoding the turns."""
    try:
        turns = [turn for turn in from_json(content)["turns"].values() if turn.get("horizon")]
        inputs = [part["given"] for turn in turns for part in turn["parts"]]
        filings = [f for each in inputs for f in (*each.get("filings", ()), *each.get("read", ()))]
        return {filing["id"].encode() for filing in filings}
    except (ValueError, LookupError, TypeError, AttributeError):
        return named  # a damaged file may yet be mended
