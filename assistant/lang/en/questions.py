"""Kinds of English question, and what a sentence that answers each would hold."""

import re

from assistant.lang.en.calendar import MONTH, TIME_UNIT, YEAR
from assistant.lang.en.numbers import CARDINALS
from assistant.lang.en.speech import SPEAKS
from assistant.lang.lists import any_of

QUESTION = re.compile(
    r"\?|^\W*(?:what|who|whom|whose|when|where|why|how|which|is|are|was|were|did|do|does|has|have"
    r"|will|can)\b",
    re.IGNORECASE,
)
PLURAL_NUMBER = any_of(word for word, value in CARDINALS.items() if value > 1)
FIGURE = re.compile(
    rf"(?<![\w.,])(?<![A-Z][a-z]{{2}}\. )(?<!Sept\. )(?!{YEAR}\b)\d"
    rf"|\b(?i:{PLURAL_NUMBER}|(?:dozen|hundred|thousand|million)s?|one(?! of)|nobody)\b"
)
TIME = re.compile(
    rf"day\b|\b{MONTH} \d|\b\d{{4}}\b|\d ?[ap]\.?m"
    rf"|\b(?:week|month|year)|\b(?:in|on|until) {MONTH}\b"
)
AGE = re.compile(r"\w, \d\d?,|years?[- ]old|\bage(?:d| of)? \d|\b(?:was|is|at) \d\d\b[.,]|birthday")
DURATION = re.compile(rf"(?:{FIGURE.pattern})[\d.,]*[- ]{TIME_UNIT}s?\b(?![- ]old)")
CAUSE = re.compile(
    r"\b(?:because|caus(?:ed|es|ing)|(?<!her )(?<!his )(?<!their )cause|blam\w+|reason|result of"
    r"|(?<!is )(?<!are )(?<!was )(?<!were )due to|trigger\w+|spark\w+|prompt\w+|spawn\w+|led to"
    r"|citing|cited|attribut\w+|in (?:response|order|protest|retaliation)|fault|motive"
    r"|(?:dispute|row|concerns?|fears?) (?:over|about|that))\b"
)
PLACE = re.compile(r"\b(?:in|at|near|off|to|from|outside|of) (?:the )?(?:[a-z]+ern )?[A-Z]")
DESCRIBED_PERSON = re.compile(
    r"[A-Z]\w{1,40}, (?:an?|the|\d\d,|who) |\b[a-z]+(?:er|or|ist|man) [A-Z]\w+ [A-Z]"
)
KINDS = {
    r"how (?:many|much|far|big|large|high|deep|fast|strong|heavy|massive|tall)|\btoll\b": FIGURE,
    r"how old|what age": AGE,
    r"how long": DURATION,
    r"^\W*when\b|what (?:time|day|date|year)": TIME,
    r"\bwhy\b|\bcause|\breason": CAUSE,
    r"^\W*where\b": PLACE,
    r"^\W*who(?: is| was|'s|’s)\b": DESCRIBED_PERSON,
    r"\b(?:say|said|says|react\w*|respon[ds]\w*)\b": SPEAKS,
}


def is_question(query: str) -> bool:
    return bool(QUESTION.search(query))


def expected_of_answer(query: str) -> list[re.Pattern[str]]:
    return [answer for kind, answer in KINDS.items() if re.search(kind, query, re.IGNORECASE)]


def without_kind(query: str) -> str:
    """ "How old" says what kind of answer is wanted; the answer need not hold the word."""
    return re.sub(r"(?i)\bhow (?:old|long|far|big|large)\b", "", query)


def size_of_figure(text: str) -> float:
    """The number of digits in the largest figure."""
    figures = re.findall(r"\d+", re.sub(rf"\b{YEAR}\b|,", "", text))
    return max(map(len, figures), default=1) + 3 * ("thousand" in text) + 6 * ("illion" in text)
