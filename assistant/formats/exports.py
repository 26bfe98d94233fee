"""Many articles in one document, as Nexis and Factiva export them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from assistant.articles import Article
from assistant.errors import BadInputError
from assistant.formats.dates import date_if_clear
from assistant.formats.files import File, Reading, Skipped, checked
from assistant.formats.markup import one_line
from assistant.formats.records import digest

NEXIS_END = re.compile(r"End of Document")
NUMBERED = re.compile(r"\d+ of \d+ DOCUMENTS?|Do[ck]ument \d+ (?:von|de) \d+")
FACTIVA_END = re.compile(r"Do[ck]ument [A-Za-z\d]{6,10}\d{8}[a-z\d]{6,12}")
LENGTH = re.compile(r"(?i)(?:length: ?)?\d[\d,.]* (?:words|wörter|mots|palabras)")
LABEL = re.compile(r"[A-Z][A-Z-]{3,20}: ")
COPYRIGHT = re.compile(r"(?i)copyright\b|\(c\)|©")
TRAILER = re.compile(
    r"(?i:load-date):|(?:Classification|Graphic)$|(?:LANGUAGE|GRAPHIC|PUBLICATION-TYPE): "
)
DAY = re.compile(r"[^\W\d]{3,9}\.? \d\d?, \d{4}|\d\d?\.? [^\W\d]{3,9}\.? \d{4}")
HEADER_LINES = 12

Lines = Sequence[str]


def is_export(lines: Lines) -> bool:
    return _layout(list(map(one_line, lines))) is not None


def document_ends(lines: Iterable[str]) -> int:
    return sum(any(b.fullmatch(line) for b in (NEXIS_END, NUMBERED, FACTIVA_END)) for line in lines)


def read_export(file: File, lines: Lines) -> Reading:
    lines = [line for line in map(one_line, lines) if line]
    boundary, parse = _layout(lines) or (NEXIS_END, _nexis)
    for number, document in enumerate(_documents(lines, boundary), 1):
        try:
            article = parse(document)
            yield checked(replace(article, address=file.address_of(digest(article.text))))
        except BadInputError as error:
            yield Skipped(str(error), f"document {number}")


def _layout(lines: Lines) -> tuple[re.Pattern[str], Callable[[Lines], Article]] | None:
    short = [line for line in lines if len(line) < 50]
    if "Body" in short and any(map(NEXIS_END.fullmatch, short)):
        return NEXIS_END, _nexis
    if any(map(LENGTH.fullmatch, short)):
        for boundary, parse in ((NUMBERED, _lexisnexis), (FACTIVA_END, _factiva)):
            if any(map(boundary.fullmatch, short)):
                return boundary, parse
    return None


def _documents(lines: Lines, boundary: re.Pattern[str]) -> Iterator[Lines]:
    """Without the cover sheet before the first number, or the summary after the last end."""
    cuts = [n for n, line in enumerate(lines) if boundary.fullmatch(line)]
    edges = [*cuts, len(lines)] if boundary is NUMBERED else [-1, *cuts]
    if boundary is NEXIS_END and "Body" in lines[cuts[-1] :]:  # the file was cut short
        edges.append(len(lines))
    return (lines[start + 1 : end] for start, end in pairwise(edges))


def _nexis(lines: Lines) -> Article:
    """Headline, publication, date, copyright and labelled lines; "Body"; the text."""
    if "Body" not in lines:
        raise BadInputError("it has no line “Body”; export the full documents")
    body = lines.index("Body")
    end = _first(COPYRIGHT.match, lines[:body][::-1])
    header = lines[: body - end - 1] if end < body else lines[:body]
    dated = [n for n, line in enumerate(header) if n > 1 and ":" not in line[:12] and _day(line)]
    if not dated:
        raise BadInputError("it has no headline, publication and date above its text")
    title, outlet, date = header[dated[-1] - 2 : dated[-1] + 1]
    return Article(_text(lines[body + 1 :]), title, _day(date), outlet=outlet)


def _lexisnexis(lines: Lines) -> Article:
    """The older form: publication, date, headline and labelled lines; the text."""
    dated, labelled = _first(_day, lines[:HEADER_LINES]), _first(LABEL.match, lines)
    if not 0 < dated < labelled < len(lines):
        raise BadInputError("it has no publication, date and length above its text")
    body = labelled + _first(lambda line: not LABEL.match(line), lines[labelled:])
    title = lines[labelled - 1] if labelled - 1 > dated else ""
    return Article(_text(lines[body:]), title, _day(lines[dated]), outlet=lines[dated - 1])


def _factiva(lines: Lines) -> Article:
    """Headline, byline, length, date, time, publication, codes and copyright; the text."""
    length = _first(LENGTH.fullmatch, lines)
    header = lines[length + 1 : length + HEADER_LINES]
    end = _first(COPYRIGHT.search, header)
    if not length or not 1 < end < len(header):
        raise BadInputError("it has no length, date and copyright above its text")
    above = [line for line in lines[:length] if not re.match(r"(?i)(?:by|von|par) ", line)]
    title = max(above[-3:] or [""], key=len)  # of its section, itself and a bare byline
    outlet = next((line for line in header[1:end] if not line[0].isdigit() or ":" not in line), "")
    return Article(_text(lines[length + end + 2 :]), title, _day(header[0]), outlet=outlet)


def _text(lines: Lines) -> str:
    return "\n\n".join(lines[: _first(TRAILER.match, lines)])


def _day(line: str) -> str | None:
    found = DAY.search(line) if len(line) < 80 else None
    return date_if_clear(found[0]) if found else None


def _first(test: Callable[[str], object], lines: Lines) -> int:
    return next((n for n, line in enumerate(lines) if test(line)), len(lines))
