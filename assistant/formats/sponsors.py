"""Feed items that the publisher marks as paid for. Words that news may open with are no mark."""

import re

from assistant.formats.feed_formats import Entry

LABEL = re.compile(r"(?i)\W*+(?:sponsored(?: post| content)?|advertorial)\W*")
# Out of brackets, these may be a report's subject or category, or an empty slot for an advert.
BRACKETED = (
    r"[\[(](?:(?:sponsor(?:ed)?|paid|partner) (?:post|content)|sponsor(?:ed)?|advertorial"
    r"|advertisement|anzeige)[\])]"
)
TITLE = re.compile(rf"(?i)^{BRACKETED}|{BRACKETED}$|^sponsored ?(?:[:|–—]|- )")
THANKS = re.compile(
    r"(?i)(?:my|our|many) thanks to .{1,80} for (?:\w+ ){0,2}sponsoring (?:this|last) week"
    r"|this (?:post|article) is sponsored by"
)


def is_sponsored(entry: Entry, text: str) -> bool:
    """A newsletter or a programme that opens by naming its sponsor goes on to its news."""
    is_labelled = any(map(LABEL.fullmatch, entry.categories))
    return is_labelled or bool(TITLE.search(entry.title) or THANKS.match(text))
