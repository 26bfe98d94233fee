"""The English words whose full stop need not end a sentence."""

import re

from assistant.lang.en.calendar import MONTH_NAMES, MONTHS
from assistant.lang.lists import word_set

ENGLISH_ABBREVIATIONS = word_set("""
    mr mrs ms messrs dr prof rev fr sr jr st sen sens rep reps gov govs gen lt col maj capt cmdr cpl
    sgt pvt pfc spc adm brig det insp supt atty pres hon amb sec dep asst
    inc corp co cos ltd bros dept univ assn ave blvd rd hwy mt ft vs v etc approx e.g i.e a.m p.m
    ala ariz ark calif colo conn del fla ga ind kan ky la md mich minn mo mont neb nev okla ore pa
    tenn tex va vt wis wyo w.va ph.d
""").union(MONTHS.keys() - MONTH_NAMES)
NUMBER_SIGN = re.compile(r"(?:\b(?:[Nn]os?|Figs?|Art|Vol|Prop|pp?)|\A\d+)\.$")
# After an abbreviation, these begin a sentence.
SENTENCE_OPENERS = word_set("""
    the he she it they we but in this that these those there his her its their an however meanwhile
    although when while after as if at on for some officials police
""")
