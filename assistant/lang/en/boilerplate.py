"""What stands around an English article: credits, captions, promotions and sign-offs."""

import re

from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS

CREDIT = re.compile(
    r"\b(?:Photo(?:graph)?|Image|Picture|Credit|PHOTO|Video)s?(?: credit)?(?::| by\b)"
)
CAPTION = re.compile(r"(?:Image|Photo) \d+ of \d|In (?:an?|this) [\w ,.]{0,30}photo\b")
# How promotions and notes begin.
NOTE = re.compile(
    r"(?i)\W*+(?:sign (?:up|in) (?:for|to|now|here|using|with)|(?:click|tap) here|subscribe to"
    r"|continue reading|read (?:the (?:full|rest|original)|also|next|or share)"
    r"|follow (?:us|him|her|@)|follow .{0,40} on (?:twitter|x|facebook|instagram)"
    r"|share this|like us on|download (?:our|the .{0,30}app)|get (?:the latest|our|breaking)"
    r"|check back|stay tuned|copyright (?:©|\d|\(c)|all rights reserved|we use cookies"
    r"|this (?:story|article|post|material) (?:has been|was|will be|may not|originally|requires)"
    r"|this is a (?:developing|breaking) (?:news|story)|the post .* appeared first on"
    r"|(?:related|editor['’]s note|note|eds?|watch|see also|file photo|pictured|e-?mail):"
    r"|story filed by|for use by clients|story can end|optional (?:add|trim)|(?:begin|end) optional"
    r"|visit (?:our|the .{0,40} (?:online|web))|please (?:enable|log|sign|subscribe))"
)
# How they begin, and news may too: "Reporting by the Post showed that the alarm was off."
NOTE_OR_NEWS = re.compile(
    r"(?i)\W*+(?:subscribe\b|click |read more|join our|support our|stay with"
    r"|contact (?=.{0,40} at )|advertisement\b|sponsored (?:by|post|content)"
    r"|(?:additional )?(?:reporting|editing|writing) by)"
)
SIGN_OFFS = ("contributed reporting", "our newsletter", " writes for ", "©", "COPYRIGHT ", "Tel: ")
CONTRIBUTED = re.compile(r"contributed to this (?:report|story|article)")
REACHED_AT = re.compile(r"can be reached at \S{0,40}[\d@(.]\S")
TO_THE_READER = re.compile(r"\b(?:[Yy]our?|[Oo]ur|us|[Ww]e|here)\b")
ATTRIBUTED = re.compile(r", (?:according to .*|[^,]* (?:said|says)|(?:said|says) [^,]*)\.$")
QUOTED = re.compile(r"[\"“][^\"“”]*[\"”]")
COMMON_WORD = re.compile(r"(?<![\w.@/'’-])(?!(?:edit|report|writ)ing by)[a-z]+\b(?![.@/]\w)")
WORDS_OF_A_CLAUSE = 3  # that are neither names nor stop words
WIRE_ENDING = re.compile(r"(?i)\s+(?:reuters?|enditem|nn)[\s\x03]*$")
# Beside a date, they make it an event's.
EVENT_LABEL = re.compile(
    r"(?i)\b(?:(?:end|close|open|start|begin|expire|resume)s?|deadline|due|when|until|from|effective"
    r"|next|event|(?:clos|open|vot)ing)\b"
)
# In an address, they name a page that holds one notice after another.
SECTION_WORDS = frozenset(
    """news latest releases notices updates alerts advisories announcements appeals bulletin
    bulletins briefing briefings closures digest headlines newsroom recalls roundup statements
    warnings archive archives""".split()
)
# Labels that stand where a dateline would.
NOT_PLACES = re.compile(
    r"(?i)update|updated|note|breaking|exclusive|correction|analysis|opinion|date|watch|video|warning"
)


def is_credit(text: str) -> bool:
    """A picture's credit, which makes its whole paragraph a caption."""
    credit = CREDIT.search(text)
    if credit and not credit[0].endswith(":"):
        return only_names(text[credit.end() :].partition(". ")[0])
    return bool(credit or CAPTION.match(text))


def is_note(text: str) -> bool:
    """A promotion, a credit or a word to the reader, in English."""
    if opening := NOTE_OR_NEWS.match(text):
        return only_names(text[opening.end() :]) or speaks_to_reader(text)
    return bool(NOTE.match(text))


def only_names(text: str) -> bool:
    """Whether it has too few common words to state anything."""
    common = [word for word in COMMON_WORD.findall(text) if word not in ENGLISH_STOP_WORDS]
    return len(common) < WORDS_OF_A_CLAUSE


def speaks_to_reader(text: str) -> bool:
    """In the publisher's own voice: not in a quotation, nor in what a source is said to say."""
    return bool(TO_THE_READER.search(QUOTED.sub("", text))) and not ATTRIBUTED.search(text[-100:])


def signs_off(text: str) -> bool:
    names_writer = CONTRIBUTED.search(text) or REACHED_AT.search(text)
    return bool(names_writer) or any(phrase in text for phrase in SIGN_OFFS)
