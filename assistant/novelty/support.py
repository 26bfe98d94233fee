"""The known sentences that could, alone or together, hold all that a candidate says."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from assistant.novelty.claims import Claim
from assistant.novelty.statements import Statement
from assistant.novelty.tokens import terms_of
from assistant.novelty.vocabulary import CLAUSE_BREAKS

ALONE = 3
TOGETHER = 3
PRONOUNS = ("he", "she", "it", "they")
FEWEST_SHARED = 0.25  # of the candidate's terms; below it, paraphrases are too rare to look for


def supports(statement: Statement, nearest: Sequence[Statement]) -> Iterator[list[Statement]]:
    keys = statement.claim.keys
    for known in nearest[:ALONE]:
        if len(keys & known.claim.keys) >= FEWEST_SHARED * len(keys):
            yield [known]
    joined = _joined(statement, nearest)
    if len(joined) > 1 and _meet_between_clauses(
        statement.claim, [known.claim for known in joined]
    ):
        yield joined


def familiar_share(statement: Statement, nearest: Sequence[Statement]) -> float:
    keys = statement.claim.keys
    unknown = keys.difference(*(known.claim.keys for known in _joined(statement, nearest)))
    return 1 - len(unknown) / len(keys)


def _joined(statement: Statement, nearest: Sequence[Statement]) -> list[Statement]:
    chosen: list[Statement] = []
    unknown = statement.claim.keys
    for known in nearest:
        keys = known.claim.keys
        if len(chosen) < TOGETHER and keys & unknown and len(keys & statement.claim.keys) > 1:
            chosen.append(known)
            unknown -= keys
    return chosen


def _meet_between_clauses(claim: Claim, known: Sequence[Claim]) -> bool:
    """To know of an arrest, and to know of Jones, is not to know of the arrest of Jones."""
    # "It employed 400 people" may follow any subject.
    after_pronouns = {
        term for one in known if one.tokens[1].word in PRONOUNS for term in terms_of(one.tokens)[:1]
    }
    clauses = groupby(
        claim.tokens, lambda token: token.word in CLAUSE_BREAKS or token.word == "and"
    )
    return all(
        second in after_pronouns or any({first, second} <= one.terms for one in known)
        for _, clause in clauses
        for first, second in pairwise(terms_of(list(clause)))
    )
