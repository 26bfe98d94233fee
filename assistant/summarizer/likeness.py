"""How much two English sentences read like one, whatever detail each has of its own.

Looser than the novelty test, so it only ever puts a sentence off until later.
"""

from assistant.models.encoder import Encoder

ALIKE_FROM = 0.83
FEWEST_SHARED = 0.12  # of the shorter one's terms; with fewer, neither is embedded
SHARED_WEIGHT = 0.4


def likeness(
    texts: tuple[str, str], terms: tuple[frozenset[str], frozenset[str]], encoder: Encoder
) -> float:
    shared = len(terms[0] & terms[1]) / max(1, min(map(len, terms)))
    if shared < FEWEST_SHARED:
        return 0.0
    first, second = encoder.encode(texts)
    return float(first @ second) + SHARED_WEIGHT * shared
