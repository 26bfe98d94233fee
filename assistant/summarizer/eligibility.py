"""Whether a sentence may be shown to this reader at all, and whether it is out of date."""

import numpy as np

from assistant.answers import Intent
from assistant.models.encoder import Encoder
from assistant.novelty.knowledge import Knowledge, Verdict
from assistant.summarizer.context import is_aside, lacks_speaker
from assistant.summarizer.field import Field
from assistant.summarizer.question_kinds import FIGURE
from assistant.summarizer.seen import ALREADY_KNOWN
from assistant.text.languages import ENGLISH

LATER_VERSION_FROM = 0.25  # cosine
LATER_VERSIONS_JUDGED = 4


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
    return wants_detail or seen.presses(row) or not seen.echoes(row)


def later_version(field: Field, row: int, encoder: Encoder) -> int | None:
    """The latest sentence that updates this one's figure."""
    pool = field.pool
    later = pool.times[pool.article] > pool.times[pool.article[row]]
    has_figure = FIGURE.search(pool.sentences[row].text)
    if field.request.intent == Intent.TIMELINE or not (has_figure and later.any()):
        return None
    similarity = pool.similarity(row) * later
    nearest = np.argsort(-similarity, kind="stable")[:LATER_VERSIONS_JUDGED]
    earlier = Knowledge([pool.fact(row)], encoder, pool.document(row).language)
    for other in sorted(nearest[similarity[nearest] >= LATER_VERSION_FROM].tolist(), reverse=True):
        may_change = earlier.may_change(pool.sentences[other])
        if may_change and earlier.judge(pool.fact(other)).verdict == Verdict.UPDATE:
            return int(other)
    return None
