"""A dossier arranged for reading, alike in a terminal, in Markdown and in the story browser."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from server.wire.answers import Answer, Coverage, Dossier, KeyFigure, Sentence
from server.wire.text import counted, with_weekday

MAGNITUDES = {"trillion": 1e12, "billion": 1e9, "million": 1e6}


@dataclass(frozen=True, slots=True)
class Item:
    label: str  # what it is listed by: its day, its value or its outlet
    sentence: Sentence
    disputed: bool = False


@dataclass(frozen=True, slots=True)
class Group:
    items: list[Item]
    title: str = ""
    figure: KeyFigure | None = None  # to be drawn


def chapters(dossier: Dossier) -> dict[str, list[Group]]:
    """By heading, without those that would be empty."""
    arranged = {
        "Where things stand": _as_one([Item("", sentence) for sentence in dossier.now]),
        "Key figures": list(map(_figure, dossier.figures)),
        "Where sources disagree": [
            Group([Item(side.sources[0].outlet, _bare(side), True) for side in dispute.sides])
            for dispute in dossier.disputes
        ],
        "Timeline": _as_one([Item(_day(s.sources[0].date), _bare(s)) for s in dossier.timeline]),
        "Coming up": _as_one([Item(_day(u.when), _bare(u.sentence)) for u in dossier.ahead]),
        "Outlets, and what each had alone": list(map(_coverage, dossier.outlets)),
    }
    return {heading: groups for heading, groups in arranged.items() if groups}


def is_whole(answer: Answer) -> bool:
    """Rather than one part of a dossier, or none."""
    return bool(answer.dossier and answer.taken and answer.taken.intent == "dossier")


def groups_of(answer: Answer) -> Iterator[tuple[str, Group]]:
    """Each with the heading that it comes under, if it is the first there and needs one."""
    whole = is_whole(answer)
    for heading, groups in chapters(answer.dossier).items() if answer.dossier else ():
        for place, group in enumerate(groups):
            if whole or group.items:
                yield heading if whole and not place else "", group


def spelt_number(value: float) -> str:
    for name, size in MAGNITUDES.items():
        if abs(value) >= size and not value % (size / 1000):
            return f"{value / size:,.10g} {name}"
    return f"{value:,.15g}"


def _as_one(items: Sequence[Item]) -> list[Group]:
    return [Group(list(items))] if items else []


def _figure(figure: KeyFigure) -> Group:
    items = [Item(spelt_number(v.value), _bare(v.sentence), v.disputed) for v in figure.values]
    title = f"{figure.label[:1].upper()}{figure.label[1:]}: {spelt_number(figure.current)}"
    return Group(items, title, figure if len(items) > 1 else None)


def _coverage(outlet: Coverage) -> Group:
    first = f", first with {counted(outlet.first, 'fact')}" if outlet.first else ""
    title = f"{outlet.name or 'No outlet named'}: {counted(outlet.articles, 'article')}{first}"
    return Group([Item("", _bare(sentence)) for sentence in outlet.only], title)


def _bare(sentence: Sentence) -> Sentence:
    """Its place in the dossier already shows what it replaces or disputes."""
    return sentence.model_copy(update={"updates": None, "disagrees": None})


def _day(date: str | None) -> str:
    with suppress(ValueError):
        return with_weekday(datetime.fromisoformat(date or ""))
    with suppress(ValueError):
        return f"{datetime.fromisoformat(f'{date}-01'):%b %Y}"
    return date or "Undated"
