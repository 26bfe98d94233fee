"""Examples from our own labels, and contrasts made by rule from the sentences that they name."""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from assistant.lang.en.calendar import WEEKDAYS
from assistant.lang.words import stem, terms
from assistant.models.lexicon import rarities, word_ids
from assistant.models.pair_model import Head
from bench import labels
from bench.train.pair.fitting import Example

CONTRASTS = 400  # of each kind
NEAR_COPIES = 1_200
NUMBER = re.compile(r"(?<= )\d{1,3}(?= [a-z])")
SOURCES = ("officials", "police", "the authorities", "a spokeswoman", "state media", "witnesses")
LOWER_CASE_WORD = re.compile(r"(?<= )[a-z]{4,}\b")
RARE_FROM = 0.45


def real_pairs(data: Path) -> Iterator[Example]:
    for pair in labels.real_pairs(data, held_out=False):
        yield Example(Head.NOVELTY, " ".join(pair.seen), pair.candidate, (pair.label,))


def written_pairs() -> Iterator[Example]:
    for pair in labels.written_pairs(held_out=False):
        yield Example(Head.NOVELTY, *pair.seen, pair.candidate, (pair.label,))
        if pair.candidate.startswith(pair.seen[0].rstrip(".")):  # it entails its own beginning
            yield Example(Head.NOVELTY, pair.candidate, *pair.seen, ("same",))


def swaps(chance: random.Random) -> Iterator[Example]:
    for same, other in labels.swaps(held_out=False):
        plainest, *rest = same
        for wording in rest[:3]:
            yield Example(Head.NOVELTY, *chance.sample([plainest, wording], 2), ("same",))
        for wording in other[:2]:
            yield Example(Head.NOVELTY, chance.choice(same), wording, ("new", "conflicts"))


def near_copies(chance: random.Random) -> Iterator[Example]:
    texts = [text for same, other in labels.swaps(held_out=False) for text in (same[0], other[0])]
    texts += sorted({pair.seen[0] for pair in labels.written_pairs(held_out=False)})
    for text, other in pairwise(chance.sample(texts, NEAR_COPIES)):
        yield Example(Head.NOVELTY, *_near_copy(text, other, chance), ("same",))
    for text in filter(NUMBER.search, texts):
        first, *rest = NUMBER.findall(text)
        value = rest[0] if rest and rest[0] != first else str(2 * int(first) + 1)
        swap = {value: first, first: value}
        changed = NUMBER.sub(lambda number, swap=swap: swap.get(number[0], number[0]), text)
        yield Example(Head.NOVELTY, text, changed, ("conflicts",))
        yield Example(Head.CHANGE, text, changed, ("neither",))  # that is a matter of series


def as_changes(examples: Sequence[Example]) -> list[Example]:
    """A repeat changes nothing, and news that does not conflict reverses nothing."""
    implied = {
        ("same",): ("neither",),
        ("retells",): ("neither",),
        ("new",): ("follows", "precedes", "denies", "neither"),
    }
    told = (e for e in examples if e.head is Head.NOVELTY and e.classes in implied)
    return [Example(Head.CHANGE, e.first, e.second, implied[e.classes]) for e in told]


def contrasts(data: Path, chance: random.Random) -> Iterator[Example]:
    articles = [(*q.answers, *q.others) for q in labels.questions(data, held_out=False)]
    for make in (_joined, _swapped):
        for sentences in chance.sample(articles, CONTRASTS):
            yield from make(chance.sample(sentences, len(sentences)), chance)


def _near_copy(text: str, other: str, chance: random.Random) -> tuple[str, str]:
    """Written contrasts share most words where they differ. Else a copy would look like news."""
    start, source, day = text.rstrip("."), chance.choice(SOURCES), chance.choice(WEEKDAYS).title()
    rounded = re.sub(
        r"(?<= )(?=\d)", chance.choice(["about ", "more than ", "some "]), text, count=1
    )
    return chance.choice(
        [
            (text, rounded),
            (text, text),
            (text, f"{start}, {source} said."),
            (text, f"{source.capitalize()} said on {day} that {text}"),
            (f"{start}, {source} said on {day}.", text),
            (f"{start} and {other}", text),
            (" ".join(chance.sample([text, other], 2)), text),
        ]
    )


def _joined(sentences: Sequence[str], chance: random.Random) -> Iterator[Example]:
    """One short clause makes news of a sentence, however much of it is known."""
    known, short = sentences[0], min(sentences[1:], key=len)
    first, second = chance.sample([known, short], 2)
    both = f"{first.rstrip('.')}{chance.choice([', and', ', while', ', as', ';'])} {second}"
    if chance.random() < 0.7:
        yield Example(Head.NOVELTY, known, both, ("new",))
    else:
        yield Example(Head.NOVELTY, " ".join(chance.sample([known, short], 2)), both, ("same",))


def _swapped(sentences: Sequence[str], chance: random.Random) -> Iterator[Example]:
    """So does one word of another meaning, in a sentence that is short enough to turn on it."""
    known, *rest = sorted(sentences[:3], key=len)
    own, others = _rare_words(known), _rare_words(" ".join(rest))
    if own and (others := [word for word in others if stem(word) not in terms(known)]):
        changed = known.replace(f" {chance.choice(own)}", f" {chance.choice(others)}", 1)
        yield Example(Head.NOVELTY, changed, known, ("new", "conflicts"))


def _rare_words(text: str) -> list[str]:
    found = LOWER_CASE_WORD.findall(text)
    idf = rarities(word_ids(map(stem, found)))
    return [word for word, rarity in zip(found, idf, strict=True) if rarity >= RARE_FROM]
