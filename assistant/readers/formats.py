"""Chooses the reader for a file."""

import io
import json
from pathlib import PurePath
from typing import IO

import chardet

from assistant.articles import Article
from assistant.readers.files import Reading, Skipped


def is_archive(name: str) -> bool:
    return PurePath(name).suffix.lower() in {".jsonl", ".ndjson"}


def read(name: str, data: bytes | IO[bytes], date_order: str = "") -> Reading:
    stream = io.BytesIO(data) if isinstance(data, bytes) else data
    if not is_archive(name):
        whole = stream.read()
        yield Article(whole.decode(chardet.detect(whole)["encoding"] or "utf-8"), address=name)
        return
    for number, line in enumerate(stream, 1):
        try:
            record = json.loads(line)
            yield Article(
                record["text"],
                record.get("title") or "",
                record.get("date"),
                record.get("url") or "",
                address="" if record.get("url") else f"{name}#{record.get('id', number)}",
            )
        except (ValueError, KeyError, TypeError):
            yield Skipped("not a JSON object with a text", f"line {number}")
