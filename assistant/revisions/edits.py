"""What a later text keeps of an earlier one, and what it replaces."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise

from assistant.articles import Article
from assistant.lang.en.calendar import DAYS_AHEAD, MONTHS
from assistant.lang.en.numbers import LABELLED
from assistant.lang.en.tolls import PERIODIC, TOLL_WORDS
from assistant.lang.numbers import is_number
from assistant.lang.words import terms, words

COMPARED_CHARACTERS = 20_000
LEAD_TERMS = 40  # a notice names its party or its matter within so many
OPENING_CHARACTERS = 200
SHORTEST_RESPELT = 5
FIGURE = "#"
# "Route 9 is closed" and "case 2026/142" name a thing, where "Nearly 300 people" counts.
NUMBERED = re.compile(r"\b([A-Z][a-z]{1,20})\.? (\d{1,6})(?= ([a-z]+)|[,.:;](?!\d)|$)")
REFERENCE = re.compile(r"(?<![\d/])(\d{2,})/(\d{3,})(?![\d/])")
LABEL = re.compile(rf"(?i)\b({'|'.join(LABELLED.split())}) (\d{{1,6}})\b(?![.,]\d)")
TIMETABLED = re.compile(
    r"(?<=[Tt]he )(\d\d?)[:.](\d\d)(?= ?(?:[ap]m)?\b)(?! ?(?:%|per|[mb]illion))"
)


@dataclass(frozen=True, slots=True)
class Wording:
    """In `title` and `frame`, every figure is the same term."""

    title: tuple[str, ...]
    frame: tuple[str, ...]
    figures: Counter[str]
    is_toll: bool  # it opens with a running count of victims, and not with one day's

    @classmethod
    def of(cls, article: Article, language: str) -> "Wording":
        return _wording(article.title, article.text[:COMPARED_CHARACTERS], language)

    @property
    def terms(self) -> set[str]:
        return {*self.title, *self.frame} - {FIGURE}

    @property
    def pairs(self) -> set[tuple[str, str]]:
        return set(pairwise(self.frame))

    def lead_beyond(self, other: "Wording") -> set[str]:
        """The terms of its title and first lines that the other does not lead with."""
        own, theirs = ({*w.title, *w.frame[:LEAD_TERMS]} for w in (self, other))
        further = other.frame[LEAD_TERMS : 2 * LEAD_TERMS] if self.title == other.title else ()
        beyond = own - theirs - {FIGURE, *further}
        return {term for term in beyond if not any(_respells(term, t) for t in theirs - own)}


def keeps_all(new: Article, old: Article) -> bool:
    """Every sentence, though it may add others or respell a word. Then nothing can be lost."""
    if set(old.text.splitlines()) <= set(new.text.splitlines()):
        return True
    if len(old.text) > COMPARED_CHARACTERS:
        return False
    said, before = words(new.text[: 2 * COMPARED_CHARACTERS]), set(words(old.text))
    lost = before.difference(said)
    if len(lost) == 1:
        said = [next((w for w in lost if _respells(w, word)), word) for word in said]
    whole = f" {' '.join(said)} "
    return all(f" {' '.join(words(sentence))} " in whole for sentence in _sentences(old.text))


def share(one: set[str] | set[tuple[str, str]], other: set[str] | set[tuple[str, str]]) -> float:
    """Of the smaller."""
    return len(one & other) / max(min(len(one), len(other)), 1)


def _sentences(text: str) -> list[str]:
    return [part for part in re.split(r"\n|[.!?…](?:\s|$)|[。！？]", text) if words(part)]


def _respells(word: str, other: str) -> bool:
    """A letter is put in, left out or moved. Another letter makes "billion" of "million"."""
    is_word = min(len(word), len(other)) >= SHORTEST_RESPELT and (word + other).isalpha()
    if not is_word or word[0] != other[0]:
        return False
    return (Counter(word) - Counter(other)).total() + (Counter(other) - Counter(word)).total() < 2


@lru_cache(64)
def _wording(title: str, text: str, language: str) -> Wording:
    def is_figure(term: str) -> bool:
        return is_number(term, language) or term.isnumeric()

    def masked(exact: list[str]) -> tuple[str, ...]:
        runs = groupby(exact, is_figure)
        return tuple(
            term for are_figures, run in runs for term in ([FIGURE] if are_figures else run)
        )

    head, body = _terms(title, language), _terms(text, language)
    opening = " ".join(_sentences(text[:OPENING_CHARACTERS])[:1])
    said = set(words(opening))
    is_toll = bool(said & TOLL_WORDS) and not (PERIODIC.search(opening) or said & {*DAYS_AHEAD})
    return Wording(masked(head), masked(body), Counter(filter(is_figure, body)), is_toll)


def _terms(text: str, language: str) -> list[str]:
    def labelled(found: re.Match[str]) -> str:
        name, number, after = found.groups("")
        is_name = terms(name, language) and name.lower() not in MONTHS
        return f"{name} N{number}" if is_name and not terms(after, language) else found[0]

    text = LABEL.sub(r"\1 N\2", NUMBERED.sub(labelled, text))
    return terms(TIMETABLED.sub(r"N\1N\2", REFERENCE.sub(r"N\1N\2", text)), language)
