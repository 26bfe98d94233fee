"""ROUGE of the product's own pipeline, beside its baselines, and what each part adds."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from statistics import mean
from unittest.mock import patch

import numpy as np

from assistant.answers import Method, Request
from assistant.compression import shorten
from assistant.models.lexicon import meanings
from assistant.models.loading import Models
from assistant.summarizer.pipeline import compose
from assistant.summarizer.pool.sentences import Pool, oldest_first
from assistant.summarizer.salience.model import SalienceModel
from bench.data import options
from bench.peers import sumy_summary
from bench.rouge import rouge
from bench.topics import TRAINING_SETS, Task, read_tasks
from bench.train.salience import document, fit, fit_without

System = Callable[[Task], str]

FOLDS = 4
models = cache(Models.load)


def tidings(task: Task, model: SalienceModel | None = None, method: Method = Method.DEFAULT) -> str:
    request = Request(task.title, task.narrative, words=task.words, method=method)
    documents, read = ([document(a) for a in batch] for batch in (task.articles, task.read))
    return compose(documents, request, models(), read=read, salience_model=model).text


def lead(task: Task) -> str:
    """The start of the newest article, or of the last if they are undated."""
    documents = [document(article) for article in task.articles]
    newest = oldest_first(documents)[-1] if task.articles[-1].date else documents[-1]
    return " ".join(sentence.text for sentence in newest.sentences if sentence.prose)


def lexrank(task: Task) -> str:
    return sumy_summary("lex-rank", [article.text for article in task.articles], task.words)


def by_topic(data: Path) -> System:
    """Each training topic is answered by weights fitted on three quarters of all the others."""
    tasks = [task for name in TRAINING_SETS for task in read_tasks(data, name)]
    fold = {topic: at % FOLDS for at, topic in enumerate(dict.fromkeys(t.topic for t in tasks))}
    model = cache(lambda out: fit([task for task in tasks if fold[task.topic] != out]))
    return lambda task: tidings(task, model(fold[task.topic]))


def batches(data: Path, name: str) -> Iterator[tuple[str, list[Task]]]:
    tasks = sorted(read_tasks(data, name), key=lambda task: task.batch)
    for batch, own in groupby(tasks, lambda task: task.batch):
        yield f"{name} {batch}", list(own)


def score(system: System, tasks: Sequence[Task]) -> dict:
    summaries = [system(task) for task in tasks]
    return rouge(summaries, [task.references for task in tasks], tasks[0].words)


def compare(data: Path, names: Sequence[str]) -> None:
    print("| Set | System | ROUGE-2 | ROUGE-SU4 |\n|---|---|---|---|")
    cross_validated = by_topic(data)
    for name in names:
        systems: dict[str, System] = {"lead": lead, "sumy LexRank": lexrank}
        systems["paper"] = partial(tidings, method=Method.PAPER)
        if name in TRAINING_SETS:
            systems["default, set left out"] = partial(tidings, model=fit_without(data, name))
            systems["default, topic left out"] = cross_validated
        else:
            systems["default"] = tidings
        for label, tasks in batches(data, name):
            for title, system in systems.items():
                found = score(system, tasks)
                print(
                    f"| {label} | {title} | {found['ROUGE-2']} | {found['ROUGE-SU4']} |", flush=True
                )


def ablate(data: Path) -> None:
    """Each part is taken out of both the fit and the answer. The encoder's edges replace others."""

    def one_cluster(edges: np.ndarray, inflation: float) -> np.ndarray:
        return np.zeros(len(edges), np.intp)

    def no_meanings(ids: np.ndarray) -> np.ndarray:
        return 0 * meanings(ids)

    def by_meaning(pool: Pool, rows: np.ndarray) -> np.ndarray:
        vectors = models().encoder.encode([pool.sentences[row].text for row in rows])
        return (vectors @ vectors.T).clip(0) ** 2

    def uncut(text: str, *_: object) -> list:
        return shorten(text, None, frozenset())

    parts: dict[str, AbstractContextManager] = {
        "nothing": nullcontext(),
        "MCL": patch("assistant.summarizer.subtopics.clusters.markov_clusters", one_cluster),
        "lexical edges": patch("assistant.summarizer.subtopics.graph.cosines", by_meaning),
        "the query": patch("assistant.summarizer.query.matching.subject_terms", lambda *_: ()),
        "word vectors": patch("assistant.summarizer.pool.sentences.meanings", no_meanings),
        "compression": patch("assistant.summarizer.selection.wordings.shorten", uncut),
    }
    sets = [tasks for name in TRAINING_SETS for _, tasks in batches(data, name)]
    print("| Without | ROUGE-2 | ROUGE-SU4 |\n|---|---|---|")
    for part, removed in parts.items():
        document.cache_clear()
        with removed:
            system = by_topic(data)
            scores = [score(system, tasks) for tasks in sets]
        means = (mean(found[kind].mean for found in scores) for kind in ("ROUGE-2", "ROUGE-SU4"))
        print("| {} | {:.4f} | {:.4f} |".format(part, *means), flush=True)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("sets", nargs="*", default=["tac2008", *TRAINING_SETS])
    parser.add_argument("--ablation", action="store_true")
    args = parser.parse_args()
    if args.ablation:
        ablate(args.data)
    else:
        compare(args.data, args.sets)


if __name__ == "__main__":
    main()
