"""Paragraphs and sentences, as spans of the untouched text."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

import regex

from assistant.lang.en.abbreviations import ENGLISH_ABBREVIATIONS, NUMBER_SIGN, SENTENCE_OPENERS
from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from assistant.lang.languages import ENGLISH, stop_words
from assistant.lang.lists import word_set
from assistant.lang.punctuation import CLOSER, STOP, UNSPACED, ends_sentence, ends_statement

Span = tuple[int, int]

ABBREVIATIONS = {
    "de": "dr prof hr fr nr st bzw ca usw vgl ggf evtl inkl mio mrd sog bspw",
    "es": "sr sra srta dr dra d ud uds av núm pág ee uu aprox",
    "fr": "m mm mme mlle dr pr st ste av env cf",
    "it": "sig dott prof avv on ing sen",
    "nl": "dhr mevr dr prof mr drs bijv ca",
    "pt": "sr sra dr dra prof av",
    "ru": "г гг ул им тыс млн млрд руб",
}
ORDINALS_END_IN_A_STOP = frozenset({"cs", "da", "de", "fi", "hu", "no", "pl", "sk", "tr"})
SEEN_IN_LOWER_CASE = 1 << 5  # Punkt's _ORTHO_MID_LC

BLOCK = re.compile(r"\S[^\n]*(?:\n[^\S\n]*\S[^\n]*)*")
LINE = re.compile(r"\S(?:[^\n]*\S)?")
LIST_MARK = re.compile(r"(?:--|[-–—*•·▪]|#{1,6}|\d{1,2}[.)])[ \t]+|--(?=[A-Z])")
WIDEST_WRAP = 130
PLAIN_QUOTES = str.maketrans("“”„«»‘’", '"""""\'\'')
GREEK_QUESTION_MARKS = str.maketrans(";\u037e", "??")
# A stop that nothing but a sentence ends in. Japanese goes on after a quotation with a particle.
SURE_STOP = regex.compile(
    rf"(?:(?!\p{{ASCII}})\p{{Sentence_Break=STerm}}|(?<=\p{{Lo}})[．!?]|(?<=\p{{Han}})\.(?=\p{{Han}}))"
    rf"{STOP}*+(?:[\p{{Pe}}\p{{Pf}}]|{CLOSER}(?!\w))*+(?!(?<={CLOSER})\p{{Hiragana}}|[,，、،])\s*"
)
# A quotation or an aside that a particle binds to its verb, as in Japanese and Korean.
EMBEDDED = regex.compile(
    r"(?:「[^「」]{1,300}+」|『[^『』]{1,300}+』|（[^（）]{1,300}+）|“[^“”]{1,300}+”"
    r"|(?<!\S)\"[^\"]{1,300}+\")(?=[とっをがはにでのも、\p{Hangul}]|など)"
)
# Two sentences with no space between them. An address has more dots, or no capital after one.
RUN_TOGETHER = regex.compile(
    r"(?<![^\s\"“(])(?P<last>[\p{L}'’-]*\p{L}{2}|[$£€]?\d[\d,.]*%?)[\"”’)]{0,2}[.!?]"
    r"(?:[”’)]|\"(?![^\"]{0,300}\S\"))?(?P<gap>)[\"“]?"
    r"(?P<first>\p{Lu}\p{L}+|[AI])(?=['’-]\p{L}|[,:]?\s)"
)
MAY_RUN_TOGETHER = re.compile(r"[.!?][\"“”’)]{0,2}[^\W\d_a-z][^.]")
DOMAINS = frozenset({"com", "net", "org", "gov", "edu", "io", "ai", "tv", "js"})  # Amazon.Com
CASELESS_WORD = regex.compile(r"(?:\p{Lo}\p{M}*)+(?=\.$)")
CASELESS_INITIAL = regex.compile(r"(?![\p{Han}\p{Hangul}])\p{Lo}\p{M}*")
SPACED_OPENER = re.compile(r"«(?<=\s«)")  # Punkt would hand it to the sentence before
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
    first_word = 1 if UNSPACED.match(below) else len(below.split()[0])
    full = width <= WIDEST_WRAP and len(above) + first_word >= 0.75 * width
    if ends_sentence(above):
        return full and not indented
    return full or above[-1] == "," or above.split()[-1] in ENGLISH_STOP_WORDS


