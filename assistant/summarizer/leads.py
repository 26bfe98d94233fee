"""A report's lead: the sentence that says what its title announces."""

from assistant.lang.words import terms
from assistant.summarizer.pool.sentences import Pool

REACH = 4  # sentences
OF_THE_BEST = 0.4  # the share of the title that a lead must have, beside the one with the most


def title_terms(pool: Pool, article: int) -> frozenset[str]:
    document = pool.documents[article]
    return frozenset(terms(document.article.title, document.language))


def find_leads(pool: Pool) -> list[int]:
    """By article: its first row that is about its title, and so no caption or anecdote."""
    leads = []
    for article, start in enumerate(pool.starts[:-1].tolist()):
        title, end = title_terms(pool, article), min(start + REACH, pool.starts[article + 1])
        shared = [len(title & sentence.terms) for sentence in pool.sentences[start:end]]
        leads.append(start + [count >= OF_THE_BEST * max(shared) for count in shared].index(True))
    return leads
