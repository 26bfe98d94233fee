"""Which names in a feed's path are public, and which may be its follower's secret.

A secret can look like any word, and a private feed can give it as its home just as a blog gives
its folder. So a name is secret unless something that others can see shows it to be public.
"""

import re
from unicodedata import normalize
from urllib.parse import unquote, urlsplit

from assistant.formats.feed_formats import Channel
from assistant.formats.links import site_of, web_address
from assistant.lang.words import stems, words
from assistant.models.lexicon import rarities, word_ids

EVERYDAY = 0.6  # words of less rarity, in all, could keep nothing secret
USUAL_WORD = re.compile(
    r"""\d{4} | rss\d* | s?html | aspx | json | index | default | categor(?:y|ies)
    | (?: (?:we)?blog | feed | atom | newsroom | podcast | post | article | topic | section | label
        | tag | tagged | author | user | channel | programme | episode | archive | release ) s?""",
    re.VERBOSE,
)
SAYS_SECRET = re.compile(r"(?:/private|secret|token)(?:/|$)")
HREF = re.compile(r"""(?i)href\s?=\s?["']?([^"'\s>]{1,500})""")
SAMPLE_CHARACTERS = 30_000


def unexplained_names(url: str, channel: Channel, front_page: str) -> set[str]:
    """Of its path. Items' texts explain nothing, since any word turns up in them in the end."""
    written = unquote(urlsplit(url).path)
    path = written.lower()
    categories = (category for entry in channel.entries for category in entry.categories)
    heading = f"{channel.title[:SAMPLE_CHARACTERS]} {site_of(url)}"
    if len(path) > 1 and path in heading.lower():  # it is only titled with its address
        heading = ""
    said = set(stems(_plain(" ".join((heading, *categories))[:SAMPLE_CHARACTERS])))
    run_together = "".join(words(_plain(heading)))
    links = (web_address(link, web_address("/", url)) for link in set(HREF.findall(front_page)))
    linked = [f"{unquote(urlsplit(link).path).lower()}/" for link in links]

    def is_public(name: re.Match[str]) -> bool:
        folder = written[: name.end()].lower()
        if any(link.startswith((f"{folder}/", f"/{name[0].lower()}/")) for link in linked):
            return True
        own = words(_plain(name[0]))
        rest = [word for word in own if not USUAL_WORD.fullmatch(word)]
        unsaid = set(stems(" ".join(rest))) - said
        is_everyday = rarities(word_ids(unsaid)).sum() < EVERYDAY
        is_explained = is_everyday or "".join(own) in run_together
        return is_explained and not SAYS_SECRET.search(folder)

    names = re.finditer(r"[^/.;]{4,}", written)
    return {name[0].replace("+", " ") for name in names if not is_public(name)}


def _plain(text: str) -> str:
    """As an address spells it."""
    return re.sub("[\u0300-\u036f]", "", normalize("NFD", text))
