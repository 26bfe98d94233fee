"""Pages that stand in an article's place: lists of others, bot checks and notices of a fault."""

import re
from collections import Counter
from itertools import islice
from typing import Any

from assistant.formats.outline import FEWEST_TEASERS, Outline, is_prose
from assistant.lang.en.boilerplate import speaks_to_reader

ARCHIVE_CLASS = re.compile(r"(?<!\S)(?:archive|category|tag|blog|home|search-results)(?!\S)")
CHALLENGE = re.compile(r"(?i)captcha|cf-(?:chl|turnstile|browser)|challenge-(?:form|running|stage)")
STATUS = re.compile(
    r"""(?ix) \W* (?: just\ a\ moment | one\ moment | attention\ required | access\ (?:is\ )?denied
    | access\ to\ this\ page | pardon\ our\ interruption
    | (?:security|browser|bot|human)\ (?:check|verif\w+)
    | are\ you\ a\ (?:ro)?bot | (?:error\ )?[45]\d\d\W*(?:error|not\ found|forbidden|$) | forbidden
    | (?:page\ )?not\ found | service\ (?:temporarily\ )?unavailable | too\ many\ requests
    | (?:(?:this\ )?(?:content|page|site|website)\ (?:is\ )?)? (?:un|not\ )available
      (?:\ in\ your\ \w+ | \ for\ legal\ reasons)?
    | (?:unsupported|outdated)\ browser | session\ expired | ad\ ?blocker\ detected
    | age\ verification | (?:login|subscription)\ required
    | (?:(?:site|under|down\ for|scheduled)\ ){0,2} maintenance (?:\ mode)? | wartungsarbeiten
    ) \W* (?: $ | [-–—|:] )"""
)
TURNS_AWAY = re.compile(
    r"""(?ix) you(?:\ are|['’]re)\ (?:a\ )?(?:human|not\ a\ (?:ro)?bot) | checking\ your\ browser
    | (?:security\ of|secure)\ your\ connection | unusual\ (?:traffic|activity)\ from\ your
    | page\ (?:that\ )?you\ (?:requested|(?:are|were)\ looking)
    | (?:we(?:['’]ll|\ will)|and\ will)\ be\ back
    | (?:this|our)\ (?:web\ ?site|site|content|page|article)\ (?:\w+\ ){0,3}(?:un|not\ )
      (?:\w+\ )?(?:available|accessible)
    | access\ (?:to\ )?(?:this|our)\ (?:web\ ?site|site|content)\ from | your\ ad[\ -]?blocker
    | your\ browser\ is\ (?:not|no\ longer|out) | your\ session\ has\ expired"""
)
LONGEST_STAND_IN = 1_000
MOST_CARDS = 200


def is_stand_in(text: str, title: str, tree: Any) -> bool:
    """A report on bot checks quotes their words, and does not put them to its reader."""
    if len(text) > LONGEST_STAND_IN or tree.xpath("boolean(//article)"):
        return False
    stated = [title, *tree.xpath("//title/text()")[:1]]
    marks = " ".join(tree.xpath("//body//@id | //body//@class"))
    has_own_form = tree.xpath("boolean(//textarea)")  # for comments
    return (
        any(STATUS.match(line[:200]) for line in stated)
        or bool(TURNS_AWAY.search(text) and speaks_to_reader(text))
        or bool(CHALLENGE.search(marks) and not has_own_form and tree.find(".//p[3]") is None)
    )


def is_list_of_cards(page: Outline, tree: Any) -> bool:
    """Boxes that each have a linked headline, however their excerpts end, and no text besides."""
    linked = (b for b in page.blocks if b.is_heading and b.link and b.link[0] not in "#?")
    # A live blog's headings all link to its own page.
    heads = {
        re.split(r"#|\?(?!p=)", head.link or "")[0]: head for head in islice(linked, MOST_CARDS)
    }
    holders = Counter(box for head in heads.values() for box in head.element.iterancestors())
    cards = (box for box, count in holders.items() if count == 1 < holders[box.getparent()])
    card_of = {element: card for card in cards for element in card.iter()}
    placed = {n: card_of.get(page.blocks[n].element) for n in page.article}
    outside = [n for n, card in placed.items() if card is None and is_prose(page.blocks[n])]
    is_archive = ARCHIVE_CLASS.search(tree.xpath("string(//body/@class)"))  # it may be described
    is_many = len(set(placed.values()) - {None}) >= FEWEST_TEASERS
    return is_many and (not outside or (bool(is_archive) and len(outside) == 1))
