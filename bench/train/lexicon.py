"""Make the tables of how rare each English word is in news, and of what it means."""

import json
import math
from collections import Counter
from pathlib import Path

import numpy as np

from assistant.lang.words import stem, words
from assistant.models.encoder import TOKENIZER_FILE, Encoder, locate
from assistant.models.lexicon import Table, save_table, word_ids
from bench.data import options, read_jsonl
from bench.topics import TRAINING_SETS, read_tasks

DIMENSIONS = 96
FEWEST_STORIES = 3


def stories(data: Path) -> list[str]:
    """One article of each batch, so that no topic's own words pass for common ones."""
    texts = [
        " ".join(sentence["text"] for sentence in article["sentences"])
        for article in read_jsonl(data / "roles" / "newsdiscourse-train.jsonl")
    ]
    for name in TRAINING_SETS:
        texts += [task.articles[0].text for task in read_tasks(data, name)]
    return texts


def as_table(rows: dict[str, np.ndarray], default: np.ndarray) -> Table:
    ids, first = np.unique(word_ids(rows), return_index=True)
    values = np.array(list(rows.values()))[first]
    return Table(np.append(ids, -1), np.vstack([values, default]).astype(np.float32))


def main() -> None:
    texts = stories(options(__doc__).parse_args().data)
    uses = Counter(word for text in texts for word in sorted(set(words(text))))
    spread = Counter(root for text in texts for root in sorted({stem(w) for w in words(text)}))
    rarity = {
        root: np.array([1 - math.log(count) / math.log(len(texts))])
        for root, count in spread.items()
        if count > 1
    }
    save_table("word_rarities", as_table(rarity, np.ones(1)))

    pieces = json.loads(locate(TOKENIZER_FILE, None).read_bytes())["model"]["vocab"]
    vocabulary = [word for word, count in uses.most_common() if count >= FEWEST_STORIES]
    vocabulary += [piece for piece in pieces if piece.isascii() and piece.isalpha()]
    spelling: dict[str, str] = {}
    for word in vocabulary:
        spelling.setdefault(stem(word), word)
    vectors = Encoder().encode(list(spelling.values()))
    vectors -= vectors.mean(axis=0)
    vectors = vectors @ np.linalg.svd(vectors, full_matrices=False)[2][:DIMENSIONS].T
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    meanings = dict(zip(spelling, vectors, strict=True))
    save_table("word_meanings", as_table(meanings, np.zeros(DIMENSIONS)))


if __name__ == "__main__":
    main()
