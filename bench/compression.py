"""Score the cuts: against people's (cross-validated), and against the annotators' trees."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from assistant.compression.cuts import safe_cuts
from assistant.compression.likelihood import likelihoods
from assistant.compression.paper import dropped_phrases
from assistant.compression.spans import text_of
from assistant.lang.languages import ENGLISH
from assistant.models.parser import Parser
from bench.data import options
from bench.train.compression import Example, fit, read_examples
from bench.treebanks import read_trees

FOLDS = 10
THRESHOLDS = (0.0, 0.35, 0.4, 0.45, 0.5)

Scored = list[tuple[range, float]]


def held_out_likelihoods(examples: Sequence[Example]) -> list[Scored]:
    """From models that saw no sentence of the example's article."""
    articles = sorted({example.article for example in examples})
    fold = {article: place % FOLDS for place, article in enumerate(articles)}
    models = [fit([one for one in examples if fold[one.article] != out]) for out in range(FOLDS)]
    return [
        [
            (cut.span, likelihood)
            for cut, likelihood in zip(
                one.cuts, likelihoods(one.tree, one.cuts, models[fold[one.article]]), strict=True
            )
        ]
        for one in examples
    ]


def agreement(examples: Sequence[Example], cuts: Sequence[Sequence[range]]) -> str:
    total = made = shared = 0
    for example, spans in zip(examples, cuts, strict=True):
        words = {index for span in spans for index in example.words(span)}
        total += len(example.words(range(len(example.tree.words))))
        made += len(words)
        shared += len(words & example.dropped)
    return f"{made / total:5.1%} of words cut, {shared / made:.1%} of them cut by people too"


def report_people(data: Path) -> None:
    examples = read_examples(data)
    scored = held_out_likelihoods(examples)
    print("paper's rules   ", agreement(examples, [dropped_phrases(one.tree) for one in examples]))
    for least in THRESHOLDS:
        cuts = [[span for span, likelihood in one if likelihood >= least] for one in scored]
        print(f"likelihood {least:.2f}+", agreement(examples, cuts))


def report_trees(treebank: Path) -> None:
    parser, made, allowed = Parser(), Counter(), Counter()
    for gold in read_trees(treebank):
        if ours := parser.parse([gold.text])[0]:
            right = {text_of(gold, cut.span) for cut in safe_cuts(gold, ENGLISH)}
            for cut in safe_cuts(ours, ENGLISH):
                made[cut.kind] += 1
                allowed[cut.kind] += text_of(ours, cut.span) in right
    share = allowed.total() / made.total()
    print(f"{treebank.stem}: the gold tree allows {share:.1%} of {made.total()} cuts")
    for kind, count in made.most_common():
        print(f"  {kind.name.lower():16}{allowed[kind]:4} of {count}")


def main() -> None:
    command = options(__doc__)
    command.add_argument("--treebank", default="pud-test")
    args = command.parse_args()
    report_people(args.data)
    report_trees(args.data / "treebanks" / f"{args.treebank}.conllu")


if __name__ == "__main__":
    main()
