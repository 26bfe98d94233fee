"""Mending a misspelt word by the library's own words. The caller must say that it was mended."""

import re
from itertools import islice

from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from assistant.lang.languages import ENGLISH
from assistant.lang.words import stem, terms
from assistant.library import Clause, Library, Part, Scope, entries, load_documents, searching
from assistant.retrieval.expansion import slips
from assistant.retrieval.vocabulary import WORD, Word, frequencies, look_up
from assistant.stories.profiles import hashed

SHORTEST, LONGEST = 5, 20  # letters
SURE_FROM = 7  # letters; a shorter word that is no name is one slip from too many others
MOST_MENDED = 3
COMMONER_BY = 8  # articles misspell too, so a word that one has may still be a slip
ARTICLES_READ = 6


def corrections(library: Library, text: str, scope: Scope) -> dict[str, str]:
    """For each misspelt word, the one that it is taken for."""
    words = look_up(library, text, scope)
    doubted = [word for word in words if _may_be_misspelt(word)][:MOST_MENDED]
    found = {word.text: _meant(library, word, scope) for word in doubted}
    found |= {word.text: _hyphenated(library, word, scope) for word in words if word not in doubted}
    if any(word.is_name and not (word.articles or found.get(word.text)) for word in words):
        return {}  # beside an unknown name, the word is likelier to be part of that
    return {
        typed: meant
        for typed, meant in found.items()
        if meant and (len(words) > 1 or len(typed) >= SURE_FROM or meant[0].isupper())
    }


def corrected(text: str, mended: dict[str, str]) -> str:
    return WORD.sub(lambda word: mended.get(word[0], word[0]), text)


def _hyphenated(library: Library, word: Word, scope: Scope) -> str:
    """The index has "G-7" as two words, so "g7" does not find it."""
    if word.articles or not (halves := re.fullmatch(r"([A-Za-z]+)(\d+)", word.text)):
        return ""
    meant = f"{halves[1].upper()}-{halves[2]}"
    return _as_written(library, terms(meant), {meant.lower()}, r"\w+-\d+", scope)


def _may_be_misspelt(word: Word) -> bool:
    is_plain = word.text.isascii() and word.text.isalpha() and len(word.text) <= LONGEST
    is_real = word.is_english or word.is_place or word.articles > 2
    return is_plain and not is_real and len(word.text) >= SHORTEST - 1


def _meant(library: Library, word: Word, scope: Scope) -> str:
    typed = word.text.lower()
    moved = (slip for slip in slips(typed) if sorted(slip) == sorted(typed))
    if not word.articles and (small := ENGLISH_STOP_WORDS.intersection(moved)):
        return min(small)  # "how mnay"
    if len(typed) < SHORTEST:
        return ""
    # "Phillipines" is two slips from its word, but both are of doubling.
    spellings = [
        *slips(typed),
        *(twice for once in _doublings(typed) for twice in _doublings(once)),
    ]
    stems = sorted({stem(spelling) for spelling in spellings} - {word.term})
    counts = frequencies(library, stems, scope)[0]
    for at in (-counts).argsort(kind="stable")[:MOST_MENDED]:
        is_likelier = counts[at] > COMMONER_BY * word.articles
        fitting = {spelling for spelling in spellings if stem(spelling) == stems[at]}
        if is_likelier and (meant := _as_written(library, [stems[at]], fitting, r"\w+", scope)):
            return meant
    return ""


def _doublings(word: str) -> list[str]:
    halved = [word[: m.start()] + word[m.start() + 1 :] for m in re.finditer(r"(.)\1", word)]
    return halved + [word[: at + 1] + word[at:] for at in range(1, len(word))]


def _as_written(
    library: Library, stems: list[str], spellings: set[str], word: str, scope: Scope
) -> str:
    """The index holds only hashes of stems, so an article must show that the word is real."""
    everything = Scope(scope.owners)
    clause = Clause(Part.ANYWHERE, hashed(stems, ENGLISH)[:, None].tolist())
    with searching(library, everything) as searcher:
        matches = list(islice(searcher.matching([clause]), ARTICLES_READ)) if stems else []
    filings = [entry.filing for entry in entries(library, [id for id, _ in matches], everything)]
    articles = [document.article for document in load_documents(library, filings)]
    used = (each for a in articles for each in re.findall(word, f"{a.text} {a.title}"))
    return max((each for each in used if each.lower() in spellings), default="")  # lower case first
