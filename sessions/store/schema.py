"""Records as JSON, alike in a history's files and in an export."""

from functools import cache
from typing import Any, TypeVar

from pydantic import ConfigDict, TypeAdapter

# The fields that are stored under another name.
KEYS = {"interpretation": "taken", "input": "given", "watermark": "horizon"}

Record = TypeVar("Record")


def encode(record: object) -> dict[str, Any]:
    kind: type = type(record)
    return dict(_adapter(kind).dump_python([record], mode="json", exclude_defaults=True)[0])


def decode(kind: type[Record], fields: object) -> Record:
    """Raises pydantic's `ValidationError`, whose places begin with a 0 that means nothing."""
    record: Record = _adapter(kind).validate_python([fields])[0]  # type: ignore[arg-type]
    return record


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    """Of a list, since pydantic takes no settings for a bare dataclass."""
    config = ConfigDict(alias_generator=lambda name: KEYS.get(name, name), serialize_by_alias=True)
    return TypeAdapter(list[kind], config=config)  # type: ignore[valid-type]
