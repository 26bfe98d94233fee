"""Fit the salience of words and word pairs, from people's summaries of the training sets."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from zlib import crc32

import numpy as np

from assistant.answers import Request
from assistant.articles import Article, Document, Filing
from assistant.lang.documents import analyze
from assistant.lang.words import stems
from assistant.models.lexicon import Ids, Table, pair_ids, save_table, word_ids
from assistant.models.network import WEIGHTS, Floats
from assistant.summarizer.pool.sentences import pool_sentences
from assistant.summarizer.query.matching import match_query
from assistant.summarizer.salience.features import Features
from assistant.summarizer.salience.model import SalienceModel, chances
from assistant.summarizer.salience.scoring import Scores, sentence_salience
from assistant.summarizer.subtopics.clusters import find_subtopics
from assistant.summarizer.subtopics.graph import sentence_graph
from assistant.summarizer.weighing import pair_features
from bench.data import options
from bench.topics import TRAINING_SETS, Task, read_tasks
from bench.train.fitting import Examples, fit_network

SEED = 7
FOLDS = 5
FEWEST_TOPICS = 4


@dataclass(frozen=True)
class Lesson:
    task: Task
    features: Features
    weight: float

    def examples(self, features: Floats, targets: list[Floats]) -> Examples:
        # Longer summaries hold more of everything, which says nothing of what matters.
        offset = float(np.log(self.task.words / 100))
        return Examples(features, np.stack(targets, axis=1), self.weight, offset)


@cache
def document(article: Article) -> Document:
    return analyze(article, Filing(str(crc32(article.text.encode()))))


def lessons(task: Task, chance: random.Random) -> Iterator[Lesson]:
    """The task as it is, and as users bring theirs: fewer articles, no titles, dates or query."""
    articles = task.articles
    if chance.random() < 0.6:
        articles = tuple(
            chance.sample(articles, chance.choice([1, 2, 3, 5, min(8, len(articles))]))
        )
    if chance.random() < 0.5:
        articles = tuple(replace(article, title="", date=None) for article in articles)
    title = chance.choice(["", task.title, task.title])
    varied = replace(task, articles=articles, title=title, narrative="")
    for version, weight in ((task, 1.0), (varied, 0.5)):
        if pool := pool_sentences([document(article) for article in version.articles]):
            query = match_query(Request(version.title, version.narrative), pool)
            read = [document(article) for article in version.read]
            yield Lesson(task, Features(pool, query, read), weight)


@cache
def concepts_of(text: str) -> Ids:
    ids = word_ids(stems(text))
    return np.unique(np.concatenate([ids, pair_ids(ids[:-1], ids[1:])]))


def share_holding(texts: Sequence[str], ids: Ids) -> Floats:
    return np.mean([np.isin(ids, concepts_of(text)) for text in texts], axis=0, dtype=np.float32)


def openings(references: Sequence[str]) -> list[str]:
    return [document(Article(text)).sentences[0].text for text in references]


def count_priors(tasks: Sequence[Task], fold: dict[str, int]) -> list[Table]:
    """A table without each fold's topics, so that no lesson sees its own answer; then the whole."""
    ids, used, expected, folds = [], [], [], []
    for task in tasks:
        offered = np.concatenate([concepts_of(article.text) for article in task.articles])
        own, articles = np.unique(offered, return_counts=True)
        held = share_holding(task.references, own)
        groups = articles * 2 + (own >= 2**31)  # as widely used, and also a word or also a pair
        expected.append((np.bincount(groups, held) / np.bincount(groups).clip(1))[groups])
        ids.append(own), used.append(held), folds.append(np.full(len(own), fold[task.topic]))
    known, at = np.unique(np.concatenate(ids), return_inverse=True)
    tables = []
    for left_out in range(FOLDS + 1):
        counted = np.concatenate(folds) != left_out
        seen, due = (np.bincount(at, np.concatenate(x) * counted) for x in (used, expected))
        common = np.bincount(at, counted) >= FEWEST_TOPICS
        rows = np.stack([np.log((seen + 0.7) / (due + 0.7)), np.log1p(due) / 3], axis=1)[common]
        rows = np.vstack([rows, [0, 0]]).astype(np.float32)
        tables.append(Table(np.append(known[common], -1), rows))
    return tables


def plain_scores(features: Features, word_salience: Floats) -> Scores:
    """Every sentence is as relevant as any other, and none was seen."""
    salience = sentence_salience(features.pool, word_salience)
    ones = np.ones_like(salience)
    return Scores(features, word_salience, False, frozenset(), salience, ones, ones, ones > 0)


def fit(tasks: Sequence[Task]) -> SalienceModel:
    chance = random.Random(SEED)
    fold = {topic: at % FOLDS for at, topic in enumerate(Counter(task.topic for task in tasks))}
    priors = count_priors(tasks, fold)
    course = [lesson for task in tasks for lesson in lessons(task, chance)]

    word_examples = []
    for lesson in course:
        references, ids = lesson.task.references, lesson.features.pool.words.ids
        targets = [share_holding(texts, ids) for texts in (references, openings(references))]
        features = lesson.features.of_words(priors[fold[lesson.task.topic]])
        word_examples.append(lesson.examples(features, targets))
    words = fit_network(word_examples, SEED)
    pair_examples = []
    for lesson, taught in zip(course, word_examples, strict=True):
        pool = lesson.features.pool
        scores = plain_scores(lesson.features, chances(words, taught.features)[0])
        subtopics = find_subtopics(sentence_graph(pool, scores, lesson.task.words))
        wanted, features = pair_features(pool, scores, subtopics, priors[fold[lesson.task.topic]])
        held = share_holding(lesson.task.references, pool.pairs.ids[wanted])
        pair_examples.append(lesson.examples(features, [held]))
    return SalienceModel(words, fit_network(pair_examples, SEED), priors[-1])


def fit_without(data: Path, left_out: str = "") -> SalienceModel:
    return fit([t for name in TRAINING_SETS if name != left_out for t in read_tasks(data, name)])


def main() -> None:
    model = fit_without(options(__doc__).parse_args().data)
    model.words.save(WEIGHTS / "word_salience.npz")
    model.pairs.save(WEIGHTS / "pair_salience.npz")
    save_table("ngram_priors", model.priors)


if __name__ == "__main__":
    main()
