"""Where a sentence comes from, and which of its words were cut."""

import re
from bisect import bisect_right
from difflib import SequenceMatcher

import numpy as np

from assistant.answers import Citation, Fact, Line
from assistant.articles import Document, Sentence
from assistant.novelty import Knowledge, Verdict
from assistant.summarizer.pool.sentences import Pool

SAME_CLAIM_FROM = 0.7  # cosine
MOST_WORDINGS = 3  # that are put to the novelty test
MOST_SOURCES = 12
WORD = re.compile(r"\w+(?:['’.,-]\w+)*")


def cited_line(pool: Pool, row: int, text: str) -> Line:
    document, sentence = pool.document(row), pool.sentences[row]
    original = document.article.text[sentence.start : sentence.end]
    sources = (cite(document, sentence), *_further_sources(pool, row))[:MOST_SOURCES]
    cuts = () if text == sentence.text else _cuts(original, text, sentence.start)
    return Line(text, original, pool.purpose(row), sources, pool.fact(row, text), cuts)


def cite(document: Document, sentence: Sentence) -> Citation:
    article = document.article
    page = bisect_right(article.page_starts, sentence.start) or None
    source = (document.filing.id, article.title, article.outlet, article.url, article.date)
    return Citation(*source, sentence.start, sentence.end, page, article.headline_only)


def _further_sources(pool: Pool, row: int) -> list[Citation]:
    own, sentence = pool.document(row), pool.sentences[row]
    similarity = pool.similarity(row) * (pool.article != pool.article[row])
    near = sorted(np.flatnonzero(similarity >= SAME_CLAIM_FROM).tolist(), key=similarity.item)
    texts = [text for at in reversed(near) if (text := pool.sentences[at].text) != sentence.text]
    judged = list(dict.fromkeys(texts))[:MOST_WORDINGS]
    same = {sentence.text, *(t for t in judged if _bears_out(t, sentence.text, own.language))}
    found = []
    for document in pool.citable:
        if document is not own and document.filing.story == own.filing.story:
            found += [cite(document, s) for s in document.sentences if s.text in same][:1]
    return found


def _bears_out(other: str, text: str, language: str) -> bool:
    return Knowledge([Fact(other)], language).tells(Fact(text)).verdict is Verdict.REPEATED


def _cuts(original: str, text: str, offset: int) -> tuple[tuple[int, int], ...]:
    words = list(WORD.finditer(original))
    kept = WORD.findall(text.lower())
    matcher = SequenceMatcher(None, [word[0].lower() for word in words], kept, autojunk=False)
    return tuple(
        (offset + words[start].start(), offset + words[end - 1].end())
        for _, start, end, kept_start, kept_end in matcher.get_opcodes()
        if end - start > kept_end - kept_start
    )
