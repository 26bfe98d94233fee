"""Whether a text that is much like another is its next instalment, as a daily notice is.

A notice and a revision both put new figures into the old words. So on a later day it is the
revision that needs evidence: that it tells of the same event, or keeps what the other said.
"""

from dataclasses import dataclass
from difflib import get_close_matches
from itertools import product

from assistant.articles import Article
from assistant.dates import days_between
from assistant.facts.claims import Claim, read_claim
from assistant.facts.times import Grain, Time
from assistant.lang.en.calendar import DAYS_AHEAD
from assistant.lang.en.speech import ATTRIBUTIONS
from assistant.lang.en.tolls import DWINDLING, PERIODIC, TOLL_WORDS
from assistant.lang.languages import ENGLISH
from assistant.lang.sentences import split_sentences
from assistant.lang.words import stem
from assistant.revisions.gists import FIGURE, GROWTH, NEARLY_ALL, RESPELT, Gist, gist

LEAD_CHARACTERS = 400
STORY_PAIRS = 60  # a longer text is seldom a notice
WEEK = 7


@dataclass(frozen=True, slots=True)
class _Telling:
    article: Article
    gist: Gist
    lead: Claim  # its first sentence
    opening: Claim  # and the next

    @classmethod
    def of(cls, article: Article, language: str) -> "_Telling":
        opening = article.text[:LEAD_CHARACTERS].strip()
        spans = split_sentences(opening, (0, len(opening)), language) or [(0, 0)]
        claims = (read_claim(opening[: spans[:count][-1][1]], language) for count in (1, 2))
        return cls(article, gist(article, language), *claims)

    @property
    def days(self) -> list[Time]:
        return [time for time in self.lead.times if time.grain is Grain.DAY]

    @property
    def is_toll(self) -> bool:
        is_count = self.opening.figures and not PERIODIC.search(self.opening.text)
        return bool(is_count) and self.opens_with(TOLL_WORDS)

    @property
    def is_story(self) -> bool:
        """Long, and of a past event. A notice above its small print says how things are today."""
        is_past = any(t.word.endswith("ed") or t.word in ATTRIBUTIONS for t in self.lead.tokens)
        is_of_today = any(day.name in DAYS_AHEAD for day in self.days)
        return len(self.gist.pairs) >= STORY_PAIRS and is_past and not is_of_today

    def opens_with(self, words: frozenset[str]) -> bool:
        return any(token.word in words for token in self.opening.tokens)


def is_next_instalment(later: Article, earlier: Article, came_later: bool) -> bool:
    """`came_later` says that it arrived on a later day, which counts where the dates do not."""
    new, old = (_Telling.of(article, earlier.language or ENGLISH) for article in (later, earlier))
    days = days_between(later.date, earlier.date)
    if _is_one_event(new, old, days or int(came_later and days is None)):
        return False
    if days:
        return not _keeps(new, old)
    lost = old.gist.figures - new.gist.figures
    if days is None and came_later and not old.is_story:
        is_short = len(old.gist.pairs) < STORY_PAIRS
        return bool(lost or _dropped(old.gist.terms if is_short else old.lead.terms, new.gist))
    if lost and new.gist.is_table and new.gist.headlined != old.gist.headlined:
        return True
    is_refilled = len(lost) > max(1, len(old.gist.figures) / 2)
    return is_refilled and (came_later or days is None or new.gist.title != old.gist.title)


def _is_one_event(new: _Telling, old: _Telling, days: int) -> bool:
    if stem("corrected") in (new.gist.title | new.gist.terms) - old.gist.title - old.gist.terms:
        return True
    for own, theirs in product(new.days, old.days):
        if own.name == theirs.name:  # "today" is another day tomorrow
            return days < (1 if own.name in DAYS_AHEAD else WEEK)
        day = own.day(new.article.date, new.lead.looks_ahead)
        if day and day == theirs.day(old.article.date, old.lead.looks_ahead):
            return True
    # A toll grows, or has a figure put right. Each day's count of accidents goes up and down.
    pairs = zip(new.opening.figures, old.opening.figures, strict=False)
    moves = [own.amount - theirs.amount for own, theirs in pairs if own.amount != theirs.amount]
    is_running = len(moves) < 2 or min(moves) > 0 or old.opens_with(DWINDLING)
    return new.is_toll and old.is_toll and days <= WEEK and is_running


def _keeps(new: _Telling, old: _Telling) -> bool:
    """As a story does that has grown, or a long one with a slip mended."""
    if _dropped(old.lead.terms, new.gist):
        return False
    lost = old.gist.figures - new.gist.figures
    is_kept = len(old.gist.pairs & new.gist.pairs) >= NEARLY_ALL * len(old.gist.pairs)
    if len(old.gist.pairs) >= STORY_PAIRS:
        return is_kept and len(lost) <= old.is_story * max(1, len(old.gist.figures) / 10)
    has_grown = len(new.article.text) >= GROWTH * len(old.article.text)
    return has_grown and not lost and not _dropped(old.gist.terms, new.gist)


def _dropped(said: frozenset[str], other: Gist) -> bool:
    """Whether the other lacks any of these terms, even in another spelling."""
    missing = said - other.terms - other.title - {FIGURE}
    return any(not get_close_matches(term, other.terms, 1, RESPELT) for term in missing)
