"""Score the reading of prose on held-out labels: what each threshold catches, and what it costs."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from assistant.models import prose
from assistant.summarizer.leaning import DEBRIS_FROM, ON_PREVIOUS_FROM, REFERS_FROM
from assistant.summarizer.selection.anaphora import DANGLES_FROM
from assistant.summarizer.selection.redundancy import REPEATS_FROM
from bench.data import options
from bench.labels.drafts import Draft, drafts, graded_openings
from bench.train.editing import fit, of_openings, of_repeats

FOLDS = 5


def report(name: str, found: Sequence[tuple[float, bool]], least: float) -> None:
    chances, right = (np.array(column) for column in zip(*found, strict=True))
    right = right.astype(bool)
    caught, lost = ((chances[side] >= least).mean() for side in (right, ~right))
    counts, area = f"{right.sum()} of {len(right)}", roc_auc_score(right, chances)
    print(f"| {name} | {counts} | {area:.2f} | {caught:.0%} | {lost:.0%} |")


def report_lines(held_out: Sequence[Draft]) -> None:
    debris, previous, refers, dangles = [], [], [], []
    for draft in held_out:
        for at, line in enumerate(draft.lines):
            reading, kinds = prose.read(line.text), {lean[2] for lean in line.leans}
            debris.append((reading.debris, line.kind == "debris"))
            if line.kind == "debris":
                continue
            previous.append((reading.leaning[:, 1].max(), "previous" in kinds))
            if "previous" not in kinds:
                refers.append((1 - reading.leaning[:, 0].min(), bool(kinds)))
                chance = refers[-1][0] >= REFERS_FROM and prose.dangles(draft.before(at), line.text)
                dangles.append((chance, any(lean[3] for lean in line.leans)))
    report("Is debris", debris, DEBRIS_FROM)
    report("Leans on the sentence before it", previous, ON_PREVIOUS_FROM)
    report("Takes a name or a thing as told", refers, REFERS_FROM)
    report("Dangles after the lines above", dangles, DANGLES_FROM)


def report_repeats(data: Path, held_out: Sequence[Draft]) -> None:
    network = fit(of_repeats(drafts(data, held_out=False)))
    found = [
        (expit(network(one.features)[0, 0]), one.targets[0, 0]) for one in of_repeats(held_out)
    ]
    report("Repeats a line above", found, REPEATS_FROM)


def report_openings(data: Path) -> None:
    stories, chosen = list(of_openings(graded_openings(data))), []
    for fold in range(FOLDS):
        network = fit(one for at, one in enumerate(stories) if at % FOLDS != fold)
        chosen += [one.targets[network(one.features).argmax(), 0] for one in stories[fold::FOLDS]]
    by_words = [one.targets[one.features[:, 0].argmax(), 0] for one in stories]
    best = [one.targets.max() for one in stories]
    for name, grades in (("by words", by_words), ("once read", chosen), ("at best", best)):
        good, wrong = (np.mean(np.array(grades) == grade) for grade in (1, 0))
        print(f"Of {len(grades)} openings chosen {name}, {good:.0%} are good and {wrong:.0%} wrong")


def main() -> None:
    data = options(__doc__).parse_args().data
    held_out = list(drafts(data, held_out=True))
    print(
        "| A sentence | Labelled so | AUC | Caught | Others taken for it |\n|---|---|---|---|---|"
    )
    report_lines(held_out)
    report_repeats(data, held_out)
    report_openings(data)


if __name__ == "__main__":
    main()
