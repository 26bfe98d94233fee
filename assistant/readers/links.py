"""Addresses as feeds and pages give them."""

from urllib.parse import parse_qsl, urljoin, urlsplit

DESTINATION_PARAMETERS = {
    "url",
    "u",
    "q",
    "to",
    "target",
    "dest",
    "destination",
    "redirect",
    "link",
}


def web_address(link: str, base: str = "") -> str:
    """The link made absolute; empty unless it is http or https."""
    try:
        address = urljoin(base, link.strip()) if link.strip() else ""
        parts = urlsplit(address)
    except ValueError:
        return ""
    return address if parts.scheme in ("http", "https") and parts.hostname else ""


def unwrapped(address: str) -> str:
    """The real address, where a redirector such as google.com/url?url=… carries it."""
    for name, value in parse_qsl(urlsplit(address).query):
        if name.lower() in DESTINATION_PARAMETERS and web_address(value):
            return unwrapped(value.strip())
    return address


def site_of(address: str) -> str:
    return urlsplit(address).netloc.rpartition("@")[2].lower().removeprefix("www.")


def same_site(one: str, other: str) -> bool:
    """Of two sites: whether they are the same, or one is a subdomain of the other."""
    return bool(one and other) and (f".{one}".endswith(f".{other}") or other.endswith(f".{one}"))
