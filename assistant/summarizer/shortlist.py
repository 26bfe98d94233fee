"""The few sentences worth parsing: changes, the main point, then the most unseen worth a word."""

from dataclasses import replace

import numpy as np

from assistant.answers import Intent
from assistant.lang.en.anaphora import full_names
from assistant.models.loading import Models
from assistant.summarizer.definites import A_NAME
from assistant.summarizer.eligibility import is_open, later_version, may_show, rival_version
from assistant.summarizer.field import Field
from assistant.summarizer.needs import gives, needs
from assistant.summarizer.options import options_for
from assistant.summarizer.packing import Groups
from assistant.summarizer.profile import Mask
from assistant.summarizer.wording import plain_leaning

LENGTH_POWER = 0.9
SPARE_WORDS = 130  # listed beyond the limit, so that packing has a choice
LISTED_WORTH = 0.45  # what a concept counts for once a listed sentence holds it
LEANING_WORTH = 0.6  # what a sentence counts for if it needs another before it
OPENER_BOOST = 1.1
OPENER_STILL_NEW = 0.6  # of its worth
OPENERS_TRIED = 4
CHANGE_TO_SHOWN_BOOST, CHANGE_TO_READ_BOOST = 25.0, 1.2
REACH, NARROW_REACH = 3, 40  # how many sentences back to look for what one leans on
RIVAL_BOOST = 3.0
MOST_TRIED = 60
MOST_SHRUNK = 0.6
ANSWERS_TO_ONE_FACT = 4


