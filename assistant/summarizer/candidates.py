"""The seeds as they stand for this user: less what was seen, and with a floor against padding.

The novelty test is too slow for every seed, so `selection` applies it to those that it tries.
"""

from dataclasses import dataclass

import numpy as np

from assistant.facts.figures import Figure
from assistant.intents import Goal, ListedBy, Prefers
from assistant.models.network import Floats
from assistant.summarizer.frozen import Frozen, derived
from assistant.summarizer.leads import find_leads
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.salience.scoring import Scores
from assistant.summarizer.seen import Seen
from assistant.summarizer.standing import Standing
from assistant.summarizer.subtopics.clusters import Subtopics
from assistant.summarizer.weighing import Salience

SEEN_SHARE = 0.25  # what a concept still counts for once an answer has shown it
STILL_NEW_POWER = 2.5
USUAL_WORDS = 100
AMPLE = 3  # times the words asked for
LEAD_FLOOR = 0.3  # of the floor: an article's first sentence is seldom trivia


@dataclass(frozen=True)
class Candidates(Frozen):
    pool: Pool
    goal: Goal
    seen: Seen
    standing: Standing
    scores: Scores
    subtopics: Subtopics
    salience: Salience  # to someone who has seen nothing
    values: Floats  # of the same concepts, to this user
    weights: Floats  # by row: what a sentence's values are multiplied by
    floors: Floats  # by row: the value per word below which a sentence is trivia

    @property
    def is_introduction(self) -> bool:
        """Whether the answer must open by saying what happened."""
        goal = self.goal
        has_own_order = self.scores.is_narrow or goal.listed_by or goal.one_report
        is_known = self.seen.facts and not goal.repeats
        return not (has_own_order or is_known or goal.prefers is Prefers.BACKGROUND)

    def doubted_from(self, chance: float) -> float:
        """Where no other sentence could take its place, one goes only if a fault is likelier."""
        is_ample = self.pool.length[self.salience.seeds].sum() >= AMPLE * self.goal.words
        return chance if is_ample else 0.5

    @derived
    def leads(self) -> list[int]:
        """By article, where the answer must open with one."""
        return find_leads(self.pool) if self.goal.one_report else []

    @derived
    def fresh_leads(self) -> list[int]:
        unshown = (row for row in self.leads if row not in self.seen.verbatim)
        return [row for row in unshown if self.seen.judge(row).verdict.is_news]

    @derived
    def key_figures(self) -> dict[int, Figure]:
        """By row: the standing values of the story's key figure, where this answer owes them."""
        if self.scores.is_narrow or not self.goal.key_figure:
            return {}
        return {
            row: figure
            for tellings in self.standing.key_rows
            if self.goal.repeats
            or self.seen.amounts(tellings).isdisjoint(figure.amount for figure in tellings.values())
            for row, figure in tellings.items()
        }


def discount_seen(
    pool: Pool, goal: Goal, seen: Seen, scores: Scores, subtopics: Subtopics, salience: Salience
) -> Candidates:
    seeds, weights, values = salience.seeds, scores.relevance.copy(), salience.values.copy()
    weights[seeds] *= _levelling(goal, scores, subtopics, salience)
    floors = _floors(pool, goal, seen, salience.totals * weights[seeds] / pool.length[seeds])
    if seen.shown and not goal.repeats:
        values[salience.find(*seen.concepts())] *= SEEN_SHARE
        # A sentence that is half old news reads as a repeat, whatever the other half adds.
        still_new = salience.incidence @ values / salience.totals
        if goal.prefers is not Prefers.DEVELOPMENTS:  # which are told in the story's known words
            still_new **= STILL_NEW_POWER
        weights[seeds] *= still_new
        floors[seeds] *= still_new
    return Candidates(
        pool,
        goal,
        seen,
        Standing(pool, scores.is_narrow),
        scores,
        subtopics,
        salience,
        values,
        weights,
        floors,
    )


def _levelling(goal: Goal, scores: Scores, subtopics: Subtopics, salience: Salience) -> Floats:
    """Takes back part of each seed's own salience where the request cares for something else."""
    totals = salience.totals
    if scores.is_narrow:
        return np.asarray((salience.pool.length[salience.seeds] / totals) ** 0.8)
    if goal.listed_by is ListedBy.SUBTOPIC:
        return np.asarray(subtopics.weights[subtopics.cluster] ** 0.7 / totals**0.5)
    return totals**-0.6 if goal.listed_by else np.ones_like(totals)


def _floors(pool: Pool, goal: Goal, seen: Seen, value_per_word: Floats) -> Floats:
    """What a revision or a copy adds to an article that was read is never trivia."""
    read = {name for d in seen.read for name in (d.filing.id, d.filing.report) if name}
    revised = np.array([bool(read & {d.filing.revises, d.filing.report}) for d in pool.documents])
    share = np.where(pool.position == 0, LEAD_FLOOR, 1) * ~revised[pool.article]
    share *= min(1, USUAL_WORDS / goal.words)  # whoever asks for length wants detail
    return np.asarray(goal.floor * value_per_word.max() * share, np.float32)
