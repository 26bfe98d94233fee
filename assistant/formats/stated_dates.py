"""The date that a page states for programs to read: its article's, not its picture's or site's."""

import json
import re
from collections.abc import Iterator
from typing import Any

from assistant.formats.dates import date_if_clear
from assistant.formats.markup import one_line

PUBLISHED = "//meta[@property='article:published_time' or @name='article:published_time']/@content"
MICRODATA = "//meta[starts-with(@itemprop, 'date') or @itemprop='uploadDate']"
SCRIPTS = "//script[@type='application/ld+json']"
FIELD = re.compile(r'"(@type|datePublished)"\s*:\s*\[?\s*"([^"]{1,60})"')
ARTICLE_TYPE = re.compile(r"Article|Posting|Report|Review|Recipe|HowTo")
PAGE_TYPE = re.compile(r"Page|^$")
MOST_STATEMENTS = 50

Node = dict[str, Any]


def declared_date(tree: Any) -> str | None:
    """The moment of publication."""
    return _first([*tree.xpath(PUBLISHED), *_stated(tree, "datePublished")])


def other_date(tree: Any) -> str | None:
    """For a page that declares none and shows none."""
    return _first([*_stated(tree, "dateCreated"), *_stated(tree, "dateModified")])


def remove_stated_dates(head: Any) -> None:
    """Other readers would take the first that they find, whatever it is the date of."""
    for meta in head.xpath(MICRODATA):
        meta.drop_tree()
    for script in head.xpath(SCRIPTS):
        script.text = re.sub(r'"date(?=[A-Z])|[\0-\x1f\ufffe\uffff]', _blank, script.text or "")


def _blank(found: re.Match[str]) -> str:
    return '"' if found[0].startswith('"') else " "


def _first(dates: list[str]) -> str | None:
    return next(filter(None, map(date_if_clear, dates[:5])), None)


def _stated(tree: Any, field: str) -> list[str]:
    """That of the article with the page's headline first, then of other articles, then of pages."""
    scripts = (node for script in tree.xpath(f"{SCRIPTS}/text()") for node in _nodes(script))
    nodes = [node for node in (*_microdata(tree), *scripts) if field in node]
    shown = one_line(" ".join(tree.xpath("//title//text() | (//h1)[position() < 4]//text()")))

    def rank(node: Node) -> tuple[bool, bool]:
        headline = one_line(str(node.get("headline") or "\0"))
        return not ARTICLE_TYPE.search(_type(node)), headline not in shown

    own = (n for n in nodes if ARTICLE_TYPE.search(_type(n)) or PAGE_TYPE.search(_type(n)))
    return [str(node[field]) for node in sorted(own, key=rank)]


def _type(node: Node) -> str:
    return str(node.get("@type", ""))[:200]


def _microdata(tree: Any) -> Iterator[Node]:
    for meta in tree.xpath(MICRODATA)[:MOST_STATEMENTS]:
        kind = meta.xpath("string(ancestor::*[@itemscope or @itemtype][1]/@itemtype)")
        yield {"@type": kind, meta.get("itemprop"): meta.get("content", "")}


def _nodes(script: str) -> list[Node]:
    """The page's own subjects, and not the articles that it lists."""
    try:
        nodes = _objects(json.loads(script, strict=False))
    except (ValueError, RecursionError):  # many sites write it by hand
        return list(_broken_nodes(script))
    for key in ("@graph", "mainEntity"):
        nodes += [inner for node in nodes for inner in _objects(node.get(key))]
    return nodes


def _broken_nodes(script: str) -> Iterator[Node]:
    """Each date goes with the type that is named before it, unless that was an author's or so."""
    kind = ""
    for name, value in FIELD.findall(script):
        if name != "@type":
            yield {"@type": kind, name: value}
        elif not ARTICLE_TYPE.search(kind):
            kind = value


def _objects(value: object) -> list[Node]:
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, dict)]
