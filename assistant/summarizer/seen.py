"""What the user already knows of the pool."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from assistant.answers import Fact
from assistant.articles import Document
from assistant.lang.languages import ENGLISH
from assistant.lang.words import stems, terms
from assistant.models.encoder import Encoder
from assistant.models.lexicon import Ids, pair_ids, word_ids
from assistant.novelty import ALIKE_FROM, Judgement, Knowledge, Verdict, similarity
from assistant.summarizer.frozen import derived
from assistant.summarizer.pool.arrays import Mask
from assistant.summarizer.pool.sentences import Pool

RECENT_FACTS = 60


@dataclass(frozen=True)
class Seen:
    pool: Pool
    shown: Sequence[Fact]
    read: Sequence[Document]
    encoder: Encoder
    _judged: dict[tuple[int, str], Judgement] = field(default_factory=dict)

    @derived
    def facts(self) -> list[Fact]:
        return [*self.shown, *(Fact.of(d, s) for d in self.read for s in d.sentences if s.prose)]

    @derived
    def verbatim(self) -> dict[int, Fact]:
        """The rows that were themselves shown or read, whole or cut, and the latest showing."""
        by_article = {(f.article, f.original or f.text): f for f in self.facts}
        by_story = {(f.story, f.original or f.text): f for f in self.facts}
        filings, found = [document.filing for document in self.pool.documents], {}
        for row, at in enumerate(self.pool.article.tolist() if self.facts else ()):
            filing, text = filings[at], self.pool.sentences[row].text
            fact = by_article.get((filing.id, text)) or by_story.get((filing.story, text))
            if fact and not self._is_put_back(row, fact):
                found[row] = fact
        return found

    @derived
    def rows(self) -> Mask:
        rows = np.zeros(len(self.pool), bool)
        rows[list(self.verbatim)] = True
        return rows

    def judge(self, row: int, cut: str = "") -> Judgement:
        """Of the sentence, or of the words `cut` from it."""
        if not self.facts:
            return Judgement(Verdict.NEW)
        key = (row, cut or self.pool.sentences[row].text)
        if key not in self._judged:
            self._judged[key] = self._knowledge.judge(self.pool.fact(row, cut))
        return self._judged[key]

    def judged_rows(self) -> frozenset[int]:
        return frozenset(row for row, text in self._judged if text == self.pool.sentences[row].text)

    def may_change(self, row: int) -> bool:
        return self._knowledge.may_change(self.pool.sentences[row])

    def is_development(self, row: int, cut: str = "") -> bool:
        """Whether it changes a known fact, or puts a figure on one."""
        judgement = self.judge(row, cut)
        return judgement.fact is not None and not judgement.verdict.is_known

    def is_put_off(self, row: int) -> bool:
        """Whether it waits for "more", as one that mostly retells."""
        retells = bool(self.facts) and self._knowledge.echoes(self.pool.fact(row))
        return retells or self.was_passed_over(row)

    def was_passed_over(self, row: int) -> bool:
        """Whether it tells mostly what was shown instead of it, when its article was there too."""
        sentence, added = self.pool.sentences[row], self.pool.document(row).filing.time_added
        return self.pool.language == ENGLISH and any(
            similarity((sentence.text, fact.text), (sentence.terms, known), self.encoder)
            >= ALIKE_FROM
            for fact, known in self._recent_terms
            if added and fact.seen and added < fact.seen
        )

    def unseen_terms(self, row: int, fact: Fact) -> frozenset[str]:
        return self.pool.sentences[row].terms.difference(terms(fact.text, self.pool.language))

    def concepts(self) -> tuple[Ids, Ids]:
        """The words and the pairs that answers have shown."""
        ids = word_ids(root for fact in self.shown for root in stems(fact.text, self.pool.language))
        return ids, pair_ids(ids[:-1], ids[1:])

    @derived
    def _knowledge(self) -> Knowledge:
        return Knowledge(self.facts, self.encoder, self.pool.language)

    @derived
    def _recent_terms(self) -> list[tuple[Fact, frozenset[str]]]:
        recent = self.shown[-RECENT_FACTS:]
        return [(fact, frozenset(terms(fact.text, self.pool.language))) for fact in recent]

    def _is_put_back(self, row: int, known: Fact) -> bool:
        """Whether a revision restores it, after the user was told of one that changed it."""
        filing = self.pool.document(row).filing
        skipped_version = filing.revises and known.article not in (filing.id, filing.revises)
        return bool(skipped_version) and self.judge(row).verdict is Verdict.UPDATE
