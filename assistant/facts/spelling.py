"""A sentence with its known figures and dates spelt as the known sentences spell them.

The model cannot tell that "two dozen" is 24, or which day "yesterday" was. The exact readers can.
"""

import re
from collections.abc import Iterator, Sequence

from assistant.facts.figures import Figure
from assistant.facts.statements import Statement
from assistant.facts.times import Time


def respelt(candidate: Statement, known: Sequence[Statement]) -> str:
    text = candidate.claim.text
    for value, words in candidate.claim.spellings.items():
        own = (
            r"(?<![\w.,])(?:a (?=hundred|thousand|dozen|million))?"
            + r"\W?".join(map(re.escape, words.split()))
            + r"(?![\w]|[.,]\d)"
        )
        if isinstance(value, Figure) and value.converts:
            text = re.sub(rf" ?\([^()]{{0,20}}{own}[^()]{{0,20}}\)", "", text, flags=re.IGNORECASE)
        elif words not in (theirs := list(_spellings(value, candidate, known))) and theirs:
            text = re.sub(own, theirs[0].replace("\\", ""), text, count=1, flags=re.IGNORECASE)
    return text


def _spellings(own: Figure | Time, of: Statement, known: Sequence[Statement]) -> Iterator[str]:
    for other in known:
        if isinstance(own, Figure):
            same: list[Figure] | list[Time] = list(filter(own.repeats, other.claim.figures))
        else:
            same = [time for time in other.claim.times if of.coincide(own, other, time)]
        yield from (other.claim.spellings[value] for value in same)
