"""A report's lead: the sentence that says what its title announces."""

from assistant.lang.words import terms
from assistant.summarizer.leaning import leaning_of, stands_alone
from assistant.summarizer.pool.sentences import Pool

REACH = 4  # sentences
OF_THE_BEST = 0.5  # the share of the title that a lead must have, beside the one with the most


def title_terms(pool: Pool, article: int) -> frozenset[str]:
    document = pool.documents[article]
    return frozenset(terms(document.article.title, document.language))


def find_leads(pool: Pool) -> list[int]:
    return [_lead(pool, article) for article in range(len(pool.documents))]


def _lead(pool: Pool, article: int) -> int:
    """Its first row that is about its title, and so no caption or anecdote."""
    start, end = pool.starts[article : article + 2].tolist()
    title, rows = title_terms(pool, article), range(start, min(start + REACH, end))
    shared = {row: len(title & pool.sentences[row].terms) for row in rows}
    for row in sorted(rows, key=lambda row: -shared[row]):
        if shared[start] >= OF_THE_BEST * shared[row]:
            break
        if _could_open(pool, row):
            return next(
                r for r in rows if shared[r] >= OF_THE_BEST * shared[row] and _could_open(pool, r)
            )
    return int(start)


def _could_open(pool: Pool, row: int) -> bool:
    return stands_alone(pool, row) and not leaning_of(pool, row).subject
