"""One word in the place of another. Vectors put "gold" as near to "silver" as to any synonym."""

from functools import cache
from itertools import pairwise

from assistant.lang.en.speech import ATTRIBUTIONS
from assistant.lang.languages import ENGLISH
from assistant.lang.lists import word_set
from assistant.models.lexicon import meanings, word_ids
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
# Either will do where all else is the same, though each has other senses too.
INTERCHANGEABLE = """
    beat defeat
    hit strike
    name appoint
    cut lower reduce
    fire dismiss
    keep kept leave hold
    home house
    create establish
    believe think
    tariff duty
    power electricity
    fund asset
    win capture
    known called
    comment response
    come came arrive
    record best
"""
LONGEST_TAIL = 2  # terms that may follow, as in "…, a study found"
SAME_WORD = 0.7  # the cosine of two spellings or forms
RESPELT_FROM = 6  # letters; the stemmer cuts "stabilization" shorter than "stabilisation"
# To drop one of these from before a word is to say more.
RESERVATIONS = word_set("""
    suspected possible probable presumed provisional preliminary tentative interim acting deputy
    vice semi suspended nearly almost
""")


def contrasts(claim: Claim, known: Claim) -> bool:
    own, theirs = claim.terms - known.terms, known.terms - claim.terms
    return claim.language == ENGLISH and any(
        own & line and theirs & line for line in _lines(CONTRASTS)
    )


def drops_reservation(claim: Claim, known: Claim) -> bool:
    """As "a case of measles" does after "a suspected case"."""
    return RESERVATIONS.isdisjoint(token.word for token in claim.tokens) and any(
        token.word in RESERVATIONS and following.term in claim.terms
        for token, following in pairwise(known.tokens)
    )


def swaps_word(claim: Claim, known: Claim) -> bool:
    """Whether it is the known sentence but for one word, which someone then changed on purpose.

    Headlines are so terse that two outlets come as close as that by chance.
    """
    if claim.text[-1:].isalnum() or not (pair := _swapped_pair(claim, known)):
        return False
    is_named = any(pair[1] in name.terms for name in known.names)  # "Acme", then "the company"
    return not is_named and not _are_interchangeable(*pair)


def swaps_synonym(claim: Claim, known: Claim) -> bool:
    """Whether its only word of its own stands for a known one."""
    pair = _swapped_pair(claim, known)
    return (
        pair is not None and claim.terms - known.terms == {pair[0]} and _are_interchangeable(*pair)
    )


def _swapped_pair(claim: Claim, known: Claim) -> tuple[str, str] | None:
    """The new term and the old, if the two sentences differ in just one place."""
    own, theirs = _skeleton(claim), _skeleton(known)
    if claim.language != ENGLISH or not 0 <= len(own) - len(theirs) <= LONGEST_TAIL:
        return None
    pairs = [(new, old) for new, old in zip(own, theirs, strict=False) if new != old]
    return pairs[0] if len(pairs) == 1 and len(theirs) > 1 else None


def _are_interchangeable(new: str, old: str) -> bool:
    vectors = meanings(word_ids([new, old]))
    is_listed = any({new, old} <= line for line in _lines(INTERCHANGEABLE))
    shorter, longer = sorted((new, old), key=len)
    is_respelt = len(shorter) >= RESPELT_FROM and shorter in (longer[:-1], longer[:-2])
    return is_listed or is_respelt or bool(vectors[0] @ vectors[1] >= SAME_WORD)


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
