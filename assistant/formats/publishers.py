"""Whose feed it is, and where its links lead. The feed's own address may be a secret."""

import re
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass, replace
from unicodedata import normalize
from urllib.parse import parse_qsl, unquote, unquote_plus, urlsplit

from assistant.formats.feed_formats import Channel
from assistant.formats.limits import MAX_TITLE_CHARACTERS
from assistant.formats.links import same_site, site_of, web_address, without_password
from assistant.formats.records import language_code
from assistant.lang.words import stems
from assistant.models.lexicon import rarities, word_ids

# Letters and figures by turns, or capitals and figures, as no folder is named.
TOKEN = re.compile(r"(?=.{10})(?:(?:\D*+\d++[A-Za-z]){2}|\D*?[A-Z]{3}[-_]?\d)")
KEY_NAME = re.compile(r"(?i)key|token|secret|auth|sig|pass|pwd?$|code$|user|uid|session|^[kt]$")
SAMPLE_CHARACTERS = 30_000
EVERYDAY = 0.67  # a word of less rarity could keep nothing secret
USUAL_FOLDER = re.compile(r".{1,3}|\d{4}|(?:(?:we)?blog|feed|atom|newsroom|podcast)s?")
SAYS_SECRET = re.compile(r"(?:/private|secret|token)(?:/|$)")
XML_BASE = re.compile(r"""\sxml:base ?= ?(?:"([^"<]*)"|'([^'<]*)')""")


@dataclass(frozen=True, slots=True)
class Publisher:
    name: str
    home: str  # empty if the feed names none
    base: str  # the feed's own address: to be hashed, and never shown
    secrets: frozenset[str]  # the tokens in that address, which a publisher may repeat
    folder: str  # the start of its path, up to a name that may be a secret too
    sites: frozenset[str] = frozenset()
    language: str = ""  # for items too short to tell it from

    def owns(self, address: str) -> bool:
        return any(same_site(site_of(address), site) for site in self.sites)

    def resolve(self, link: str) -> str:
        """A relative link starts from the site's home, so that it takes nothing from the feed's."""
        root = web_address("/", self.base)
        start = root if link.lstrip().startswith("/") else self.home.partition("?")[0] or root
        address = without_password(web_address(link, start))
        parts = urlsplit(address)
        if self.secrets.intersection(_names(parts.path)) or _lies_in(address, self.folder):
            return self.home or root
        pairs = parts.query.split("&")
        kept = [pair for pair in pairs if not self._is_secret(pair)]
        return address if kept == pairs else parts._replace(query="&".join(kept)).geturl()

    def _is_secret(self, parameter: str) -> bool:
        name, _, value = parameter.partition("=")
        is_ours = unquote_plus(value).lower() in filter(None, _names(self.base.lower()))
        return bool((is_ours and KEY_NAME.search(name)) or self.secrets & set(_names(parameter)))


def without_own_base(xml: str, url: str) -> str:
    """feedparser resolves links against `xml:base`, where some feeds put their own address."""
    folder = _unexplained(url, set())

    def checked(base: re.Match[str]) -> str:
        link = base[1] or base[2] or ""
        return "" if _is_own(link, url) or _lies_in(web_address(link, url), folder) else base[0]

    return XML_BASE.sub(checked, xml)


def publisher_of(channel: Channel, url: str) -> Publisher:
    secrets, url = _secrets(url), without_password(url).partition("?")[0]
    base = url or without_password(web_address(channel.site))
    unnamed = Publisher("", "", base, secrets, _secret_folder(channel, url))
    home = unnamed.resolve(channel.site)
    if _is_own(channel.site, url):
        home = web_address("/", home)  # some feeds give their own address as the site's
    sites = {site_of(home), site_of(url)}
    # A feed may name one domain and publish under another.
    linked = Counter(site_of(web_address(entry.link)) for entry in channel.entries)
    sites |= {site for site, n in linked.items() if n >= max(5, 0.8 * len(channel.entries))}
    name = channel.title[:MAX_TITLE_CHARACTERS]
    if not name or any(secret in name for secret in secrets) or _spells_out(name, url):
        name = site_of(home or url)
    # Blog engines declare English unless they are told otherwise.
    language = language_code(channel.language).replace("en", "")
    return replace(unnamed, name=name, home=home, sites=frozenset(sites), language=language)


def _secrets(url: str) -> frozenset[str]:
    parts = urlsplit(url)
    keys = (value for name, value in parse_qsl(parts.query) if KEY_NAME.search(name))
    tokens = filter(TOKEN.match, _names(f"{parts.path}/{parts.query}"))
    return frozenset(secret for secret in (*keys, *tokens) if len(secret) > 3)


def _secret_folder(channel: Channel, url: str) -> str:
    """None where it is the site's: named as the home, and spelt out in the articles' links."""
    parts = (part for e in channel.entries for part in (e.title, *e.categories, *e.bodies))
    text = " ".join((channel.title, *parts))[:SAMPLE_CHARACTERS]
    plain = re.sub("[\u0300-\u036f]", "", normalize("NFD", text))  # as an address spells it
    prose = " ".join(word for word in plain.split() if not {"/", "="} & set(word))
    folder, root = _unexplained(url, set(stems(prose))), web_address("/", url)
    is_home = _lies_in(web_address(channel.site), folder) and not _is_own(channel.site, url)
    links = (web_address(entry.link, root) for entry in channel.entries)
    is_site = is_home and any(_lies_in(link, folder) for link in links)
    return "" if is_site and not SAYS_SECRET.search(folder) else folder


def _unexplained(url: str, said: Set[str]) -> str:
    """The path as far as its first name that is neither ordinary nor made of the words `said`."""
    path = unquote(urlsplit(url).path).lower()
    for name in re.finditer(r"[^/.;]+", path):
        words = stems(name[0])
        is_everyday = len(words) <= 2 and (rarities(word_ids(words)) < EVERYDAY).all()
        is_public = is_everyday or USUAL_FOLDER.fullmatch(name[0]) or said >= set(words)
        if not is_public or SAYS_SECRET.search(path[: name.end()]):
            return path[: name.end()]
    return ""


def _lies_in(address: str, folder: str) -> bool:
    path = unquote(urlsplit(address).path).lower()
    return bool(folder) and path.startswith(folder) and not path[len(folder) :][:1].isalnum()


def _names(part: str) -> list[str]:
    """The folders of a path, or the values of a query; whole, and cut at their dots."""
    whole = [unquote_plus(name) for name in re.split(r"[/;&]|=(?=[^=&])", part)]
    return whole + [piece for name in whole for piece in name.split(".")]


def _is_own(link: str, url: str) -> bool:
    """A feed at /blog/?feed=rss has the path of its site's home, which is no secret."""
    path = urlsplit(url).path
    return bool(path) and not path.endswith("/") and urlsplit(web_address(link, url)).path == path


def _spells_out(title: str, url: str) -> bool:
    path = urlsplit(url).path
    return len(path) > 1 and path in title
