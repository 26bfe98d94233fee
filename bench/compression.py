"""Score the cuts: against our labels, cross-validated, and against the cuts that people made."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
from scipy.special import expit

from assistant.compression import shorten, shorten_as_paper
from assistant.compression.spans import DETAILS
from assistant.compression.variants import MOST_RISK
from assistant.models.parser import Parser
from bench.data import options, read_jsonl
from bench.labels.drafts import drafts
from bench.train.compression import fit, labelled_cuts

FOLDS = 5
THRESHOLDS = (0.03, 0.05, MOST_RISK, 0.14, 0.2)
DETOKENIZING = (
    (r"(^| )`+ ", r"\1“"),
    (r"(?<!s) '+(?= |$)", "”"),
    (r"(“[^”]*?) '(?= |$)", r"\1”"),
    (r" (?=[,.;:?!)%”](?:[ ”]|$)|'|n't)", ""),
    (r"([($£]) ", r"\1"),
    (r"-{2,}", "—"),
)


def report_labels(data: Path) -> None:
    cuts = list(labelled_cuts(drafts(data, held_out=True)))
    features, fold = np.array([c.features for c in cuts]), np.array([c.draft % FOLDS for c in cuts])
    risks = np.zeros(len(cuts))
    for out in range(FOLDS):
        network = fit([cut for cut in cuts if cut.draft % FOLDS != out])
        risks[fold == out] = expit(network(features[fold == out]))[:, 0]
    verdicts = np.array([cut.verdict for cut in cuts])
    kinds = {"By rule": np.array([cut.cut.kind not in DETAILS for cut in cuts])}
    print("| Cuts | Number | Lose the news | Break |\n|---|---|---|---|")
    for name, chosen in (kinds | {f"Risk to {most}": risks <= most for most in THRESHOLDS}).items():
        loses, breaks = ((verdicts[chosen] == verdict).mean() for verdict in ("loses", "breaks"))
        print(f"| {name} | {chosen.sum()} of {len(cuts)} | {loses:.1%} | {breaks:.1%} |")


def report_people(data: Path) -> None:
    parser, counts = Parser(), {"the shortest safe version": [], "the paper's rules": []}
    for sentence, theirs in _compressions(data):
        [tree] = parser.parse([sentence])
        safe = (one.text for one in shorten(sentence, tree) if one.risk <= MOST_RISK)
        texts = min(safe, key=len), shorten_as_paper(sentence, tree, frozenset())
        for own, text in zip(counts.values(), texts, strict=True):
            cut = _dropped(sentence, text)
            own.append((len(_words(sentence)), len(cut), len(cut & _dropped(sentence, theirs))))
    for name, own in counts.items():
        total, cut, shared = np.sum(own, axis=0)
        print(f"{name}: {cut / total:.1%} of words cut, {shared / cut:.1%} of them by people too")


def _compressions(data: Path) -> Iterator[list[str]]:
    for row in read_jsonl(data / "compression" / "clarke-written.jsonl"):
        texts = [row["sentence"], row["compressions"][0]]
        for pattern, replacement in DETOKENIZING:
            texts = [re.sub(pattern, replacement, text) for text in texts]
        yield texts


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _dropped(sentence: str, compression: str) -> set[int]:
    blocks = SequenceMatcher(
        None, _words(sentence), _words(compression), False
    ).get_matching_blocks()
    kept = {start + step for start, _, size in blocks for step in range(size)}
    return set(range(len(_words(sentence)))) - kept


def main() -> None:
    data = options(__doc__).parse_args().data
    report_labels(data)
    report_people(data)


if __name__ == "__main__":
    main()
