"""Whether two words differ only in number or tense, as "organ" and "organization" do not."""

import re

# Each ending, and what it may have taken the place of.
ENDINGS = {"s": ("",), "es": ("",), "ies": ("y",), "ed": ("", "e"), "ied": ("y",), "ing": ("", "e")}
DOUBLED = re.compile(r"([^aeiou])\1(?:ed|ing)$")


def bases(word: str) -> set[str]:
    """The word, and those that it may be an inflection of. Not all of them are words."""
    found = {word, DOUBLED.sub(r"\1", word)}
    for ending, replaced in ENDINGS.items():
        if word.endswith(ending):
            found.update(word.removesuffix(ending) + end for end in replaced)
    return found | {base for one in found - {word} if word.endswith("ings") for base in bases(one)}
