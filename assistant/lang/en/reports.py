"""How English reports number and name their parts."""

import re

from assistant.lang.en.numbers import CARDINALS
from assistant.lang.lists import any_of

APPENDED = ("appendix", "annex")
KIND = any_of(("section", "subsection", "chapter", "part", *APPENDED))
COUNTED = any_of(word for word, value in CARDINALS.items() if 0 < value <= 20)
FIGURES = r"\d{1,2}(?:\.\d{1,2}){0,4}"
NUMBER = rf"(?:{FIGURES}|[IVX]{{1,5}}|[A-H](?:\.\d{{1,2}})*|{COUNTED})"
# "3.1 Prices", "IV. Mexico", "Appendix B: Sources"; but not "5 ways to save" or "A new start".
NUMBERING = re.compile(
    rf"(?:(?i:(?P<kind>{KIND}) (?P<named>{NUMBER}))\b[.:]?|(?P<bare>{FIGURES})(?:[.):]|(?! [a-z]))"
    r"|(?P<lettered>[IVX]{1,5}|[A-H])[.)])(?:\s+|$)(?:[-–—] )?"
)
TABLE_LABEL = re.compile(r"(?i:table|exhibit|tab\.)(?: ?[A-Z]{0,3}[.-]?\d| [IVX]+\b|:)")
