"""Which of a page's paragraphs are its article. trafilatura chooses them, and words none."""

import re
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from itertools import compress, pairwise
from typing import Any
from urllib.parse import urlsplit

import lxml.etree
import trafilatura

from assistant.formats.furniture import is_only_a_link
from assistant.formats.links import same_site, site_of, web_address
from assistant.formats.markup import Block, blocks_of
from assistant.lang.punctuation import ends_sentence, length_in_words

NUMBER = re.compile(r"⟦(\d+)⟧")
SIDE_TAGS = ("aside", "footer", "nav")
SIDE_CLASS = re.compile(
    r"(?i)side-?bar|[ck]omm?ent(?!ary)|related|widget|footer|masthead|complementary|contentinfo"
)
CLOCK = re.compile(r"(?<![\d.:])[012]?\d[:.h][0-5]\d(?![\d%])")
HEADS_ARTICLE = "ancestor::*[not(self::a or self::span or self::header)][1][self::article]"
TOO_DEEP = "/*" * 64
SHORTEST_PROSE = 5  # words
FEWEST_TEASERS = 3


@dataclass(frozen=True, slots=True)
class Outline:
    blocks: list[Block]  # of the whole page; the other fields count in these
    article: list[int]
    headline: int | None
    aside: frozenset[int]  # in sidebars, comments and the teasers of other pages
    teasers: frozenset[int]
    unshown: str  # the text that a page holds only for its scripts to show
    chapters: frozenset[int] = (
        frozenset()
    )  # their headings, where those are tagged as headlines are

    @property
    def sentences(self) -> list[int]:
        return [n for n in self.article if is_prose(self.blocks[n])]

    @property
    def lists_other_pages(self) -> bool:
        chosen = sum(n in self.teasers for n in self.sentences)
        in_all = sum(is_prose(self.blocks[n]) for n in self.teasers)
        return in_all >= FEWEST_TEASERS and chosen > 0.75 * len(self.sentences)


def outline(tree: Any, url: str) -> Outline:
    blocks = blocks_of(tree)
    chosen, unshown = _extracted(tree, blocks)
    sentences = [n for n in sorted(chosen) if is_prose(blocks[n])] or sorted(chosen)
    if not sentences:
        return Outline(blocks, [], None, frozenset(), frozenset(), unshown)
    headlines = [n for n, block in enumerate(blocks) if block.element.tag == "h1"]
    chapters = _chapters(blocks, headlines, sentences[0], chosen)
    headline = max((n for n in headlines if n < sentences[0] and n not in chapters), default=None)
    start = sentences[0] if headline is None else headline
    shapes, sides = _places(tree, [blocks[start].element, blocks[sentences[0]].element])
    teasers = _teasers(blocks, url)
    aside = teasers | {n for n, block in enumerate(blocks) if block.element in sides}
    # The next headline opens another article, on pages that scroll on.
    end = min((n for n in headlines if n > sentences[-1]), default=len(blocks))
    others = [n for n in range(start, end) if n not in aside]
    posts = _posts(blocks, others, shapes)
    alike = {*(shapes[blocks[n].element] for n in sentences), *posts.values()}
    chosen |= posts.keys()
    chosen |= {n for n in others if shapes[blocks[n].element] in alike and is_prose(blocks[n])}
    if (own := _article_around(blocks[start])) is not None:
        chosen -= {n for n in teasers if _article_around(blocks[n]) is not own}
        if headline is not None and sentences[0] not in teasers:
            teasers -= chosen  # the parts of a round-up, under its own introduction
    return Outline(
        blocks, sorted(chosen), headline, frozenset(aside), frozenset(teasers), "", chapters
    )


def is_prose(block: Block) -> bool:
    words = length_in_words(block.text)
    is_whole = words >= SHORTEST_PROSE and ends_sentence(block.text)
    return not block.is_heading and (is_whole or words > 4 * SHORTEST_PROSE)


def _chapters(
    blocks: list[Block], headlines: list[int], first: int, chosen: set[int]
) -> frozenset[int]:
    own = _article_around(blocks[first])
    inner = [n for n in headlines if first < n < max(chosen)]
    if len(inner) < 2 or any(
        _article_around(blocks[n]) is not own or blocks[n].link for n in inner
    ):
        return frozenset()
    above = [n for n in headlines if n < first]
    return frozenset(inner + above[1:][-1:])


def _article_around(block: Block) -> Any:
    element = block.element
    return element if element.tag == "article" else next(element.iterancestors("article"), None)


