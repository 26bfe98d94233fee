"""Fit how likely people are to make each cut, on Clarke and Lapata's written compressions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from assistant.compression.cuts import safe_cuts
from assistant.compression.likelihood import WEIGHTS_NAME, features
from assistant.compression.spans import Cut, words_in
from assistant.lang.languages import ENGLISH
from assistant.models.network import WEIGHTS, Network
from assistant.models.parser import Parser
from assistant.models.tokens import token_spans
from assistant.models.trees import Tree
from bench.data import options, read_jsonl

REGULARITY = 0.3
DETOKENIZING = (
    (r"(^| )`+ ", r"\1“"),
    (r"(?<!s) '+(?= |$)", "”"),
    (r"(“[^”]*?) '(?= |$)", r"\1”"),
    (r" (?=[,.;:?!)%”](?:[ ”]|$)|'|n't)", ""),
    (r"([($£]) ", r"\1"),
    (r"-{2,}", "—"),
)


@dataclass(frozen=True)
class Example:
    article: str
    tree: Tree
    cuts: list[Cut]
    dropped: frozenset[int]  # the words that the annotator cut

    def words(self, span: range) -> set[int]:
        return {word.index for word in words_in(self.tree, span) if is_word(word.form)}


def is_word(token: str) -> bool:
    return any(character.isalnum() for character in token)


def as_written(tokens: str) -> str:
    for pattern, replacement in DETOKENIZING:
        tokens = re.sub(pattern, replacement, tokens)
    return tokens


def read_examples(data: Path) -> list[Example]:
    parser, examples = Parser(), []
    for row in read_jsonl(data / "compression" / "clarke-written.jsonl"):
        if tree := parser.parse([as_written(row["sentence"])])[0]:
            dropped = dropped_words(tree, as_written(row["compressions"][0]))
            article = row["id"].rpartition(".")[0]
            examples.append(Example(article, tree, safe_cuts(tree, ENGLISH), dropped))
    return examples


def dropped_words(tree: Tree, compression: str) -> frozenset[int]:
    words = [word for word in tree.words if is_word(word.form)]
    kept = [compression[start:end].lower() for start, end in token_spans(compression, ENGLISH)]
    forms = [word.form.rstrip(".") for word in words], [form.rstrip(".") for form in kept]
    blocks = SequenceMatcher(None, *forms, autojunk=False).get_matching_blocks()
    matched = {start + step for start, _, size in blocks for step in range(size)}
    return frozenset(word.index for place, word in enumerate(words) if place not in matched)


def fit(examples: Sequence[Example]) -> Network:
    """Each cut counts once, split between the shares of its words that were dropped and kept."""
    rows, shares = [], []
    for example in examples:
        for cut in example.cuts:
            if words := example.words(cut.span):
                rows.append(features(example.tree, cut))
                shares.append(len(words & example.dropped) / len(words))
    weights = [*shares, *(1 - share for share in shares)]
    model = LogisticRegression(C=REGULARITY, max_iter=1000)
    model.fit(rows + rows, np.repeat([1, 0], len(rows)), sample_weight=weights)
    return Network(((model.coef_.T.astype(np.float32), model.intercept_.astype(np.float32)),))


def main() -> None:
    args = options(__doc__).parse_args()
    fit(read_examples(args.data)).save(WEIGHTS / f"{WEIGHTS_NAME}.npz")


if __name__ == "__main__":
    main()
