"""What a newsletter says about its own sending, and to whom."""

import re
from collections.abc import Set

from assistant.formats.secrets import WITHHELD
from assistant.lang.en.boilerplate import speaks_to_reader
from assistant.lang.punctuation import ends_sentence

ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}+@[\w-]{1,63}+(?:\.[\w-]{1,63}+){1,8}")
SMALL_PRINT = re.compile(
    r"(?i)unsubscribe|receiv(?:ed|ing) this|receive these e-?mails|in (?:your|a) browser"
    r"|(?:update|manage|change) (?:your )?(?:e-?mail )?(?:preferences|subscription|profile)"
    r"|your address book|(?:e-?mail|message) was sent (?:to|by)|forwarded (?:to you|this e-?mail)"
    r"|abbestellen|désabonne|désinscri|darte de baja|darse de baja|our mailing address"
    r"|^\W*(?:view|read|open|see) (?:(?:this|the|it) )?"
    r"(?:(?:post|e-?mail|message|newsletter|issue) )?"
    r"(?:on the web|online|in (?:the )?(?:app|browser)|(?:web|online) version)"
    r"|(?:trouble|problems?) (?:viewing|reading) this|e-?mail not displaying"
    r"|im browser (?:an|öffnen|lesen)|dans (?:votre|le) navigateur|en (?:tu|su|el) navegador"
)
LONGEST_SMALL_PRINT = 400
HEAD_PARAGRAPHS, FOOT_PARAGRAPHS = 3, 6  # between them, such words are the news
SHORTEST_NEWS = 8  # words


def addresses_in(text: str) -> set[str]:
    return set(ADDRESS.findall(text.lower()))


def without_small_print(paragraphs: list[str], readers: Set[str]) -> list[str]:
    """`readers` are the addresses that it was sent to."""

    def withheld(found: re.Match[str]) -> str:
        return WITHHELD if found[0].lower() in readers else found[0]

    body = range(HEAD_PARAGRAPHS, len(paragraphs) - FOOT_PARAGRAPHS)
    paragraphs = paragraphs[: _foot(paragraphs, readers)]
    kept = (p for at, p in enumerate(paragraphs) if not _is_small_print(p, readers, at in body))
    return [
        ADDRESS.sub(withheld, paragraph) if "@" in paragraph else paragraph for paragraph in kept
    ]


def _foot(paragraphs: list[str], readers: Set[str]) -> int:
    """Where the last run of small print starts, with the lines of a postal address in it."""
    start = len(paragraphs)
    for at in reversed(range(len(paragraphs))):
        paragraph = paragraphs[at]
        if _is_small_print(paragraph, readers, is_in_body=False):
            start = at
        elif ends_sentence(paragraph) or len(paragraph.split()) >= SHORTEST_NEWS:
            return start if len(paragraphs) - start <= 2 * FOOT_PARAGRAPHS else len(paragraphs)
    return len(paragraphs)


def _is_small_print(paragraph: str, readers: Set[str], is_in_body: bool) -> bool:
    if len(paragraph) > LONGEST_SMALL_PRINT:
        return False
    if readers & addresses_in(paragraph):
        return True
    if not SMALL_PRINT.search(paragraph):
        return False
    is_notice = speaks_to_reader(paragraph) or len(paragraph.split()) < SHORTEST_NEWS
    return "://" in paragraph or (is_notice and not is_in_body)
