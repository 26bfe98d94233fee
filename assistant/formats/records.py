"""An article from named fields: a JSON object, a row of a table, or front matter."""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache

from assistant.articles import Article
from assistant.errors import BadInputError
from assistant.formats.dates import AmbiguousDateError, order_shown, parse_date
from assistant.formats.decoding import check_decoded
from assistant.formats.files import File, Reading, Skipped, checked
from assistant.formats.inline import field_text, title_text, unescaped
from assistant.formats.links import site_of, web_address
from assistant.formats.openings import without_headline
from assistant.lang.punctuation import holds_sentence, is_cut_off, length_in_words

# The names that each field goes by, best first, without case, spaces or punctuation.
NAMES = {
    "text": "text fulltext articletext articlebody bodytext body contenttext content fullcontent "
    "articlecontent maintext plaintext contenthtml contentencoded bodyhtml html article story "
    "storytext paragraphs",
    "summary": "description summary abstract shortdescription",
    "lead": "leadparagraph standfirst lead lede leadtext intro introtext",
    "title": "title headline articletitle webtitle heading head subject",
    "date": "published datepublished publishedat publisheddate publishedon publishdate "
    "publicationdate webpublicationdate pubdate datepublish publishtime date articledate datetime "
    "timestamp createdat created dcdate updated",
    "url": "url link weburl articleurl canonicalurl permalink canonical alternate sourceurl "
    "href uri",
    "outlet": "outlet publisher publication sourcename source sitename site newspaper sourcedomain "
    "feedtitle origin feed",
    "dateline": "dateline",
    "language": "language lang",
    "collection": "collection",
    "id": "id guid uuid articleid docid docno",
}
RANKS = {
    name: (field, rank) for field, names in NAMES.items() for rank, name in enumerate(names.split())
}
TEXT_NAMES = "text, body or content"
# What programs write for a missing value, and flags such as "published": true.
NO_VALUE = re.compile(r"(?i)#?n/?a|na[nt]|null|none|true|false")
ADDRESS = re.compile(
    r"(?i)[a-z][a-z\d+.-]{1,20}://[^/]|file://|(?:[\w-]{1,63}\.){1,8}[a-z]{2,24}/|www\."
)
# How news APIs end a text that they have cut: "… [+2829 chars]".
CUT = re.compile(r"(?:…|\.\.\.)? ?\[\+?\d+ (?:chars|characters|symbols)\]$")
LONGEST_EXCERPT = 600
LONGEST_NAME = 100
SHORTEST_LEAD = 5  # words
# Where a value that is an object keeps its text: {"name": "Harbour Post"}, {"rendered": "…"}.
VALUE_KEYS = """name rendered main text content value title $date #text #cdata $t _ _text _cdata
    __text __cdata""".split()
# Where XML made into JSON keeps a link's attribute.
LINK_KEYS = "href @href @_href _href $ _attributes @attributes".split()

Fields = dict[str, str]
Records = Iterator[tuple[str, Fields] | Skipped]  # each with its place in the file


def field_named(name: str) -> tuple[str, int] | None:
    """The field that goes by this name, and how good a name it is."""
    return _ranked(name) if len(name) <= LONGEST_NAME else None


def fields_of(record: Mapping[str, object]) -> Fields:
    # The Guardian's API and Elasticsearch keep the fields one level down.
    inner = record.get("fields") or record.get("_source")
    record = {**record, **inner} if isinstance(inner, dict) else record
    named = [(found, value) for name, value in record.items() if (found := field_named(name))]
    fields: Fields = {}
    for (field, _), value in sorted(named, key=lambda pair: pair[0]):
        if not fields.get(field):
            fields[field] = _as_address(value) if field == "url" else _as_text(value)
    lead = fields.get("lead", "")
    if not holds_sentence(lead) and length_in_words(lead) < SHORTEST_LEAD:  # a project's is a name
        fields.pop("lead", None)
    elif not fields.get("text"):
        fields["text"], fields["lead"] = lead, fields.get("summary", "")
    if "summary" in fields:
        fields["text"] = _fullest(fields.get("text", ""), fields["summary"])
    return fields


