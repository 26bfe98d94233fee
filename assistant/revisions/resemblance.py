"""Whether a text is a new version of another at the same address, or a different article.

The words cannot tell a corrected name from a notice about someone else, so the publisher's
evidence comes first: how specific the address is, and whether the date is new. When in doubt it
is a different article: a second one costs a repeat, and a wrong revision costs the first.
"""

from dataclasses import dataclass

from assistant.articles import Article
from assistant.dates import DAY_LENGTH, days_between, is_earlier
from assistant.lang.en.tolls import TOLL_WORDS
from assistant.lang.languages import ENGLISH
from assistant.lang.words import stem
from assistant.revisions.edits import FIGURE, LEAD_TERMS, Wording, keeps_all, share
from assistant.revisions.identity import is_page
from assistant.revisions.particulars import is_everyday, particulars
from assistant.revisions.permalinks import (
    STORY_CHARACTERS,
    Span,
    is_spelt_out,
    span_of,
    tells_matter,
)

A_LITTLE, SOME, MOST, NEARLY_ALL = 0.25, 0.4, 0.6, 0.85  # of the shorter text
A_SENTENCE = 4  # terms
TOLL_DAYS = 7


@dataclass(frozen=True, slots=True)
class Evidence:
    """What is known besides the two articles."""

    vouched: Span = Span.NONE  # by a feed, as by the id of its item
    is_shared: bool = False  # the address already holds different articles
    is_batched: bool = False  # the two came together under one date
    came_later: bool = False  # on another day, which counts where they are undated


def revises(new: Article, old: Article, evidence: Evidence) -> bool:
    later, earlier = _wordings(new, old)
    is_sole = (is_page(new) or bool(new.address)) and not evidence.is_shared
    if keeps_all(new, old):
        return is_sole or bool(evidence.vouched) or new.title == old.title
    if _is_vouched_for(new, old, evidence):
        return _resembles(new, old, evidence.vouched)
    if not is_sole or share(later.pairs, earlier.pairs) < MOST:
        return False
    is_noted = _says_corrected(later, earlier)
    if (is_noted and {*earlier.title} <= {*later.title}) or _recounts(new, old, evidence):
        return True
    if is_page(new) and not evidence.is_batched and _has_grown(new, old):
        return True
    is_apart = evidence.is_batched or _is_redated(new, old)
    return not is_apart and _is_slight(new, old, evidence.came_later and not new.date)


def contradicts(new: Article, old: Article) -> bool:
    """Whether it has another figure, or other words in the same sentences, as a summary has not."""
    later, earlier = _wordings(new, old)
    whole = later.frame[:-1] if new.text.endswith("…") else later.frame
    is_reworded = bool(earlier.lead_beyond(later) and set(whole) - earlier.terms - {FIGURE})
    has_figure = bool(later.figures.keys() - earlier.figures.keys())
    return has_figure or (is_reworded and share(later.pairs, earlier.pairs) >= MOST)


def _is_vouched_for(new: Article, old: Article, evidence: Evidence) -> bool:
    if evidence.is_batched:
        return False
    span = max(evidence.vouched, Span.NONE if evidence.is_shared else span_of(old))
    days = days_between(new.date, old.date)
    if days is None:
        return span is Span.ALWAYS or (span is Span.DAY and not evidence.came_later)
    if _is_redated(new, old):
        return span >= (Span.ALWAYS if days else Span.DAY)
    # Two articles at one page are not published in the same second.
    is_timed = new.date == old.date and (new.date or "")[DAY_LENGTH + 1 : 16] not in ("", "00:00")
    return span >= Span.DATE or (is_timed and is_page(new) and new.title == old.title)


def _resembles(new: Article, old: Article, vouched: Span) -> bool:
    """Notices share a title or a template, so neither is enough even at a specific address."""
    later, earlier = _wordings(new, old)
    if later.title == earlier.title and _is_other_case(new, old, vouched):
        return False
    is_same_title = bool(new.title) and later.title == earlier.title
    if is_same_title:
        own, theirs = (wording.terms - {*wording.title} for wording in (later, earlier))
        is_stub = len(theirs) < 2 or vouched is Span.ALWAYS  # "More follows", or a teaser
        return is_stub or share(own, theirs) >= A_LITTLE
    if share(later.terms, earlier.terms) < SOME:
        return False
    if vouched is Span.ALWAYS or not _swaps_subject(later, earlier):
        return True
    is_story = len(old.text) > STORY_CHARACTERS and share(later.pairs, earlier.pairs) >= MOST
    return is_story or (is_spelt_out(old) and is_spelt_out(new))


