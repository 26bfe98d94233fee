"""A printed line, and the runs of words in it that stand apart, as a table's cells do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

GAP = 0.8  # font sizes
# Rough widths in font sizes; a PDF's own are by glyph, and pypdf gives only the characters.
WIDTHS = {
    **dict.fromkeys(" .,:;'!|()-/ijlftrI", 0.29),
    **dict.fromkeys("ABCDEFGHKLNOPQRSTUVXYZ", 0.66),
    **dict.fromkeys("mwMW%", 0.8),
}
USUAL_WIDTH = 0.5


@dataclass(frozen=True, slots=True)
class Fragment:
    text: str
    size: float  # of its font
    height: float  # above the foot of the page
    left: float
    is_bold: bool = False

    @property
    def right(self) -> float:
        return self.left + self.size * sum(WIDTHS.get(c, USUAL_WIDTH) for c in self.text.strip())


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    size: float
    height: float
    fragments: tuple[Fragment, ...] = ()
    is_bold: bool = False  # all of it


def fragments_of(pieces: Sequence[Fragment]) -> tuple[Fragment, ...]:
    """The pieces in which a line was drawn, joined where only a space or nothing parts them."""
    runs: list[list[Fragment]] = []
    space = ""  # since the last piece with words
    for piece in pieces:
        if not piece.text.strip():
            space = " " if piece.text else space
            continue
        if not runs or _is_apart(runs[-1][-1], piece, bool(space)):
            runs.append([])
        runs[-1].append(replace(piece, text=space + piece.text))
        space = ""
    return tuple(
        replace(run[0], text=" ".join("".join(piece.text for piece in run).split())) for run in runs
    )


def _is_apart(before: Fragment, piece: Fragment, is_spaced: bool) -> bool:
    """A space at the start of a piece is one that pypdf put there for a gap."""
    if abs(before.height - piece.height) > GAP * max(before.size, piece.size):
        return True  # the lines of a cell that is centred on its row
    gap = (piece.left - before.right) / piece.size if piece.size else 0
    is_alike = (before.size, before.is_bold) == (piece.size, piece.is_bold)
    if not (is_spaced or before.text[-1].isspace() or piece.text[0].isspace()):
        return gap > 3 * GAP
    return gap > GAP or (is_alike and piece.text[0].isspace() and piece.left > before.left)
