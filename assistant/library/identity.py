"""When two articles are the same one."""

import hashlib
import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from assistant.articles import Article

# Only names that never tell pages apart: a wrong guess would make one article revise another.
TRACKING_PARAMETER = re.compile(
    r"(?:utm|mc|mtm|pk|itm|at|ns|hsa|_hs|oly|vero|wt)[_.].*"
    r"|(?:fb|g|d|tw|y|tt)clid|msclkid|igshid|[gw]braid|_ga|_gl|_hsenc|_hsmi|mkt_tok"
    r"|cmpid|cmp|ocid|ncid|icid|intcmp|smid|smtyp|xtor|ito|ftag|ref|ref_src|referrer",
    re.IGNORECASE,
)


def address_key(article: Article) -> str:
    """The same for every spelling of its address; empty if it has none."""
    address = (article.address or article.url).strip()
    return _digest(_plain_address(address)) if address else ""


def version_id(article: Article, shelf: str, feed: str) -> str:
    """Made from the content, so that it tells nothing of what else the library holds."""
    text = " ".join(article.text.split())
    if address := address_key(article):
        return _digest(shelf, address, text)
    # Feeds bump the dates of old items; elsewhere, another date is another report.
    return _digest(shelf, article.outlet, article.title, "" if feed else article.date or "", text)


def _plain_address(address: str) -> str:
    try:
        url = urlsplit(address)
    except ValueError:
        return address
    if url.scheme not in ("http", "https"):
        return address
    host = re.sub(r"^www\.|:(?:80|443)$", "", url.netloc.lower())
    query = _without_tracking(url.query)
    fragment = _without_tracking(url.fragment) if "=" in url.fragment else url.fragment
    return f"//{host}{url.path.rstrip('/')}?{query}#{fragment}"


def _without_tracking(query: str) -> str:
    pairs = parse_qsl(query, keep_blank_values=True, encoding="latin-1")
    return urlencode(sorted(pair for pair in pairs if not TRACKING_PARAMETER.fullmatch(pair[0])))


def _digest(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=8).hexdigest()
