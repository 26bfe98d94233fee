"""A summary of a report's key sections, of each of its chapters, or of the sections asked for."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.answers import Summary
from assistant.articles import Document
from assistant.models.encoder import Encoder
from assistant.sections.excerpts import all_but, excerpt
from assistant.sections.roles import Role, role_of_section, with_role
from assistant.sections.tree import Section, chapters_of
from assistant.summarizer.long_reports.rows import rows_in_order
from assistant.summarizer.long_reports.telling import MOST_LISTED, Telling, prose_in, under_headings

KEY_ROLES = (Role.SUMMARY, Role.ADVICE, Role.CONCLUSION)
ADVICE_SHARE = 0.35  # of the words
BOTH_FROM = 50  # words; a shorter summary leaves the advice out
A_SENTENCE, A_LONG_SENTENCE = 22, 45  # words


def key_sections(document: Document, encoder: Encoder) -> tuple[list[Section], list[Section]]:
    """What it found, which its conclusions tell if it has no summary; and what it advises."""
    summary, advice, conclusions = (with_role(document, role, encoder) for role in KEY_ROLES)
    return summary[:1] or conclusions, advice


def main_points(telling: Telling, document: Document, encoder: Encoder) -> Summary:
    """The body has what room is left once the key sections have no more to tell."""
    found, advice = key_sections(document, encoder)
    body = all_but(document, [*found, *advice])
    findings = excerpt(document, found, Role.SUMMARY) if found else body
    words = telling.room
    kept = round(ADVICE_SHARE * words) if advice and words >= BOTH_FROM else 0
    telling = telling.then(telling.summary_of([findings], words - kept))
    if advice and telling.room:
        telling = _of(telling, excerpt(document, advice, Role.ADVICE), telling.room)
    has_body = bool(found) and (telling.room >= A_LONG_SENTENCE or not telling.lines)
    if has_body:
        telling = telling.then(telling.summary_of([body], telling.room))
    summary = telling.whole(prose_in(body) if found and not has_body else 0)
    return under_headings(summary, document, chapters_of(document))


def overview(
    telling: Telling, document: Document, sections: Sequence[Section], encoder: Encoder
) -> Summary:
    """The summary only retells the chapters. If not all of those fit, the longest are told."""
    longest = set(sorted(sections, key=lambda s: s.start - s.end)[:MOST_LISTED])
    sections = [section for section in sections if section in longest]
    roles = {section: role_of_section(section, encoder) for section in sections}
    listed = [s for s in sections if roles[s] not in (Role.SUMMARY, Role.APPARATUS)]
    if 2 * sum(bool(section.number) for section in listed) > len(listed):  # the rest are stray
        listed = [section for section in listed if section.number or roles[section].is_key]
    listed = listed if len(listed) > 1 else list(sections)
    by_size = sorted(listed, key=lambda s: (roles[s] is not Role.ADVICE, s.start - s.end))
    waiting = by_size[: 1 + telling.room // (A_SENTENCE // 2)]
    for at, section in enumerate(waiting):
        own = excerpt(document, [section], roles[section])
        share = min(telling.room, max(A_SENTENCE, telling.room // (len(waiting) - at)))
        if share < A_SENTENCE // 2 and telling.lines:
            break
        longer = _of(telling, own, share)
        if len(longer.lines) == len(telling.lines) and share < telling.room:
            longer = _of(telling, own, min(telling.room, longer.parts[-2].shortest or 2 * share))
        telling = longer
    return under_headings(telling.whole(), document, listed)


def of_sections(
    telling: Telling, document: Document, sections: Sequence[Section], encoder: Encoder
) -> Summary:
    role = role_of_section(sections[0], encoder)
    summary = _of(telling, excerpt(document, sections, role), telling.room).whole()
    [first, *others] = sections
    opening = replace(first, end=first.children[0].start) if first.children else first
    parts = sections if others else [opening, *first.children]
    return under_headings(summary, document, parts)


def _of(telling: Telling, section: Document, words: int) -> Telling:
    """One that is mostly a table is told by its rows too."""
    left = telling.room - words
    telling = telling.then(telling.summary_of([section], words))
    sizes = [(s.end - s.start) * (1 if s.row else -s.prose) for s in section.sentences]
    return telling.then(rows_in_order(telling, section, (telling.room - left) * (sum(sizes) > 0)))
