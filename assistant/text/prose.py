"""Which sentences are the report itself, and which only stand around it."""

import re

from assistant.text.languages import ENGLISH, stop_words

LONGEST_SENTENCE = 150  # words
COMPLETE = re.compile(r"[.!?。！？।؟]\s?[\"'”’»“)」』\]]*$")
CUT_OFF = re.compile(r"(?:\.\s?\.\s?\.|…)[\])]?$")
NOT_TEXT = re.compile(
    r"https?://|www\.|[\w.]@\w+\.\w|\(at\)|\| .* \||\{[*{%]|</?(?:fig|ifr|div|p>)"
)
CREDIT = re.compile(
    r"\b(?:Photo(?:graph)?|Image|Picture|Credit|PHOTO|Video)s?(?: credit)?(?::| by\b)"
    r"|^(?:Image|Photo) \d+ of \d|^In (?:an?|this) [\w ,.]{0,30}photo\b"
)
# How promotions, notes and credits begin.
SURROUNDINGS = re.compile(
    r"(?i)\W*(?:sign (?:up|in) (?:for|to|now|here|using|with)|subscribe\b|click |tap here"
    r"|continue reading|read (?:more|the (?:full|rest|original)|also|next|or share)"
    r"|follow (?:us|him|her|@)|follow .{0,40} on (?:twitter|x|facebook|instagram)"
    r"|share this|like us on|download (?:our|the .{0,30}app)|join our|support our"
    r"|get (?:the latest|our|breaking)|check back|stay (?:with|tuned)|contact .{0,40} at "
    r"|copyright (?:©|\d|\(c)|all rights reserved|advertisement\b|sponsored (?:by|post|content)"
    r"|this (?:story|article|post|material) (?:has been|was|will be|may not|originally|requires)"
    r"|this is a (?:developing|breaking)|the post .* appeared first|we use cookies"
    r"|(?:additional )?(?:reporting|editing|writing) by|story filed by|for use by clients"
    r"|(?:related|editor['’]s note|note|eds?|watch|see also|file photo|pictured|e-?mail):"
    r"|story can end|optional (?:add|trim)|(?:begin|end) optional"
    r"|visit (?:our|the .{0,40} (?:online|web))|please (?:enable|log|sign|subscribe))"
)
SIGN_OFFS = (
    "contributed to this",
    "contributed reporting",
    "can be reached at",
    "our newsletter",
    " writes for ",
    "©",
    "COPYRIGHT ",
    "Tel: ",
)


def is_prose(text: str, language: str) -> bool:
    return bool(COMPLETE.search(text[-8:])) and _is_report(text, language)


def is_unpunctuated_prose(text: str, language: str) -> bool:
    """A note or a message often lacks its full stop; cut-off text tends to end on a small word."""
    words = text.split()
    ends_well = len(words) >= 4 and words[-1].isalnum() and words[-1] not in stop_words(language)
    is_table = sum(word[0].isdigit() for word in words) > 1 or "vs" in words
    return ends_well and not (is_table or text.istitle()) and _is_report(text, language)


def is_credit(text: str) -> bool:
    """A picture's credit, which makes its whole paragraph a caption."""
    return bool(CREDIT.search(text))


def _is_report(text: str, language: str) -> bool:
    words = text.split()
    if len(words) > LONGEST_SENTENCE or CUT_OFF.search(text[-8:]) or NOT_TEXT.search(text):
        return False
    figures = sum(word[0].isdigit() for word in words)
    if (len(words) > 5 and figures > 0.4 * len(words)) or not re.search(r"[^\W\d_]", text):
        return False
    if language != ENGLISH:
        return True
    return not (SURROUNDINGS.match(text) or any(phrase in text for phrase in SIGN_OFFS))
