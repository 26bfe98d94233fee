"""Measure the labels new, background and other against NewsDiscourse's annotators."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from assistant.articles import Article, Document, Filing, Purpose, Sentence
from assistant.lang.cleaning import tidy
from assistant.lang.datelines import read_dateline
from assistant.lang.prose import is_prose
from assistant.lang.words import stems, terms
from assistant.stories.purposes import PURPOSES, likelihoods
from bench.data import options, read_jsonl

HISTORICAL = "Distant_Historical"
NO_ROLE = "NA"  # captions, credits and the like


@dataclass(frozen=True)
class Labelled:
    document: Document
    roles: list[str]


def purpose_of(role: str) -> int:
    """As a column of `likelihoods`."""
    if role.startswith("Main"):
        return PURPOSES.index(Purpose.NEW)
    if role.startswith("Cause") or role == HISTORICAL:
        return PURPOSES.index(Purpose.BACKGROUND)
    return PURPOSES.index(Purpose.OTHER)


def read_labelled(data: Path, part: str) -> list[Labelled]:
    """With the annotators' own sentences, since the labels belong to those."""
    labelled = []
    for row in read_jsonl(data / "roles" / f"newsdiscourse-{part}.jsonl"):
        sentences = tuple(_sentence(s["text"], number) for number, s in enumerate(row["sentences"]))
        document = Document(Article("", row["title"], row["date"]), Filing(""), "en", "", sentences)
        labelled.append(Labelled(document, [s["label"] for s in row["sentences"]]))
    return labelled


def _sentence(source: str, number: int) -> Sentence:
    dateline = read_dateline(source, 0)
    text = tidy(source[dateline.end :] if dateline else source) or "."
    words = tuple(stems(text)) or (".",)
    return Sentence(0, 0, text, words, frozenset(terms(text)), number, is_prose(text, "en"))


def main() -> None:
    labelled = read_labelled(options(__doc__).parse_args().data, "test")
    roles = np.array([role for article in labelled for role in article.roles])
    truth = np.array([purpose_of(role) for role in roles])
    found = np.vstack([likelihoods(article.document) for article in labelled]).argmax(axis=1)
    for name, rows in (("all sentences", roles != ""), ("those with a role", roles != NO_ROLE)):
        scores = f1_score(truth[rows], found[rows], average=None)
        each = ", ".join(f"{p} {score:.3f}" for p, score in zip(PURPOSES, scores, strict=True))
        print(f"{name} ({rows.sum()}): macro-F1 {scores.mean():.3f} ({each})")


if __name__ == "__main__":
    main()