def article_from(fields: Fields, date_order: str, address: str) -> Article:
    for value in fields.values():
        check_decoded(value)
    title = title_text(fields.get("title", ""))
    text = without_headline(field_text(fields.get("text", "")), title)
    text = _under(field_text(fields.get("lead", "")), text)
    url, outlet = fields.get("url", ""), fields.get("outlet", "")
    return Article(
        text=text[:-40] + CUT.sub("…", text[-40:]),
        title=title,
        date=parse_date(fields.get("date", ""), date_order),
        url=url,
        outlet=site_of(outlet) if web_address(outlet) else unescaped(outlet),
        dateline=fields.get("dateline", ""),
        language=language_code(fields.get("language", "")),
        collection=fields.get("collection", ""),
        address="" if "://" in url else address,
    )


def read_records(file: File, records: Callable[[File], Records]) -> Reading:
    """Where a date is ambiguous, the file's other dates are asked for their order."""

    @cache
    def order_in_file() -> str:
        position = file.stream.tell()
        dates = (r[1].get("date", "") for r in records(file) if not isinstance(r, Skipped))
        orders = set(map(order_shown, dates)) - {""}
        file.stream.seek(position)
        return orders.pop() if len(orders) == 1 else ""

    for record in records(file):
        if isinstance(record, Skipped):
            yield record
            continue
        where, fields = record
        try:
            yield _record_article(file, fields, order_in_file)
        except BadInputError as error:
            yield Skipped(str(error), where)


def language_code(tag: str) -> str:
    """Of a tag such as pt-BR; empty for anything else, which leaves it to be detected."""
    match = re.fullmatch(r"([a-z]{2})([-_].*)?", tag.strip().lower())
    return match[1] if match else ""


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:16]


def _record_article(file: File, fields: Fields, order_in_file: Callable[[], str]) -> Article:
    if "text" not in fields:
        raise BadInputError(f"no field named {TEXT_NAMES}")
    # Not its position, which changes when the file is sorted or a record is put in above it.
    address = file.address_of(fields.get("id") or digest(fields["text"]))
    try:
        return checked(article_from(fields, file.date_order, address))
    except AmbiguousDateError:
        return checked(article_from(fields, order_in_file(), address))


@lru_cache(maxsize=1024)
def _ranked(name: str) -> tuple[str, int] | None:
    return RANKS.get(re.sub(r"\(.*\)|[\W_]", "", name.lower()))


def _fullest(text: str, summary: str) -> str:
    """The text, or with the summary where an API gave only its opening or a placeholder."""
    is_cut = CUT.search(text[-40:]) or (len(text) < LONGEST_EXCERPT and is_cut_off(text))
    is_placeholder = text.isupper() and len(text) < len(summary) and not holds_sentence(text)
    if not text or is_placeholder:
        return summary or text
    if not is_cut or not summary or is_cut_off(summary):
        return text
    opening, summary = field_text(text), field_text(summary)
    if not holds_sentence(opening[:-20].rstrip(".")) or summary.startswith(opening[:-20]):
        return summary
    return opening if summary in opening else f"{summary}\n\n{opening}"


def _under(lead: str, text: str) -> str:
    """Each once, where one repeats the other or its opening."""
    first, rest = (" ".join(part.split()).rstrip(".…") for part in (lead, text))
    if first in rest:
        return text
    return lead if rest in first else f"{lead}\n\n{text}"


def _as_address(value: object) -> str:
    """Empty for "unknown", "-" or a link's label, which rows would share as if it were theirs."""
    links = value if isinstance(value, list) else [value]
    return next(filter(ADDRESS.match, map(_as_link, links)), "")


def _as_link(value: object) -> str:
    inner = (value[key] for key in LINK_KEYS if key in value) if isinstance(value, dict) else ()
    return next(filter(None, map(_as_link, inner)), "") or _as_text(value)


def _as_text(value: object) -> str:
    if isinstance(value, dict):
        return next((_as_text(value[key]) for key in VALUE_KEYS if key in value), "")
    if isinstance(value, list):
        return "\n\n".join(_as_text(part) for part in value if not isinstance(part, list))
    text = str(value).strip()
    return "" if NO_VALUE.fullmatch(text) else text
