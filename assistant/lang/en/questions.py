"""Kinds of English question, and what a sentence that answers each would hold."""

import re
from functools import cache

from assistant.lang.datelines import MONTH
from assistant.lang.en.anaphora import SPEAKS
from assistant.lang.words import terms

QUESTION = re.compile(
    r"\?|^\W*(?:what|who|whom|whose|when|where|why|how|which|is|are|was|were|did|do|does|has|have"
    r"|will|can)\b",
    re.IGNORECASE,
)
FIGURE = re.compile(
    r"(?<![\w.,])(?<![A-Z][a-z]{2}\. )(?<!Sept\. )(?!(?:19|20)\d\d\b)\d|\b(?i:two|three|four|five"
    r"|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|sixty|seventy|eighty"
    r"|ninety|dozens?|hundreds?|thousands?|millions?|one(?! of)|nobody)\b"
)
TIME = re.compile(
    rf"day\b|\b{MONTH} \d|\b\d{{4}}\b|\d ?[ap]\.?m"
    rf"|\b(?:week|month|year)|\b(?:in|on|until) {MONTH}\b"
)
AGE = re.compile(r"\w, \d\d?,|years?[- ]old|\bage(?:d| of)? \d|\b(?:was|is|at) \d\d\b[.,]|birthday")
DURATION = re.compile(
    rf"(?:{FIGURE.pattern})[\d.,]*[- ](?:minute|hour|day|week|month|year)s?\b(?![- ]old)"
)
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
YEAR = re.compile(r"\b(?:19|20)\d\d\b")
# What people ask with, and what news answers with, where word vectors do not link the two.
WAYS_TO_SAY = """
    die died dead death killed toll fatalities: bodies lives
    victims casualties: killed dead died injured wounded bodies survivors
    injured hurt wounded: injuries hospitalized
    family families: relatives parents mother father widow wife husband daughter brother sister
    cause reason: blamed because triggered sparked motive
    cost: price damage worth
    aid help relief: assistance donated supplies
    arrested arrests: detained custody
    sentence punishment penalty: jail prison fined
    reaction react response: condemned welcomed criticized praised denounced
    pay paying: sponsored funded financed bankrolled
    journey trip: voyage flight
    founded: started established created launched
    leader: chief head
"""


def is_question(query: str) -> bool:
    return bool(QUESTION.search(query))


def expected_of_answer(query: str) -> list[re.Pattern[str]]:
    return [answer for kind, answer in KINDS.items() if re.search(kind, query, re.IGNORECASE)]


def without_kind(query: str) -> str:
    """ "How old" says what kind of answer is wanted; the answer need not hold the word."""
    return re.sub(r"(?i)\bhow (?:old|long|far|big|large)\b", "", query)


def ways_to_say(term: str) -> list[str]:
    return _ways_to_say().get(term, [])


def size_of_figure(text: str) -> float:
    """The number of digits in the largest figure."""
    figures = [found.replace(",", "") for found in re.findall(r"\d[\d,]*", YEAR.sub("", text))]
    return max(map(len, figures), default=1) + 3 * ("thousand" in text) + 6 * ("illion" in text)


@cache
def _ways_to_say() -> dict[str, list[str]]:
    rows = [line.split(":") for line in WAYS_TO_SAY.strip().splitlines()]
    return {term: terms(f"{asked} {said}") for asked, said in rows for term in terms(asked)}
