"""How English words are joined, and which take "an"."""

import re

from assistant.lang.en.numbers import CARDINALS
from assistant.lang.lists import any_of

# As the treebanks have it: a clitic is a token of its own, and a prefix is not.
CLITIC = r"(?:n['’]t|['’](?:s|re|ve|ll|d|m))\b"
PREFIX = r"(?:anti|co|counter|e|ex|mid|multi|neo|non|pan|post|pre|pro|re|semi|sub)-"
# Where a line breaks after or before one of these, its hyphen belongs to the word.
COMPOUND_OPENER = re.compile(
    r"(?i)anti|cross|full|half|high|large|long|low|non|self|short|small|third|well|year|"
    + any_of(word for word, value in CARDINALS.items() if 1 < value < 10 or value >= 20)
)
COMPOUND_CLOSER = re.compile(
    r"backed|based|driven|free|friendly|level|old|owned|related|run|scale|threatening|year"
)
VOWEL_SOUND = re.compile(
    r"""(?i:(?!uni[^dmn]|u[bfkrst][aeiour]|eu|ewe|onc?e\b)[aeiou](?-i:[a-z])|h(?:our|onest|onou?r|eir))
    | [AEFHILMNORSX](?![a-z]|[A-Z]{3}) | [AEIO] | 8 | 1[18](?:\d\d\d)*(?!\d)""",
    re.VERBOSE,
)
