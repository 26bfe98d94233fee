"""Two sentences compared with each other alone."""

from assistant.answers import Fact
from assistant.lang.languages import ENGLISH
from assistant.models.encoder import Encoder
from assistant.novelty.additions import adds_detail
from assistant.novelty.claims import read_claim
from assistant.novelty.developments import fulfils
from assistant.novelty.paraphrase import is_restatement
from assistant.novelty.statements import Statement

ALIKE_FROM = 0.83  # similarity
FEWEST_SHARED = 0.12  # of the shorter one's terms; with fewer, neither is embedded
SHARED_WEIGHT = 0.4


def same_claim(text: str, other: str, language: str = ENGLISH) -> bool:
    """Whether a source that has the `other` sentence bears out `text`, judged by words alone."""
    own, theirs = (Statement(Fact(one), read_claim(one, language)) for one in (text, other))
    return text == other or (
        is_restatement(own.claim, [theirs.claim])
        and not own.times_beyond(theirs)
        and not adds_detail(own, [theirs])
    )


def is_outcome(text: str, plan: str, language: str) -> bool:
    return fulfils(read_claim(text, language), read_claim(plan, language))


def share_figure(text: str, other: str, language: str) -> bool:
    own, theirs = (
        {(f.value, f.outcome or f.unit) for f in read_claim(one, language).figures}
        for one in (text, other)
    )
    return not own.isdisjoint(theirs)


def similarity(
    texts: tuple[str, str], terms: tuple[frozenset[str], frozenset[str]], encoder: Encoder
) -> float:
    """How much two English sentences read like one, whatever detail each has of its own.

    Looser than the novelty test, so it must only ever put a sentence off until later.
    """
    shared = len(terms[0] & terms[1]) / max(1, min(map(len, terms)))
    if shared < FEWEST_SHARED:
        return 0.0
    first, second = encoder.encode(texts)
    return float(first @ second) + SHARED_WEIGHT * shared
