"""Newswire SGML (AQUAINT, Gigaword, NANTC, TREC, Reuters-21578), read a story at a time."""

import re
from collections.abc import Iterator

from assistant.articles import Article
from assistant.errors import BadInputError, TooLargeError
from assistant.formats.dates import date_if_clear
from assistant.formats.decoding import check_decoded, lines
from assistant.formats.files import File, Reading, Skipped, checked, composed
from assistant.formats.inline import unescaped
from assistant.formats.limits import MAX_RECORD_CHARACTERS
from assistant.formats.markup import one_line
from assistant.formats.openings import is_headline
from assistant.formats.records import digest

OPENING = re.compile(r"<(?:DOC|REUTERS)[\s>]|<DOCID>|<DOCNO>", re.IGNORECASE)
CLOSING = re.compile(r"(</(?:DOC|REUTERS)\s*>)", re.IGNORECASE)
TAG = re.compile(r"</?[A-Za-z_][^<>]{0,500}>")
PARAGRAPH_END = re.compile(r"</?p>|\n[ \t]*\n|\n(?: {2,}|\t)", re.IGNORECASE)
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]|&#(?:\d|[12]\d|3[01]|127);")
DAY_IN_ID = re.compile(r"[A-Za-z_](\d{4}|\d\d)(\d\d)(\d\d)[.-]")
AGENCIES = {
    "AFP": "AFP",
    "AP": "Associated Press",
    "CNA": "Central News Agency",
    "LATW": "Los Angeles Times and Washington Post",
    "LTW": "Los Angeles Times and Washington Post",
    "NYT": "New York Times",
    "REU": "Reuters",
    "WSJ": "Wall Street Journal",
    "XI": "Xinhua",
}


def read_newswire(file: File) -> Reading:
    for number, story in enumerate(_stories(file), 1):
        try:
            yield checked(_article(story, file))
        except BadInputError as error:
            yield Skipped(str(error), f"story {number}")


def _stories(file: File) -> Iterator[str]:
    story: list[str] = []
    size = 0
    for line in lines(file.open()):
        for part in CLOSING.split(line):
            story.append(part)
            size += len(part)
            if CLOSING.fullmatch(part):
                yield "".join(story)
                story, size = [], 0
        if size > MAX_RECORD_CHARACTERS:
            raise TooLargeError(
                f"a story is over the limit of {MAX_RECORD_CHARACTERS:,} characters"
            )
    # Excerpts, as the NANTC's are printed, have no tag that closes them.
    rest = "".join(story)
    yield from filter(OPENING.search, re.split(r"(?=<DOCID>)", rest)[1:] or [rest])


def _article(story: str, file: File) -> Article:
    check_decoded(story)
    story = composed(story)
    name = _name(story)
    title = one_line(_plain(_element(story, "HEADLINE|TITLE|HL|HEAD")))
    paragraphs = _paragraphs(_body(story))
    if not title and len(paragraphs) > 1 and is_headline(paragraphs[0]):
        title = paragraphs.pop(0)
    # Reuters-21578 fills the body of a flash with "Blah blah blah."
    flash = not paragraphs or bool(re.search(r"TYPE=.BRIEF", story, re.IGNORECASE))
    text = title if flash else "\n\n".join(paragraphs)
    agency = "REU" if re.search("<REUTERS", story, re.IGNORECASE) else name.upper()
    return Article(
        text,
        title,
        _date(story, name),
        outlet=next((AGENCIES[code] for code in AGENCIES if agency.startswith(code)), ""),
        address=file.address_of(name or digest(text)),
        dateline=one_line(_plain(_element(story, "DATELINE"))).rstrip(" -"),
        headline_only=flash,
    )


def _name(story: str) -> str:
    attribute = re.search(r"<(?:DOC|REUTERS)\b[^<>]*?\s(?:NEW)?ID=[\"']?([\w.-]+)", story, re.I)
    return attribute[1] if attribute else _element(story, "DOCNO|DOCID").strip()


def _body(story: str) -> str:
    text = _element(story, "TEXT")
    # AQUAINT has its TEXT inside a BODY, and Reuters its BODY inside a TEXT.
    body = _element(text, "BODY") or text or _element(story, "BODY")
    if not body and "</HEADER>" in story:
        body = story.partition("</HEADER>")[2]
    return re.sub(r"(?is)<(TITLE|DATELINE|AUTHOR|ANNOTATION)>[^<]*</\1>", "", body)


def _paragraphs(body: str) -> list[str]:
    tagged = re.search("<p>", body, re.IGNORECASE)
    parts = re.split(r"(?i)</?p>", body) if tagged else PARAGRAPH_END.split(body)
    return [text for part in parts if re.search(r"\w", text := _plain(part).strip())]


def _date(story: str, name: str) -> str | None:
    # Reuters-21578 has stray characters after some of its times.
    stated = re.sub(r"(?<=:\d\d)\.\d.*", "", one_line(_element(story, "DATE_TIME|DATE")))
    if date := date_if_clear(stated):
        return date
    if day := DAY_IN_ID.search(name):
        century = "" if len(day[1]) == 4 else "19" if day[1] > "50" else "20"
        return date_if_clear(f"{century}{day[1]}-{day[2]}-{day[3]}")
    return None


def _element(sgml: str, names: str) -> str:
    start = re.search(rf"<({names})(?:\s[^<>]*)?>", sgml, re.IGNORECASE)
    if not start:
        return ""
    return re.split(rf"(?i)</{start[1]}\s*>", sgml[start.end() :], maxsplit=1)[0]


def _plain(sgml: str) -> str:
    text = CONTROL.sub("", TAG.sub("", sgml.replace("<![CDATA[", "").replace("]]>", "")))
    return unescaped(text)
