"""JSON Lines, read a line at a time, and JSON."""

import json
import re
from collections.abc import Iterator
from itertools import chain

from assistant.errors import BadInputError
from assistant.formats.decoding import lines
from assistant.formats.files import File, Reading, Skipped
from assistant.formats.frames import rows_of
from assistant.formats.limits import MAX_NESTING
from assistant.formats.records import TEXT_NAMES, Fields, Records, fields_of, read_records

DECODER = json.JSONDecoder(strict=False)  # people paste tabs and line breaks into strings
# What may stand between values: space, commas, comments, and a chat's code fence.
SEPARATOR = re.compile(r"(?:[\s,]+|(?://|#|```).*)*+")
LISTS = frozenset("articles items entries results stories posts data news documents docs".split())
SINGULARS = frozenset({"item", "entry", "post"})  # as XML made into JSON names its lists
TOO_DEEP = "the JSON is nested too deeply"


def read_json_lines(file: File) -> Reading:
    return read_records(file, _line_records)


def read_json(file: File) -> Reading:
    return read_records(file, _document_records)


def json_values(text: str) -> Iterator[object]:
    """One value, or several in a row as jq prints them."""
    end = 0
    while (gap := SEPARATOR.match(text, end)) and gap.end() < len(text):
        value, end = DECODER.raw_decode(text, gap.end())
        yield value


def _line_records(file: File) -> Records:
    for number, line in enumerate(lines(file.open()), 1):
        try:
            yield from (_record(value, f"line {number}") for value in json_values(line))
        except json.JSONDecodeError as error:
            yield Skipped(_not_json(error), f"line {number}")
        except RecursionError:
            yield Skipped(TOO_DEEP, f"line {number}")


def _document_records(file: File) -> Records:
    try:
        values = list(json_values(file.text(what="a JSON file that is not JSON Lines")))
    except json.JSONDecodeError as error:
        raise BadInputError(f"line {error.lineno}: {_not_json(error)}") from error
    except RecursionError as error:
        raise BadInputError(TOO_DEEP) from error
    items = _list_of_articles(values[0] if len(values) == 1 else values, MAX_NESTING)
    if not items:
        raise BadInputError(f"no object in it has a field named {TEXT_NAMES}")
    if items == values and len(items) == 1 and isinstance(items[0], dict):
        items = [{"id": "article"} | items[0]]  # the file is the article, so an edit revises it
    return (_record(item, f"item {number}") for number, item in enumerate(items, 1))


def _list_of_articles(value: object, depth: int) -> list[object]:
    """Finds the articles inside wrappers such as {"response": {"results": […]}}."""
    if depth == 0 or not isinstance(value, dict | list):
        return []
    if isinstance(value, list):
        found = [_list_of_articles(child, depth - 1) for child in value]
        # An entry with no text stays in the list, to be named among the skipped.
        if any(inner and inner[0] is child for child, inner in zip(value, found, strict=True)):
            found = [inner or [child] for child, inner in zip(value, found, strict=True)]
        return list(chain.from_iterable(found))
    if (rows := rows_of(value)) and any(fields_of(row).get("text") for row in rows):
        return list(rows)
    # A wrapper may have a description, and an article may have comments or captions.
    fields = fields_of(value)
    has_body = bool(fields.get("text")) and fields["text"] != fields.get("summary")
    is_cited = bool(fields.get("url") or fields.get("date"))
    if has_body and (is_cited or fields.get("title")):
        return [value]
    names = LISTS if has_body else LISTS | SINGULARS
    if fields.keys() <= {"text", "id"}:  # {"article": {…}}, where the name is also a text's
        names |= {"article", "story"}
    inner = {name: _list_of_articles(child, depth - 1) for name, child in value.items()}
    if listed := [item for name in inner if name.lower() in names for item in inner[name]]:
        return listed
    if not fields.get("text"):
        return list(chain.from_iterable(inner.values()))
    in_lists = (item for name in inner if isinstance(value[name], list) for item in inner[name])
    titled = [item for item in in_lists if isinstance(item, dict) and fields_of(item).get("title")]
    return list(titled) if titled and not (has_body or is_cited) else [value]


def _record(value: object, where: str) -> tuple[str, Fields] | Skipped:
    if isinstance(value, dict):
        return where, fields_of(value)
    return Skipped("not a JSON object", where)


def _not_json(error: json.JSONDecodeError) -> str:
    return f"not valid JSON ({error.msg.removesuffix(' at').lower()} at column {error.colno})"
