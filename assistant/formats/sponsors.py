"""Feed items that the publisher marks as paid for. A word that news may open with is no mark."""

import re

from assistant.formats.feed_formats import Entry
from assistant.lang.prose import only_names

SURE = r"sponsored|(?:sponsored|sponsor|paid|partner) (?:post|content)|advertorial"
# These may also head a report, on a club's sponsor or on a complaint to the police.
LABEL = re.compile(rf"(?i)\W*+(?:{SURE}|sponsor|advertisement|anzeige)\W*")
BRACKETED = re.compile(r"^[\[(][^\[\]()]*[\])]|[\[(][^\[\]()]*[\])]$")
KICKER = re.compile(rf"(?i)\W*+(?:{SURE}) ?(?:[:|–—]|- )")
THANKS = re.compile(
    r"(?i)(?:my|our|many) thanks to .{1,80} for (?:\w+ ){0,2}sponsoring"
    r"|this (?:week.s )?(?:post|article|issue|episode|newsletter) "
    r"is (?:sponsored|brought to you) by"
)


def is_sponsored(entry: Entry, text: str) -> bool:
    opening = text[:300].partition("\n")[0]
    brackets = [found for line in (entry.title, opening[:40]) for found in BRACKETED.findall(line)]
    names_sponsor = opening.lower().startswith("sponsored by ") and only_names(opening)
    return bool(
        any(map(LABEL.fullmatch, (entry.title, opening, *brackets, *entry.categories)))
        or any(map(KICKER.match, (entry.title, opening)))
        or THANKS.match(opening)
        or (names_sponsor and "," not in opening)
    )
