"""From an outlet's name as people type it to the outlets of the library."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from assistant.engine import Runner
from assistant.errors import BadInputError
from assistant.library import Scope, list_outlets
from sessions.records import Limits
from sessions.users import UserContext

MOST_NAMED = 20
MOST_WORDS = 12
DOMAIN = re.compile(r"^(?:www|en|edition)\.|(?<=\w\w)(?:\.(?:co|com|org|net))?\.[a-z]{2,4}$")
EDITION = re.compile(r"\s(?:\(.*|[-–—|:] .*)")  # "CNN (Opinion)", "BBC News - World"
GENERIC = re.compile(r"^the(?: |(?=\w{4,}$))|(?<=\w\w\w)(?: ?news| online| agency| english)+$")
LIST = re.compile(r",? (?:and|or) |, ")


async def resolved(user: UserContext, limits: Limits) -> Limits:
    return replace(limits, outlets=await look_up(user.runner, user.everything, limits.outlets))


async def look_up(runner: Runner, scope: Scope, names: Sequence[str]) -> tuple[str, ...]:
    """For names that are given as outlets, so that one which is none is an error."""
    if not names:
        return ()
    known, found = await runner.on_library(list_outlets, scope), set[str]()
    for name in names:
        if not (meant := match(name, known, loosely=True)):
            there_are = f"There are: {_listed(known)}." if known else "No article names its outlet."
            raise BadInputError(f"There is no outlet “{name}”. {there_are}")
        found.update(meant)
    return tuple(sorted(found))


async def mentioned(user: UserContext, words: str) -> tuple[str, ...]:
    """For words of a question, such as "Fox and the Times". Empty unless all are outlets."""
    known = await user.runner.on_library(list_outlets, user.everything)
    meant = (
        [whole] if (whole := match(words, known)) else [match(n, known) for n in LIST.split(words)]
    )
    return tuple(sorted(set().union(*meant))) if all(meant) else ()


def match(name: str, outlets: Collection[str], loosely: bool = False) -> list[str]:
    """Every spelling of the one outlet that is meant: "Fox News" and "foxnews.com" for "fox".

    A name's end stands for it, as "the Times" does. Its start does only `loosely`, since
    "Washington" in a question is seldom the Washington Post.
    """
    if not (key := _key(name)):
        return [outlet for outlet in outlets if outlet == name]
    found = [outlet for outlet in outlets if _key(outlet) == key]
    found = found or [outlet for outlet in outlets if key in _short_names(outlet, loosely)]
    if len(set(map(_key, found))) > 1:
        raise BadInputError(f"“{name}” could be any of: {_listed(found)}. Say which.")
    return found


def _key(name: str) -> str:
    return "".join(_words(name))


def _words(name: str) -> list[str]:
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.strip().casefold()))
    words = re.findall(r"[^\W_]+", DOMAIN.sub("", EDITION.sub("", plain)))
    return GENERIC.sub("", " ".join(words)).split()[:MOST_WORDS]


def _short_names(outlet: str, loosely: bool) -> set[str]:
    words = _words(outlet)
    names = {"".join(words[at:]) for at in range(len(words))}
    if len(words) > 1:
        names |= {"".join(w[0] for w in words), "".join(w[0] for w in words[:-1]) + words[-1]}
    if loosely:
        spans = ((start, end) for end in range(len(words)) for start in range(end))
        names |= {"".join(words[start:end]) for start, end in spans}
    if loosely and len(words) == 1:  # a domain has no spaces: "times" for nytimes.com
        names |= {words[0][at:] for at in range(len(words[0]) - 3)}
    return names


def _listed(outlets: Iterable[str]) -> str:
    names = list(outlets)
    rest = f", and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + rest
