"""What a sentence needs from the rest of an answer, and what it gives, as tags that must match."""

from functools import cache

from assistant.lang.en.anaphora import Leaning
from assistant.lang.en.speech import SPEAKS
from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from assistant.lang.words import stem, stems
from assistant.models.lexicon import word_ids
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.selection.definites import SUMMING_UP, UNTOLD

TOPICAL_FROM = 0.6  # of the articles use the noun, so all of them mean the same thing by it


def follows(row: int) -> str:
    return f"after {row}"


def needs(candidates: Candidates, row: int, leaning: Leaning) -> frozenset[str]:
    """The user needs no introduction to what they named, or to the subject of what they saw."""
    if candidates.scores.is_narrow:  # whoever asks knows the subject, and wants the answer first
        return frozenset([follows(_antecedent(candidates, row))] if leaning.on_previous else [])
    pool, asked = candidates.pool, candidates.scores.asked
    story, article = _scopes(pool, row)
    tags = {story + name for name in leaning.names if not asked.issuperset(stems(name))}
    for noun in leaning.nouns - {UNTOLD}:
        if noun in asked and pool.is_one_event:
            continue
        if not _is_topical(pool, noun):
            tags.add(article + noun)
        elif candidates.goal.repeats or not candidates.seen.facts:
            tags.add(story + noun)
    if leaning.on_previous or UNTOLD in leaning.nouns:
        tags.add(follows(_antecedent(candidates, row)))
    return frozenset(tags)


def gives(pool: Pool, row: int, words: frozenset[str]) -> frozenset[str]:
    return frozenset([follows(row), *(scope + w for scope in _scopes(pool, row) for w in words)])


def _antecedent(candidates: Candidates, row: int) -> int:
    """The sentence before; or the one before that, past a repeat that brings in nobody else."""
    pool, seen, repeats = candidates.pool, candidates.seen, candidates.goal.repeats
    if repeats or pool.position[row] < 2 or not seen.judge(row - 1).verdict.is_known:
        return row - 1
    between, earlier = pool.sentences[row - 1].text, pool.sentences[row - 2].text
    names = [word.strip(",.") for word in between.split() if word[0].isupper()]
    brings_nobody = all(name in earlier or name.lower() in ENGLISH_STOP_WORDS for name in names)
    return row - 2 if brings_nobody and not SPEAKS.search(between) else row - 1


@cache
def _summing_up_stems() -> frozenset[str]:
    return frozenset(map(stem, SUMMING_UP))


def _scopes(pool: Pool, row: int) -> tuple[str, str]:
    return f"story {pool.document(row).filing.story}: ", f"{pool.article[row]}: "


def _is_topical(pool: Pool, noun: str) -> bool:
    uses = pool.document_frequency[pool.words.find(word_ids([noun]))].sum()
    is_common = bool(uses >= TOPICAL_FROM * len(pool.documents))
    return is_common and pool.is_one_event and noun not in _summing_up_stems()
