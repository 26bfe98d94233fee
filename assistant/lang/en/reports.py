"""How English reports number and name their parts."""

import re

from assistant.lang.en.numbers import CARDINALS, ORDINALS
from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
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
ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx".split()
LAST = ("last", "final", "closing")

# How a question points at a section.
WHOLE = "report document review study paper file pdf docx md html"
OF_WHOLE = rf"(?:of|in|from) (?:[\w'’.-]+ ){{1,8}}?{any_of(WHOLE.split())}\b"
BY_NUMBER = re.compile(
    rf"(?i)\b(?:the )?(?:(?P<kind>{KIND}|§) ?(?P<number>{NUMBER})(?![\w'’])"
    rf"|(?P<place>{any_of([*ORDINALS, *LAST])}|\d\d?(?:st|nd|rd|th))"
    r" (?:section|chapter|part(?! of (?!the))))"
)
NAME = r"(?P<name>(?:(?!the )[\w'’&\"“”-]+ ){1,7})"
NO_NOUN_AFTER = rf"\b(?![ -](?!(?:{any_of(ENGLISH_STOP_WORDS)}|tell|conclude|recommend)\b)\w)"
BY_NAME = (
    re.compile(
        rf"(?i)\b(?:(?:the )?(?:section|chapter|appendix|annex)s?|the (?:part|bit|subsection))"
        r" (?:on|about|called|titled|headed|covering|for|regarding"
        r"|(?:that |which )?(?:deals|dealing) with|(?:that|which) covers)"
        rf" (?P<name>.+?)(?= (?:says?|said|tell|conclude|recommend|find)\b| {OF_WHOLE}|[?:]|$)"
    ),
    re.compile(
        rf"(?i)\b(?:the )?{NAME}(?:(?:sub)?section|chapter|appendix|annex)s?{NO_NOUN_AFTER}"
    ),
    re.compile(rf"(?i)\bthe {NAME}part{NO_NOUN_AFTER}"),
    re.compile(rf"(?i)\b(?:the )?(?P<name>{any_of(APPENDED)})\b"),
)
ON_SUBJECT = re.compile(r"(?i)\b(?:says?|said|tell (?:me|us)) (?:about|on|of) (?P<subject>.+)")
WHAT_IT_SAYS = re.compile(r"(?i)^what (?:(?:does|did|is) .+ (?:say|cover)|is in .+)\W*$")
# They ask for a report or a section, and not for anything in it.
IDLE = f"""{WHOLE} section chapter part overview outline recap gist sum show read go cover covers
    contain main key point points list brief briefly short whole full like want need new"""
IN_HEADINGS = "summary key main"  # idle alone, but not in "the executive summary"

# A question that a column's extreme answers.
HIGHEST = re.compile(r"(?i)\b(?:highest|largest|biggest|greatest|longest|most)\b")
LOWEST = re.compile(r"(?i)\b(?:lowest|smallest|shortest|fewest|least)\b")
SUM_OF_ROWS = re.compile(r"(?i)\b(?:(?:sub)?total|all|overall|average|mean|others?)\b")
ITEM_ENDING = re.compile(r"[;,](?: (?:and|or))?$")
