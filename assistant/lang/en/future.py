"""How English says that something is still to come."""

import re

TO_COME = re.compile(
    r"""\b(?:will|shall|would|won['’]t|could|might|(?-i:may)|scheduled|slated
    | (?:plan(?:s|ned|ning)?|intend\w*|expect\w*|set|due|going|is|are)\ to
    | (?:postponed|delayed|moved|rescheduled|adjourned)\ (?:to|until)
    | begins|starts|opens|reopens|resumes|ends|closes|expires)\b""",
    re.VERBOSE | re.IGNORECASE,
)
