"""The pair model on the held-out tenth of our labels, at thresholds around the shipped ones."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from statistics import mean
from types import ModuleType
from unittest.mock import patch

from assistant.answers import Fact
from assistant.facts import record, states
from assistant.facts.mentions import same_quantity
from assistant.models.pair_model import Head, chances
from assistant.novelty import Knowledge, entailment
from bench import labels
from bench.data import options
from bench.labels.stories import Figure, Story, near_changes, real_series, stories, written_series

Outcome = tuple[bool, bool]  # whether it is so, and whether it was found to be


def left_out(pairs: Iterable[labels.Pair]) -> Iterator[Outcome]:
    for pair in pairs:
        told = Knowledge(map(Fact, pair.seen)).tells(Fact(pair.candidate))
        yield pair.label in ("same", "retells"), not told.verdict.is_news


def in_stories(told: Sequence[Story]) -> Iterator[labels.Pair]:
    """Each sentence after all those before it."""
    for story in told:
        for at, text in list(enumerate(story.sentences))[1:]:
            yield labels.Pair(tuple(story.sentences[:at]), text, story.repeats.get(at, ["new"])[0])


def changed_near(pairs: Sequence[tuple[str, str, str]]) -> Iterator[Outcome]:
    for first, second, label in pairs:
        earlier = record.Record([Fact(first)], "en")
        yield label != "neither", any(earlier.state_changes(earlier.read(Fact(second))))


def changed_in_writing() -> Iterator[Outcome]:
    for (_, known), *candidates in labels.families("changes", held_out=True):
        earlier = record.Record([Fact(known)], "en")
        for letter, text in candidates:
            yield letter in "FXD", any(earlier.state_changes(earlier.read(Fact(text))))


def linked(told: Iterable[list[list[Figure]]]) -> Iterator[Outcome]:
    """For each two figures of one unit and different values, whether they are of one series."""
    for story in told:
        series_of = {figure: at for at, one in enumerate(story) for figure in one}
        whole = record.Record(map(Fact, dict.fromkeys(text for text, _ in series_of)), "en")
        known = {
            m: at
            for m in whole.mentions
            if (at := series_of.get((m.fact.text, m.figure.span))) is not None
        }
        for one, other in combinations(known, 2):
            differs = one.figure.amount != other.figure.amount and one.fact != other.fact
            if differs and one.is_comparable(other):
                is_near = one.likeness(other) >= record.LIKELY_FROM
                yield (
                    known[one] == known[other],
                    is_near and same_quantity(one, other) >= record.LINKED_FROM,
                )


def answered(questions: Sequence[labels.Question], threshold: float) -> tuple[float, float]:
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


def table(
    title: str, module: ModuleType, name: str, measure: Callable[[], Iterable[Outcome]]
) -> None:
    for step in (-0.1, 0, 0.05):
        with patch.object(module, name, value := getattr(module, name) + step):
            outcomes = list(measure())
        found, wrongly = (mean(f for so, f in outcomes if so is side) for side in (True, False))
        right = mean([so for so, is_found in outcomes if is_found] or [0])
        print(f"| {title} | {name} {value:.2f} | {found:.1%} | {wrongly:.1%} | {right:.1%} |")


def main() -> None:
    data: Path = options(__doc__).parse_args().data
    told, real = list(stories(data, held_out=True)), list(labels.real_pairs(data, held_out=True))
    near = list(near_changes(data, held_out=True))
    print(
        "| Rows | Threshold | Found | Found wrongly | Finds that are right |\n" + "|---" * 5 + "|"
    )
    table("Repeats in stories", entailment, "PUT_OFF_FROM", lambda: left_out(in_stories(told)))
    table("Repeats, real pairs", entailment, "PUT_OFF_FROM", lambda: left_out(real))
    table(
        "Repeats, written", entailment, "PUT_OFF_FROM", lambda: left_out(labels.written_pairs(True))
    )
    table("Changes, real", states, "CHANGES_FROM", lambda: changed_near(near))
    table("Changes, written", states, "CHANGES_FROM", changed_in_writing)
    table("Series in stories", record, "LINKED_FROM", lambda: linked(real_series(data, True)))
    table("Series, written", record, "LINKED_FROM", lambda: linked(written_series(True)))
    questions = list(labels.questions(data, held_out=True))
    print("\n| Chance | Answered first | Declined |\n|---|---|---|")
    for value in (0.1, 0.3, 0.5):
        print("| {:.2f} | {:.1%} | {:.1%} |".format(value, *answered(questions, value)))


if __name__ == "__main__":
    main()
