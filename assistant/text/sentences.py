"""Paragraphs and sentences, as spans of the untouched text."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from assistant.text.languages import ENGLISH, ENGLISH_STOP_WORDS

Span = tuple[int, int]

ENGLISH_ABBREVIATIONS = """mr mrs ms messrs dr prof rev fr sr jr st sen sens rep reps gov govs gen
    lt col maj capt cmdr cpl sgt pvt pfc spc adm brig det insp supt atty pres hon amb sec dep asst
    inc corp co cos ltd bros dept univ assn ave blvd rd hwy mt ft vs v etc approx e.g i.e a.m p.m
    jan feb mar apr jun jul aug sep sept oct nov dec ala ariz ark calif colo conn del fla ga ind kan
    ky la md mich minn mo mont neb nev okla ore pa tenn tex va vt wis wyo w.va ph.d"""
ABBREVIATIONS = {
    ENGLISH: ENGLISH_ABBREVIATIONS,
    "de": "dr prof hr fr nr st bzw ca usw vgl ggf evtl inkl mio mrd sog bspw",
    "es": "sr sra srta dr dra d ud uds av núm pág ee uu aprox",
    "fr": "m mm mme mlle dr pr st ste av env cf",
    "it": "sig dott prof avv on ing sen",
    "nl": "dhr mevr dr prof mr drs bijv ca",
    "pt": "sr sra dr dra prof av",
    "ru": "г гг ул им тыс млн млрд руб",
}
ENGLISH_OPENERS = """the he she it they we but in this that these those there his her its their an
    however meanwhile although when while after as if at on for some officials police"""
ORDINALS_END_IN_A_STOP = frozenset({"cs", "da", "de", "fi", "hu", "no", "pl", "sk", "tr"})
OWN_STOPS = ("hi", "ja", "zh")
SEEN_IN_LOWER_CASE = 1 << 5  # Punkt's _ORTHO_MID_LC

BLOCK = re.compile(r"\S[^\n]*(?:\n[^\S\n]*\S[^\n]*)*")
LINE = re.compile(r"\S(?:[^\n]*\S)?")
LIST_MARK = re.compile(r"(?:--|[-–—*•·▪]|#{1,6}|\d{1,2}[.)])[ \t]+|--(?=[A-Z])")
LINE_ENDS_SENTENCE = re.compile(r"[.!?][\"'”’)]*$")
WIDEST_WRAP = 130
PLAIN_QUOTES = str.maketrans("“”„«»‘’", '"""""\'\'')
STOPS_WITHOUT_SPACE = re.compile(r"[^。！？।]+[。！？।]*[”」』]?")
NUMBER_SIGN = re.compile(r"(?:\b(?:Nos?|Figs?|Art|Vol|Prop|pp?)|\A\d+)\.$")
INITIALISM = re.compile(r"\b(?:[A-Za-z]\.){2,}$")


def split_paragraphs(text: str) -> Iterator[Span]:
    """Blank lines part paragraphs; a single line break does unless it only wraps the text."""
    for block in BLOCK.finditer(text):
        lines = list(LINE.finditer(text, *block.span()))
        width = max(len(line[0]) for line in lines)
        start = block.start()
        for above, below in pairwise(lines):
            indented = text[below.start() - 1] != "\n" and text[above.start() - 1] == "\n"
            if not _wraps(above[0], below[0], width, indented):
                yield start, above.end()
                start = below.start()
        yield start, lines[-1].end()


def _wraps(above: str, below: str, width: int, indented: bool) -> bool:
    if below[0].islower():
        return True
    if LIST_MARK.match(below) or above.startswith("#"):
        return False
    full = width <= WIDEST_WRAP and len(above) + len(below.split()[0]) >= 0.75 * width
    if LINE_ENDS_SENTENCE.search(above[-6:]):
        return full and not indented
    return full or above[-1] == "," or above.split()[-1] in ENGLISH_STOP_WORDS


def split_sentences(text: str, paragraph: Span, language: str) -> list[Span]:
    start, end = paragraph
    if mark := LIST_MARK.match(text, start, end):
        start = mark.end()
    passage = text[start:end]
    if language in OWN_STOPS:
        spans = [found.span() for found in STOPS_WITHOUT_SPACE.finditer(passage)]
    elif not re.search(r"[.!?]\S{0,5}\s", passage):
        spans = [(0, len(passage))]
    else:
        spans = _rejoin(passage, language)
    return [(start + left, start + right) for left, right in spans if left < right]


def _rejoin(passage: str, language: str) -> list[Span]:
    """Punkt's sentences, less the breaks that only a word list would have to know about."""
    spans: list[Span] = []
    for start, end in _punkt(language).span_tokenize(passage.translate(PLAIN_QUOTES)):
        if spans and _continues(passage[slice(*spans[-1])][-20:], passage[start:end], language):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _continues(before: str, after: str, language: str) -> bool:
    first = after.split(maxsplit=1)[0]
    if first.islower() and first[0].isalpha():
        return not re.search(r"[a-z]{4}\.$", before) or before[0].isupper()
    if language in ORDINALS_END_IN_A_STOP and re.search(r"\b\d{1,2}\.$", before):
        return True
    if INITIALISM.search(before):
        return first.lower().strip('"“`,') not in [*ENGLISH_OPENERS.split(), "a"]
    return first[0] in ",;:" or (first[0].isdigit() and bool(NUMBER_SIGN.search(before)))


@cache
def _punkt(language: str) -> Any:
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

    knowledge = PunktParameters()
    knowledge.abbrev_types = set(ABBREVIATIONS.get(language, "dr prof").split())
    if language == ENGLISH:
        for opener in ENGLISH_OPENERS.split():
            knowledge.add_ortho_context(opener, SEEN_IN_LOWER_CASE)
    return PunktSentenceTokenizer(knowledge)
