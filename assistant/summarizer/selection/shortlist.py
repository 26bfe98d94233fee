"""The few sentences that are parsed: changes, the main point, then the most unseen value a word."""

from dataclasses import replace
from itertools import product

import numpy as np

from assistant.answers import Fact
from assistant.intents import ListedBy, Prefers
from assistant.models.loading import Models
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.leaning import is_debris, stands_alone, uncut_leaning
from assistant.summarizer.pool.arrays import Mask
from assistant.summarizer.selection.anaphora import gives, needs
from assistant.summarizer.selection.currency import is_asked_for, still_current
from assistant.summarizer.selection.eligibility import is_open, may_show
from assistant.summarizer.selection.fitness import FIT_FROM, fitness
from assistant.summarizer.selection.items import best_leads, led_by
from assistant.summarizer.selection.knapsack import Groups, Option, shortest
from assistant.summarizer.selection.openings import ranked_openings
from assistant.summarizer.selection.options import options_for
from assistant.summarizer.standing import Successors

OPENED = frozenset(["an opening"])

LENGTH_POWER = 0.9
LISTED_SHARE = 0.45  # what a concept counts for once a listed sentence holds it
SAME_SUBTOPIC_SHARE = 0.9  # what a sentence counts for once its subtopic has been drawn on
LEANING_SHARE = 0.6  # what a sentence counts for if it needs another before it
DEMOTED_FROM, DEMOTION = 0.12, 6.0  # redundancy, and how steeply it tells
OPENING_BOOST = 1.1
OPENING_RISK = 0.05  # of its cuts, since it must say who, what and where
RISK_BY_CHOICE = 0.15  # a riskier cut is made only for the word limit, or for a stale figure
OPENERS_TRIED = 4
CHANGE_TO_SHOWN_BOOST, CHANGE_TO_READ_BOOST = 25.0, 1.2
CHANGES_TRIED = 5
RUNNING_FIGURE_BOOST, DISPUTED_FIGURE_BOOST = 4.0, 2.0
OUTDATED_OPENING = 0.95
REACH = 3  # how many sentences back to look for what one leans on
RIVAL_BOOST = 3.0
MOST_TRIED = 60
MOST_SHRUNK = 0.6
ANSWERS_TO_ONE_FACT, ROWS_AN_ITEM = 4, 4


def shortlist(
    candidates: Candidates, models: Models, lenient: bool, successors: Successors, words: int
) -> Groups:
    """Of about so many words. `lenient` admits what does not stand alone, for want of better."""
    listing = _Listing(candidates, models, lenient, successors)
    eligible = listing.eligible(listing.boost_changes())
    lead = listing.add_lead()
    if candidates.is_introduction:
        listing.add_opening(eligible)
    listing.add_key_figure()
    listing.fill(eligible, words)
    if candidates.goal.disputes:
        listing.add_rivals()
    if lead is not None and lead not in successors:
        return led_by(candidates, listing.groups, lead)
    return listing.groups


def _without_needless_risk(options: list[Option], limit: int) -> list[Option]:
    safe = [option for option in options if option.wording.risk <= RISK_BY_CHOICE]
    return safe if safe and shortest(safe) <= limit else options


