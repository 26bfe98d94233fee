"""Which of the paragraphs that stand out are headings, and at what level."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mode

from assistant.lang.en.reports import NUMBERING, TABLE_LABEL
from assistant.lang.punctuation import ends_statement, length_in_words
from assistant.structure import LONGEST_HEADING, MOST_LEVELS, Heading

LONGEST_TITLE, LONGEST_STATEMENT = 20, 4  # words; a longer one that ends in a stop is a pull quote
SHORTEST_IN_CAPITALS = 4  # letters

Title = tuple[int, int, float]  # start, end and prominence


def prominence(size: float, is_bold: bool, is_upper: bool) -> float:
    """Of a heading that only its looks mark."""
    return round(2 * size) / 2 + 0.2 * is_bold + 0.1 * is_upper


def is_capitals(text: str) -> bool:
    return text.isupper() and sum(map(str.isalpha, text)) >= SHORTEST_IN_CAPITALS


def headings_of(text: str, paragraphs: Sequence[Title]) -> tuple[Heading, ...]:
    """Among headings that look alike, "3.1" is below "3"; and it is level with "3.2" anyhow."""
    titles = _with_labels_joined(text, [p for p in paragraphs if p[2] and _is_title(text, p)])
    depths = [_depth(text[start:end]) for start, end, _ in titles]
    looks: defaultdict[int, list[float]] = defaultdict(list)
    for (_, _, height), depth in zip(titles, depths, strict=True):
        looks[depth].append(height)
    usual = {depth: mode(heights) for depth, heights in looks.items() if depth}
    headings: list[Heading] = []
    above: list[tuple[float, int]] = []
    for (start, end, height), depth in zip(titles, depths, strict=True):
        rank = (usual.get(depth, height), -depth)
        while above and above[-1] <= rank:
            above.pop()
        above.append(rank)
        headings.append(Heading(start, end, min(len(above), MOST_LEVELS)))
    return tuple(h for h in headings if any(map(str.isalpha, text[h.start : h.end])))


def _is_title(text: str, paragraph: Title) -> bool:
    start, end, _ = paragraph
    if end - start > LONGEST_HEADING or TABLE_LABEL.match(title := text[start:end].strip()):
        return False
    is_statement = ends_statement(title) and not title.endswith("?")
    is_cut = title.endswith((",", ";"))
    longest = LONGEST_STATEMENT if is_statement else LONGEST_TITLE
    return not is_cut and length_in_words(title) <= longest and any(map(str.isalnum, title))


def _with_labels_joined(text: str, titles: list[Title]) -> list[Title]:
    """ "Chapter 3" may have a line to itself, above the chapter's title."""
    kept: list[Title] = []
    for start, end, height in titles:
        if kept and end - kept[-1][0] <= LONGEST_HEADING:
            label = text[kept[-1][0] : start].strip()
            if NUMBERING.fullmatch(label) and not NUMBERING.match(text, start, end):
                start, _, other = kept.pop()
                height = max(height, other)
        kept.append((start, end, height))
    return kept


def _depth(title: str) -> int:
    found = NUMBERING.match(title)
    return (found["bare"] or found["named"] or "").count(".") if found else 0
