"""Topics, each with articles that suit it and articles that do not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from assistant.library import OPENING_CHARACTERS
from assistant.models.encoder import Encoder
from assistant.retrieval.judging import head_of
from bench.data import read_jsonl
from bench.labels import FOLDER, families, is_held_out
from bench.labels.headlines import articles

# A text's length must say nothing of its label, so some of both kinds are given only in part.
TITLE_ALONE, LEAD_ALONE = 0.1, 0.3
UNRELATED_BELOW = 0.2  # cosine


@dataclass(frozen=True)
class Judgement:
    topic: str
    head: str
    suits: bool


def real(data: Path, held_out: bool, chance: Random) -> Iterator[Judgement]:
    for row in read_jsonl(FOLDER / "subjects.jsonl"):
        article = articles(data)[row["article"]]
        head = head_of(article.title, article.text[:OPENING_CHARACTERS])
        for topic in (*row["suits"], *row["others"]):
            if is_held_out(topic.lower()) == held_out:
                text = article.title if article.title and chance.random() < TITLE_ALONE else head
                yield Judgement(topic, text, topic in row["suits"])


def unrelated(
    judgements: Sequence[Judgement], encoder: Encoder, chance: Random
) -> Iterator[Judgement]:
    """Or a topic that mostly suits its articles, as "M&A" does, would seem to suit any."""
    topics = [one.topic for one in judgements if one.suits]
    heads = chance.choices([one.head for one in judgements], k=len(topics))
    cosines = (encoder.encode(topics) * encoder.encode(heads)).sum(axis=1)
    for topic, head, cosine in zip(topics, heads, cosines, strict=True):
        if cosine < UNRELATED_BELOW:
            yield Judgement(topic, head, False)


def written(held_out: bool, chance: Random) -> Iterator[Judgement]:
    """Most near misses share a word with the topic, so each text's own words come as topics too."""
    items = [
        (topics.split("; "), letter == "Y", *item.split(" | "))
        for (_, topics), *rest in families("subjects", held_out)
        for letter, item in rest
    ]
    every = [topic for *_, own in items for topic in own.split("; ")]
    for topics, suits, text, own in items:
        for topic in topics:
            yield Judgement(topic, _part(text, chance), suits)
        for topic in own.split("; "):
            part = _part(text, chance)
            yield Judgement(topic, part if topic.lower() in part.lower() else text, True)
            if (other := chance.choice(every)).lower() not in text.lower():
                yield Judgement(other, _part(text, chance), False)


def _part(text: str, chance: Random) -> str:
    title, _, lead = text.partition(". ")
    shares = TITLE_ALONE, LEAD_ALONE, 1 - TITLE_ALONE - LEAD_ALONE
    return chance.choices((title, lead or text, text), shares)[0]
