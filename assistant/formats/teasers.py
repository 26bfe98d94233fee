"""Feed items that give only the opening of an article, and the pages behind them."""

import re

from assistant.articles import Article
from assistant.lang.en.boilerplate import only_names, speaks_to_reader
from assistant.lang.languages import ENGLISH, detect
from assistant.lang.punctuation import ends_sentence, ends_statement, holds_sentence, is_cut_off
from assistant.lang.words import terms

LONGEST_STANDFIRST = 150  # characters
READ_ON = re.compile(
    r"[\[(]?\b(?:Continue [Rr]eading|Keep [Rr]eading|Read [Mm]ore|Read on\b|READ MORE"
    r"|Read the (?:full|rest|whole|entire)|To read this article in full|Weiterlesen|Lire la suite"
    r"|Leia mais|Leer más|Seguir leyendo)[^\n]{0,150}$"
)
# What blog engines and aggregators put after every item.
FOOTER = re.compile(
    r"(?:The post .{1,300} (?:appeared first|first appeared) on |.{1,200} was originally published "
    r"in .{1,100} on Medium|\W*submitted by \S+( to \w+)?( \[|$)|\[link\]"
    r"|(?:Article|Comments) URL: |Points: \d|# Comments: \d|\W*(?:Permalink|Comments)\W*$|\W+$"
    r"|\[If the formatting looks)"
)
# A last list of "Name: slogan".
SPONSORS = re.compile(
    r"(?i)\n\n(?:this (?:episode|issue|post) is |our )?"
    r"(?:sponsored by|brought to you by|sponsors):(?:\n++[^:.\n]{1,40}:.*+){0,10}$"
)
ELLIPSIS = re.compile(r" ?[\[(]?(?:\.\.\.|…)[\])]?(?: ?\[\+\d+ chars\])?$")
OPEN_MARKS = tuple(",;–—-،，、")
DANGLING = re.compile(r"\b(?:the|an?|of|to|and|or|that|for|with|by|its|was|is)$")
STUB = re.compile(r" [a-z]{1,2}$")  # of a word that was cut
PAYWALL = re.compile(
    r"(?i)(?:subscribe|sign in|log in|register)\b[^.\n]{0,40} to (?:continue|read|keep|unlock)"
    r"|to (?:continue|keep) reading|subscribers only|only (?:available )?(?:to|for) subscribers"
    r"|(?:article|story|content) is (?:reserved |exclusively )?for (?:\w+ )?(?:subscribers|members)"
    r"|already a subscriber|subscription (?:is )?required|enable (?:javascript|cookies)"
    r"|free articles? (?:limit|this month)|are (?:you )?(?:a )?(?:human|robot)"
)
LONGEST_PAYWALL = 1_500
COMPARED_CHARACTERS = 20_000


def trimmed(text: str, short: bool) -> tuple[str, bool]:
    """The text without its footers, and whether it stops short of the whole article.

    A sentence that was cut off ends in an ellipsis, which keeps it out of answers.
    """
    paragraphs = text.split("\n\n")
    while paragraphs and FOOTER.match(paragraphs[-1]):
        paragraphs.pop()
    *paragraphs, last = SPONSORS.sub("", "\n\n".join(paragraphs)).split("\n\n")
    last, invited = _without_invitation(last)
    if not (last := last.rstrip(" →" if "«" in last else " »→")) and paragraphs:
        last = paragraphs.pop()
    elif invited and not _is_closed(last):
        last += "…"
    cut = bool(ELLIPSIS.search(last[-30:])) or (short and _looks_cut(last))
    if cut:
        last = ELLIPSIS.sub("", last.rstrip("…"))
        last = last if _is_closed(last) else f"{last}…" if holds_sentence(last) else ""
    return "\n\n".join([*paragraphs, last]).strip(), cut or short or invited


def completes(page: Article, teaser: Article) -> bool:
    """Whether the page holds the teaser's article, and not a paywall or some other page."""
    if len(page.text) <= len(teaser.text):
        return False
    is_walled = len(page.text) < LONGEST_PAYWALL and PAYWALL.search(page.text)
    return not is_walled and is_about(page, teaser)


def is_about(page: Article, teaser: Article) -> bool:
    """A site that is down may still serve the headline, so a short text must bear it out."""
    language = teaser.language or detect(f"{teaser.title} {teaser.text}")
    title, text, headline, found = (
        set(terms(part[:COMPARED_CHARACTERS], language))
        for part in (teaser.title, teaser.text, page.title, page.text)
    )
    expected = title | text
    shared = len(expected & found) / max(len(expected), 1)
    if title and len(title & headline) >= 2 * len(title) / 3:
        return shared >= 1 / 5 or len(page.text) > LONGEST_PAYWALL
    return shared > 1 / 3


def _without_invitation(paragraph: str) -> tuple[str, bool]:
    """A sentence may hold the same words: "The campaign, called Read More, began on Monday."."""
    found = READ_ON.search(paragraph, max(0, len(paragraph) - 200))
    if not found:
        return paragraph, False
    before = paragraph[: found.start()].rstrip()
    opens = not before or ends_sentence(before) or is_cut_off(before)
    is_bare = only_names(found[0].partition(" ")[2]) or speaks_to_reader(found[0])
    is_news = ends_statement(found[0]) and not (opens and is_bare)
    return (paragraph, False) if is_news else (paragraph[: found.start()], True)


def _is_closed(text: str) -> bool:
    return ends_sentence(text) and not text.endswith("..")


def _looks_cut(paragraph: str) -> bool:
    """A standfirst often has no full stop, so the lack of one is not enough."""
    if _is_closed(paragraph):
        return False
    ending = paragraph[-10:]
    dangles = DANGLING.search(ending) or (holds_sentence(paragraph) and STUB.search(ending))
    return paragraph.endswith(OPEN_MARKS) or (bool(dangles) and detect(paragraph) == ENGLISH)
