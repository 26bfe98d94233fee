"""The answer read as a whole: the faults that show only then, and how to rule each out."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.lang.languages import ENGLISH
from assistant.models.encoder import Encoder
from assistant.models.loading import Models
from assistant.models.pair_model import Head, chances
from assistant.models.parser import Parser
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.leaning import reading_of
from assistant.summarizer.selection.anaphora import dangles, follows
from assistant.summarizer.selection.knapsack import Groups, Option
from assistant.summarizer.selection.redundancy import REPEATS_FROM, repeated_line

CHECKED_FROM = 0.05  # risk
ENTAILED_FROM = 0.5  # the chance that the whole sentence says all that its cut version does


def without_faults(
    candidates: Candidates, groups: Groups, answer: Sequence[Option], models: Models
) -> Groups:
    """The same groups, if the answer has none. The dearer checks wait until the others pass."""
    if unfit := [o for o in answer if _is_spoiled(candidates, o)]:
        return _without(groups, unfit)
    if (mended := _without_repeats(candidates, groups, answer, models.encoder)) is not groups:
        return mended
    for at, option in enumerate(answer):
        if _dangles(candidates, option, answer[:at]):
            own = groups[option.row]
            return _without(groups, [o for o in own if o.wording.leaning == option.wording.leaning])
    unfit = [o for o in answer if _is_broken(candidates, o, models.parser)]
    return _without(groups, unfit) if unfit else groups


def _is_spoiled(candidates: Candidates, option: Option) -> bool:
    """A cut must not take the very words that made the sentence news."""
    if not (seen := candidates.seen).facts or candidates.goal.repeats:
        return False
    whole, cut = seen.judge(option.row), seen.judge(option.row, option.wording.text)
    if whole.is_development:
        return cut.verdict != whole.verdict or not cut.is_development
    return cut.verdict.is_known or (whole.verdict.is_news and not cut.verdict.is_news)


def _without_repeats(
    candidates: Candidates, groups: Groups, answer: Sequence[Option], encoder: Encoder
) -> Groups:
    """Two tellings of one thing exclude each other, unless only one has the key figure."""
    pool, said = candidates.pool, list[Option]()
    for option in answer:
        above = [pool.fact(other.row, other.wording.text) for other in said]
        fact = pool.fact(option.row, option.wording.text)
        at = repeated_line(
            fact, above, pool.language, encoder, candidates.doubted_from(REPEATS_FROM)
        )
        if at is None or option.row in candidates.key_figures:
            said.append(option)
            continue
        for row, other in ((option.row, said[at].row), (said[at].row, option.row)):
            apart = [replace(o, excludes=o.excludes | {follows(other)}) for o in groups[row]]
            groups = groups | {row: apart}
    return groups


def _dangles(candidates: Candidates, option: Option, above: Sequence[Option]) -> bool:
    """The word that it needs may be there, and yet mean something else."""
    # Whoever asks a narrow question knows the subject, and may be given a runner-up.
    is_answer = candidates.scores.is_narrow and (candidates.goal.one_fact or not above)
    is_read = option.must_stand and reading_of(candidates.pool, option.row)
    if is_answer or not is_read or follows(option.row - 1) in option.needs:
        return False
    return dangles(candidates, option.row, option.wording.text, [o.wording.text for o in above])


def _is_broken(candidates: Candidates, option: Option, parser: Parser) -> bool:
    """A cut version must still parse as a sentence, and follow from the original."""
    pool, wording = candidates.pool, option.wording
    if wording.risk < CHECKED_FROM or pool.document(option.row).language != ENGLISH:
        return False
    [tree] = parser.parse([wording.text])
    if wording.is_clause and not (tree and tree.is_clause):
        return True
    same, retells, *_ = chances(Head.NOVELTY, pool.sentences[option.row].text, wording.text)
    return same + retells < ENTAILED_FROM


def _without(groups: Groups, unfit: Sequence[Option]) -> Groups:
    return {row: [o for o in group if o not in unfit] for row, group in groups.items()}
