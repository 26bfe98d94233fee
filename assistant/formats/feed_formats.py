"""RSS, Atom and JSON Feed, reduced to the same few fields."""

import html
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import feedparser

from assistant.errors import BadInputError
from assistant.formats.files import composed
from assistant.formats.inline import title_text
from assistant.formats.json_files import json_values
from assistant.formats.records import field_named

# Each use of an entity is replaced by its value, so a long one makes a small feed huge.
LONG_ENTITY = re.compile(r"""<!ENTITY\s++[^\s<]++\s++(?:"[^"]{40}|'[^']{40})""")
TAG = re.compile(r"</\w+>|<(br|p|img)\b|&#?\w+;")
BARE_TAG = re.compile(r"<[^<>]*>|&nbsp;")
RECORDING = re.compile(
    r"(?i)\.(?:mp[34]|m4[av]|m3u8|webm|og[gv]|mov)\b|/(?:embed|videos?|watch|v)\b"
)
MEDIA_PREFIX = re.compile(r"""xmlns:([\w.-]{1,40}) ?= ?["']https?://search\.yahoo\.com/mrss""")


class NotAFeedError(BadInputError):
    pass


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    title: str
    bodies: tuple[str, ...]  # HTML: its description, its full text and the like
    date: str
    updated: str
    link: str
    other_links: tuple[str, ...] = ()  # that may be its permalink
    categories: tuple[str, ...] = ()
    source: str = ""  # the outlet that an aggregator credits
    has_media: bool = False


@dataclass(frozen=True, slots=True)
class Channel:
    title: str
    site: str
    language: str
    entries: tuple[Entry, ...]


def parse_channel(text: str) -> Channel:
    text = text.lstrip()
    return _json_feed(text) if text.startswith("{") else _xml_feed(text)


def _xml_feed(text: str) -> Channel:
    if LONG_ENTITY.search(text):
        raise BadInputError("the feed declares an entity over the limit of 40 characters")
    parsed = feedparser.parse(
        # Given bare bytes, it would open the file that they name.
        io.BytesIO(_with_captions_apart(text).encode()),
        response_headers={"content-type": "application/xml; charset=utf-8"},
        sanitize_html=False,
        resolve_relative_uris=False,
    )
    if not parsed.get("version"):
        raise NotAFeedError("not an RSS, Atom or JSON feed")
    entries = tuple(map(_xml_entry, parsed.entries))
    title, site, language = (parsed.feed.get(name, "") for name in ("title", "link", "language"))
    return Channel(title_text(title), site, language, entries)


def _with_captions_apart(text: str) -> str:
    """feedparser would take a picture's description for the item's."""
    prefixes = "|".join(map(re.escape, {"media", *MEDIA_PREFIX.findall(text)[:3]}))
    return re.sub(rf"<(/?)(?:{prefixes}):description\b[^<>]*?(/?)>", r"<\1caption\2>", text)


def _xml_entry(entry: Any) -> Entry:
    links = [(link.get("rel"), link.get("href", ""), link) for link in entry.get("links", [])]
    has_media = "yt_videoid" in entry or any(
        link.get("type", "").startswith(("audio", "video")) for _, _, link in links
    )
    summary = {**entry.get("summary_detail", {}), "value": entry.get("summary", "")}
    bodies = [*entry.get("content", []), summary, *({"value": v} for v in _full_texts(entry))]
    pictures = list(map(_is_picture, entry.get("media_content", [])))
    is_recording = has_media or not all(pictures) or (not pictures and "media_player" in entry)
    if is_recording and not any(BARE_TAG.sub("", b.get("value", "")).strip() for b in bodies):
        bodies = [{"value": entry.get("caption") or entry.get("subtitle", "")}]
    updated = dict(entry).get("updated", "")
    return Entry(
        id=entry.get("id", ""),
        title=title_text(entry.get("title", "")),
        bodies=tuple(dict.fromkeys(map(_as_html, bodies))),
        date=entry.get("published") or updated,
        updated=updated,
        link=entry.get("feedburner_origlink") or entry.get("link", ""),
        other_links=(*(href for rel, href, _ in links if rel == "related"), entry.get("id", "")),
        categories=tuple(tag.get("term") or "" for tag in entry.get("tags", [])),
        source=entry.get("source", {}).get("title", ""),
        has_media=has_media,
    )


def _is_picture(media: dict[str, str]) -> bool:
    kind = f"{media.get('medium', '')}{media.get('type', '')}"
    return kind.startswith("image") if kind else not RECORDING.search(media.get("url", ""))


def _full_texts(entry: Any) -> Iterator[str]:
    """Of extensions such as yandex:full-text and turbo:content, which go by a record's names."""
    for name, value in dict(entry).items():
        prefix, _, local = name.partition("_")
        field, _ = field_named(name) or field_named(local) or ("", 0)
        if field == "text" and isinstance(value, str) and prefix != "media":
            yield value


def _as_html(body: Any) -> str:
    value: str = body.get("value", "")
    is_plain = body.get("type") == "text/plain" and not TAG.search(value)
    return _paragraphs(html.escape(value) if is_plain else value)


def _paragraphs(body: str) -> str:
    """Where no tags mark the paragraphs, blank lines do."""
    return body if re.search(r"<(p|br|div)\b", body) else re.sub(r"\n[ \t]*\n", "<p>", body)


def _json_feed(text: str) -> Channel:
    try:
        feed = next(json_values(text))
    except (ValueError, RecursionError) as error:
        raise NotAFeedError("not valid JSON, so not a JSON Feed") from error
    if not isinstance(feed, dict) or not isinstance(feed.get("items"), list):
        raise NotAFeedError("JSON with no list of items, so not a JSON Feed")
    entries = tuple(_json_entry(item) for item in feed["items"] if isinstance(item, dict))
    title, site, language = (_field(feed, name) for name in ("title", "home_page_url", "language"))
    return Channel(title_text(title), site, language, entries)


def _json_entry(item: dict[str, Any]) -> Entry:
    plain = _field(item, "content_text") or _field(item, "summary")
    tags = item.get("tags")
    return Entry(
        id=_field(item, "id"),
        title=title_text(_field(item, "title")),
        bodies=(_paragraphs(_field(item, "content_html") or html.escape(plain)),),
        date=_field(item, "date_published") or _field(item, "date_modified"),
        updated=_field(item, "date_modified"),
        link=_field(item, "external_url") or _field(item, "url"),
        other_links=(_field(item, "url"), _field(item, "id")),
        categories=tuple(map(str, tags)) if isinstance(tags, list) else (),
        has_media=bool(item.get("attachments")),
    )


def _field(record: dict[str, Any], name: str) -> str:
    value = record.get(name)
    return composed(str(value)) if isinstance(value, str | int) else ""
