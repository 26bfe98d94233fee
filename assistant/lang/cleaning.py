"""The form in which a sentence is displayed."""

import html
import re

from assistant.lang.punctuation import unwrapped

NEWSWIRE_MARKS = re.compile(r"&(?:UR|LR|QL|QC|QR|HT|TL|AMP|MD|Cx\w\w);")
MARKED_COMPANY = re.compile(r"<([A-Z][\w.&'-]*(?: [\w.&'-]+){0,5} [A-Z][\w.]*)>")
TICKERS = re.compile(r" <[A-Z][A-Z0-9]{0,5}(?:\.[A-Z]{1,3})?>")
TERMINAL_SEQUENCES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]{0,2000}(?:\x07|\x1b\\))")
INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ufeff]")
ENTITIES = re.compile(r"&(?:amp|quot|apos|nbsp|[lr][sd]quo|[mn]dash|#\d{2,5});")
NEEDS_MENDING = re.compile(r"[^ -~]|[&<`_]|''|  | [,.]| \" ")
SPACED_PUNCTUATION = re.compile(r" (?=[,.](?: |$))(?<!\. )")


def tidy(text: str) -> str:
    """Single spaces and real quotes, without newswire marks or control codes."""
    if not NEEDS_MENDING.search(text):
        return text.strip()
    text = NEWSWIRE_MARKS.sub(lambda mark: "&" if mark[0] == "&AMP;" else " ", text)
    text = ENTITIES.sub(lambda entity: html.unescape(entity[0]), text)
    text = " ".join(INVISIBLE.sub("", TERMINAL_SEQUENCES.sub("", unwrapped(text))).split())
    text = re.sub(r"`` ?| ?''", '"', text).replace(" _ ", " — ")
    text = re.sub(r"(?<![^\s\"])`(?=\w[^`]*')", "'", text)
    text = re.sub(r'(?<=[,.]) "(?= )', '"', text)
    return SPACED_PUNCTUATION.sub("", TICKERS.sub("", MARKED_COMPANY.sub(r"\1", text)))
