"""The numbers by which an answer cites its sources, the same however it is shown."""

from server.wire.answers import Sentence, Source


class Citations:
    """Each page, chapter and table of a report has a number of its own."""

    def __init__(self) -> None:
        self.sources: dict[int, Source] = {}
        self._numbers: dict[tuple[object, ...], int] = {}

    def cite(self, sentence: Sentence) -> dict[int, Source]:
        cited: dict[int, Source] = {}
        for source in sentence.sources:
            place = (source.article, source.page, source.section, source.row and source.row.header)
            number = self._numbers.setdefault((*place, bool(source.row)), len(self._numbers) + 1)
            self.sources.setdefault(number, source)
            cited.setdefault(number, source)
        return cited


def place_of(source: Source) -> list[str]:
    """Where it is in a long report."""
    page, row = f"p. {source.page}" if source.page else "", "table row" if source.row else ""
    return [part for part in (page, source.section, row) if part]
