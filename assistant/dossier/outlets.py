"""What each outlet had first, and what it alone has."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from assistant.answers import Line
from assistant.dossier.tellings import Tellings, line_at
from assistant.dossiers import Coverage
from assistant.models.network import Floats
from assistant.novelty import Knowledge
from assistant.summarizer.leaning import stands_alone
from assistant.summarizer.standing import Standing, facts_of

ONLY, TRIED = 3, 6  # for each outlet
ELSEWHERE_FROM = 0.2  # redundancy. It is low, since to call a fact exclusive is a strong claim


def coverage_by_outlet(
    standing: Standing, facts: Sequence[Tellings], merits: Floats
) -> tuple[Coverage, ...]:
    """The outlets with the most articles first."""
    pool = standing.pool
    articles = Counter(d.article.outlet for d in pool.citable if d.article.outlet)
    outlets = {fact.rows[0]: [pool.document(r).article.outlet for r in fact.rows] for fact in facts}
    everything = Knowledge(facts_of(pool), pool.language)

    def only(name: str) -> Iterator[Line]:
        own = [row for row, of in outlets.items() if set(of) == {name} and stands_alone(pool, row)]
        for row in sorted(own, key=lambda row: -merits[row])[:TRIED]:
            told = everything.tells(pool.fact(row), lambda fact: fact.outlet != name)
            if told.redundancy < ELSEWHERE_FROM and not standing.successor(row):
                line = line_at(pool, row)
                if all(source.outlet == name for source in line.sources):
                    yield line

    first = Counter(of[0] for of in outlets.values())
    return tuple(
        Coverage(name, count, first[name], tuple(islice(only(name), ONLY)))
        for name, count in articles.most_common()
    )
