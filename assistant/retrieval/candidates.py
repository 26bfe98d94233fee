"""The few score of articles to weigh for a question, however large the library is."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from assistant.lang.languages import ENGLISH
from assistant.library import Clause, Part, Searcher
from assistant.retrieval.expansion import FORM_SIMILARITY
from assistant.retrieval.subject import Subject, Term

WHOLE_SCOPE = 100  # up to this many articles, all are weighed
REPORTS_A_ROUND = 48
NEAREST = 40
SEARCHED_TERMS = 6

Search = list[Clause]  # an article must pass any one


def gather(
    searcher: Searcher, subject: Subject, breadth: int = REPORTS_A_ROUND
) -> tuple[set[int], bool]:
    """The numbers of the candidates, and whether they are all that the scope holds."""
    if (numbers := searcher.all_if_few(WHOLE_SCOPE)) is not None:
        return numbers, True
    by_words = _matching(searcher, subject, breadth) if subject.held else set()
    by_meaning = searcher.nearest(subject.vector, NEAREST) if subject.language == ENGLISH else ()
    return by_words.union(by_meaning), False


def _matching(searcher: Searcher, subject: Subject, breadth: int) -> set[int]:
    """The latest arrivals that pass ever looser searches, one for each report."""
    found: dict[str, int] = {}
    for always, searches in _rounds(subject):
        if not always and len(found) >= breadth:
            break
        for search in searches:
            enough = len(found) + breadth // len(searches)
            for report, number in searcher.matching(search):
                found.setdefault(report, number)
                if len(found) == enough:
                    break
    return set(found.values())


def _rounds(subject: Subject) -> Iterator[tuple[bool, list[Search]]]:
    """Each with whether it is made even if those before it found enough."""
    main, asked = _weightiest(subject.terms), _weightiest(subject.aspect)
    if asked:
        yield True, [[_all([*main[:2], *some], Part.ANYWHERE)] for some in (asked, asked[:1])]
    yield True, [[_all(main, Part.TITLE, exactly=True)]]
    yield True, [[_all(main, Part.HEAD, exactly=True)]]
    yield False, [[_all(main, Part.ANYWHERE, exactly=True)]]
    yield False, [[_all(main, Part.HEAD)], [_all(main, Part.ANYWHERE)]]
    loose = [[_all([term], Part.HEAD, exactly=True)] for term in main[:2]]
    if len(main) > 2:
        most, pairs = combinations(main, len(main) - 1), combinations(main[:4], 2)
        loose.append([_all(some, Part.ANYWHERE, exactly=True) for some in most])
        loose.append([_all(two, Part.HEAD, exactly=True) for two in pairs])
    yield False, loose


def _weightiest(terms: Sequence[Term]) -> list[Term]:
    held = [term for term in terms if term.expansions]
    return sorted(held, key=lambda term: -term.weight)[:SEARCHED_TERMS]


def _all(terms: Sequence[Term], part: Part, exactly: bool = False) -> Clause:
    least = FORM_SIMILARITY if exactly else 0
    groups = [[id for id, alike in t.expansions.items() if alike >= least] or [t.id] for t in terms]
    return Clause(part, groups)
