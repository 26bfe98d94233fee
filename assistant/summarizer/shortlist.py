"""The few sentences worth parsing: the best unseen ones, changes first, none out of date."""

import numpy as np

from assistant.answers import Intent
from assistant.engine import Models
from assistant.models.network import Floats
from assistant.novelty.knowledge import Knowledge, Verdict
from assistant.summarizer.context import is_aside, lacks_speaker
from assistant.summarizer.field import Field
from assistant.summarizer.options import is_given, needs_of, options_for
from assistant.summarizer.packing import Option
from assistant.summarizer.profile import Mask
from assistant.summarizer.question_kinds import FIGURE
from assistant.summarizer.seen import ALREADY_KNOWN
from assistant.text.languages import ENGLISH

LENGTH_POWER = 0.9
SPARE_WORDS = 130  # listed beyond the limit, so that packing has a choice
LISTED_WORTH = 0.45  # what a concept counts for once a listed sentence holds it
LEANING_WORTH = 0.6  # what a sentence counts for if it needs another before it
OPENER_BOOST = 1.1
OPENER_STILL_NEW = 0.6  # of its worth
OPENERS_TRIED = 4
CHANGE_TO_SHOWN_BOOST, CHANGE_TO_READ_BOOST = 8.0, 1.2
MOST_JUDGED = 60
MOST_SHRUNK = 0.6
LATER_VERSION_FROM = 0.25  # cosine


