"""What a toll counts."""

import re

from assistant.lang.lists import word_set

TOLL_WORDS = word_set("""
    toll dead death deaths die dies died kill kills killed killing drowned bodies fatalities
    casualties victims hurt injures injured injuring wounded evacuated homeless destroyed burned
    missing trapped
""")
# One period's count, which the next does not revise.
PERIODIC = re.compile(r"(?i)\d (?:new|more)\b|\b(?:daily|weekly|(?:past|last) (?:24 hours|day))\b")
