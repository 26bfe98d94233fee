"""Titles and fields that may be plain text or HTML, with nothing to say which."""

import html
import re

from assistant.formats.limits import MAX_TITLE_CHARACTERS
from assistant.formats.markup import BLOCKS, html_text, one_line
from assistant.formats.shortcodes import without_shortcodes
from assistant.lang.punctuation import ends_sentence

FORMATTING = """a abbr b bdi bdo big br cite code del dfn em font i ins kbd mark nobr q rb rp rt
    ruby s small span strike strong sub sup time tt u var wbr""".split()
TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z\d]*)(?:\s[^<>]*|/)?>|<")
ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|\w{2,32});")
BLOCK_NAMES = "|".join(sorted(BLOCKS))
BLOCK_TAG = re.compile(rf"(?i)^\s*<(?:{BLOCK_NAMES})[ >]|</(?:{BLOCK_NAMES})>|<br ?/?>|[.>]\s?<p>")
MARKUP = re.compile(rf"(?i)</(?:{'|'.join(FORMATTING)})>|<br ?/?>")
# Not where a template has left one, before an indented line or a table's cell.
BLANK_LINE = re.compile(r"\n\r?\n(?=[^\s<]|<(?:a|b|em|i|img|span|strong)[ >])")
PICTURE = re.compile(r"<img\s[^<>]*src=[\"']")


def title_text(title: str) -> str:
    """Only formatting is markup: "<script>" in a title is shown as written."""
    title = title[: 20 * MAX_TITLE_CHARACTERS]  # room for its tags
    return one_line(html_text(_escaped(title)) if MARKUP.search(title) else unescaped(title))


def post_text(html: str) -> str:
    """As a blog stores a post: blank lines part its paragraphs even among tags."""
    return html_text(BLANK_LINE.sub("<br>", without_shortcodes(html)))


def field_text(text: str) -> str:
    if BLOCK_TAG.search(text):
        return post_text(text)
    text = without_shortcodes(text)
    if not MARKUP.search(text) and not PICTURE.search(text):
        return unescaped(text)
    # With no tags for its paragraphs, its line breaks mark them, unless they wrap a sentence.
    lines = _escaped(text, "img").split("\n")
    return html_text(
        "".join(line + ("<br>" if _ends_line(line.rstrip()) else " ") for line in lines)
    )


def unescaped(text: str) -> str:
    """Not `html.unescape` alone, which reads "?a=1&copy=2" as "?a=1©=2"."""
    return ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _escaped(text: str, *other_tags: str) -> str:
    def escape(tag: re.Match[str]) -> str:
        is_markup = (tag[2] or "").lower() in (*FORMATTING, *other_tags)
        return tag[0] if is_markup else f"&lt;{tag[0][1:]}"

    return TAG.sub(escape, text)


def _ends_line(line: str) -> bool:
    return not line or ends_sentence(TAG.sub("", line))
