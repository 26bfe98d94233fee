"""What an English sentence leans on that it does not give itself: "he", "however", a surname."""

import re
from dataclasses import dataclass

from assistant.articles import Document, per_document
from assistant.lang.en.names import WELL_KNOWN, full_names, names_in
from assistant.lang.en.speech import SAYING, SPEAKS
from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from assistant.lang.quotes import Quoting, read_quotes

CONNECTIVE = re.compile(
    r"(?:But|And|Yet|So(?! far)|Or|Nor|Still|However|Meanwhile|Also|Instead|Then|Thus|Therefore"
    r"|Moreover|Furthermore|Nevertheless|Nonetheless|Besides|Indeed|Likewise|Similarly|Otherwise"
    r"|Specifically|Separately|Consequently|Additionally|Finally|Again|Plus|Even so|Clearly"
    r"|For (?:example|instance|now)|On (?:the )?one hand|In the (?:end|beginning)|In all(?=,)"
    r"|In (?:addition|contrast|fact|response|turn|return|the meantime|other words)(?! to| for)"
    r"|By (?:contrast|then|comparison)|As a result(?! of)|On the other hand"
    r"|At the (?:same )?time(?=,)"
    r"|(?:Earlier|Later|Afterwards?|First|Second|Third|Since then)(?=,))\b"
)
OPENS_DEFINITE = re.compile(r"(?:The|\w+ the) (?!first )[a-z]")  # "The firm", "In the letter"
OPENING_LINK = re.compile(r"^(?:But|And|Yet|(?:However|Meanwhile|Also|Still|In addition),) ")
POINTS_BACK = re.compile(
    r"^\W*(?:That|This(?! (?:year|week|month|morning))|These|Those(?! who)|Such|Both(?! [A-Z])"
    r"|Each(?= \w+s )"
    r"|Neither(?! .* nor )|Others?|Another|One of|Among th\w+|Of th(?:ose|em|at)"
    r"|The (?:other|latter|two|three|rest|same|second|third)"
    r"|(?:Some|Many|Most|All|None|Each|Several|Two|Three|Four|Five|Six)"
    r" (?:was|were|are|have|had|of them|\w+ed(?= (?:to|in|for|that|positive)\b)))\b"
    r"|, (?:however|though|meanwhile|too|in turn|for example|for instance)[,.]"
    r"|, that(?:'s|’s| is)\b"
    r"|\b(?:[Tt]hese|[Ss]uch (?:an? )?(?!as\b|that\b))\s?[a-z]"
    r"|\b(?:[Tt]hat(?: same)?|[Tt]he (?:same|next|following)) "
    r"(?:day|night|morning|year|time|period)\b"
    r"|\b(?:of|to|in|on|for|with|from|by|under|during) (?:that|those(?! who| \w+ed\b)) [a-z]"
    r"|^(?:\w+ ){1,3}(?:earlier|later),|^(?:Here|There is also|Now)\b"
    rf"|[,\"”] (?:(?:s?he|they|it) {SAYING}|{SAYING} s?he)\b"
)
PRONOUN = re.compile(r"\b(?:([Hh]e|[Hh]i[sm]|[Ss]he|[Hh]er)|[Tt]hey|[Tt]he(?:ir|m)|[Ii]ts?)\b")
EMPTY_IT = re.compile(
    r"It(?:'s|’s| is| was| remains| has been| would be| will be)(?: \w+){0,2} (?:(?:un)?clear|known"
    r"|(?:un)?likely|(?:im)?possible|hard|difficult|important|illegal|too early|estimated|believed)"
    r"|It (?:rain|snow)"
)
PERSON = re.compile(
    r"\b(?:\w+(?:man|woman|er|or|ist|ent|ant|ian|ee|ary)|man|woman|boy|girl|child|baby|teen|wife"
    r"|husband|son|chief|judge|official|suspect|victim|king|queen|pope|star|attorney|head|old)\b"
)
OPENING_PHRASE = re.compile(
    r"(?:In|On|At|After|Before|By|For|During|Since|Last|Now|As of|Asked)\b[^,]{0,40}, $"
)
WRITER_SPEAKS = re.compile(
    r"\b(?:I(?= [a-z]|['’])(?<!War I)|[Ww]e|[Oo]ur|[Mm]y|me|[Yy]our?|^(?:So|Well|Yeah|Okay))\b"
)
LIST_ENTRY = re.compile(
    r"[\w.,/ ]{1,22}(?: --|:) [A-Z](?<!said: .)(?<!added: .)|[A-Z]{4,}[\w ,./:-]{0,30}(?: [—-]+|:) "
)
LONE_SPEAKER = re.compile(
    r"[,\"”] ([A-Z][a-z]+) (?:said|told|added)\b|(?:said|according to) ([A-Z][a-z]+)\."
)
APPEAL = re.compile(r"\b[Aa]nyone (?:with|who has) (?:any )?information|\(pictured\b")
HERE = re.compile(r"\bhere\b")
# "A fire" brings in an incident, where a follow-up has "the fire" or "over a fire".
ANOTHER_INCIDENT = re.compile(
    r"(?:^An?|\bin an?) (?:\w+ )?"
    r"(?:fire|blaze|shooting|stabbing|crash|collision|explosion|blast|bomb|robbery|attack)\b"
)


