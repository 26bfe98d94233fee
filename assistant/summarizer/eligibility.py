"""Whether a sentence may be shown to this reader at all, and whether it is out of date."""

import numpy as np

from assistant.answers import Intent
from assistant.lang.en.anaphora import is_aside, lacks_speaker
from assistant.lang.en.questions import FIGURE
from assistant.lang.languages import ENGLISH
from assistant.models.encoder import Encoder
from assistant.novelty import Knowledge, Verdict
from assistant.summarizer.field import Field
from assistant.summarizer.pool import Pool
from assistant.summarizer.profile import Mask
from assistant.summarizer.seen import ALREADY_KNOWN

VERSION_FROM = 0.25  # cosine
VERSIONS_JUDGED = 4


def is_open(field: Field, row: int) -> bool:
    """A sentence that was shown comes back only for the words that were cut from it."""
    if field.repeats or (fact := field.seen.verbatim.get(row)) is None:
        return True
    unseen = field.seen.unseen_terms(row, fact)
    return bool(unseen & field.wanted) or (field.request.intent == Intent.MORE and len(unseen) > 1)


def may_show(field: Field, row: int, lenient: bool) -> bool:
    text, quotes, seen = field.pool.sentences[row].text, field.pool.quoting[row], field.seen
    is_english = field.pool.document(row).language == ENGLISH
    if text[-1] == "?" or (is_english and lacks_speaker(text, quotes)):
        return False
    if is_english and not lenient and is_aside(text, quotes):
        return False
    if field.repeats:
        return seen.judge(row).verdict != Verdict.SUPERSEDED
    if row in seen.verbatim:
        return is_open(field, row)
    if seen.judge(row).verdict in ALREADY_KNOWN:
        return False
    wants_detail = lenient or field.narrow or field.request.intent == Intent.MORE
    return wants_detail or seen.presses(row) or not (seen.echoes(row) or seen.was_passed_over(row))


def later_version(field: Field, row: int, encoder: Encoder) -> int | None:
    """The latest sentence that updates this one's figure."""
    pool = field.pool
    later = pool.times[pool.article] > pool.times[pool.article[row]]
    if field.request.intent == Intent.TIMELINE:
        return None
    return _other_figure(pool, row, later, Verdict.UPDATE, encoder)


def rival_version(pool: Pool, row: int, encoder: Encoder) -> int | None:
    """Another article's sentence that disputes this one's figure."""
    others = pool.article != pool.article[row]
    return _other_figure(pool, row, others, Verdict.DISAGREEMENT, encoder)


def _other_figure(
    pool: Pool, row: int, among: Mask, verdict: Verdict, encoder: Encoder
) -> int | None:
    if not (among.any() and FIGURE.search(pool.sentences[row].text)):
        return None
    similarity = pool.similarity(row) * among
    nearest = np.argsort(-similarity, kind="stable")[:VERSIONS_JUDGED]
    own = Knowledge([pool.fact(row)], encoder, pool.document(row).language)
    for other in sorted(nearest[similarity[nearest] >= VERSION_FROM].tolist(), reverse=True):
        if own.may_change(pool.sentences[other]) and own.judge(pool.fact(other)).verdict == verdict:
            return int(other)
    return None
