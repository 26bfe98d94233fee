"""One word in the place of another. Vectors put "gold" as near to "silver" as to any synonym."""

from functools import cache

from assistant.lang.en.speech import ATTRIBUTIONS
from assistant.lang.languages import ENGLISH
from assistant.novelty.claims import Claim
from assistant.novelty.tokens import terms_of
from assistant.novelty.vocabulary import senses_of

# No word of a line can stand for another, however the rest is worded.
CONTRASTS = """
    murder manslaughter assault rape fraud bribery theft perjury arson treason
    witness suspect victim
    father mother brother sister son daughter wife husband
    man woman
    adult child
    gold silver bronze
    red orange yellow
    watch warning
    rain snow hail fog
    primary secondary
    local regional international
    recommend require
    sales profit dividend debt costs
    revenue profit dividend debt costs
    demand offer
"""
LONGEST_TAIL = 2  # terms that may follow, as in "…, a study found"


def contrasts(claim: Claim, known: Claim) -> bool:
    own, theirs = claim.terms - known.terms, known.terms - claim.terms
    return claim.language == ENGLISH and any(
        own & line and theirs & line for line in _lines(CONTRASTS)
    )


def swaps_word(claim: Claim, known: Claim) -> bool:
    """Whether it is the known sentence but for one word, which someone then changed on purpose.

    Headlines are so terse that two outlets come as close as that by chance.
    """
    own, theirs = _skeleton(claim), _skeleton(known)
    is_comparable = len(theirs) > 1 and 0 <= len(own) - len(theirs) <= LONGEST_TAIL
    if claim.language != ENGLISH or claim.text[-1:].isalnum() or not is_comparable:
        return False
    swapped = [old for new, old in zip(own, theirs, strict=False) if new != old]
    # "Acme", then "the company"
    return len(swapped) == 1 and not any(swapped[0] in name.terms for name in known.names)


def _skeleton(claim: Claim) -> list[str]:
    """Its terms, but for those of "police said" at either end."""
    tokens = claim.tokens
    words = [token.word for token in tokens]
    spoken = next((at for at, word in enumerate(words) if word in ATTRIBUTIONS), 0)
    if "," in words[:spoken]:
        return terms_of(tokens[: spoken - words[spoken::-1].index(",")])
    return terms_of(tokens[spoken:])


@cache
def _lines(listed: str) -> list[frozenset[str]]:
    return [senses_of(line) for line in listed.strip().splitlines()]
