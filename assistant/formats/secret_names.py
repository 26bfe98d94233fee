"""The names in a feed's address that may be its follower's secret.

A secret can look like any word, and a private feed can give it as its home just as a blog gives
its folder. So a name is secret unless something that others can see shows it to be public.
"""

import re
from unicodedata import normalize
from urllib.parse import parse_qsl, unquote, unquote_plus, urlsplit

from assistant.formats.feed_formats import Channel
from assistant.formats.links import site_of, web_address
from assistant.lang.words import stems, words
from assistant.models.lexicon import rarities, word_ids

# Letters and figures by turns, or capitals and figures, as no folder is named.
TOKEN = re.compile(r"(?=.{10})(?:(?:\D*+\d++[A-Za-z]){2}|\D*?[A-Z]{3}[-_]?\d)")
KEY_NAME = re.compile(r"(?i)key|token|secret|auth|sig|pass|pwd?$|code$|user|uid|session|^[kt]$")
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


def tokens_in(url: str) -> set[str]:
    """Keys, which are secret whatever else is known."""
    parts = urlsplit(url)
    keys = (value for name, value in parse_qsl(parts.query) if KEY_NAME.search(name))
    tokens = filter(TOKEN.match, names_in(f"{parts.path}/{parts.query}"))
    return {secret.lower() for secret in (*keys, *tokens) if len(secret) > 3}


def unexplained_names(url: str, channel: Channel, front_page: str) -> set[str]:
    """Of its path. Items' texts explain nothing, since any word turns up in them in the end."""
    path = unquote(urlsplit(url).path).lower()
    categories = (category for entry in channel.entries for category in entry.categories)
    heading = f"{channel.title[:SAMPLE_CHARACTERS]} {site_of(url)}"
    if len(path) > 1 and path in heading.lower():  # it is only titled with its address
        heading = ""
    said = set(stems(_plain(" ".join((heading, *categories))[:SAMPLE_CHARACTERS])))
    run_together = "".join(words(_plain(heading)))
    links = (web_address(link, web_address("/", url)) for link in set(HREF.findall(front_page)))
    linked = [f"{unquote(urlsplit(link).path).lower()}/" for link in links]

    def is_public(name: re.Match[str]) -> bool:
        if any(link.startswith((f"{path[: name.end()]}/", f"/{name[0]}/")) for link in linked):
            return True
        own = words(_plain(name[0]))
        rest = [word for word in own if not USUAL_WORD.fullmatch(word)]
        unsaid = set(stems(" ".join(rest))) - said
        is_everyday = rarities(word_ids(unsaid)).sum() < EVERYDAY
        is_explained = is_everyday or "".join(own) in run_together
        return is_explained and not SAYS_SECRET.search(path[: name.end()])

    names = re.finditer(r"[^/.;]{4,}", path)
    return {name[0].replace("+", " ") for name in names if not is_public(name)}


def names_in(part: str) -> list[str]:
    """The folders of a path, or the values of a query; whole, and cut at their dots."""
    whole = [unquote_plus(name) for name in re.split(r"[/;&]|=(?=[^=&])", part)]
    return whole + [piece for name in whole for piece in re.split("[./]", name)]


def _plain(text: str) -> str:
    """As an address spells it."""
    return re.sub("[\u0300-\u036f]", "", normalize("NFD", text))
