"""Each sentence's purpose in its story, and the originals of the sentences that are copies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.answers import Fact
from assistant.articles import Document, Purpose, Sentence
from assistant.models.encoder import Encoder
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
    adds: bool = False  # a copy, but with a figure, a name or a phrase of its own


def label(document: Document, earlier: Sequence[Document], encoder: Encoder) -> list[Label]:
    """One for each sentence. `earlier` are the story's articles before it, oldest first."""
    sources = [
        (source, sentence)
        for source in earlier
        for sentence in source.sentences[:COMPARED_SENTENCES]
        if sentence.prose and source.language == document.language
    ]
    facts = [replace(Fact.of(*source), key=str(at)) for at, source in enumerate(sources)]
    # Among equals the last one learned is the nearest, and that should be the oldest.
    knowledge = Knowledge(reversed(facts), encoder, document.language)
    labels = [Label(purpose) for purpose in _purposes(document, follows_up=bool(earlier))]
    for at, sentence in enumerate(document.sentences[:COMPARED_SENTENCES]):
        if not sentence.prose:
            continue
        fact = Fact.of(document, sentence)
        judgement = knowledge.judge(fact)
        told = knowledge.retold(fact) if judgement.verdict is Verdict.NEW else []
        if judgement.verdict is Verdict.REPEATED and judgement.fact:
            told = [judgement.fact, *knowledge.retold(fact)]
        if told:
            source, original = sources[min(int(known.key) for known in told)]
            adds = judgement.verdict is Verdict.NEW
            labels[at] = Label(Purpose.REPEATED, Original(source.filing.id, original), adds)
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