@dataclass(frozen=True, slots=True)
class Leaning:
    on_previous: bool = False
    names: frozenset[str] = frozenset()  # stand alone, yet the article gave them in full
    nouns: frozenset[str] = frozenset()  # as stems; found only by a parse


def leaning(text: str, document: Document) -> Leaning:
    short_names = _shortened_names(document)
    speakers = {found[1] or found[2] for found in LONE_SPEAKER.finditer(text)}
    alone = {name[0] for name in names_in(text) if len(name) == 1}
    bare = alone & (short_names | speakers - WELL_KNOWN) - full_names(text)
    points = CONNECTIVE.match(text) or POINTS_BACK.search(text)
    return Leaning(bool(points) or _has_stray_pronoun(text, short_names), frozenset(bare))


def lacks_speaker(text: str, quotes: Quoting) -> bool:
    """A quotation with nobody to say it would pass for the outlet's own claim."""
    if quotes.share > 0.5 or quotes.starts_inside or quotes.ends_inside:
        return not SPEAKS.search(quotes.outside)
    return False


def leans_on_dateline(text: str) -> bool:
    return "here" in text and bool(HERE.search(read_quotes(text).outside))


def is_aside(text: str, quotes: Quoting) -> bool:
    """A note, a heading, an entry in a list, an appeal, or the writer's own voice."""
    if LIST_ENTRY.match(text) or text.isupper() or text[-1].isalnum() or APPEAL.search(text):
        return True
    unpaired = text.count("(") != text.count(")")
    return unpaired or text[0] in "([" or bool(WRITER_SPEAKS.search(quotes.outside))


def _has_stray_pronoun(text: str, names: frozenset[str]) -> bool:
    for pronoun in PRONOUN.finditer(text):
        before = text[: pronoun.start()]
        if EMPTY_IT.match(text, pronoun.start()):
            continue
        nouns = [w for w in re.findall(r"\w+", before) if w.lower() not in ENGLISH_STOP_WORDS]
        if not nouns or OPENING_PHRASE.fullmatch(before):
            return True
        named = (
            nouns[0] in names
            or re.search(r" [A-Z]", before)
            or SPEAKS.match(text, len(nouns[0]) + 1)
        )
        if pronoun[1] and not (named or PERSON.search(before)):
            return True
    return False


@per_document
def _shortened_names(document: Document) -> frozenset[str]:
    """The words that first appear as part of a longer name."""
    first_use: dict[str, bool] = {}
    for name in names_in("\n".join(sentence.text for sentence in document.sentences)):
        for word in name:
            first_use.setdefault(word, len(name) > 1 and not word.isupper())
    return frozenset(word for word, shortened in first_use.items() if shortened)
