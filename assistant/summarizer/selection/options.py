"""Each wording of a listed sentence, with what it needs from the rest of the answer."""

from assistant.intents import ListedBy
from assistant.models.parser import Parser
from assistant.novelty import Verdict
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.leads import title_terms
from assistant.summarizer.selection.anaphora import gives, needs
from assistant.summarizer.selection.currency import has_figure
from assistant.summarizer.selection.items import ties
from assistant.summarizer.selection.knapsack import Option
from assistant.summarizer.selection.wordings import wordings

FLOOR_IN_COMPANY = 0.6  # of the floor, once the other sentences have taken their share
WORDS_A_DAY = 35  # with more room than this, a timeline may tell more of a day


def options_for(
    candidates: Candidates, row: int, weight: float, opening: float, parser: Parser, lenient: bool
) -> list[Option]:
    is_development = candidates.seen.judge(row).is_development
    key = candidates.key_figures.get(row)
    is_lead = row in candidates.leads
    must_stand = not (lenient and is_lead if candidates.leads else lenient or is_development)
    floor = FLOOR_IN_COMPANY * float(candidates.floors[row]) * (not is_development and not key)
    if weight < candidates.weights[row]:  # it yields to fresher news, but is no more trivial
        floor *= weight / float(candidates.weights[row])
    slots, (anchor, opens) = _slots(candidates, row), ties(candidates, row)
    return [
        Option(
            row,
            wording,
            candidates.salience.find(wording.words, wording.pairs),
            weight,
            opening,
            floor,
            needs=anchor.union(needs(candidates, row, wording.leaning) if must_stand else ()),
            gives=gives(candidates.pool, row, wording.gives) | slots | opens,
            excludes=slots,
        )
        for wording in wordings(candidates.pool, row, _uncuttable(candidates, row), parser)
        if (wording.is_whole or not must_stand)
        and (not key or has_figure(candidates.pool, wording, key))
    ]


def _uncuttable(candidates: Candidates, row: int) -> frozenset[str]:
    """The question's terms or the title's, and those for which the sentence is shown."""
    seen, asked = candidates.seen, candidates.scores.asked
    if row in candidates.leads:
        asked |= title_terms(candidates.pool, candidates.leads.index(row))
    if shown := seen.verbatim.get(row):
        return asked if candidates.goal.repeats else asked | seen.unseen_terms(row, shown)
    if seen.judge(row).is_development and (known := seen.judge(row).fact):
        return asked | {term for term in seen.unseen_terms(row, known) if term[0].isdigit()}
    return asked


def _slots(candidates: Candidates, row: int) -> frozenset[str]:
    """An answer has room for one line on each change, and a list for one a subtopic or day."""
    pool, goal, judgement = candidates.pool, candidates.goal, candidates.seen.judge(row)
    slots = set()
    if judgement.verdict == Verdict.UPDATE and judgement.fact:
        slots.add(f"updates {judgement.fact.text}")
    if key := candidates.key_figures.get(row):
        slots.add(f"figure {key.amount}")
    if goal.listed_by is ListedBy.SUBTOPIC:
        slots.add(f"subtopic {candidates.subtopics.of(row)}")
    if goal.listed_by is ListedBy.DAY and len(set(pool.days)) > goal.words // WORDS_A_DAY:
        slots.add(f"day {pool.days[pool.article[row]]}")
    return frozenset(slots)
