"""An item of a briefing stands alone: it opens with one report's lead, and the rest hangs on it."""

from dataclasses import replace

from assistant.summarizer.candidates import Candidates
from assistant.summarizer.pool.sentences import Pool
from assistant.summarizer.selection.anaphora import follows
from assistant.summarizer.selection.knapsack import Groups

A_LEAD = frozenset(["a lead"])
LEAD_BOOST, CHANGED_LEAD_BOOST = 3.0, 1.5
MAIN_REPORT_FROM = 0.5  # of the worthiest's relevance
RETELLS_FROM = 0.45  # cosine of two leads
TELLING_FROM = 0.5  # the rarity of a name


def ties(candidates: Candidates, row: int) -> tuple[frozenset[str], frozenset[str]]:
    """The tags that a row needs and gives. A change may follow any lead, all else only its own."""
    if not candidates.leads:
        return frozenset(), frozenset()
    if row in candidates.leads:
        is_lesser = row in candidates.fresh_leads and row not in _of_main_reports(candidates)
        return (A_LEAD, frozenset()) if is_lesser else (frozenset(), A_LEAD)
    if row in candidates.key_figures or candidates.seen.judge(row).is_development:
        return A_LEAD if candidates.fresh_leads else frozenset(), frozenset()
    return frozenset([follows(candidates.leads[candidates.pool.article[row]])]), frozenset()


def best_leads(candidates: Candidates) -> list[int]:
    def merit(row: int) -> float:
        is_change = candidates.seen.judge(row).verdict.is_change
        return float(candidates.scores.opening[row]) * (CHANGED_LEAD_BOOST if is_change else 1)

    return sorted(_of_main_reports(candidates), key=merit, reverse=True)


def _of_main_reports(candidates: Candidates) -> list[int]:
    """A notice in the thread must not open the item because the main lead is awkward."""
    worth = {row: candidates.pool.document(row).filing.relevance for row in candidates.fresh_leads}
    return [row for row in worth if worth[row] >= MAIN_REPORT_FROM * max(worth.values())]


def led_by(candidates: Candidates, groups: Groups, lead: int) -> Groups:
    """Another report's lead may follow that one, but not take its place by being shorter."""
    pool, similarity = candidates.pool, candidates.pool.similarity(lead)
    weight = LEAD_BOOST * max(group[0].weight for group in groups.values())
    kept = {row: group for row, group in groups.items() if row not in candidates.leads}
    kept[lead] = [replace(option, weight=weight, floor=0) for option in groups[lead]]
    for row in groups.keys() - kept.keys():
        adds_to_it = _names(pool, row) & _names(pool, lead) and similarity[row] < RETELLS_FROM
        if adds_to_it or row in candidates.key_figures:
            kept[row] = [replace(o, needs=o.needs | {follows(lead)}) for o in groups[row]]
    return kept


def _names(pool: Pool, row: int) -> set[int]:
    """A thread may drift from one country's debt to another's."""
    words = pool.words.of(row)
    return set(words[(pool.kinds[words, 1] > 0) & (pool.idf[words] > TELLING_FROM)].tolist())
