"""A report's lead: the sentence that says what its title announces."""

from assistant.articles import Document
from assistant.lang.en.anaphora import OPENS_DEFINITE, Leaning, leaning
from assistant.lang.words import terms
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
    title, document = title_terms(pool, article), pool.documents[article]
    shared = {
        row: len(title & pool.sentences[row].terms)
        for row in range(start, min(start + REACH, end))
        if row == start or _stands_alone(pool.sentences[row].text, document)
    }
    return next(row for row in shared if shared[row] >= OF_THE_BEST * max(shared.values()))


def _stands_alone(text: str, document: Document) -> bool:
    """As far as shows without a parse."""
    return not OPENS_DEFINITE.match(text) and leaning(text, document) == Leaning()
