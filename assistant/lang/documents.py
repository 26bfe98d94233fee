"""Reading an article into its sentences."""

import re
from collections.abc import Iterator
from dataclasses import replace

from assistant.articles import Article, Document, Filing, Row, Sentence
from assistant.lang.cleaning import NEWSWIRE_MARKS, tidy
from assistant.lang.datelines import place_of, read_dateline
from assistant.lang.en.boilerplate import WIRE_ENDING, is_credit
from assistant.lang.languages import detect, primary_language, stop_words
from assistant.lang.prose import is_prose, is_unpunctuated_prose
from assistant.lang.rows import rows_of
from assistant.lang.sentences import Span, split_paragraphs, split_sentences
from assistant.lang.words import stem, words

DATELINE_PARAGRAPHS = 4  # a byline or a heading may stand above it
LONGEST_CAPTION = 600
UNBROKEN_DATA = re.compile(r"(?<![!-~])[!-~]{300,}")  # splitting it would take quadratic time
CAPTION_TAG = re.compile(r"<figcaption.{0,1000}?</figcaption>", re.DOTALL)


def analyze(article: Article, filing: Filing) -> Document:
    language = primary_language(article.language) or detect(article.text)
    text = _blank_marks(article.text)
    rows = rows_of(article)
    paragraphs = list(_paragraphs(text, article))
    place = place_of(article.dateline)
    for number, (start, end) in enumerate(paragraphs):
        at_top = number < DATELINE_PARAGRAPHS
        if (start, end) in rows:
            continue
        while start < end and (dateline := read_dateline(text, start, surely=not at_top)):
            start = min(dateline.end, end)
            paragraphs[number] = (start, end)
            place = place or dateline.place * at_top
    sentences = [
        sentence
        for number, paragraph in enumerate(paragraphs)
        for sentence in _sentences(text, paragraph, number, language, rows.get(paragraph))
    ]
    if article.headline_only:
        sentences = [replace(sentence, prose=True) for sentence in sentences]
    elif not any(sentence.prose for sentence in sentences):
        sentences = [
            s if s.row else replace(s, prose=is_unpunctuated_prose(s.text, language))
            for s in sentences
        ]
    return Document(article, filing, language, place, tuple(sentences))


def _blank_marks(text: str) -> str:
    """Spaces take the place of what is no part of any sentence, so that offsets hold."""

    def blank(found: re.Match[str]) -> str:
        return found[0] if found[0] == "&AMP;" else " " * len(found[0])

    for marks in (CAPTION_TAG, NEWSWIRE_MARKS, UNBROKEN_DATA):
        text = marks.sub(blank, text)
    text = text.replace("\ufeff", " ").replace("\r\n", " \n").replace("\r", "\n")
    ending = WIRE_ENDING.search(text, max(0, len(text) - 40))
    return text[: ending.start()] if ending else text


def _paragraphs(text: str, article: Article) -> Iterator[Span]:
    """A heading is one paragraph, and so is a row, however their lines are broken."""
    rows = (extent for table in article.tables for extent in table.extents())
    fixed = sorted([*rows, *((heading.start, heading.end) for heading in article.headings)])
    at = 0
    for start, end in [*(span for span in fixed if span[0] < span[1]), (len(text), len(text))]:
        yield from ((at + first, at + last) for first, last in split_paragraphs(text[at:start]))
        if start < end <= len(text):
            yield start, end
        at = end


def _sentences(
    text: str, paragraph: Span, number: int, language: str, row: Row | None
) -> Iterator[Sentence]:
    stop = stop_words(language)
    passage = text[slice(*paragraph)]
    caption = len(passage) < LONGEST_CAPTION and is_credit(passage)
    for start, end in [paragraph] if row else split_sentences(text, paragraph, language):
        shown = row.text if row else tidy(text[start:end])
        if found := words(shown):
            stems = tuple([stem(word, language) for word in found])
            terms = frozenset([s for s, word in zip(stems, found, strict=True) if word not in stop])
            prose = not (caption or row) and is_prose(shown, language)
            yield Sentence(start, end, shown, stems, terms, number, prose, row=row)
