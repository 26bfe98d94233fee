"""The words under a stroke that covers only part of a run, told by the widths of its font."""

import re
from contextlib import suppress
from itertools import accumulate
from typing import Any

from assistant.formats.printed_lines import Fragment

# In font sizes. Spacing moves words along their line, and leaves their length as it is.
SHIFT, STRETCH = 0.6, 0.15
LONGEST_LINE = 400  # characters
EDGE = re.compile(r"(?<!\w)(?=\w)|(?<=\w)(?!\w)|(?<!\S)(?=\S)|(?<=\S)(?!\S)")

Letter = tuple[int, int]  # the number of its run, and its place in that


class Ruler:
    """For one page."""

    def __init__(self, runs: list[Fragment], fonts: list[Any]) -> None:
        self._runs, self._fonts = runs, fonts
        self._widths: dict[int, dict[str, float]] = {}
        # A run that goes on from another is reported where the first of them starts.
        self._lines: dict[tuple[float, float], list[int]] = {}
        for number, run in enumerate(runs):
            self._lines.setdefault((run.left, run.height), []).append(number)

    def letters_under(self, left: float, right: float, run: Fragment) -> list[Letter]:
        """None unless whole words in the line of this run fit the stroke."""
        numbers = self._lines[run.left, run.height][:LONGEST_LINE]
        text = "".join(self._runs[number].text for number in numbers)
        if len(text) > LONGEST_LINE or not all(map(self._widths_in, numbers)):
            return []
        letters = [(n, at) for n in numbers for at in range(len(self._runs[n].text))]
        places = list(accumulate(map(self._width, letters), initial=run.left))
        edges = [edge.start() for edge in EDGE.finditer(text)]
        fits = [
            (abs(places[start] - left) + abs(places[end] - right), start, end)
            for start in edges
            if abs(places[start] - left) <= SHIFT * run.size
            for end in edges
            if abs(places[end] - places[start] - (right - left)) <= STRETCH * run.size
        ]
        _, start, end = min(fits, default=(0, 0, 0))
        return letters[start:end] if re.search(r"\w", text[start:end]) else []

    def _width(self, letter: Letter) -> float:
        run = self._runs[letter[0]]
        return run.size * self._widths_in(letter[0]).get(run.text[letter[1]], 0) / 1000

    def _widths_in(self, number: int) -> dict[str, float]:
        font = self._fonts[number]
        if id(font) not in self._widths:
            self._widths[id(font)] = _widths_of(font)
        return self._widths[id(font)]


def _widths_of(resource: Any) -> dict[str, float]:
    """pypdf knows the standard fonts' too, but offers them only through a private class."""
    with suppress(ImportError, AttributeError):
        from pypdf.generic._font import Font

        font = Font.from_font_resource(resource)
        codes = (code for code in font.character_widths if len(code) == 1)
        return {"".join(font.get_unicode_characters(c)): font.character_widths[c] for c in codes}
    return {}
