"""An article with the text of its next page."""

from bisect import bisect_right
from dataclasses import replace

from assistant.articles import Article
from assistant.structure import Span


def followed_by(article: Article, page: Article) -> Article:
    """A standfirst that each page repeats is said once, but a table keeps all its rows."""
    known, parts = set(article.text.split("\n\n")), [article.text]
    rows = [extent for table in page.tables for extent in table.extents()]
    captions = [table.caption for table in page.tables if table.caption]
    spans = sorted(rows + captions)
    starts, shifts, dropped = [], [], set()
    start, length = 0, len(article.text)
    for paragraph in page.text.split("\n\n"):
        end = start + len(paragraph)
        at = bisect_right(spans, (end, end))
        starts.append(start)
        shifts.append(length + 2 - start)
        if paragraph in known and not (at and spans[at - 1][1] > start):
            dropped.add(start)
        else:
            parts.append(paragraph)
            length += len(paragraph) + 2
        start = end + 2

    def move(span: Span) -> Span:
        first, last = (at + shifts[bisect_right(starts, at) - 1] for at in span)
        return (first, last) if span[0] < span[1] else span

    if known.issuperset(parts[1:]):
        return article
    headings = (heading.moved(move) for heading in page.headings if heading.start not in dropped)
    whole = replace(
        article,
        text="\n\n".join(parts),
        headings=(*article.headings, *headings),
        tables=(*article.tables, *(table.moved(move) for table in page.tables)),
    )
    return replace(article, text=whole.text) if whole.excess else whole
