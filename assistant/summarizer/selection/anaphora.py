"""What a sentence needs from the rest of an answer, and what it gives, as tags that must match."""

from collections.abc import Sequence

from assistant.lang.en.speech import SPEAKS
from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from assistant.lang.words import terms
from assistant.models import prose
from assistant.models.lexicon import meanings, word_ids
from assistant.summarizer.candidates import Candidates
from assistant.summarizer.leaning import Leaning, as_shown, uncut_leaning
from assistant.summarizer.pool.sentences import Pool

UNEXPLAINED_FROM = 0.3
DANGLES_FROM = 0.18  # chance; `python -m bench.prose` gives what it costs
ALIKE_FROM = 0.4  # the cosine of two words, such as "blaze" and "fire"
NEAR_THE_TOP, LOOKED_BACK = 3, 60  # sentences
REMEMBERED = 3  # of the sentences that the user was shown of a story


def follows(row: int) -> str:
    return f"after {row}"


def needs(
    candidates: Candidates, row: int, leaning: Leaning, opening: Sequence[str] = ()
) -> frozenset[str]:
    """Beyond what the question, the earlier answers and the `opening` explain."""
    pool = candidates.pool
    if candidates.scores.is_narrow:  # whoever asks knows the subject, and wants the answer first
        return _after_antecedent(candidates, row) if leaning.by_pronoun else frozenset()
    if leaning.on_previous or _is_ungrounded(candidates, row, leaning.subject, opening):
        return _after_antecedent(candidates, row)
    if not (leaning.referents and dangles(candidates, row, as_shown(pool, row), opening)):
        return frozenset()
    named = (leaning.referents & _terms_before(pool, row)) - candidates.scores.asked
    return mentions(pool, row, named) or _after_antecedent(candidates, row)


def dangles(candidates: Candidates, row: int, text: str, above: Sequence[str]) -> bool:
    """Not where its own article explains no more, as before a first sentence."""
    pool, position = candidates.pool, int(candidates.pool.position[row])
    least = candidates.doubted_from(DANGLES_FROM)
    if not position or dangling(candidates, row, text, above) < least:
        return False
    before = (sentence.text for sentence in pool.sentences[row - position : row])
    return position > NEAR_THE_TOP or prose.dangles(before, as_shown(pool, row)) < UNEXPLAINED_FROM


def dangling(candidates: Candidates, row: int, text: str, above: Sequence[str]) -> float:
    """The chance that it leaves this user asking "who?" or "which?"."""
    context, referents = (
        _context(candidates, row, above),
        uncut_leaning(candidates.pool, row).referents,
    )
    is_named = referents.issubset(terms(" ".join(context)))  # which spares a reading
    return 0.0 if is_named else prose.dangles(context, text)


def _is_ungrounded(candidates: Candidates, row: int, subject: str, above: Sequence[str]) -> bool:
    """ "The move" would seem to mean whatever comes before it, and so must follow its own."""
    pool = candidates.pool
    if not (subject and pool.position[row]) or subject in _terms_before(pool, row):
        return False
    known = word_ids([*terms(" ".join(_context(candidates, row, above))), ""])
    [own] = word_ids([subject])
    return own not in known and (meanings(known) @ meanings(own[None])[0]).max() < ALIKE_FROM


def _terms_before(pool: Pool, row: int) -> frozenset[str]:
    before = pool.sentences[row - min(int(pool.position[row]), LOOKED_BACK) : row]
    return frozenset().union(*(sentence.terms for sentence in before))


def _context(candidates: Candidates, row: int, above: Sequence[str]) -> list[str]:
    request, story = candidates.scores.features.query.request, _story(candidates.pool, row)
    seen = () if candidates.goal.repeats else candidates.seen.facts
    known = [fact.text for fact in seen if fact.story == story][:REMEMBERED]
    # A line of a list has no opening above it, but its source's title beside it.
    title = candidates.pool.document(row).article.title if candidates.goal.listed_by else ""
    return [request.topic, request.query, title, *known, *above]


def gives(pool: Pool, row: int, stems: frozenset[str]) -> frozenset[str]:
    return mentions(pool, row, stems) | {follows(row)}


def mentions(pool: Pool, row: int, stems: frozenset[str]) -> frozenset[str]:
    """Only a sentence of the same story means the same by them."""
    return frozenset(f"{_story(pool, row)}: {term}" for term in stems)


def _story(pool: Pool, row: int) -> str:
    return pool.document(row).filing.story


def _after_antecedent(candidates: Candidates, row: int) -> frozenset[str]:
    return frozenset([follows(_antecedent(candidates, row))])


def _antecedent(candidates: Candidates, row: int) -> int:
    """The sentence before; or the one before that, past a repeat that brings in nobody else."""
    pool, seen, repeats = candidates.pool, candidates.seen, candidates.goal.repeats
    if not pool.position[row]:
        return row  # which nothing can give
    if repeats or pool.position[row] < 2 or not seen.judge(row - 1).verdict.is_known:
        return row - 1
    between, earlier = pool.sentences[row - 1].text, pool.sentences[row - 2].text
    names = [word.strip(",.") for word in between.split() if word[0].isupper()]
    brings_nobody = all(name in earlier or name.lower() in ENGLISH_STOP_WORDS for name in names)
    return row - 2 if brings_nobody and not SPEAKS.search(between) else row - 1
