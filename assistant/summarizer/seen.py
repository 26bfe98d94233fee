"""What the user already knows of the pool."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from assistant.answers import Fact
from assistant.articles import Document
from assistant.lang.numbers import is_number
from assistant.lang.words import stems, terms
from assistant.models.lexicon import Ids, pair_ids, word_ids
from assistant.novelty import Judgement, Knowledge, Verdict
from assistant.summarizer.frozen import derived
from assistant.summarizer.pool.arrays import Mask
from assistant.summarizer.pool.sentences import Pool


@dataclass(frozen=True)
class Seen:
    pool: Pool
    shown: Sequence[Fact]
    read: Sequence[Document]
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

    def redundancy(self, row: int) -> float:
        return self._knowledge.tells(self.pool.fact(row)).redundancy if self.facts else 0.0

    def is_development(self, row: int) -> bool:
        return self._knowledge.development(self.pool.fact(row)).is_development

    def closeness(self, row: int) -> float:
        return self._knowledge.closeness(self.pool.fact(row))

    def amounts(self, rows: Iterable[int]) -> set[float]:
        return self._knowledge.amounts(map(self.pool.fact, rows))

    def has_news_left(self, row: int) -> bool:
        """Of a sentence that was shown: whether a cut took a fact that the user still lacks."""
        cut = self.unseen_terms(row, self.verbatim[row])
        # One word, such as a weekday, is no reason to show all the rest again.
        is_enough = len(cut) > 1 or any(is_number(term, self.pool.language) for term in cut)
        return is_enough and self.judge(row).verdict.is_news

    def unseen_terms(self, row: int, fact: Fact) -> frozenset[str]:
        return self.pool.sentences[row].terms.difference(terms(fact.text, self.pool.language))

    def concepts(self) -> tuple[Ids, Ids]:
        """The words and the pairs that answers have shown."""
        ids = word_ids(root for fact in self.shown for root in stems(fact.text, self.pool.language))
        return ids, pair_ids(ids[:-1], ids[1:])

    @derived
    def _knowledge(self) -> Knowledge:
        return Knowledge(self.facts, self.pool.language)

    def _is_put_back(self, row: int, known: Fact) -> bool:
        """Whether a revision restores it, after the user was told of one that changed it."""
        filing = self.pool.document(row).filing
        skipped_version = filing.revises and known.article not in (filing.id, filing.revises)
        return bool(skipped_version) and self.judge(row).verdict is Verdict.UPDATE
