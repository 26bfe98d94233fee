"""Each wording of a listed sentence, with what it needs from the rest of the answer."""

from collections.abc import Sequence

from assistant.intents import ListedBy
from assistant.lang.words import terms
from assistant.models.parser import Parser
from assistant.novelty import Verdict
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.leads import title_terms
from assistant.summarizer.leaning import is_debris
from assistant.summarizer.selection.anaphora import gives, mentions, needs
from assistant.summarizer.selection.currency import has_figure
from assistant.summarizer.selection.items import ties
from assistant.summarizer.selection.knapsack import Option
from assistant.summarizer.selection.wordings import wordings

FLOOR_IN_COMPANY = 0.6  # of the floor, once the other sentences have taken their share
WORDS_A_DAY = 35  # with more room than this, a timeline may tell more of a day


def options_for(
    candidates: Candidates,
    row: int,
    merit: tuple[float, float],
    parser: Parser,
    lenient: bool,
    above: Sequence[str],
) -> list[Option]:
    """`merit` is an option's weight and opening; `above`, what surely comes before it."""
    pool, (weight, opening) = candidates.pool, merit
    is_development = candidates.seen.judge(row).is_development
    key = candidates.key_figures.get(row)
    is_lead = row in candidates.leads
    must_stand = not (lenient and is_lead if candidates.leads else lenient or is_development)
    floor = FLOOR_IN_COMPANY * float(candidates.floors[row]) * (not is_development and not key)
    if weight < candidates.weights[row]:  # it yields to fresher news, but is no more trivial
        floor *= weight / float(candidates.weights[row])
    slots, (anchor, opens) = _slots(candidates, row), ties(candidates, row)
    known = [] if candidates.goal.repeats else [fact.text for fact in candidates.seen.shown]
    told = frozenset(terms(" ".join([*known, *above]), pool.language))
    return [
        Option(
            row,
            wording,
            candidates.salience.find(wording.words, wording.pairs),
            weight,
            opening,
            floor,
            needs=anchor.union(
                mentions(pool, row, wording.short_names) if must_stand else (),
                needs(candidates, row, wording.leaning, above) if must_stand else (),
            ),
            gives=gives(pool, row, wording.terms) | slots | opens,
            excludes=slots,
            must_stand=must_stand,
        )
        for wording in wordings(pool, row, _uncuttable(candidates, row), told, parser)
        if not (must_stand and is_debris(pool, row, wording.is_clause))
        and (not key or has_figure(pool, wording, key))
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
