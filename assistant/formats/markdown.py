"""Markdown, with or without front matter."""

import re
from dataclasses import replace

import yaml
from markdown_it import MarkdownIt

from assistant.articles import MAX_ARTICLE_CHARACTERS
from assistant.errors import TooLargeError
from assistant.formats.files import File, Reading, checked
from assistant.formats.limits import MAX_HTML_TAGS
from assistant.formats.markup import html_blocks, html_text
from assistant.formats.markup_structure import structured
from assistant.formats.openings import stated_date
from assistant.formats.records import Fields, article_from, fields_of
from assistant.formats.shortcodes import without_shortcodes

FRONT_MATTER = re.compile(r"(?:---|\+\+\+)[ \t]*\n(.*?)\n(?:---|\+\+\+|\.\.\.)[ \t]*\n", re.DOTALL)
FIELD = re.compile(r"^(\w[\w -]{0,40})[:=] +(.*)", re.MULTILINE)
MARKS = "*_~`[<>|&!\\\n"  # each may become a token, of a few hundred bytes
LONGEST_YAML = 5_000  # its parser is slow, and quadratic in nested brackets
FOOTNOTE = re.compile(r"^\[\^\w+\]:.*|\[\^\w+\]", re.MULTILINE)
CODE = re.compile(r"<pre><code[^<]*</code></pre>")


def read_markdown(file: File) -> Reading:
    whole = file.text(4 * MAX_ARTICLE_CHARACTERS).replace("\xa0", " ")
    if sum(map(whole.count, MARKS)) > MAX_HTML_TAGS:
        raise TooLargeError(f"its Markdown is over the limit of {MAX_HTML_TAGS:,} marks and lines")
    fields, source = _split_front_matter(whole.lstrip())
    renderer = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    renderer.disable("code")  # people indent paragraphs; only fences mark code
    html = CODE.sub("", renderer.render(FOOTNOTE.sub("", without_shortcodes(source))))
    heading = re.match(r"<(h[12])>(.*)</\1>", html)
    if heading and fields.setdefault("title", html_text(heading[2])) == html_text(heading[2]):
        html = html[heading.end() :]
    body = structured(html_blocks(html))
    article = article_from({"outlet": file.name} | fields, file.date_order, file.path)
    date = article.date or stated_date(body.text.split("\n\n", 4))
    yield checked(replace(article.with_text_of(body), date=date))


def _split_front_matter(source: str) -> tuple[Fields, str]:
    match = FRONT_MATTER.match(source)
    if not match or not FIELD.search(match[1]):  # a rule above a paragraph
        return {}, source
    try:
        matter = yaml.load(match[1], yaml.BaseLoader) if len(match[1]) < LONGEST_YAML else None
    except (yaml.YAMLError, RecursionError):
        matter = None
    if not isinstance(matter, dict):  # TOML, or a title with a colon that nobody quoted
        matter = {name: value.strip("\"' ") for name, value in FIELD.findall(match[1])}
    scalars = {name: value for name, value in matter.items() if isinstance(value, str)}
    return fields_of(scalars), source[match.end() :]
