"""A page's links to itself: the permalinks of a live blog's posts, and its row of page numbers."""

import re
from collections import defaultdict
from itertools import islice
from typing import Any

from assistant.formats.links import PAGE_NUMBER
from assistant.lang.punctuation import holds_sentence

HEADS = "*[self::h2 or self::h3 or self::h4 or self::time]"
POST_LINKS = f"//a[contains(@href, '#') or contains(@href, '?')][parent::{HEADS} or {HEADS}]"
LIVE = re.compile(r"(?i)(?<![a-z])(?:live(?:blog|ticker)?|direct|directo|diretta)(?![a-z])")
PAGER_CLASS = re.compile(r"(?i)pagina|pager|paging|page-?(?:links|numbers|nav)")
MOST_PAGER_WORDS = 4  # "Page 1 of 3", "Previous", "Next"
MOST_PAGER_PARTS = 80


def unlink_posts(tree: Any) -> None:
    """Headings that all lead to places in one page are that page's, and no other's teasers."""
    by_page = defaultdict(list)
    for link in tree.xpath(POST_LINKS):
        by_page[re.split("[?#]", link.get("href"))[0]].append(link)
    for page, links in by_page.items():
        anchors = {link.get("href").partition("#")[2] for link in links}
        is_own = len(anchors) > 1 or LIVE.search(page) or all(map(_names_its_box, links))
        for link in links if is_own and len(links) > 1 else ():
            link.tag = "span"


def remove_pagers(tree: Any) -> None:
    for link in tree.xpath("//a[@href][string-length(normalize-space(text())) < 3][not(*)]"):
        if not (link.text or "").strip().isdecimal():
            continue
        boxes = [box for box in islice(link.iterancestors(), 3) if _only_counts(box)]
        found = PAGE_NUMBER.search(link.get("href")[:2_000])
        is_named = any(PAGER_CLASS.search(box.get("class", "")) for box in boxes)
        if boxes and (is_named or (found and len(found["name"]) > 1)):
            boxes[-1].clear(keep_tail=True)


def _names_its_box(link: Any) -> bool:
    ids = (box.get("id", "") for box in islice(link.iterancestors(), 4))
    return any(id and not id.isdecimal() and id in link.get("href") for id in ids)


def _only_counts(box: Any) -> bool:
    parts = list(islice(box.itertext(), MOST_PAGER_PARTS))
    text = " ".join(parts)
    is_short = len(parts) < MOST_PAGER_PARTS and len(text.split()) < MOST_PAGER_PARTS
    words = re.findall(r"[^\W\d]+", text) if is_short else []
    return (
        is_short and len(words) <= MOST_PAGER_WORDS and not holds_sentence(text.replace("...", ""))
    )
