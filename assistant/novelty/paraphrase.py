"""Whether a sentence that adds no detail says only what known ones said."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from assistant.lang.languages import ENGLISH
from assistant.lang.numbers import number_words
from assistant.models.encoder import Encoder
from assistant.models.lexicon import meanings, rarities, word_ids
from assistant.models.network import Floats, load_network
from assistant.novelty.claims import Claim
from assistant.novelty.swaps import swaps_synonym, swaps_word
from assistant.novelty.tokens import Tokens, phrase, terms_of
from assistant.novelty.vocabulary import senses_of

SYNONYMOUS = 0.4  # the cosine of two words' vectors
SAME_PHRASE, AROUND = 0.75, 2  # of two phrases', each with so many words on either side
SAME_SENTENCE, SHORT = 0.89, 4  # of two sentences' of so few terms
LEAST_MARGIN = 0.3  # of a pair's cosine over the share of meaning that the candidate adds


def is_paraphrase(claim: Claim, known: Sequence[Claim], encoder: Encoder) -> bool:
    # Two words may be found in any long sentence on the subject.
    is_substantial = len(claim.keys) > 2 or len(known[0].keys) <= SHORT
    if is_substantial and is_restatement(claim, known):
        return True
    # Joined sentences offer many words, so chance likeness would pass for paraphrase.
    if claim.language != ENGLISH or len(known) > 1 or not claim.terms or not known[0].terms:
        return False
    if swaps_synonym(claim, known[0]):
        return True
    signs = word_signs(claim, known[0])
    # Vectors are costly, so first see whether close ones would be enough.
    return (
        _passes(signs, SAME_SENTENCE)
        and _passes(signs, closeness(claim, known[0], encoder))
        and not is_edit(claim, known[0], encoder)
    )


def is_restatement(claim: Claim, known: Sequence[Claim]) -> bool:
    """Whether it has no content word of its own."""
    if not number_words(claim.language):  # then its stop words may hold numbers
        return claim.words <= set(",;:()—").union(*(other.words for other in known))
    own = claim.terms - senses_of("people")
    return bool(own) and not own.difference(*(other.terms for other in known))


def is_edit(claim: Claim, known: Claim, encoder: Encoder) -> bool:
    """The known sentence word for word, but for a phrase put in or a word of another meaning."""
    if swaps_word(claim, known):
        return True
    is_swap = len(claim.terms - known.terms) == 1 and len(known.terms - claim.terms) <= 1
    if is_swap and len(claim.terms) <= SHORT:
        return closeness(claim, known, encoder) < SAME_SENTENCE
    own, theirs = claim.tokens, known.tokens
    start = _common_start(own, theirs)
    end = _common_start(own[start:][::-1], theirs[start:][::-1])
    added, removed = (terms_of(tokens[start : len(tokens) - end]) for tokens in (own, theirs))
    if not added or not removed:
        return len(added) > 1
    if max(len(added), len(removed)) > 2:
        return False
    # In the vector of a whole long sentence, one word would count for too little.
    new, old = encoder.encode(
        [phrase(one, start - AROUND, len(one) - end + AROUND) for one in (own, theirs)]
    )
    return bool(new @ old < SAME_PHRASE)


def word_signs(claim: Claim, known: Claim) -> Floats:
    """The first is the share of the claim's meaning that the known one lacks."""
    own, theirs = sorted(claim.terms), sorted(known.terms)
    alike = _alike(own, theirs)
    added, omitted = 1 - alike.max(axis=1), 1 - alike.max(axis=0)
    weights = rarities(word_ids(own)) + 0.1
    pairs, known_pairs = (set(pairwise(terms_of(one.tokens))) for one in (claim, known))
    moods, known_moods = ({q.mood for q in one.qualifiers} for one in (claim, known))
    return np.array(
        [
            added.mean(),
            added @ weights / weights.sum(),
            np.log1p(added @ weights),
            added.max(),
            np.log1p((added > 1 - SYNONYMOUS).sum()),
            len(claim.terms - known.terms) / len(own),
            omitted.mean(),
            np.log1p(omitted.sum()),
            len(pairs & known_pairs) / (len(pairs) + 1),
            np.log(len(own)),
            np.log(len(claim.tokens) / len(known.tokens)),
            np.log1p(len(claim.figures) + len(claim.names)),
            len(moods ^ known_moods),
        ],
        np.float32,
    )


def closeness(claim: Claim, known: Claim, encoder: Encoder) -> float:
    own, theirs = encoder.encode([claim.text, known.text])
    return float(own @ theirs)


def _passes(signs: Floats, cosine: float) -> bool:
    """The fitted model alone takes too many short sentences for parts of long ones."""
    score = load_network("paraphrase")(np.append(signs, np.float32(cosine)))[0]
    return bool(score > 0 and cosine - signs[0] >= LEAST_MARGIN)


def _common_start(own: Tokens, theirs: Tokens) -> int:
    differing = (at for at, (a, b) in enumerate(zip(own, theirs, strict=False)) if a.word != b.word)
    return next(differing, min(len(own), len(theirs)))


def _alike(own: list[str], theirs: list[str]) -> Floats:
    rows, columns = word_ids(own), word_ids(theirs)
    alike: Floats = np.maximum(meanings(rows) @ meanings(columns).T, rows[:, None] == columns)
    return alike