class _Listing:
    """A shortlist in the making, with its own copies of what listing a sentence changes."""

    def __init__(
        self, candidates: Candidates, models: Models, lenient: bool, successors: Successors
    ) -> None:
        self._successors = successors
        self._candidates, self._models, self._lenient = candidates, models, lenient
        self._pool, self._goal, self._seen = candidates.pool, candidates.goal, candidates.seen
        self._seeds, self._incidence = candidates.salience.seeds, candidates.salience.incidence
        self._weights, self._values = candidates.weights.copy(), candidates.values.copy()
        self._opening = candidates.scores.opening.copy()
        self._given: set[str] = set()
        self._demoted: set[int] = set()
        self._handed_over: set[int] = set()
        self._above: list[Fact] = []  # the opening, which all else follows
        self.groups: Groups = {}

    def boost_changes(self) -> Mask:
        """A change to what an answer said presses more than one to a detail of an article."""
        seen, changes = self._seen, np.zeros(len(self._seeds), bool)
        if self._goal.repeats or not seen.facts:
            return changes
        rows = self._seeds.tolist()
        tried = CHANGES_TRIED * (3 if self._goal.prefers is Prefers.DEVELOPMENTS else 1)
        closeness = np.array([row not in seen.verbatim and seen.closeness(row) for row in rows])
        for node in np.argsort(-1.0 * closeness, kind="stable")[:tried].tolist():
            if closeness[node] and seen.is_development(row := rows[node]):
                was_shown = seen.judge(row).fact in seen.shown
                self._weights[row] *= CHANGE_TO_SHOWN_BOOST if was_shown else CHANGE_TO_READ_BOOST
                changes[node] = True
        return changes

    def eligible(self, changes: Mask) -> Mask:
        candidates, seeds = self._candidates, self._seeds
        values = self._incidence @ self._values * self._weights[seeds]
        matters = values >= candidates.floors[seeds] * self._pool.length[seeds]
        if not (self._lenient or candidates.scores.is_narrow or self._goal.listed_by):
            matters &= ~self._pool.outliers[seeds]
        eligible = matters | changes
        eligible[eligible] = [is_open(candidates, row) for row in seeds[eligible].tolist()]
        return np.asarray(eligible)

    def add_lead(self) -> int | None:
        best = best_leads(self._candidates)[:OPENERS_TRIED]
        return next((row for row in best if self._admit(row, with_context=False)), None)

    def add_key_figure(self) -> None:
        """One telling of each value that stands; one that leans on others, if none stands alone."""
        figures = self._candidates.key_figures
        is_running = figures and self._candidates.standing.known_successors
        boost = RUNNING_FIGURE_BOOST if is_running else DISPUTED_FIGURE_BOOST
        boosted, is_lenient = boost * self._candidates.weights.max(), self._lenient
        listed = {figures[row].amount for row in self.groups if row in figures}
        for row in self.groups.keys() & figures.keys():
            self.groups[row] = [replace(option, weight=boosted) for option in self.groups[row]]
        rows = sorted(figures, key=lambda row: -self._opening[row])
        for lenient, row in product((is_lenient, True), rows):
            self._lenient = lenient
            weight, self._weights[row] = self._weights[row], max(self._weights[row], boosted)
            if figures[row].amount not in listed and self._admit(row, with_context=True):
                listed.add(figures[row].amount)
            else:
                self._weights[row] = weight
        self._lenient = is_lenient

    def add_opening(self, eligible: Mask) -> None:
        candidates, seeds = self._candidates, self._seeds[eligible]
        best = seeds[np.argsort(-self._opening[seeds], kind="stable")].tolist()
        current = [self._successors[row].row if row in self._successors else row for row in best]
        ranked = ranked_openings(candidates, list(dict.fromkeys(current)), self._models.encoder)
        is_lenient = self._lenient
        if not any(self._open_with(row, OPENING_RISK) for row in ranked):
            self._lenient = True  # something must come first, whatever it takes as known
            any(self._open_with(row, 1) for row in ranked if stands_alone(self._pool, row))
        self._lenient = is_lenient

    def _open_with(self, row: int, most_risk: float) -> bool:
        if row not in self.groups and not self._admit(row, with_context=False):
            return False
        options = [
            replace(o, weight=o.weight * OPENING_BOOST, floor=0, gives=o.gives | OPENED)
            for o in self.groups[row]
            if not o.needs and o.wording.length <= self._goal.words and o.wording.risk <= most_risk
        ]
        if not options:
            return False
        self.groups = {
            other: [replace(o, needs=o.needs | OPENED) for o in group]
            for other, group in self.groups.items()
        } | {row: options}
        self._above = [self._pool.fact(row)]
        self._given |= OPENED
        return True

    def fill(self, eligible: Mask, words: int) -> None:
        seeds, cluster, limit = self._seeds, self._candidates.subtopics.cluster, self._goal.words
        lengths = self._pool.length[seeds]
        too_long = lengths * MOST_SHRUNK > limit
        factors = eligible * np.where(too_long, 1e-3, 1) / lengths**LENGTH_POWER
        drawn_on = 0.0 if self._goal.listed_by is ListedBy.SUBTOPIC else SAME_SUBTOPIC_SHARE
        deferred: set[int] = set()
        for _ in range(2 * (MOST_TRIED + limit // 5)):
            scores = self._incidence @ self._values * self._weights[seeds] * factors
            node = int(scores.argmax())
            if scores[node] <= 0 or self._is_full(words):
                break
            row = int(seeds[node])
            if self._demote(row):
                continue
            if self._admit(row, with_context=row in deferred):
                factors[cluster == cluster[node]] *= drawn_on
            factors[node] *= 0 if row in deferred or row in self.groups else LEANING_SHARE
            deferred.add(row)

    def add_rivals(self) -> None:
        for row in list(self.groups):
            if (rival := self._candidates.standing.rival(row)) is not None:
                weight = RIVAL_BOOST * self._candidates.weights[[row, rival]].max()
                self._weights[[row, rival]] = weight
                for side in self.groups.keys() & {row, rival}:
                    options = self.groups[side]
                    options[:] = [replace(o, weight=max(o.weight, weight)) for o in options]
                self._admit(rival, with_context=True)

    def _demote(self, row: int) -> bool:
        """What may read as a repeat, or badly, yields to the rest. True if it must queue again."""
        candidates, weight = self._candidates, self._weights[row]
        if candidates.scores.is_narrow or weight > candidates.weights[row] or row in self._demoted:
            return False
        self._demoted.add(row)
        redundancy = 0 if self._goal.repeats else self._seen.redundancy(row)
        share = np.exp(-DEMOTION * redundancy) if redundancy >= DEMOTED_FROM else 1.0
        if not (self._lenient or row in self.groups):
            listed = list(dict.fromkeys([*self._above, *map(self._pool.fact, self.groups)]))
            share *= fitness(candidates, row, self._texts_above, listed, self._models.encoder)
        self._weights[row] *= share
        return redundancy >= DEMOTED_FROM or share < FIT_FROM

    def _is_full(self, words: int) -> bool:
        limit = self._goal.words
        fitting = [group[0] for group in self.groups.values() if shortest(group) <= limit]
        if self._goal.one_report:
            return len(self.groups) >= ROWS_AN_ITEM
        if self._goal.one_fact:
            return len(fitting) >= ANSWERS_TO_ONE_FACT
        return sum(o.wording.length for o in fitting) >= words

    def _admit(self, row: int, with_context: bool) -> bool:
        """List the sentence or what overtakes it; `with_context`, the one it leans on too."""
        if self._is_listed(row) or (self._plainly_lacks(row) and not with_context):
            return False
        if not may_show(self._candidates, row, self._lenient):
            return False
        successor = self._successors.get(row)
        if successor and not is_asked_for(self._candidates, successor):
            self._hand_over(row, successor.row)
        if (lacking := self._plainly_lacks(row)) and self._provider(row, lacking) is None:
            return False  # spares a parse
        scores = float(self._weights[row]), float(self._opening[row])
        options = options_for(
            self._candidates, row, scores, self._models.parser, self._lenient, self._texts_above
        )
        if successor:
            options = still_current(self._candidates, options, successor)
        if not (options := _without_needless_risk(options, self._goal.words)):
            return False
        lacking = min((option.needs - self._given for option in options), key=len)
        if lacking and not (with_context and self._admit_context(row, lacking)):
            return False
        if self._above and row not in self._candidates.key_figures:
            options = [replace(option, needs=option.needs | OPENED) for option in options]
        self.groups[row] = options
        self._given |= options[0].gives
        self._values[self._candidates.salience.concepts(row)] *= LISTED_SHARE
        if self._lenient and all(option.wording.leaning.on_previous for option in options):
            self._add_previous(row)
        return True

    def _add_previous(self, row: int) -> None:
        """Fit or not, it shows what "that" is."""
        previous, is_first = row - 1, not self._pool.position[row]
        if is_first or previous in self.groups or not self._seen.judge(previous).verdict.is_news:
            return
        if previous not in self._successors and not is_debris(self._pool, previous):
            merit = float(self._weights[row]), 0.0
            options = options_for(self._candidates, previous, merit, self._models.parser, True, ())
            self.groups[previous] = [replace(option, floor=0) for option in options[:1]]

    def _hand_over(self, row: int, later: int) -> None:
        """An update takes the place of the sentence that it overtakes."""
        if row in self._handed_over:
            return
        self._handed_over.add(row)
        for scores in (self._weights, self._opening):
            scores[later] = scores[[later, row]].max()
        self._opening[row] *= OUTDATED_OPENING
        if options := self.groups.get(later):
            options[:] = [replace(o, opening=float(self._opening[later])) for o in options]
        self._admit(later, with_context=True)

    def _admit_context(self, row: int, lacking: frozenset[str]) -> bool:
        if (other := self._provider(row, lacking)) is not None:
            self._weights[other] = max(self._weights[other], self._weights[row] / 2)
            self._admit(other, with_context=False)
        return lacking <= self._given

    def _provider(self, row: int, lacking: frozenset[str]) -> int | None:
        """The article's lead if it gives what the sentence lacks, or else the nearest that does."""
        pool, position = self._pool, int(self._pool.position[row])
        reach = min(position, REACH)
        for other in [row - position, *range(row - 1, row - reach, -1)][:position]:
            offered = gives(pool, other, pool.sentences[other].terms)
            is_fit = lacking <= offered and is_open(self._candidates, other)
            if is_fit and not self._plainly_lacks(other):
                return other
        return None

    def _plainly_lacks(self, row: int) -> frozenset[str]:
        """What the sentence needs, as far as shows without a parse, that no listed one gives."""
        leaning = uncut_leaning(self._pool, row)
        lacking = needs(self._candidates, row, leaning, self._texts_above) - self._given
        is_excused = self._lenient or (lacking and self._seen.judge(row).is_development)
        return frozenset() if is_excused else lacking

    @property
    def _texts_above(self) -> list[str]:
        return [fact.text for fact in self._above]

    def _is_listed(self, row: int) -> bool:
        pool = self._pool
        text, story = pool.sentences[row].text, pool.document(row).filing.story
        same_text = (other for other in self.groups if pool.sentences[other].text == text)
        return any(pool.document(other).filing.story == story for other in same_text)
