"""What a sentence leans on that it does not give itself, as the pair model reads it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from assistant.compression import links
from assistant.lang.en.cut_words import BACK_REFERENCES
from assistant.lang.en.speech import lacks_speaker
from assistant.lang.languages import ENGLISH
from assistant.lang.quotes import balance_quotes
from assistant.lang.words import terms
from assistant.models import prose
from assistant.models.tokens import Span
from assistant.summarizer.pool.sentences import Pool

# Chances. `python -m bench.prose` gives what each costs.
DEBRIS_FROM, FRAGMENT_FROM = 0.45, 0.005  # the second, where the parser finds no clause
ON_PREVIOUS_FROM = 0.35
REFERS_FROM = 0.25
SUBJECT_TOKENS = 6
AT_THE_TOP = 0.5  # what it counts for in an article's first sentence, which seldom leans


@dataclass(frozen=True, slots=True)
class Leaning:
    on_previous: bool = False  # as "he" and "three weeks before that" do
    referents: frozenset[str] = frozenset()  # the stems of what it takes as told: "Ames", "the ban"
    by_pronoun: bool = False
    subject: str = ""  # the referent with which it opens, as "The move" does
    doubt: float = field(default=0.0, compare=False)  # the chance behind `on_previous`


def as_shown(pool: Pool, row: int) -> str:
    return balance_quotes(pool.sentences[row].text, pool.quoting[row])


def reading_of(pool: Pool, row: int) -> prose.Reading | None:
    """The model reads only English sentences."""
    document = pool.document(row)
    is_read = document.language == ENGLISH and not document.article.headline_only
    return prose.read(as_shown(pool, row)) if is_read else None


def leaning_of(pool: Pool, row: int, removed: Sequence[Span] = ()) -> Leaning:
    """Of the words that are left."""
    if (reading := reading_of(pool, row)) is None:
        return Leaning()
    text, doubt, words, phrases = as_shown(pool, row), 0.0, set[str](), dict[int, str]()
    for at, (start, end) in enumerate(reading.tokens):
        nothing, previous, *_ = reading.leaning[at].tolist()
        if any(first <= start < last for first, last in removed):
            continue
        previous *= 1 if pool.position[row] else AT_THE_TOP
        doubt = max(doubt, previous)
        if previous >= ON_PREVIOUS_FROM:
            words.add(text[start:end].lower())
        elif 1 - nothing >= REFERS_FROM:
            # A phrase is known by its last term.
            before = phrases.pop(at - 1, "")
            phrases[at] = next(iter(terms(text[start:end])), before)
    last = min(phrases, default=SUBJECT_TOKENS)
    opens = (
        last < SUBJECT_TOKENS
        and text.startswith("The ")
        and text[reading.tokens[last][0]].islower()
    )
    referents, by_pronoun = frozenset(phrases.values()), bool(words & BACK_REFERENCES)
    return Leaning(bool(words), referents, by_pronoun, phrases[last] if opens else "", doubt)


def uncut_leaning(pool: Pool, row: int) -> Leaning:
    """What shows without a parse, taking it that a cut will remove a "However"."""
    return leaning_of(pool, row, links(as_shown(pool, row)))


def is_debris(pool: Pool, row: int, is_clause: bool = True) -> bool:
    """A caption, a heading, a fragment, a word to the reader, or a line with one stuck on it."""
    reading = None if pool.sentences[row].whole else reading_of(pool, row)
    return reading is not None and reading.debris >= (DEBRIS_FROM if is_clause else FRAGMENT_FROM)


def is_statement(pool: Pool, row: int) -> bool:
    """Neither a question, nor a quotation with nobody to say it."""
    text, is_english = pool.sentences[row].text, pool.document(row).language == ENGLISH
    return text[-1] != "?" and not (is_english and lacks_speaker(text, pool.quoting[row]))


def stands_alone(pool: Pool, row: int) -> bool:
    """To a reader who knows what the story is."""
    is_fit = is_statement(pool, row) and not is_debris(pool, row)
    return is_fit and not leaning_of(pool, row).on_previous
