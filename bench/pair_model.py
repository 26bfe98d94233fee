"""The pair model on the held-out tenth of our labels, at thresholds around the shipped ones."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from unittest.mock import patch

from assistant.answers import Fact
from assistant.models.pair_model import Head, chances
from assistant.novelty import Knowledge, Verdict, entailment
from bench import labels
from bench.data import options

STEPS = (-0.1, 0, 0.01)


def left_out(pairs: Sequence[labels.Pair], *verdicts: Verdict) -> tuple[float, float]:
    """The share of the repeats that get one of the verdicts, and that of the news."""
    counts = Counter(
        (
            pair.label in ("same", "retells"),
            Knowledge(map(Fact, pair.seen)).judge(Fact(pair.candidate)).verdict in verdicts,
        )
        for pair in pairs
    )
    repeats, news = (counts[k, True] / (counts[k, True] + counts[k, False]) for k in (True, False))
    return repeats, news


def answering(questions: Sequence[labels.Question], threshold: float) -> tuple[float, float]:
    """The share answered by the best sentence, and that of the unanswerable ones declined."""
    right, declined = [], []
    for asked in questions:
        texts = asked.answers + asked.others
        chance, best = max((chances(Head.ANSWER, asked.text, text)[0], text) for text in texts)
        if asked.answers:
            right.append(chance >= threshold and best in asked.answers)
        else:
            declined.append(chance < threshold)
    return mean(right), mean(declined)


def novelty_table(data: Path) -> None:
    real = [pair for name in ("pairs", "pairs-2") for pair in labels.real_pairs(data, True, name)]
    sets = real, [p for name in ("written", "written-2") for p in labels.written_pairs(True, name)]
    print("| Threshold | Real: repeats | news | Written: repeats | news |\n" + "|---" * 5 + "|")
    for name, verdicts in (
        ("HIDDEN_FROM", [Verdict.REPEATED]),
        ("NEARLY_FROM", [Verdict.REPEATED, Verdict.RETOLD]),
        ("TERSE_FROM", [Verdict.REPEATED, Verdict.RETOLD]),
        ("PUT_OFF_FROM", [Verdict.REPEATED, Verdict.RETOLD]),
    ):
        for value in (getattr(entailment, name) + step for step in STEPS):
            with patch.object(entailment, name, value):
                shares = [share for pairs in sets for share in left_out(pairs, *verdicts)]
            print(f"| {name} {value:.2f} |", *(f"{share:.1%} |" for share in shares))


def main() -> None:
    data = options(__doc__).parse_args().data
    novelty_table(data)
    questions = list(labels.questions(data, held_out=True))
    print("\n| Chance | Answered first | Declined |\n|---|---|---|")
    for value in (0.1, 0.3, 0.5):
        print("| {:.2f} | {:.1%} | {:.1%} |".format(value, *answering(questions, value)))


if __name__ == "__main__":
    main()
