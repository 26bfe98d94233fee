"""Measure the novelty test and the paper's 70% rule on pairs that neither was fitted on."""

import re
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from zlib import crc32

from assistant.answers import Fact
from assistant.lang.numbers import number_words
from assistant.lang.words import stems, terms
from assistant.novelty import Knowledge, Verdict
from assistant.summarizer.paper import is_duplicate
from bench.data import options, read_jsonl

SETS = ("mrpc-train", "sts-news", "union-news")
NEVER_FITTED = "vitaminc-sample"
WORD = re.compile(r"\w+(?:[.,]\d+)*")


@dataclass(frozen=True)
class Pair:
    seen: str
    candidate: str
    repeated: bool


def read_pairs(data: Path, name: str, held_out: bool) -> list[Pair]:
    """Union's own test split is held out, and of the others half, by a hash of the text."""
    rows, pairs = read_jsonl(data / "pairs" / f"{name}.jsonl"), []
    written = {word for row in rows for word in WORD.findall(f"{row['seen']} {row['candidate']}")}
    for row in rows:
        pair = Pair(row["seen"], row["candidate"], row["label"] == "repeated")
        odd = crc32(min(pair.seen, pair.candidate).encode()) % 2 == 1
        is_test = row["split"] == "test" if "split" in row else odd or name == NEVER_FITTED
        if is_test == held_out and not (pair.repeated and adds_figure_or_name(pair, written)):
            pairs.append(pair)
    return pairs


def adds_figure_or_name(pair: Pair, written: set[str]) -> bool:
    """By spelling alone, so that the test being measured has no say in its rows.

    The first word, or one in a headline, is a name if it is never `written` in lower case.
    """
    words = WORD.findall(pair.candidate)
    capitals = [word for word in words if word[0].isupper()]
    unsure = words if len(capitals) > 0.6 * len(words) else words[:1]
    names = [word for word in capitals if word not in unsure or word.lower() not in written]
    return not (
        set(terms(" ".join(names))) <= set(stems(pair.seen))
        and _numbers(pair.candidate) <= _numbers(pair.seen)
    )


def _numbers(text: str) -> set[str]:
    spelled = {word: f"{value:g}" for word, value in number_words("en").items() if value > 1}
    found = (spelled.get(word, word.replace(",", "")) for word in WORD.findall(text.lower()))
    return {word for word in found if word[0].isdigit()}


def hidden(pairs: list[Pair]) -> list[bool]:
    judged = (Knowledge([Fact(p.seen)]).judge(Fact(p.candidate)) for p in pairs)
    return [judgement.verdict in (Verdict.REPEATED, Verdict.RETOLD) for judgement in judged]


def score(pairs: list[Pair], hides: list[bool]) -> tuple[float, float]:
    """Balanced accuracy, and the share of new facts that is hidden."""
    caught = mean(hid for pair, hid in zip(pairs, hides, strict=True) if pair.repeated)
    lost = mean(hid for pair, hid in zip(pairs, hides, strict=True) if not pair.repeated)
    return (caught + 1 - lost) / 2, lost


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--fitted", action="store_true", help="use the rows that were fitted on")
    arguments = parser.parse_args()
    print("| Set | Pairs | 70% rule | hides | Tidings | hides |\n" + "|---" * 6 + "|")
    rows = []
    for name in SETS if arguments.fitted else (*SETS, NEVER_FITTED):
        pairs = read_pairs(arguments.data, name, held_out=not arguments.fitted)
        paper = [is_duplicate(set(terms(p.candidate)), set(terms(p.seen))) for p in pairs]
        rows.append((*score(pairs, paper), *score(pairs, hidden(pairs))))
        print(_line(name, len(pairs), rows[-1]))
    means = tuple(map(mean, zip(*rows[: len(SETS)], strict=True)))
    print(_line("mean of the first three", "", means))


def _line(name: str, count: int | str, row: tuple[float, ...]) -> str:
    return "| {} | {} | {:.3f} | {:.1%} | {:.3f} | {:.1%} |".format(name, count, *row)


if __name__ == "__main__":
    main()
