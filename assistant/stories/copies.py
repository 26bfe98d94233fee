"""Each sentence's purpose in its story, and the originals of the sentences that are copies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from assistant.answers import Fact
from assistant.articles import Document, Purpose, Sentence
from assistant.novelty import Knowledge, Verdict
from assistant.stories.purposes import own_purposes

COMPARED_SENTENCES = 300  # of each article
LIKELY_FROM, SURE_FROM = 0.5, 0.9  # chance that a sentence reads as a repeat


@dataclass(frozen=True, slots=True)
class Original:
    article: str
    sentence: Sentence


@dataclass(frozen=True, slots=True)
class Label:
    purpose: Purpose
    original: Original | None = None
    adds: bool = False  # to its original: some minor detail, or a figure, which makes it new


def label(document: Document, earlier: Sequence[Document]) -> list[Label]:
    """One for each sentence. `earlier` are the story's articles before it, oldest first."""
    story = [*(source for source in earlier if source.language == document.language), document]

    @cache
    def known_before(article: int) -> Knowledge:
        facts = (
            replace(Fact.of(source, sentence), key=f"{at} {number}")
            for at, source in enumerate(story[:article])
            for number, sentence in enumerate(source.sentences[:COMPARED_SENTENCES])
            if sentence.prose
        )
        return Knowledge(facts, document.language)

    @cache
    def terms_before(article: int) -> frozenset[str]:
        return frozenset(t for source in story[:article] for s in source.sentences for t in s.terms)

    def as_copy(article: int, sentence: Sentence) -> Label | None:
        judgement = known_before(article).judge(Fact.of(story[article], sentence))
        verdict, fact = judgement.verdict, judgement.fact or judgement.nearest
        adds = verdict is Verdict.RETOLD or judgement.adds_figure
        # The test errs towards news, since it decides what is hidden. A label hides nothing.
        has_new_words = not sentence.terms <= terms_before(article)
        is_likely = judgement.redundancy > (SURE_FROM if has_new_words else LIKELY_FROM)
        repeats = verdict in (Verdict.REPEATED, Verdict.RETOLD)
        repeats |= verdict is Verdict.NEW and is_likely and not adds
        if not (fact and (adds or repeats)):
            return None
        at, number = map(int, fact.key.split())
        told = story[at].sentences[number]
        further = as_copy(at, told)
        original = further.original if further else Original(story[at].filing.id, told)
        return Label(Purpose.REPEATED if repeats else Purpose.NEW, original, adds)

    labels = [Label(purpose) for purpose in own_purposes(document)]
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
