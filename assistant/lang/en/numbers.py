"""The English words for numbers, with their values."""

import re

UP_TO_NINETEEN = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen"""
TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = {word: value for value, word in enumerate(UP_TO_NINETEEN.split())} | {
    word: 10 * tens for tens, word in enumerate(TENS.split(), 2)
}
FIRST_TO_TENTH = "first second third fourth fifth sixth seventh eighth ninth tenth"
ORDINALS = {word: place for place, word in enumerate(FIRST_TO_TENTH.split(), 1)}
SCALES = {
    "dozen": 12.0,
    "hundred": 1e2,
    "lakh": 1e5,
    "crore": 1e7,
    **dict.fromkeys(("thousand", "k"), 1e3),
    **dict.fromkeys(("million", "mln", "mn"), 1e6),
    **dict.fromkeys(("billion", "bln", "bn"), 1e9),
    **dict.fromkeys(("trillion", "tn"), 1e12),
}
# After one of these, a number names a thing and counts nothing.
LABELLED = """route line lane platform gate pier berth terminal flight bus train junction exit ward
    zone district lot room case number"""
LOWERED = re.compile(
    r"\b(?:down|lowered|revis\w+|correct\w+|f[ae]ll(?:en|s)?|dropped|cut|reduced)\b[^,.]{0,60}\bto\b"
)
