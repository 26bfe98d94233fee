"""From an outlet's name as people type it to the outlets of the library."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from assistant.engine import Runner
from assistant.errors import BadInputError
from assistant.lang.en.stop_words import ENGLISH_STOP_WORDS
from assistant.library import Scope, list_outlets
from sessions.records import Limits
from sessions.users import UserContext

MOST_NAMED = 20
DOMINANT_FROM = 10  # articles
MOST_WORDS = 12
DOMAIN = re.compile(r"^(?:www|en|edition)\.|(?<=\w\w)(?:\.(?:co|com|org|net))?\.[a-z]{2,4}$")
EDITION = re.compile(r"\s(?:\(.*|[-–—|:] .*)")  # "CNN (Opinion)", "BBC News - World"
GENERIC = re.compile(r"^the(?: |(?=\w{4,}$))|(?<=\w\w\w)(?: ?news| online| agency| english)+$")
MASTHEADS = frozenset(
    """advertiser bulletin chronicle courier dispatch examiner express gazette globe herald
    inquirer journal mail mirror monitor observer post review sentinel standard star sun telegraph
    times tribune wire""".split()
)
LIST = re.compile(r",? (?:and|or) |, ")

Sizes = Mapping[str, int]  # the number of articles of each outlet


async def resolved(user: UserContext, limits: Limits) -> Limits:
    return replace(limits, outlets=await look_up(user.runner, user.everything, limits.outlets))


async def look_up(runner: Runner, scope: Scope, names: Sequence[str]) -> tuple[str, ...]:
    return meant(names, await runner.on_library(list_outlets, scope)) if names else ()


async def known_to(user: UserContext) -> Sizes:
    return await user.runner.on_library(list_outlets, user.everything)


def meant(names: Sequence[str], known: Sizes) -> tuple[str, ...]:
    """For names that are given as outlets, so that one which is none is an error."""
    found = {name: match(name, known, loosely=True) for name in names}
    for name in (name for name in names if not found[name]):
        there_are = f"There are: {_listed(known)}." if known else "No article names its outlet."
        raise BadInputError(f"There is no outlet “{name}”. {there_are}")
    return tuple(sorted(set().union(*found.values())))


def mentioned(words: str, known: Sizes) -> tuple[str, ...]:
    """For words of a question, such as "Fox and the Times". Empty unless all are outlets."""
    whole = match(words, known)
    found = [whole] if whole else [match(name, known) for name in LIST.split(words)[:MOST_NAMED]]
    return tuple(sorted(set().union(*found))) if all(found) else ()


def match(name: str, outlets: Sizes, loosely: bool = False) -> list[str]:
    """Every spelling of the one outlet that is meant: "Fox News" and "foxnews.com" for "fox".

    Initials stand for a name, and so does an end such as "the Times". Its other words do only
    `loosely`, since "India" in a question is seldom the Times of India.
    """
    if not (key := _key(name)):
        return [outlet for outlet in outlets if outlet == name]
    found = [outlet for outlet in outlets if _key(outlet) == key]
    found = found or [outlet for outlet in outlets if key in _short_names(outlet, loosely)]
    if len(set(map(_key, found))) <= 1:
        return found
    if not loosely and (main := _dominant(found, outlets)):
        return main
    raise BadInputError(f"“{name}” could be any of: {_listed(found)}. Say which.")


def _dominant(found: Sequence[str], outlets: Sizes) -> list[str]:
    """The one that the user mostly reads, if one stands out. The answer says which it took."""
    sizes: Counter[str] = Counter()
    for outlet in found:
        sizes[_key(outlet)] += outlets[outlet]
    (key, most), (_, second) = sizes.most_common(2)
    stands_out = most >= max(2 * second, DOMINANT_FROM)
    return [outlet for outlet in found if stands_out and _key(outlet) == key]


def _key(name: str) -> str:
    return "".join(_words(name))


@lru_cache(20_000)
def _words(name: str) -> tuple[str, ...]:
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.strip().casefold()))
    words = re.findall(r"[^\W_]+", DOMAIN.sub("", EDITION.sub("", plain)))
    return tuple(GENERIC.sub("", " ".join(words)).split()[:MOST_WORDS])


def _short_names(outlet: str, loosely: bool) -> set[str]:
    words, names = _words(outlet), set()
    if len(words) > 1:
        initials = "".join(word[0] for word in words)
        names = {initials, initials[:-1] + words[-1]} - ENGLISH_STOP_WORDS
    if words and words[-1] in MASTHEADS:
        names |= {"".join(words[at:]) for at in range(len(words))}
    if loosely:
        names |= {"".join(words[a:b]) for a, b in combinations(range(len(words) + 1), 2)}
    if loosely and len(words) == 1:  # a domain has no spaces: "times" for nytimes.com
        names |= {words[0][at:] for at in range(len(words[0]) - 3)}
    return names


def _listed(outlets: Iterable[str]) -> str:
    names = list(outlets)
    rest = f", and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + rest