class Shortlist:
    """`lenient` admits sentences that do not stand alone, for when nothing else is left."""

    def __init__(self, field: Field, models: Models, lenient: bool) -> None:
        self._field, self._models, self._lenient = field, models, lenient
        self._rows = field.graph.rows
        self._appeal, self._values = field.appeal.copy(), field.values.copy()
        self._given: set[str] = set()
        self.groups: Groups = {}
        eligible = self._eligible(self._boost_changes())
        if not (field.narrow or field.aim.lists):
            self._list_opener(eligible)
        self._fill(eligible)
        if field.request.intent in (Intent.UPDATE, Intent.FACT):
            self._list_rivals()

    def _boost_changes(self) -> Mask:
        """A change to what an answer said presses more than one to a detail of an article."""
        field, seen = self._field, self._field.seen
        changes = np.zeros(len(self._rows), bool)
        for node, row in enumerate(self._rows.tolist() if seen.facts and not field.repeats else []):
            is_unseen = row not in seen.verbatim
            if is_unseen and seen.may_change(field.pool.sentences[row]) and seen.presses(row):
                was_shown = seen.judge(row).fact in seen.shown
                self._appeal[row] *= CHANGE_TO_SHOWN_BOOST if was_shown else CHANGE_TO_READ_BOOST
                changes[node] = True
        return changes

    def _eligible(self, changes: Mask) -> Mask:
        field, rows = self._field, self._rows
        worth = field.holdings @ self._values * self._appeal[rows]
        matters = worth >= field.floors[rows] * field.pool.length[rows]
        if not (self._lenient or field.narrow or field.aim.lists):
            matters &= ~field.pool.strays[rows]
        return np.asarray((matters | changes) & [is_open(field, row) for row in rows.tolist()])

    def _list_opener(self, eligible: Mask) -> None:
        """Favour the sentence that best gives the main point, to a reader who lacks it."""
        field = self._field
        still_new = field.holdings @ self._values / (field.holdings @ field.worth.values)
        claims = field.prominence[self._rows] * eligible * (still_new > OPENER_STILL_NEW)
        best = np.argsort(-claims, kind="stable")[:OPENERS_TRIED]
        for row in self._rows[best[claims[best] > 0]].tolist():
            if not self._plainly_lacks(row):
                self._appeal[row] *= OPENER_BOOST
                if self._admit(row, with_context=False):
                    return
                self._appeal[row] /= OPENER_BOOST

    def _fill(self, eligible: Mask) -> None:
        field, rows, cluster = self._field, self._rows, self._field.graph.cluster
        lengths = field.pool.length[rows]
        too_long = lengths * MOST_SHRUNK > field.request.words
        standing = eligible * np.where(too_long, 1e-3, 1) / lengths**LENGTH_POWER
        deferred: set[int] = set()
        for _ in range(MOST_TRIED + field.request.words // 5):
            scores = field.holdings @ self._values * self._appeal[rows] * standing
            node = int(scores.argmax())
            if scores[node] <= 0 or self._is_full():
                break
            row = int(rows[node])
            if self._admit(row, with_context=row in deferred):
                standing[cluster == cluster[node]] *= field.aim.same_subtopic
            standing[node] *= 0 if row in deferred or row in self.groups else LEANING_WORTH
            deferred.add(row)

    def _list_rivals(self) -> None:
        """These answers are not followed by another, so a dispute must be shown at once."""
        for row in list(self.groups):
            if (rival := rival_version(self._field.pool, row, self._models.encoder)) is not None:
                for side in (row, rival):
                    self._appeal[side] = RIVAL_BOOST * self._field.appeal[[row, rival]].max()
                    options = self.groups.get(side, [])
                    options[:] = [
                        replace(o, appeal=max(o.appeal, self._appeal[side])) for o in options
                    ]
                self._admit(rival, with_context=True)

    def _is_full(self) -> bool:
        limit = self._field.request.words
        fitting = [g for g in self.groups.values() if min(o.wording.length for o in g) <= limit]
        if self._field.request.intent == Intent.FACT:
            return len(fitting) >= ANSWERS_TO_ONE_FACT
        listed = sum(group[0].wording.length for group in fitting)
        return listed >= limit + min(SPARE_WORDS, 2 * limit)

    def _admit(self, row: int, with_context: bool) -> bool:
        """List the sentence or its later version; `with_context`, the one it leans on too."""
        field = self._field
        if self._is_listed(row) or (self._plainly_lacks(row) and not with_context):
            return False
        if not may_show(field, row, self._lenient):
            return False
        if (later := later_version(field, row, self._models.encoder)) is not None:
            for claim in (self._appeal, field.prominence):  # it takes the older one's place
                claim[later] = claim[[later, row]].max()
            return self._admit(later, with_context)
        if (lacking := self._plainly_lacks(row)) and self._provider(row, lacking) is None:
            return False  # not worth a parse
        appeal = float(self._appeal[row])
        if not (options := options_for(field, row, appeal, self._models.parser, self._lenient)):
            return False
        lacking = min((option.needs - self._given for option in options), key=len)
        if lacking and not (with_context and self._admit_context(row, lacking)):
            return False
        self.groups[row] = options
        self._given |= options[0].gives
        self._values[field.worth.concepts(row)] *= LISTED_WORTH
        return True

    def _admit_context(self, row: int, lacking: frozenset[str]) -> bool:
        if (other := self._provider(row, lacking)) is not None:
            self._appeal[other] = max(self._appeal[other], self._appeal[row] / 2)
            self._admit(other, with_context=False)
        return lacking <= self._given

    def _provider(self, row: int, lacking: frozenset[str]) -> int | None:
        """The article's lead if it gives what the sentence lacks, or else the nearest that does."""
        field, position = self._field, int(self._field.pool.position[row])
        reach = min(position, NARROW_REACH if field.narrow else REACH)
        for other in [row - position, *range(row - 1, row - reach, -1)][:position]:
            sentence = field.pool.sentences[other]
            offered = gives(field, other, sentence.terms | full_names(sentence.text) | {A_NAME})
            if lacking <= offered and is_open(field, other) and not self._plainly_lacks(other):
                return other
        return None

    def _plainly_lacks(self, row: int) -> frozenset[str]:
        """What the sentence needs, as far as shows without a parse, that no listed one gives."""
        field = self._field
        lacking = needs(field, row, plain_leaning(field.pool, row)) - self._given
        return frozenset() if self._lenient or (lacking and field.seen.presses(row)) else lacking

    def _is_listed(self, row: int) -> bool:
        pool = self._field.pool
        text = pool.sentences[row].text
        return any(pool.sentences[r].text == text and pool.share_story(r, row) for r in self.groups)
