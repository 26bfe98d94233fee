"""Our Markov clustering beside Debian's `mcl` and `markov_clustering`, on real sentence graphs."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.special import comb

from assistant.articles import Filing
from assistant.lang.documents import analyze
from assistant.models.network import Floats
from assistant.summarizer.pool.sentences import pool_sentences
from assistant.summarizer.subtopics.graph import nearest_neighbours
from assistant.summarizer.subtopics.mcl import markov_clusters
from bench.data import options
from bench.timing import median_seconds, timed
from bench.topics import read_tasks


def sentence_graph(data: Path, nodes: int, topic: int = 0) -> Floats:
    tasks = read_tasks(data, "duc2006")[topic : topic + 1 + nodes // 400]
    articles = [article for task in tasks for article in task.articles]
    pool = pool_sentences([analyze(article, Filing("")) for article in articles])
    return nearest_neighbours(pool, np.arange(len(pool))[:nodes])


def debian_mcl(weights: Floats) -> tuple[np.ndarray, float]:
    """The program's clusters, and the seconds that it took."""
    with tempfile.TemporaryDirectory() as folder:
        edges = Path(folder) / "edges"
        links = zip(*np.nonzero(np.triu(weights)), strict=True)
        edges.write_text("".join(f"{a}\t{b}\t{weights[a, b]}\n" for a, b in links))
        command = ["mcl", edges, "--abc", "-I", "2", "-o", "-"]
        done, seconds = timed(subprocess.run, command, capture_output=True, text=True, check=True)
    return labelled([map(int, row.split()) for row in done.stdout.splitlines()], weights), seconds


def python_peer(weights: Floats) -> np.ndarray:
    import markov_clustering

    # It would add loops of weight 1; give it the ones that the others use.
    looped = sparse.csr_matrix(weights + np.diag(np.where(weights.any(1), weights.max(1), 1)))
    settled = markov_clustering.run_mcl(looped, loop_value=0)
    return labelled(markov_clustering.get_clusters(settled), weights)


def labelled(clusters: list, weights: Floats) -> np.ndarray:
    labels = np.arange(len(weights)) + len(clusters)
    for label, members in enumerate(clusters):
        labels[list(members)] = label
    return labels


def adjusted_rand_index(one: np.ndarray, other: np.ndarray) -> float:
    def pairs(labels: np.ndarray) -> float:
        return comb(np.unique(labels, return_counts=True)[1], 2).sum()

    expected = pairs(one) * pairs(other) / comb(len(one), 2)
    together = pairs(one * (other.max() + 1) + other)
    return (together - expected) / ((pairs(one) + pairs(other)) / 2 - expected)


def compare(data: Path) -> None:
    print("| MCL nodes | Ours | `mcl` | `markov_clustering` | Agreement with `mcl` |")
    print("|---|---|---|---|---|")
    for nodes in (250, 1000):
        rows = []
        for topic in range(10, 40, 5):
            weights = sentence_graph(data, nodes, topic)
            runs = [debian_mcl(weights) for _ in range(3)]
            ours = median_seconds(markov_clusters, [weights] * 3)
            agreement = adjusted_rand_index(markov_clusters(weights), runs[0][0])
            peer = median_seconds(python_peer, [weights] * 3)
            rows.append((ours, np.median([run[1] for run in runs]), peer, agreement))
        ours, *peers, agreement = np.mean(rows, axis=0)
        ratios = " | ".join(f"{1000 * peer:.0f} ms ({peer / ours:.1f}×)" for peer in peers)
        print(f"| {nodes} | {1000 * ours:.1f} ms | {ratios} | {agreement:.3f} |")


if __name__ == "__main__":
    compare(options(__doc__).parse_args().data)
