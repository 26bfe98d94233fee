"""Whose feed it is, and where its links lead. The feed's own address may be a secret."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from urllib.parse import unquote_plus, urlsplit

from assistant.formats.feed_formats import Channel
from assistant.formats.limits import MAX_TITLE_CHARACTERS
from assistant.formats.links import same_site, site_of, web_address, without_password
from assistant.formats.records import language_code
from assistant.formats.secret_names import KEY_NAME, names_in, tokens_in, unexplained_names

ADDRESS = re.compile(r"https?://[^\s<>\"]*[^\s<>\".,;:!?)”’]")
XML_BASE = re.compile(r"""\sxml:base ?= ?(?:"([^"<]*)"|'([^'<]*)')""")


@dataclass(frozen=True, slots=True)
class Publisher:
    name: str
    home: str  # empty if the feed names none
    base: str  # the feed's own address: to be hashed, and never shown
    secrets: frozenset[str]  # the keys and names in that address, which a publisher may repeat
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
        if self.withholds(address):
            return self.home or root
        pairs = parts.query.split("&")
        kept = [pair for pair in pairs if not self._is_secret(pair)]
        return address if kept == pairs else parts._replace(query="&".join(kept)).geturl()

    def withholds(self, address: str) -> bool:
        names = names_in(urlsplit(address).path.lower())
        return not self.secrets.isdisjoint((*names, *(re.split("[-_]", n)[0] for n in names)))

    def without_secrets(self, text: str) -> str:
        """A private feed may end each item with its own address."""

        def shown(found: re.Match[str]) -> str:
            has_secret = not self.secrets.isdisjoint(names_in(found[0].lower()))
            return self.resolve(found[0]) if has_secret else found[0]

        return ADDRESS.sub(shown, text)

    def _is_secret(self, parameter: str) -> bool:
        name, _, value = (lower := parameter.lower()).partition("=")
        is_ours = unquote_plus(value) in filter(None, names_in(self.base.lower()))
        return bool((is_ours and KEY_NAME.search(name)) or self.secrets & set(names_in(lower)))


def without_own_base(xml: str, url: str) -> str:
    """feedparser resolves links against `xml:base`, where some feeds put their own address."""
    return XML_BASE.sub(lambda base: "" if _is_own(base[1] or base[2] or "", url) else base[0], xml)


def publisher_of(channel: Channel, url: str, front_page: str) -> Publisher:
    tokens, url = tokens_in(url), without_password(url).partition("?")[0]
    base = url or without_password(web_address(channel.site))
    secrets = frozenset(tokens | unexplained_names(url, channel, front_page))
    unnamed = Publisher("", "", base, secrets)
    home = unnamed.resolve(channel.site)
    if _is_own(channel.site, url):
        home = web_address("/", home)  # some feeds give their own address as the site's
    sites = {site_of(home), site_of(url)}
    # A feed may name one domain and publish under another.
    linked = Counter(site_of(web_address(entry.link)) for entry in channel.entries)
    sites |= {site for site, n in linked.items() if n >= max(5, 0.8 * len(channel.entries))}
    name = channel.title[:MAX_TITLE_CHARACTERS]
    if not name or any(secret in name.lower() for secret in secrets) or _spells_out(name, url):
        name = site_of(home or url)
    # Blog engines declare English unless they are told otherwise.
    language = language_code(channel.language).replace("en", "")
    return replace(unnamed, name=name, home=home, sites=frozenset(sites), language=language)


def _is_own(link: str, url: str) -> bool:
    """A feed at /blog/?feed=rss has the path of its site's home, which is no secret."""
    path = urlsplit(url).path
    return bool(path) and not path.endswith("/") and urlsplit(web_address(link, url)).path == path


def _spells_out(title: str, url: str) -> bool:
    path = urlsplit(url).path
    return len(path) > 1 and path in title
