"""The part of a dossier that a question asks for, within its length."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from assistant.answers import Line, Status, Summary
from assistant.dossiers import Dossier, KeyFigure
from assistant.engine import Runner
from sessions.conversation.quantities import figures_meant
from sessions.outlines import Outline, View, outlined
from sessions.records import Interpretation


async def viewed(
    runner: Runner, dossier: Dossier, meaning: Interpretation
) -> tuple[Summary, Outline]:
    """The summary's `remaining` counts the lines that did not fit."""
    if meaning.intent == View.DOSSIER:
        lines, outline = outlined(dossier)
        return Summary(dossier.status, lines), outline
    part = Dossier(dossier.status, **{meaning.intent: getattr(dossier, meaning.intent)})
    if part.figures:
        meant = await runner.on_library(figures_meant, part.figures, meaning.aspect, meaning.topic)
        part = replace(part, figures=meant)
    if meaning.coming:
        first, last = meaning.coming
        part = replace(part, ahead=tuple(one for one in part.ahead if first <= one.when <= last))
    wanted, fitting = list(_by_weight(part)), set[Line]()
    for together in wanted:
        if _words(fitting.union(together)) <= meaning.words:
            fitting.update(together)
    lines, outline = outlined(_only(part, fitting))
    summary = Summary(
        Status.ANSWERED if lines or part.outlets else Status.NO_MATCH,
        lines,
        remaining=len(set(chain(*wanted)) - fitting),
        shortest=0 if lines else min((_words(set(each)) for each in wanted), default=0),
    )
    return summary, outline


def _by_weight(part: Dossier) -> Iterator[Sequence[Line]]:
    """A dispute's two sides come together or not at all. Figures and outlets take turns."""
    yield from (dispute.sides for dispute in part.disputes)
    lists = [
        part.now,
        [upcoming.line for upcoming in part.ahead],
        *map(_ends_first, part.figures),
        *(coverage.only for coverage in part.outlets),
    ]
    yield from ([line] for line in chain.from_iterable(zip_longest(*lists)) if line)


def _ends_first(figure: KeyFigure) -> list[Line]:
    """The latest, the first, and then the others at ever finer steps."""
    last = len(figure.values) - 1
    order = sorted(range(last + 1), key=lambda at: (at != last, at != 0, -(at & -at)))
    return [figure.values[at].line for at in order]


def _only(part: Dossier, kept: set[Line]) -> Dossier:
    figures = (
        replace(f, values=tuple(v for v in f.values if v.line in kept)) for f in part.figures
    )
    return replace(
        part,
        now=tuple(line for line in part.now if line in kept),
        figures=tuple(figure for figure in figures if figure.values),
        disputes=tuple(dispute for dispute in part.disputes if kept.issuperset(dispute.sides)),
        ahead=tuple(upcoming for upcoming in part.ahead if upcoming.line in kept),
        outlets=tuple(replace(c, only=tuple(o for o in c.only if o in kept)) for c in part.outlets),
    )


def _words(lines: set[Line]) -> int:
    return sum(len(line.text.split()) for line in lines)
