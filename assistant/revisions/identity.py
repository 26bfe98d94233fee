"""When two articles are the same one."""

import hashlib
import re
from urllib.parse import unquote, urlsplit

from assistant.articles import Article

# Only names that never tell pages apart: a wrong guess would make one article revise another.
TRACKING_PARAMETER = re.compile(
    r"""(?: (?:utm|mc|mtm|pk|itm|at|ns|hsa|oly|vero|wt)[_.][\w.]+
          | (?:fb|g|d|tw|y|tt)clid | msclkid | igshid | [gw]braid | _ga | _gl | _hsenc | _hsmi
          | mkt_tok | cmpid | cmp | [on]cid | icid | intcmp | smid | smtyp | xtor | ito | ftag
          | ref_src | referrer | rss
        ) (?:=.*)?
        | (?:tk\. | (?:source|src|via|from|ref)=) (?:rss|feed|tw|fb|facebook|home|news).*
    """,
    re.IGNORECASE | re.VERBOSE,
)
PAGE = re.compile(r"(?i)https?://[^/?#]+(?:/(?!index\.\w+$)[^?#]|/?[?#].)")


def address_key(article: Article) -> str:
    """The same for every spelling of its address; empty if it has none."""
    address = (article.address or article.url).strip()
    return digest(_plain_address(address)) if address else ""


def is_page(article: Article) -> bool:
    """Whether its address is a web page, rather than a site, a file or a record in a file."""
    return bool(PAGE.match(article.url.strip()))


def content_key(article: Article, owner: str, feed: str) -> str:
    """Made from the content, so that it tells nothing of what else the library holds."""
    text = " ".join(article.text.split())
    if address := article.url.strip() or article.address.strip():
        return digest(owner, _plain_address(address), text)
    # Feeds bump the dates of old items; elsewhere, another date is another report.
    return digest(owner, article.outlet, article.title, "" if feed else article.date or "", text)


def _plain_address(address: str) -> str:
    try:
        url = urlsplit(address)
    except ValueError:
        return address
    if url.scheme not in ("http", "https"):
        return address
    host = re.sub(r"^www\.|:(?:80|443)$", "", url.netloc.lower())
    path = unquote(url.path, "latin-1").rstrip("/")
    return f"//{host}{path}?{untracked(url.query)}#{untracked(url.fragment)}"


def untracked(query: str) -> str:
    parameters = (unquote(parameter, "latin-1") for parameter in query.split("&") if parameter)
    return "&".join(sorted(p for p in parameters if not TRACKING_PARAMETER.fullmatch(p)))


def digest(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=8).hexdigest()