def split_sentences(text: str, paragraph: Span, language: str) -> list[Span]:
    start, end = paragraph
    if mark := LIST_MARK.match(text, start, end):
        start = mark.end()
    passage = text[start:end]
    if language == "el":
        passage = passage.translate(GREEK_QUESTION_MARKS)
    cuts = sorted({0, *_sure_cuts(passage, language), len(passage)})
    spans = [
        (cut + left, cut + right)
        for cut, next_cut in pairwise(cuts)
        for left, right in _split_at_spaces(passage[cut:next_cut].rstrip(), language)
        if left < right
    ]
    return [(start + left, start + right) for left, right in _with_whole_clauses(passage, spans)]


def _with_whole_clauses(passage: str, spans: list[Span]) -> list[Span]:
    embedded = () if passage.isascii() else EMBEDDED.finditer(passage)
    inside = {at for found in embedded for at in range(found.start() + 1, found.end())}
    whole: list[Span] = []
    for left, right in spans:
        whole.append((whole.pop()[0] if whole and left in inside else left, right))
    return whole


def _sure_cuts(passage: str, language: str) -> Iterator[int]:
    """The ends of sentences that Punkt cannot see: it knows three stops, and needs a space."""
    if not passage.isascii():
        yield from (found.end() for found in SURE_STOP.finditer(passage))
    if MAY_RUN_TOGETHER.search(passage):
        for found in RUN_TOGETHER.finditer(passage):
            last, first = found["last"], found["first"]
            is_name = first.lower() in DOMAINS or (last.istitle() and "!" in found[0])
            in_capitals = not last.islower() and first.isupper() and len(first) > 1
            if not (is_name or in_capitals or last.lower() in _abbreviations(language)):
                yield found.start("gap")


def _split_at_spaces(passage: str, language: str) -> list[Span]:
    """Punkt's sentences, less the breaks that only a word list would have to know about."""
    if not re.search(r"[.!?]\S{0,5}\s", passage):
        return [(0, len(passage))]
    has_own_stop = ends_statement(passage) and "." not in passage[-4:]
    spans: list[Span] = []
    plain = SPACED_OPENER.sub("(", passage).translate(PLAIN_QUOTES)
    for start, end in _punkt(language).span_tokenize(plain):
        before = passage[max(spans[-1][0], spans[-1][1] - 20) : spans[-1][1]] if spans else ""
        if before and (
            _continues(before, passage[start:end], language)
            or _abbreviates(before, language, has_own_stop)
        ):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _abbreviates(before: str, language: str, has_own_stop: bool) -> bool:
    """Whether a dot marks a title or an initial, in a script with no capitals to tell by."""
    if before.isascii() or not (word := CASELESS_WORD.search(before)):
        return False
    is_a_word = len(word[0]) > 1 and word[0] in stop_words(language)
    return has_own_stop or (bool(CASELESS_INITIAL.fullmatch(word[0])) and not is_a_word)


def _continues(before: str, after: str, language: str) -> bool:
    first = after.split(maxsplit=1)[0]
    if first.islower() and first[0].isalpha():
        return not re.search(r"[a-z]{4}\.$", before) or before[0].isupper()
    if language in ORDINALS_END_IN_A_STOP and re.search(r"\b\d{1,2}\.$", before):
        return True
    if INITIALISM.search(before):
        return first.lower().strip('"“`,') not in {*SENTENCE_OPENERS, "a"}
    is_numbered = first[0].isdigit() and bool(NUMBER_SIGN.search(before))
    return is_numbered or first.removeprefix("»").startswith((",", ";", ":"))


@cache
def _abbreviations(language: str) -> frozenset[str]:
    if language == ENGLISH:
        return ENGLISH_ABBREVIATIONS
    return word_set(ABBREVIATIONS.get(language, "dr prof"))


@cache
def _punkt(language: str) -> Any:
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

    knowledge = PunktParameters()
    knowledge.abbrev_types = set(_abbreviations(language))
    if language == ENGLISH:
        for opener in SENTENCE_OPENERS:
            knowledge.add_ortho_context(opener, SEEN_IN_LOWER_CASE)
    return PunktSentenceTokenizer(knowledge)
