"""Whose feed it is, and where its links lead. The feed's own address may be a secret."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from assistant.formats.feed_formats import Channel
from assistant.formats.limits import MAX_TITLE_CHARACTERS
from assistant.formats.links import same_site, site_of, unwrapped, web_address, without_password
from assistant.formats.records import language_code
from assistant.formats.secrets import Secrets

XML_BASE = re.compile(r"""\sxml:base ?= ?(?:"([^"<]*)"|'([^'<]*)')""")


@dataclass(frozen=True, slots=True)
class Publisher:
    name: str
    home: str  # empty if the feed names none
    base: str  # the feed's own address: to be hashed, and never shown
    secrets: Secrets  # in that address, which a publisher may repeat
    sites: frozenset[str] = frozenset()
    language: str = ""  # for items too short to tell it from

    def owns(self, address: str) -> bool:
        return any(same_site(site_of(address), site) for site in self.sites)

    def resolve(self, link: str) -> str:
        """A relative link starts from the site's home, so that it takes nothing from the feed's."""
        root = web_address("/", self.base)
        start = root if link.lstrip().startswith("/") else self.home.partition("?")[0] or root
        address = without_password(web_address(link, start))
        if not self.secrets.are_in(address):
            return address
        return self.secrets.out_of_link(unwrapped(address)) or self.home or root

    def withholds(self, address: str) -> bool:
        return self.secrets.are_in(urlsplit(address).path)


def without_own_base(xml: str, url: str) -> str:
    """feedparser resolves links against `xml:base`, where some feeds put their own address."""
    return XML_BASE.sub(lambda base: "" if _is_own(base[1] or base[2] or "", url) else base[0], xml)


def publisher_of(channel: Channel, url: str, secrets: Secrets) -> Publisher:
    url = without_password(url).partition("?")[0]
    base = url or without_password(web_address(channel.site))
    unnamed = Publisher("", "", base, secrets)
    home = unnamed.resolve(channel.site)
    if _is_own(channel.site, url):
        home = web_address("/", home)  # some feeds give their own address as the site's
    sites = {site_of(home), site_of(url)}
    # A feed may name one domain and publish under another.
    linked = Counter(site_of(web_address(entry.link)) for entry in channel.entries)
    sites |= {site for site, n in linked.items() if n >= max(5, 0.8 * len(channel.entries))}
    name = channel.title[:MAX_TITLE_CHARACTERS]
    if not name or any(map(secrets.are_in, (name, *name.split()))) or _spells_out(name, url):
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
