"""Each sentence's purpose in its story, and the originals of the sentences that are copies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from assistant.answers import Fact
from assistant.articles import Document, Purpose, Sentence
from assistant.novelty import Knowledge, Verdict
from assistant.stories.purposes import history, likelihoods, own_purposes

COMPARED_SENTENCES = 300  # of each article
PERHAPS_NEW, HARDLY_HISTORY = 0.15, 0.1


@dataclass(frozen=True, slots=True)
class Original:
    article: str
    sentence: Sentence


@dataclass(frozen=True, slots=True)
class Label:
    purpose: Purpose
    original: Original | None = None
    adds: bool = False  # a copy, but with a figure or some minor detail of its own


def label(document: Document, earlier: Sequence[Document]) -> list[Label]:
    """One for each sentence. `earlier` are the story's articles before it, oldest first."""
    story = [*(source for source in earlier if source.language == document.language), document]

    @cache
    def known_before(article: int) -> Knowledge:
        # Among equals the last one learned is the nearest, and that should be the oldest.
        facts = (
            replace(Fact.of(source, sentence), key=f"{at} {number}")
            for at, source in reversed(list(enumerate(story[:article])))
            for number, sentence in enumerate(source.sentences[:COMPARED_SENTENCES])
            if sentence.prose
        )
        return Knowledge(facts, document.language)

    def as_copy(article: int, sentence: Sentence) -> Label | None:
        judgement = known_before(article).judge(Fact.of(story[article], sentence))
        adds = judgement.verdict is Verdict.RETOLD or judgement.adds_figure
        if not (judgement.fact and (adds or judgement.verdict is Verdict.REPEATED)):
            return None
        at, number = map(int, judgement.fact.key.split())
        told = story[at].sentences[number]
        further = as_copy(at, told)
        original = further.original if further else Original(story[at].filing.id, told)
        return Label(Purpose.REPEATED, original, adds)

    labels = [Label(purpose) for purpose in _purposes(document, follows_up=bool(earlier))]
    for at, sentence in enumerate(document.sentences[:COMPARED_SENTENCES]):
        if sentence.prose:
            labels[at] = as_copy(len(story) - 1, sentence) or labels[at]
    return labels


def paragraph_originals(document: Document, labels: Sequence[Label]) -> dict[int, Original]:
    """A paragraph is a copy if half of its sentences are; its original holds that of the first."""
    sizes = Counter(sentence.paragraph for sentence in document.sentences)
    originals: dict[int, list[Original]] = {}
    for sentence, own in zip(document.sentences, labels, strict=True):
        if own.original:
            originals.setdefault(sentence.paragraph, []).append(own.original)
    return {at: found[0] for at, found in originals.items() if 2 * len(found) >= sizes[at]}


def _purposes(document: Document, follows_up: bool) -> list[Purpose]:
    """Circumstances that no earlier report gave are what a follow-up has to add."""
    fresh = (likelihoods(document)[:, 0] > PERHAPS_NEW) & (history(document) < HARDLY_HISTORY)
    return [
        Purpose.NEW if follows_up and is_fresh and purpose is Purpose.BACKGROUND else purpose
        for purpose, is_fresh in zip(own_purposes(document), fresh, strict=True)
    ]
