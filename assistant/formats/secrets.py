"""What a feed's address may give away, and articles without it."""

import re
from base64 import b64encode
from dataclasses import dataclass, replace
from html import unescape
from itertools import accumulate, pairwise
from urllib.parse import parse_qsl, unquote, urlsplit

from assistant.articles import Article
from assistant.formats.feed_formats import Channel
from assistant.formats.links import web_address
from assistant.formats.public_names import unexplained_names
from assistant.lang.words import stems
from assistant.models.lexicon import rarities, word_ids

WITHHELD = "[private]"
# Letters and figures by turns, or capitals and figures, as no folder is named.
TOKEN = re.compile(r"(?=.{10})(?:(?:\D*+\d++[A-Za-z]){2}|\D*?[A-Z]{3}[-_]?\d)")
KEY_NAME = re.compile(
    r"(?i)key(?!word)|token|secret|auth(?!or$)|sig|pass|pwd?$|code$|user|uid|session|^[kt]$"
)
# A subscriber's own, whatever the feed's address holds: a JSON Web Token, or a value so named.
CREDENTIAL = re.compile(
    r"""(?ix) [=/]eyJ[\w-]{8,2000}+\.[\w-]{8} | [?&\#] [\w.-]{0,30}?
    (?: token | auth(?!or) | secret | passw | sess(?:ion)?_?id | jwt | gift | unlock | subscriber
      | (?:api|access|license)[_-]?key | e?mail )
    [\w-]{0,30}+ = (?: [^&\s]{10} | [^&\s]{1,9}@ )"""
)
# Such names are also given to an article's number, and to a signature that anyone may use.
MAYBE_CREDENTIAL = re.compile(
    r"(?i)[?&#](?:[\w-]{0,30}?(?:key|sig|signature|code|hmac|user|member)|uid|[rs]t|[kt])"
    r"=[^&\s]{10}"
)
NO_WORD = re.compile(r"(?=.{10}).*\d|(?:[^a-z]*+[a-z]++(?=[A-Z])){2}|[A-Za-z]{20}")
SHORTEST_NAME, SHORTEST_KEY = 4, 6
UNKNOWN = 0.95  # a rarity
MAX_ESCAPINGS = 4
# A word or an address, without the punctuation round it. Chinese puts no space beside one.
RUN = re.compile(r"[^\s<>\"“”‘’«»()\[\]\u3000-\u9fff\uff00-\uffef]++")
ENDING = ".,;:!?'"
# "Your key is swordfish", and not "the key swordfish grounds".
KEY_LABEL = re.compile(
    r"(?i)\b(?:(?:key|code|secret|id)(?: is|:| =)|(?:pass(?:word|phrase|code)|token)(?: is|:| =)?"
    r"|your (?:\w+ ){0,2}(?:key|code|secret))[\s\"“‘'«(]+$"
)
ADDRESS_LIKE = re.compile(r"://|\w@\w|\w=\w|\w\.\w++[./]|^/\w|/\w++/")


