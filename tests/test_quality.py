"""Floors at today's scores, on references that nothing was fitted on."""

import random
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import mean

import pytest

from assistant import Article, summarize
from assistant.lang.words import stems
from bench import novelty
from bench.data import read_jsonl

SEED = 7
WORDS = 60


def grouped(path):
    groups = defaultdict(list)
    for row in read_jsonl(path):
        groups[row["story"], row["date"]].append(row)
    return groups


def rouge_2(summary, references):
    """Recall, over all the references together."""
    own, *theirs = (Counter(pairwise(stems(text))) for text in (summary, *references))
    return sum((own & pairs).total() for pairs in theirs) / sum(pairs.total() for pairs in theirs)


@pytest.mark.parametrize(
    ("articles", "summaries", "events", "floor"),
    [
        ("news/allsides", "timelines/allsides-summaries", 100, 0.070),
        ("timelines/timeline17-articles", "timelines/timeline17-updates", 50, 0.053),
    ],
)
def test_summaries_hold_what_editors_wrote(shared, models, articles, summaries, events, floor):
    written, summed_up = (grouped(shared / f"data/{name}.jsonl") for name in (articles, summaries))
    days = sorted(day for day in summed_up if len(written.get(day, ())) > 1)
    scores = []
    for day in random.Random(SEED).sample(days, events):
        given = [Article(row["text"], row["title"] or "", row["date"]) for row in written[day]]
        summary = summarize(given, words=WORDS, models=models)
        scores.append(rouge_2(summary.text, [row["text"] for row in summed_up[day]]))
    assert mean(scores) >= floor


def test_repeats_are_caught_and_news_is_not_hidden(shared):
    sets = [novelty.read_pairs(shared / "data", name, held_out=True) for name in novelty.SETS]
    scores = [novelty.score(pairs, novelty.hidden(pairs)) for pairs in sets]
    accuracy, news_hidden = map(mean, zip(*scores, strict=True))
    assert accuracy >= 0.79
    assert news_hidden <= 0.06
