"""What the reader already knows of the pool."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from assistant.answers import Fact
from assistant.articles import Document, Sentence
from assistant.lang.languages import ENGLISH
from assistant.lang.words import stems, terms
from assistant.models.encoder import Encoder
from assistant.models.lexicon import Ids, pair_ids, word_ids
from assistant.novelty import Judgement, Knowledge, Verdict
from assistant.summarizer.likeness import ALIKE_FROM, likeness
from assistant.summarizer.pool import Pool
from assistant.summarizer.profile import Mask

ALREADY_KNOWN = (Verdict.REPEATED, Verdict.SUPERSEDED)
CHANGES = (Verdict.UPDATE, Verdict.DISAGREEMENT)
RECENT_FACTS = 60


class Seen:
    def __init__(
        self, pool: Pool, shown: Sequence[Fact], read: Sequence[Document], encoder: Encoder
    ) -> None:
        self._pool, self._language = pool, pool.documents[-1].language
        self._encoder = encoder
        self.shown, self.read = shown, read
        self.facts = [*shown, *(Fact.of(d, s) for d in read for s in d.sentences if s.prose)]
        self._knowledge = Knowledge(self.facts, encoder, self._language)
        self._judged: dict[tuple[int, str], Judgement] = {}
        self.verbatim = self._find_verbatim()

    def judge(self, row: int, text: str = "") -> Judgement:
        """Of the sentence, or of `text` cut from it."""
        if not self.facts:
            return Judgement(Verdict.NEW)
        fact = self._pool.fact(row, text)
        if (row, fact.text) not in self._judged:
            self._judged[row, fact.text] = self._knowledge.judge(fact)
        return self._judged[row, fact.text]

    def presses(self, row: int, text: str = "") -> bool:
        """Whether it changes a known fact, or puts a figure on one."""
        judgement = self.judge(row, text)
        return judgement.fact is not None and judgement.verdict not in ALREADY_KNOWN

    def echoes(self, row: int) -> bool:
        return bool(self.facts) and self._knowledge.echoes(self._pool.fact(row))

    def was_passed_over(self, row: int) -> bool:
        """Whether it tells mostly what was shown instead of it, when its article was there too."""
        pool = self._pool
        sentence, arrived = pool.sentences[row], pool.document(row).filing.time_added
        return self._language == ENGLISH and any(
            likeness((sentence.text, fact.text), (sentence.terms, known), self._encoder)
            >= ALIKE_FROM
            for fact, known in self._shown_terms
            if arrived and fact.seen and arrived < fact.seen
        )

    @cached_property
    def _shown_terms(self) -> list[tuple[Fact, frozenset[str]]]:
        recent = self.shown[-RECENT_FACTS:]
        return [(fact, frozenset(terms(fact.text, self._language))) for fact in recent]

    def was_judged(self, row: int) -> bool:
        return (row, self._pool.sentences[row].text) in self._judged

    def may_change(self, sentence: Sentence) -> bool:
        return bool(self.facts) and self._knowledge.may_change(sentence)

    def unseen_terms(self, row: int, fact: Fact) -> frozenset[str]:
        return self._pool.sentences[row].terms.difference(terms(fact.text, self._language))

    def concepts(self) -> tuple[Ids, Ids]:
        """The words and the pairs that answers have shown."""
        ids = word_ids(root for fact in self.shown for root in stems(fact.text, self._language))
        return ids, pair_ids(ids[:-1], ids[1:])

    def _find_verbatim(self) -> dict[int, Fact]:
        """The rows that were themselves shown or read, whole or cut, and the latest showing."""
        if not self.facts:
            return {}
        pool = self._pool
        by_article = {(f.article, f.original or f.text): f for f in self.facts}
        by_story = {(f.story, f.original or f.text): f for f in self.facts}
        filings = [document.filing for document in pool.documents]
        found = {}
        for row, (at, sentence) in enumerate(
            zip(pool.article.tolist(), pool.sentences, strict=True)
        ):
            filing = filings[at]
            fact = by_article.get((filing.id, sentence.text))
            fact = fact or by_story.get((filing.story, sentence.text))
            if fact and not self._is_put_back(row, fact):
                found[row] = fact
        return found

    def _is_put_back(self, row: int, known: Fact) -> bool:
        """Whether a revision restores it, after the reader was told of one that changed it."""
        filing = self._pool.document(row).filing
        skipped_version = filing.revises and known.article not in (filing.id, filing.revises)
        return bool(skipped_version) and self.judge(row).verdict is Verdict.UPDATE

    def open_rows(self) -> Mask:
        rows = np.ones(len(self._pool), bool)
        rows[list(self.verbatim)] = False
        return rows