def _is_other_case(new: Article, old: Article, vouched: Span) -> bool:
    """Each opens with a street, a name or an offence that the other lacks.

    One name may be corrected where the publisher shows it to be one matter, and a whole story
    may be written anew.
    """
    later, earlier = _wordings(new, old)
    if vouched is Span.ALWAYS or _says_corrected(later, earlier):
        return False
    language = old.language or ENGLISH
    swapped = min(particulars(new, old, language), particulars(old, new, language))
    if len(old.text) <= STORY_CHARACTERS:
        return swapped > (vouched is Span.DAY or tells_matter(old))
    return swapped > 1 and share(later.pairs, earlier.pairs) >= MOST


def _says_corrected(later: Wording, earlier: Wording) -> bool:
    return stem("corrected") in later.terms - earlier.terms


def _swaps_subject(later: Wording, earlier: Wording) -> bool:
    """Each title names what the other article lacks, in one template or over another lead."""
    is_template = share({*later.title}, {*earlier.title}) >= SOME

    def has_own(one: Wording, other: Wording) -> bool:
        own = one.lead_beyond(other)
        titled = own.intersection(one.title).difference(map(stem, TOLL_WORDS))
        return bool(titled) and (is_template or not own.isdisjoint(one.frame))

    return has_own(later, earlier) and has_own(earlier, later)


def _recounts(new: Article, old: Article, evidence: Evidence) -> bool:
    """The same toll in the same words. A standing page gives each day's in those too."""
    later, earlier = _wordings(new, old)
    days = days_between(new.date, old.date) or 0
    is_specific = span_of(old) >= Span.DAY or not (evidence.came_later or _is_redated(new, old))
    is_one_event = (is_specific and not evidence.is_batched) or (
        earlier.figures - later.figures
    ).total() < 2
    is_toll = later.is_toll and earlier.is_toll and days <= TOLL_DAYS
    return is_toll and is_one_event and later.frame[: len(earlier.frame)] == earlier.frame


def _has_grown(new: Article, old: Article) -> bool:
    """A story gains sentences as its figures move, where a daily notice only swaps its figures."""
    later, earlier = _wordings(new, old)
    is_kept = share(later.pairs, earlier.pairs) >= NEARLY_ALL and not earlier.lead_beyond(later)
    is_soon = (days_between(new.date, old.date) or 0) <= TOLL_DAYS
    return is_kept and is_soon and len(later.terms - earlier.terms) >= A_SENTENCE


def _is_slight(new: Article, old: Article, came_later: bool) -> bool:
    """An edit that leaves it about the same parties and matter, with most of its figures."""
    later, earlier = _wordings(new, old)
    dropped, lost = earlier.lead_beyond(later), (earlier.figures - later.figures).total()
    if came_later:
        return not (dropped or lost) and len(earlier.frame) > LEAD_TERMS
    if lost > max(1, earlier.figures.total() / 2) or (lost and later.title != earlier.title):
        return False
    if (
        lost and new.url and not (span_of(old) or tells_matter(old))
    ):  # the next fine, in the same words
        return False
    if not later.lead_beyond(earlier):  # a shorter list of places is the next notice
        return all(is_everyday(term, old) for term in dropped)
    if not dropped:
        return True
    # A file or an undated page has no other way to show an edit. A rare word makes another notice.
    is_editable = not (new.url and new.date) and new.title == old.title
    return is_editable and len(dropped) == 1 and is_everyday(dropped.pop(), old)


def _is_redated(new: Article, old: Article) -> bool:
    return is_earlier(new.date, old.date) or is_earlier(old.date, new.date)


def _wordings(new: Article, old: Article) -> tuple[Wording, Wording]:
    language = old.language or ENGLISH
    return Wording.of(new, language), Wording.of(old, language)
