"""The sections of a document that a question asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from assistant.articles import Document, per_document
from assistant.lang.en.names import CAPITALISED
from assistant.lang.en.questions import is_question
from assistant.lang.en.regions import region_in
from assistant.lang.en.reports import APPENDED, IDLE, IN_HEADINGS, ON_SUBJECT, WHAT_IT_SAYS, WHOLE
from assistant.lang.words import subject_terms, terms, words
from assistant.models.encoder import Encoder
from assistant.sections.references import Reference, reference_in
from assistant.sections.roles import Role, role_of, role_of_section, with_role
from assistant.sections.tree import Section, chapters_of, sections_of

NAMED_FROM = 0.6  # the share of a name's terms that a heading must hold
HEADS_FROM = 0.5  # the share of a heading's terms that a subject must be
MEANT_FROM = 0.5  # cosine
ROLE_FROM = 0.7  # a question must be plainer than a heading
MOST_COMPARED = 100  # headings, by their vectors
LONGEST_ROLE = 3  # terms
SAME_ROOT = 5  # letters


@dataclass(frozen=True, slots=True)
class Wanted:
    sections: Sequence[Section]
    query: str = ""  # what is asked of them, if not simply what they say
    is_plain: bool = True  # it can only mean a section, as a bare "Mexico" need not


def wanted_by(question: str, document: Document, encoder: Encoder) -> Wanted | None:
    if not question or not chapters_of(document):
        return None
    reference = reference_in(question)
    if reference and (sections := _referred_to(reference, document, encoder)):
        subject = ON_SUBJECT.search(reference.rest)
        query = subject["subject"].rstrip("? ") if subject else reference.rest
        query = query if subject or own_terms(query, document) else ""
        # "Section 8 housing" is a subject of its own.
        return Wanted(sections, query, bool(not query or reference.name or is_question(question)))
    if sections := _of_role(question, document, encoder):
        return Wanted(sections)
    if (subject := ON_SUBJECT.search(question)) and names_whole(
        opening := question[: subject.start()]
    ):
        return None if own_terms(opening, document) else _on(subject["subject"], document)
    sections = _headed(question, document)
    return Wanted(sections, is_plain=names_whole(question)) if sections else None


def own_terms(question: str, document: Document) -> set[str]:
    """Those that do more than name the document."""
    return beyond(question, document.article.title, document.article.outlet)


def beyond(question: str, *titles: str) -> set[str]:
    """The terms that say what it is about, and are in none of the titles."""
    named, asked = terms(" ".join(titles)), set(subject_terms(question)) - _idle()
    return {term for term in asked if not any(are_akin(term, other) for other in named)}


def names_whole(question: str) -> bool:
    """As "the report" and "the review" do."""
    return not set(WHOLE.split()).isdisjoint(words(question))


def are_akin(term: str, other: str) -> bool:
    """The stemmer parts "Mexican" from "Mexico", and "leak" from "leakage"."""
    if term == other or not (term.isalpha() and other.isalpha()):
        return term == other
    shorter, longer = sorted((term, other), key=len)
    root = shorter if len(shorter) <= SAME_ROOT else shorter[:-1]
    return len(root) >= SAME_ROOT - 1 and longer.startswith(root) and len(longer) - len(root) < 4


@per_document
def names_in(document: Document) -> frozenset[str]:
    """The terms that it writes only with a capital."""
    prose = " ".join(sentence.text for sentence in document.sentences if sentence.prose)
    common = terms(" ".join(set(filter(str.islower, prose.split()))))
    return frozenset(terms(" ".join(set(CAPITALISED.findall(prose))))).difference(common)


def _referred_to(reference: Reference, document: Document, encoder: Encoder) -> list[Section]:
    if reference.name:
        return _named(reference.name, document, encoder)
    is_appended = reference.kind in APPENDED
    numbered = [
        s for s in sections_of(document) if s.number and (s.kind in APPENDED) == is_appended
    ]
    printed = [section for section in numbered if section.number == reference.number]
    chapters = chapters_of(document)
    counted = [chapter for chapter in chapters if chapter.number and chapter.kind not in APPENDED]
    if reference.number and (printed or counted or is_appended):
        return sorted(printed, key=lambda s: (s.kind != reference.kind, s.start - s.end))[:1]
    place = reference.place or (int(reference.number) if reference.number.isdecimal() else 0)
    near = chapters[-MOST_COMPARED:] if place < 0 else chapters[:MOST_COMPARED]
    counted = counted or [c for c in near if role_of_section(c, encoder) is not Role.APPARATUS]
    return counted[-1:] if place < 0 else counted[place - 1 : place]


def _named(name: str, document: Document, encoder: Encoder) -> list[Section]:
    sections = list(sections_of(document))
    asked = own_terms(name, document) or set(terms(name)) - _idle() or set(terms(name))
    fits = [_fit(asked, section) for section in sections]
    if max(fits)[0] >= NAMED_FROM:
        return [sections[fits.index(max(fits))]]
    if found := _of_role(name, document, encoder):
        return found
    # Peru has nearly the vector of Brazil.
    names = names_in(document)
    plain = [s for s in sections if names.isdisjoint(terms(s.name))][:MOST_COMPARED]
    if not plain or asked & names or region_in(name) or name.split()[-1].istitle():
        return []
    meant, *vectors = encoder.encode([name.lower(), *(section.name.lower() for section in plain)])
    cosines = [float(vector @ meant) for vector in vectors]
    return [plain[cosines.index(max(cosines))]] if max(cosines) >= MEANT_FROM else []


def _fit(asked: set[str], section: Section) -> tuple[float, float]:
    """The share of the name that the heading holds, and the share of the heading that is."""
    own = {*terms(section.name), *terms(section.kind)}
    held = sum(any(are_akin(term, other) for other in own) for term in asked)
    return held / len(asked), held / (len(own) or 1)


def _of_role(question: str, document: Document, encoder: Encoder) -> list[Section]:
    """As "the recommendations" and "what does the report recommend?" ask."""
    own = own_terms(question, document)
    telling = own.union(terms(IN_HEADINGS)) if own else own
    phrase = " ".join(word for word in words(question) if telling.intersection(terms(word)))
    if len(own) > LONGEST_ROLE or (not own and terms(question)):
        return []
    role = role_of(phrase or question.rstrip("? "), encoder, ROLE_FROM)
    if not role.is_key:
        return []
    # "Summary and recommendations" has but one role.
    found = with_role(document, role, encoder)
    found = found or [c for c in chapters_of(document) if own and _fit(own, c)[0] == 1]
    return found or with_role(document, Role.SUMMARY, encoder) * (role is Role.CONCLUSION)


def _on(subject: str, document: Document) -> Wanted:
    """What the report says about it: the section that it heads, or else wherever it comes up."""
    asked = beyond(subject)
    headed = [s for s in sections_of(document) if asked and _fit(asked, s) >= (1, HEADS_FROM)]
    return Wanted(headed[:1]) if headed else Wanted(chapters_of(document), subject.rstrip("? "))


def _headed(question: str, document: Document) -> list[Section]:
    """The section whose heading is all that the question says."""
    subject = ON_SUBJECT.search(question)
    if subject and not own_terms(question[: subject.start()], document):
        question = subject["subject"].rstrip("? ")
    is_open = not is_question(question) or WHAT_IT_SAYS.match(question)
    said, own = words(question), own_terms(question, document) if is_open else set()
    for section in sections_of(document):
        if said in (words(section.title), words(section.name)):
            return [section]
        is_held = own and own.issubset(terms(section.name))
        if is_held and (len(own) > 1 or own == own_terms(section.name, document)):
            return [section]
    return []


@cache
def _idle() -> frozenset[str]:
    return frozenset(terms(IDLE))
