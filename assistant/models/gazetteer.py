"""The world's countries, regions and towns, by their English names."""

import gzip
from collections import defaultdict
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from assistant.models.network import WEIGHTS

FILE = WEIGHTS / "gazetteer.tsv.gz"


class Kind(IntEnum):
    """Of two places with one name, the earlier kind is the likelier meant."""

    COUNTRY = 0
    DEMONYM = 1
    REGION = 2
    CITY = 3
    TOWN = 4  # or a province; most are unknown abroad, and many are also words or surnames


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    kind: Kind
    country: str


def places_named(spelling: str) -> list[Place]:
    """The likeliest first, and at most one in a country."""
    row = _rows().get(spelling)
    fields = (each.split("|") for each in row.split("\t")) if row else ()
    return [Place(name, Kind(int(kind)), country) for name, kind, country in fields]


def spellings_of(country: str) -> list[str]:
    """Its names and its demonyms."""
    return _spellings().get(country, [])


@cache
def _spellings() -> dict[str, list[str]]:
    found = defaultdict(list)
    for spelling, row in _rows().items():
        _, kind, country = row.partition("\t")[0].split("|")
        if int(kind) <= Kind.DEMONYM:
            found[country].append(spelling)
    return found


@cache
def _rows() -> dict[str, str]:
    lines = gzip.decompress(FILE.read_bytes()).decode().split("\n")
    return dict(line.split("\t", 1) for line in lines)
