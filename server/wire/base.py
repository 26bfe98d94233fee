"""What all bodies and replies have in common."""

from datetime import datetime
from typing import Annotated, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from server.wire import limits

Item = TypeVar("Item")


def iso_8601(text: str) -> str:
    try:
        year = datetime.fromisoformat(text).year
    except ValueError:
        raise ValueError("write the date as 2026-03-31") from None
    if not 1 < year < 9999:  # these two overflow when moved to UTC
        raise ValueError("the year is out of range")
    return text


def _whole(number: object) -> object:
    """In JSON, 50.0 is as much an integer as 50."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


_DAY_OR_MOMENT = {"type": "string", "anyOf": [{"format": "date"}, {"format": "date-time"}]}

Name = Annotated[str, Field(min_length=1, max_length=limits.MAX_NAME_CHARACTERS)]
Names = Annotated[list[Name], Field(max_length=limits.MAX_IDS)]
Outlets = Annotated[
    list[Name],
    Field(max_length=limits.MAX_OUTLETS, description="Only these outlets, named as people do."),
]
Text = Annotated[str, Field(min_length=1, max_length=limits.MAX_QUERY_CHARACTERS)]
Words = Annotated[int, Field(ge=limits.MIN_WORDS, le=limits.MAX_WORDS), BeforeValidator(_whole)]
Date = Annotated[str, AfterValidator(iso_8601), WithJsonSchema(_DAY_OR_MOMENT)]


class Model(BaseModel):
    model_config = ConfigDict(
        defer_build=True,
        frozen=True,
        from_attributes=True,
        json_schema_serialization_defaults_required=True,
        serialize_by_alias=True,
        validate_by_name=True,
    )


class Body(Model):
    # A misspelt `peek` must not quietly use up news.
    model_config = ConfigDict(extra="forbid")


class Paging(Body):
    cursor: Text | None = Field(None, description="The `next` of the page before.")
    limit: int = Field(100, ge=1, le=limits.MAX_PAGE_ITEMS)


class Page(Model, Generic[Item]):
    items: list[Item]
    next: str | None = None


class Done(Model):
    count: int = Field(1, description="How many things the request changed.")
    notice: str = ""


class Problem(Model):
    """An error, as RFC 9457 has it."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str = Field(description="The cause, written for the user.")
