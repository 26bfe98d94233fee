"""Which articles a read may see."""

from dataclasses import dataclass

COMMON = ""  # the owner of what every user may read. In SQL, the owner's column is `shelf`


@dataclass(frozen=True, slots=True)
class Scope:
    """An article must pass every field that is set, and any one of a field's values."""

    owners: tuple[str, ...] = (COMMON,)
    collections: tuple[str, ...] = ()
    feeds: tuple[str, ...] = ()
    articles: tuple[str, ...] = ()
    stories: tuple[str, ...] = ()  # by any id that they have had; as they stood at `arrived_by`
    outlets: tuple[str, ...] = ()  # as `list_outlets` spells them
    place: str = ""
    since: str | None = None
    until: str | None = None  # inclusive: a day counts whole
    arrived_after: str | None = None
    or_since: str | None = None  # with `arrived_after`: also those dated since then
    arrived_by: str | None = None
    without_articles: tuple[str, ...] = ()
    without_stories: tuple[str, ...] = ()
    muted: tuple[tuple[str, str], ...] = ()  # stories, each with its last arrival when it was muted
    muted_topics: tuple[str, ...] = ()  # no filter: `retrieval.muting` reads for them
    without_outlets: tuple[str, ...] = ()  # in any case of letters
    without_topics: tuple[str, ...] = ()  # all of whose words stand in a title and lead
