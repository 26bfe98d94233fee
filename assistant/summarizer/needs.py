"""What a sentence needs from the rest of an answer, and what it gives, as tags that must match."""

from functools import cache

from assistant.lang.en.anaphora import SPEAKS, Leaning
from assistant.lang.languages import ENGLISH_STOP_WORDS
from assistant.lang.words import stem, stems
from assistant.models.lexicon import word_ids
from assistant.summarizer.definites import SUMMING_UP, UNTOLD
from assistant.summarizer.field import Field
from assistant.summarizer.seen import ALREADY_KNOWN

TOPICAL_FROM = 0.6  # of the articles use the noun, so all of them mean the same thing by it


def follows(row: int) -> str:
    return f"after {row}"


def needs(field: Field, row: int, leaning: Leaning) -> frozenset[str]:
    """The reader needs no introduction to what they named, or to the subject of what they saw."""
    story, article = _scopes(field, row)
    tags = {story + name for name in leaning.names if not field.asked.issuperset(stems(name))}
    for noun in leaning.nouns - {UNTOLD}:
        if noun in field.asked and field.pool.is_one_event:
            continue
        if not _is_topical(field, noun):
            tags.add(article + noun)
        elif field.repeats or not field.seen.facts:
            tags.add(story + noun)
    if leaning.on_previous or UNTOLD in leaning.nouns:
        tags.add(follows(_antecedent(field, row)))
    return frozenset(tags)


def gives(field: Field, row: int, words: frozenset[str]) -> frozenset[str]:
    return frozenset([follows(row), *(scope + w for scope in _scopes(field, row) for w in words)])


def _antecedent(field: Field, row: int) -> int:
    """The sentence before; or the one before that, past a repeat that brings in nobody else."""
    pool, seen = field.pool, field.seen
    if field.repeats or pool.position[row] < 2 or seen.judge(row - 1).verdict not in ALREADY_KNOWN:
        return row - 1
    between, earlier = pool.sentences[row - 1].text, pool.sentences[row - 2].text
    names = [word.strip(",.") for word in between.split() if word[0].isupper()]
    brings_nobody = all(name in earlier or name.lower() in ENGLISH_STOP_WORDS for name in names)
    return row - 2 if brings_nobody and not SPEAKS.search(between) else row - 1


@cache
def _summing_up_stems() -> frozenset[str]:
    return frozenset(map(stem, SUMMING_UP))


def _scopes(field: Field, row: int) -> tuple[str, str]:
    return f"story {field.pool.document(row).filing.story}: ", f"{field.pool.article[row]}: "


def _is_topical(field: Field, noun: str) -> bool:
    uses = field.pool.articles_using[field.pool.words.find(word_ids([noun]))].sum()
    is_vague = noun in _summing_up_stems()
    return (
        bool(uses >= TOPICAL_FROM * len(field.pool.documents))
        and field.pool.is_one_event
        and not is_vague
    )