class Shortlist:
    """`lenient` admits sentences that do not stand alone, for when nothing else is left."""

    def __init__(self, field: Field, models: Models, lenient: bool) -> None:
        self._field, self._models, self._lenient = field, models, lenient
        self._appeal = field.appeal.copy()
        self.groups: dict[int, list[Option]] = {}
        self._fill()

    def _fill(self) -> None:
        field, rows = self._field, self._field.graph.rows
        changes = np.isin(rows, list(self._boost_changes()))
        values, lengths = field.values.copy(), field.pool.length[rows]
        standing = np.where(lengths * MOST_SHRUNK > field.request.words, 1e-3, 1.0)
        standing *= changes | (
            field.holdings @ values * self._appeal[rows] >= field.floors[rows] * lengths
        )
        standing *= [field.repeats or self._is_open(row) for row in rows.tolist()]
        if not (self._lenient or field.narrow or field.aim.lists):
            standing *= ~field.pool.strays[rows] | changes
        standing /= lengths**LENGTH_POWER
        if not (field.narrow or field.aim.lists):
            self._list_opener(standing > 0, values)
        deferred: set[int] = set()
        for _ in range(MOST_JUDGED + field.request.words // 5):
            scores = field.holdings @ values * self._appeal[rows] * standing
            if self._is_full() or scores[node := int(scores.argmax())] <= 0:
                break
            row = int(rows[node])
            if row not in deferred and self._lacks(row):
                deferred.add(row)
                standing[node] *= LEANING_WORTH
                continue
            standing[node] = 0
            for listed in self._admit(row):
                values[field.worth.concepts(listed)] *= LISTED_WORTH
                standing[field.graph.cluster == field.graph.cluster[node]] *= (
                    field.aim.same_subtopic
                )

    def _list_opener(self, eligible: Mask, values: Floats) -> None:
        """Favour the sentence that best gives the main point, to a reader who lacks it."""
        field, rows = self._field, self._field.graph.rows
        still_new = field.holdings @ values / (field.holdings @ field.worth.values)
        claims = field.prominence[rows] * eligible * (still_new > OPENER_STILL_NEW)
        for node in np.argsort(-claims, kind="stable")[:OPENERS_TRIED]:
            row = int(rows[node])
            if claims[node] > 0 and not needs_of(field, row):
                self._appeal[row] *= OPENER_BOOST
                if listed := self._admit(row):
                    values[field.worth.concepts(listed[-1])] *= LISTED_WORTH
                    return

    def _is_full(self) -> bool:
        limit = self._field.request.words
        fitting = [g for g in self.groups.values() if min(o.wording.length for o in g) <= limit]
        if self._field.request.intent == Intent.FACT:
            return len(fitting) >= 4
        return sum(group[0].wording.length for group in fitting) >= limit + min(
            SPARE_WORDS, 2 * limit
        )

    def _boost_changes(self) -> set[int]:
        """A change to what an answer said presses more than one to a detail of an article."""
        field, seen = self._field, self._field.seen
        changes = set()
        for row in () if field.repeats else field.graph.rows.tolist():
            if row in seen.verbatim or not seen.may_change(field.pool.sentences[row]):
                continue
            if seen.presses(row):
                was_shown = seen.judge(row).fact in seen.shown
                self._appeal[row] *= CHANGE_TO_SHOWN_BOOST if was_shown else CHANGE_TO_READ_BOOST
                changes.add(row)
        return changes

    def _is_open(self, row: int) -> bool:
        """A sentence that was shown comes back only for the words that were cut from it."""
        field = self._field
        if (fact := field.seen.verbatim.get(row)) is None:
            return True
        unseen = field.seen.unseen_terms(row, fact)
        return bool(unseen & field.wanted) or (
            field.request.intent == Intent.MORE and len(unseen) > 1
        )

    def _lacks(self, row: int) -> frozenset[str]:
        """What the sentence needs that no listed one gives."""
        if self._lenient or self._field.seen.presses(row):
            return frozenset()
        given = [group[0].gives for group in self.groups.values()]
        return needs_of(self._field, row).difference(*given)

    def _admit(self, row: int) -> list[int]:
        """List the sentence or its later version, and the sentence that it leans on."""
        if not self._may_show(row):
            return []
        if (later := self._later_version(row)) is not None:
            self._appeal[later] = max(self._appeal[later], self._appeal[row])
            return self._admit(later)
        rows = [row]
        if lacking := self._lacks(row):
            if (provider := self._provider(row, lacking)) is None:
                return []
            self._appeal[provider] = max(self._appeal[provider], self._appeal[row] / 2)
            rows.insert(0, provider)
        for listed in rows:
            appeal, parser = float(self._appeal[listed]), self._models.parser
            if options := options_for(self._field, listed, appeal, parser, self._lenient):
                self.groups[listed] = options
        return rows if row in self.groups else []

    def _may_show(self, row: int) -> bool:
        field = self._field
        text, quotes = field.pool.sentences[row].text, field.pool.quoting[row]
        if any(
            field.pool.sentences[listed].text == text and field.pool.share_story(listed, row)
            for listed in self.groups
        ):
            return False
        if field.pool.document(row).language == ENGLISH and (
            lacks_speaker(text, quotes) or (not self._lenient and is_aside(text, quotes))
        ):
            return False
        if field.repeats:
            return field.seen.judge(row).verdict != Verdict.SUPERSEDED
        if row in field.seen.verbatim:
            return self._is_open(row)
        if field.seen.judge(row).verdict in ALREADY_KNOWN:
            return False
        wants_detail = self._lenient or field.narrow or field.request.intent == Intent.MORE
        return wants_detail or field.seen.presses(row) or not field.seen.echoes(row)

    def _later_version(self, row: int) -> int | None:
        """The latest sentence that updates this one's figure."""
        field, pool = self._field, self._field.pool
        later = pool.times[pool.article] > pool.times[pool.article[row]]
        if field.request.intent == Intent.TIMELINE or not later.any():
            return None
        if not FIGURE.search(pool.sentences[row].text):
            return None
        similarity = pool.similarity(row) * later
        nearest = np.argsort(-similarity, kind="stable")[:4]
        earlier = Knowledge([pool.fact(row)], self._models.encoder, pool.document(row).language)
        for other in sorted(
            nearest[similarity[nearest] >= LATER_VERSION_FROM].tolist(), reverse=True
        ):
            may_change = earlier.may_change(pool.sentences[other])
            if may_change and earlier.judge(pool.fact(other)).verdict == Verdict.UPDATE:
                return int(other)
        return None

    def _provider(self, row: int, lacking: frozenset[str]) -> int | None:
        """An earlier sentence of the article that stands alone and gives what is lacking."""
        position = int(self._field.pool.position[row])
        earlier = [row - 1, *range(row - position, row - max(1, position - 3))][:position]
        for other in earlier:
            gives = is_given(self._field, other, lacking)
            if gives and not self._lacks(other) and self._may_show(other):
                return other
        return None