def _extracted(tree: Any, blocks: list[Block]) -> tuple[set[int], str]:
    """Each paragraph is given its number, to be told by in what trafilatura keeps of it."""
    for number, block in enumerate(blocks):
        run = max(block.runs, key=lambda run: len(run.text.strip()))
        side = "tail" if run.is_tail else "text"
        words = re.sub(r"[\0-\x1f\ufffe\uffff]", " ", getattr(run.element, side) or "")
        setattr(run.element, side, f"{words}⟦{number}⟧")
    found: Any = trafilatura.bare_extraction(_shallow(tree), fast=True, include_comments=False)
    text = "" if found is None else found.text
    chosen = {int(n) for n in NUMBER.findall(text) if len(n) < 9 and int(n) < len(blocks)}
    in_script = not chosen and tree.xpath("boolean(//script[contains(., '\"articleBody\"')])")
    return chosen, text if in_script else ""


def _shallow(tree: Any) -> Any:
    """On tags that were never closed, trafilatura takes cubic time or runs out of stack."""
    for unclosed in tree.xpath("//p[*//p]"):
        unclosed.tag = "div"
    if not tree.xpath(f"boolean({TOO_DEEP})"):
        return tree
    tree = deepcopy(tree)
    for element in tree.xpath(f"{TOO_DEEP}/descendant-or-self::*[not(self::p)]"):
        element.tag = "span"
    lxml.etree.strip_tags(tree, "span")
    return tree


def _places(tree: Any, central: list[Any]) -> tuple[dict[Any, int], set[Any]]:
    """Each element's path of tags and classes, as a number; and the elements at the sides."""
    around = {box for element in central for box in (element, *element.iterancestors())}
    shapes: dict[Any, int] = {None: 0}
    sides: set[Any] = set()
    is_side_class = cache(SIDE_CLASS.search)
    for element in tree.iter():
        parent, names = element.getparent(), element.get("class", "")
        kind = names.strip().partition(" ")[0].rstrip("0123456789")
        shapes[element] = hash((shapes[parent], element.tag, kind))
        is_side = (
            element.tag in SIDE_TAGS
            or (element.tag == "header" and parent.tag == "body")
            or is_side_class(f"{names} {element.get('id', '')} {element.get('role', '')}")
        )
        if parent in sides or (is_side and element not in around):
            sides.add(element)
    return shapes, sides


def _teasers(blocks: list[Block], url: str) -> set[int]:
    """Runs of a headline and a paragraph or two, with a link of their own to another page."""
    heads = [n for n, block in enumerate(blocks) if block.is_heading or _is_link(block)]
    is_paragraph = list(map(is_prose, blocks))
    many_headlines = sum(block.element.tag == "h1" for block in blocks) >= FEWEST_TEASERS
    in_box = Counter(block.element.getparent() for block in compress(blocks, is_paragraph))
    found: set[int] = set()
    for start, end in pairwise([*heads, len(blocks)]):
        head, prose = blocks[start], [n for n in range(start + 1, end) if is_paragraph[n]]
        if len(prose) not in (1, 2) or (head.element.tag == "h1" and not many_headlines):
            continue
        links = [head, *(block for block in blocks[end : end + 1] if not block.is_heading)]
        all_linked = not any(blocks[n].unlinked for n in prose)
        # A bare link may also stand between the paragraphs of one article.
        is_card = head.is_heading or in_box[blocks[prose[0]].element.getparent()] <= 2
        if is_card and (all_linked or any(_leads_away(link, url) for link in links)):
            found.update(range(start, prose[-1] + 1))
    return found


def _is_link(block: Block) -> bool:
    return is_only_a_link(block) and not CLOCK.search(block.text[:20])  # a post's own permalink


def _leads_away(block: Block, url: str) -> bool:
    if not _is_link(block):
        return False
    here = url or "https://page.invalid/page"
    there = web_address(block.link or "", here)
    if not there or urlsplit(there).path == urlsplit(here).path != "/":
        return False
    # A bare link to another site is a button to share the page.
    return block.is_heading or same_site(site_of(there), site_of(here))


def _posts(blocks: list[Block], numbers: list[int], shapes: dict[Any, int]) -> dict[int, int]:
    """A live blog's times or headings, each with the recurring shape of the text under it."""
    posts: list[tuple[list[int], int]] = []
    heads: list[int] = []
    for n in numbers:
        if is_prose(block := blocks[n]):
            if any(_is_stamp(blocks[head]) and n - head <= 3 for head in heads):
                posts.append(([head for head in heads if n - head <= 4], shapes[block.element]))
            heads = []
        elif _is_stamp(block) or (block.is_heading and block.element.tag != "h1"):
            heads.append(n)
    counts = Counter(shape for _, shape in posts)
    return {head: shape for own, shape in posts if counts[shape] > 1 for head in own}


def _is_stamp(block: Block) -> bool:
    has_time = any(run.element.tag == "time" for run in block.runs)
    heads_post = block.is_heading and block.element.xpath(HEADS_ARTICLE)
    return bool(has_time or heads_post or CLOCK.search(block.text))
