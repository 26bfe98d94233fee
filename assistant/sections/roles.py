"""What a section is for, by the meaning of its heading."""

from collections.abc import Sequence
from enum import Enum
from functools import cache

from assistant.articles import Document
from assistant.lang.en import reports
from assistant.models.encoder import Encoder, Vectors
from assistant.sections.tree import Section, chapters_of

ALIKE_FROM = 0.62  # cosine
MOST_READ = 40  # headings at either end of a document, which is where these sections are
FEWEST_CHAPTERS = 3
LONG_PAGE = 15_000  # characters


class Role(Enum):
    SUMMARY = reports.SUMMARY_HEADINGS
    ADVICE = reports.ADVICE_HEADINGS
    CONCLUSION = reports.CONCLUSION_HEADINGS
    APPARATUS = reports.APPARATUS_HEADINGS
    BODY = reports.OTHER_HEADINGS

    @property
    def is_key(self) -> bool:
        return self not in (Role.BODY, Role.APPARATUS)


def role_of(name: str, encoder: Encoder, least: float = ALIKE_FROM) -> Role:
    roles, vectors = _examples(encoder)
    cosines = vectors @ encoder.encode([name.lower()])[0]
    return roles[int(cosines.argmax())] if cosines.max() >= least else Role.BODY


def role_of_section(section: Section, encoder: Encoder) -> Role:
    return Role.APPARATUS if section.kind in reports.APPENDED else role_of(section.name, encoder)


def with_role(document: Document, role: Role, encoder: Encoder) -> list[Section]:
    """Chapters; or else, for advice, the sections in which the chapters each give their own."""
    chapters = chapters_of(document)
    found = [c for c in _at_ends(chapters) if role_of_section(c, encoder) is role]
    if found or role is not Role.ADVICE:
        return found
    below = _at_ends([section for chapter in chapters for section in chapter.children])
    return [section for section in below if role_of_section(section, encoder) is role]


def is_long_report(document: Document, encoder: Encoder) -> bool:
    """A news page has subheadings too."""
    article, chapters = document.article, chapters_of(document)
    if len(chapters) < FEWEST_CHAPTERS:
        return False
    if not article.url or article.page_starts or len(article.text) >= LONG_PAGE:
        return True
    return all(with_role(document, role, encoder) for role in (Role.SUMMARY, Role.ADVICE))


def _at_ends(sections: Sequence[Section]) -> list[Section]:
    return [*sections[:MOST_READ], *sections[MOST_READ:][-MOST_READ:]]


@cache
def _examples(encoder: Encoder) -> tuple[list[Role], Vectors]:
    roles = [role for role in Role for _ in role.value]
    return roles, encoder.encode([name.lower() for role in Role for name in role.value])
