"""What a section is for, by the meaning of its heading."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cache

import numpy as np

from assistant.articles import Document
from assistant.lang.en import headings, reports
from assistant.models.encoder import Encoder, Vectors
from assistant.sections.tree import Section, chapters_of

LIKELY_FROM = 0.4  # of a score that is about 1 for an example
RIDGE = 0.1
MOST_READ = 40  # headings at either end of a document, which is where these sections are
FEWEST_SECTIONS = 3
LONG_PAGE = 15_000  # characters


class Role(Enum):
    SUMMARY = auto()
    ADVICE = auto()
    CONCLUSION = auto()
    APPARATUS = auto()
    BODY = auto()

    @property
    def is_key(self) -> bool:
        return self not in (Role.BODY, Role.APPARATUS)


EXAMPLES = {
    Role.SUMMARY: headings.SUMMARY,
    Role.ADVICE: headings.ADVICE,
    Role.CONCLUSION: headings.CONCLUSION,
    Role.APPARATUS: headings.APPARATUS,
    Role.BODY: headings.BODY,
}


def role_of(name: str, encoder: Encoder, least: float = LIKELY_FROM) -> Role:
    """By kernel ridge regression, under which a heading like no example is of the body."""
    vectors, weights = _fitted(encoder)
    scores = _kernel(encoder.encode([name.lower()]), vectors)[0] @ weights
    return list(Role)[int(scores.argmax())] if scores.max() >= least else Role.BODY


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
    if len(chapters) < 2 or sum(1 + len(c.children) for c in chapters) < FEWEST_SECTIONS:
        return False
    if not article.url or article.page_starts or len(article.text) >= LONG_PAGE:
        return True
    return all(with_role(document, role, encoder) for role in (Role.SUMMARY, Role.ADVICE))


def _at_ends(sections: Sequence[Section]) -> list[Section]:
    return [*sections[:MOST_READ], *sections[MOST_READ:][-MOST_READ:]]


@cache
def _fitted(encoder: Encoder) -> tuple[Vectors, Vectors]:
    examples = [(role, name.strip()) for role in Role for name in EXAMPLES[role].split("|")]
    vectors = encoder.encode([name for _, name in examples])
    wanted = np.array([[role is each for each in Role] for role, _ in examples], np.float32)
    weights = np.linalg.solve(_kernel(vectors, vectors) + RIDGE * np.eye(len(examples)), wanted)
    return vectors, weights.astype(np.float32)


def _kernel(some: Vectors, others: Vectors) -> Vectors:
    return np.asarray((some @ others.T).clip(0) ** 2)
