"""Examples from whole stories, where whatever is not labelled is known to be unrelated."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from assistant.facts.claims import read_claim
from assistant.facts.coverage import Coverage
from assistant.lang.languages import ENGLISH
from assistant.models.pair_model import Head
from bench.labels import families
from bench.labels.stories import Story, near_changes, stories
from bench.train.pair.fitting import Example

CHANGES_A_STORY, NEWS_A_STORY = 8, 10
NEWS, NEITHER = ("new", "conflicts"), ("neither",)
BACKWARDS = {"follows": "precedes", "precedes": "follows"}
# What each letter of a written family means to the two heads.
LETTERS = {
    "F": (NEWS, "follows"),
    "X": (NEWS, "reverses"),
    "D": (NEWS, "denies"),
    "N": (("new",), "neither"),
    "S": (("same",), "neither"),
    "R": (("retells",), "neither"),
}


def examples(data: Path, chance: random.Random) -> Iterator[Example]:
    for story in stories(data, held_out=False):
        claims = [read_claim(text, ENGLISH) for text in story.sentences]
        coverage = list(map(Coverage(claims).of, claims))
        yield from _repeats(story, coverage, chance)
        yield from _changes(story, coverage, chance)
    for first, second, how in near_changes(data, held_out=False):
        yield from _both_ways(first, second, how, how != "neither" or chance.random() < 0.3)
    for (_, known), *candidates in families("changes", held_out=False):
        for letter, text in candidates:
            novelty, change = LETTERS[letter]
            yield Example(Head.NOVELTY, known, text, novelty)
            yield from _both_ways(known, text, change, chance.random() < 0.5)


def _repeats(story: Story, coverage: list[np.ndarray], chance: random.Random) -> Iterator[Example]:
    """Each repeat with its tellers, and the news that earlier sentences cover best."""
    texts = story.sentences
    for at, (label, tellers) in story.repeats.items():
        yield Example(Head.NOVELTY, " ".join(texts[t] for t in tellers), texts[at], (label,))
    news = [at for at in range(1, len(texts)) if at not in story.repeats]
    news.sort(key=lambda at: -coverage[at][:at].sum(axis=1).max() - 0.3 * chance.random())
    for at in news[:NEWS_A_STORY]:
        earlier = coverage[at][:at]
        best = earlier.sum(axis=1).argmax()
        other = np.maximum(earlier, earlier[best]).sum(axis=1).argmax()
        premise = dict.fromkeys([best, other][: chance.choice((1, 2))])
        yield Example(Head.NOVELTY, " ".join(texts[t] for t in premise), texts[at], NEWS)
        if len(premise) == 1 and _is_unrelated(story, best, at):
            yield Example(Head.CHANGE, texts[best], texts[at], NEITHER)


def _changes(story: Story, coverage: list[np.ndarray], chance: random.Random) -> Iterator[Example]:
    """The labelled ones, and as many of the nearest other pairs of the same sentences."""
    texts, changes = story.sentences, list(story.changes.items())
    for (old, new), how in chance.sample(changes, min(len(changes), CHANGES_A_STORY)):
        yield from _both_ways(texts[old], texts[new], how, True)
        own = chance.choice((old, new))
        others = [at for at in range(len(texts)) if at != own and _is_unrelated(story, own, at)]
        others.sort(key=lambda at: -coverage[own][at].sum() - 0.3 * chance.random())
        for other in others[:2]:
            yield Example(Head.CHANGE, *chance.sample([texts[own], texts[other]], 2), NEITHER)
    for at, (_, tellers) in story.repeats.items():
        if len(tellers) == 1 and _is_unrelated(story, tellers[0], at):
            yield Example(Head.CHANGE, texts[tellers[0]], texts[at], NEITHER)


def _is_unrelated(story: Story, one: int, other: int) -> bool:
    """Nor are their retellings, one of which a label may have missed."""

    def tellings(at: int) -> set[int]:
        later = (copy for copy, (_, tellers) in story.repeats.items() if at in tellers)
        return {at, *later, *story.repeats.get(at, ("", []))[1]}

    pairs = [(a, b) for a in tellings(one) for b in tellings(other)]
    return not any(pair in story.changes or pair[::-1] in story.changes for pair in pairs)


def _both_ways(old: str, new: str, how: str, backwards_too: bool) -> Iterator[Example]:
    yield Example(Head.CHANGE, old, new, (how,))
    if backwards_too:
        yield Example(Head.CHANGE, new, old, (BACKWARDS.get(how, how),))