@dataclass(frozen=True, slots=True)
class Secrets:
    keys: frozenset[str] = frozenset()  # no words, so they go wherever they stand
    names: frozenset[str] = (
        frozenset()
    )  # words too, so they go only from addresses, or if named as keys

    def __or__(self, other: "Secrets") -> "Secrets":
        return Secrets(self.keys | other.keys, self.names | other.names)

    def are_in(self, address: str) -> bool:
        plain = _unescaped(address).lower()
        parts = re.split(r"[/;&=.?#@:,]", plain.replace("+", " "))
        starts = (re.split("[-_ ]", part)[0] for part in parts)
        is_named = not self.names.isdisjoint((*parts, *starts))
        return is_named or self._has_key(plain) or self._has_credential(plain)

    def out_of_link(self, link: str) -> str:
        """Empty if it would lead nowhere without them."""
        if not self.are_in(link):
            return link
        parts = urlsplit(link)
        query = "&".join(pair for pair in parts.query.split("&") if not self.are_in(f"?{pair}"))
        fragment = "" if self.are_in(f"#{parts.fragment}") else parts.fragment
        rest = parts._replace(query=query, fragment=fragment).geturl()
        return "" if self.are_in(rest) else rest

    def out_of(self, article: Article) -> Article:
        """Every article of a feed passes through here, as does the page behind a teaser."""
        cuts = (0, *article.page_starts[1:], len(article.text))
        pages = [self._out_of_text(article.text[start:end]) for start, end in pairwise(cuts)]
        starts = (*article.page_starts[:1], *accumulate(map(len, pages[:-1])))
        if (text := "".join(pages)) != article.text:  # their offsets no longer hold
            article = replace(article, headings=(), tables=())
        return replace(
            article,
            text=text,
            page_starts=starts,
            title=self._out_of_text(article.title),
            outlet=self._out_of_text(article.outlet),
            url=self.out_of_link(article.url) or self._site(article.url),
        )

    def _out_of_text(self, text: str) -> str:
        def shown(found: re.Match[str]) -> str:
            run = found[0].rstrip(ENDING)
            is_labelled = KEY_LABEL.search(text, max(found.start() - 40, 0), found.start())
            is_secret = self.are_in if is_labelled or ADDRESS_LIKE.search(run) else self._has_key
            if not is_secret(_unescaped(run)):
                return found[0]
            link = web_address(run)
            return (self.out_of_link(link) or self._site(link) or WITHHELD) + found[0][len(run) :]

        plain = _unescaped(text).lower().replace("+", " ")
        may_hold = self._has_key(plain) or any(name in plain for name in self.names)
        return RUN.sub(shown, text) if may_hold or self._has_credential(plain) else text

    def _site(self, link: str) -> str:
        return self.out_of_link(web_address("/", link))

    def _has_credential(self, text: str) -> bool:
        """A feed with a key of its own is one subscriber's, and so are the keys in its links."""
        if "=" not in text and "eyj" not in text:
            return False
        return bool(CREDENTIAL.search(text) or (self.keys and MAYBE_CREDENTIAL.search(text)))

    def _has_key(self, text: str) -> bool:
        bare = _bare(text) if self.keys else ""
        return any(key in bare for key in self.keys)


def secrets_of(url: str, channel: Channel | None = None, front_page: str = "") -> Secrets:
    """The feed's `channel` and its site's `front_page` may show a name to be public."""
    names = unexplained_names(url, channel or Channel("", "", "", ()), front_page)
    given = keys_in(url)
    keys = {name for name in names | given if TOKEN.match(name) or NO_WORD.match(name)}
    keys |= {key for key in given if not key.isalpha() or _is_unknown(key)}
    long = (key for key in keys if len(_bare(key)) >= SHORTEST_KEY)
    spelt = frozenset(spelling for key in long for spelling in _spellings(key))
    return Secrets(spelt, frozenset(name.lower() for name in names | given))


def keys_in(url: str) -> set[str]:
    """They are secret whatever else is known."""
    parts = urlsplit(url)
    pairs = parse_qsl(parts.query, keep_blank_values=True)
    named = [value for name, value in pairs if KEY_NAME.search(name)]
    whole = [*re.split("[/;=]", unquote(parts.path)), *(part for pair in pairs for part in pair)]
    pieces = [piece for name in whole for piece in re.split("[./]", name)]
    tokens = filter(TOKEN.match, whole + pieces)
    return {k for k in (*named, *tokens, unquote(parts.password or "")) if len(k) >= SHORTEST_NAME}


def _spellings(key: str) -> list[str]:
    """Itself, and as it stands at each offset of a tracking link's Base64."""
    data = key.encode()
    whole = (data[at : len(data) - (len(data) - at) % 3] for at in range(3))
    coded = (_bare(b64encode(part).decode()) for part in whole)
    return [_bare(key), *(code for code in coded if len(code) > SHORTEST_KEY)]


def _is_unknown(word: str) -> bool:
    return bool(rarities(word_ids(stems(word))).sum() >= UNKNOWN)


def _bare(text: str) -> str:
    """Spellings differ in case, and in their signs: `+` or a space, `/` or `_`, hyphens or none."""
    return re.sub(r"[\W_]+", "", text.lower())


def _unescaped(text: str) -> str:
    for _ in range(MAX_ESCAPINGS):
        if "%" not in text and "&#" not in text:
            break
        text = unescape(unquote(text))
    return text
