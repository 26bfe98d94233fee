"""Keeps addresses that strangers choose away from the server's own network."""

import errno
import ipaddress
import socket
from typing import Any

from yarl import URL

REFUSAL = "the address is private or loopback, and the owner did not type it"
# IPv6 forms that carry an IPv4 address in their last 32 bits.
CARRIERS = tuple(map(ipaddress.ip_network, ("::ffff:0:0/96", "64:ff9b::/96")))


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if any(ip in carrier for carrier in CARRIERS):
            ip = ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF)
        elif ip.sixtofour:
            ip = ip.sixtofour
        elif ip.is_site_local:
            return False
    return ip.is_global and not (ip.is_multicast or ip.is_reserved)


def public_socket(target: tuple[Any, ...]) -> socket.socket:
    """Judges the very address that is dialled, so a name cannot resolve otherwise afterwards."""
    family, kind, protocol, _, (address, *_) = target
    if not is_public(address):
        raise PermissionError(errno.EACCES, REFUSAL)
    return socket.socket(family, kind, protocol)


def host_of(url: URL) -> str:
    """With its port, if it is not the usual one: other services may listen on that machine."""
    return url.host_port_subcomponent or ""
