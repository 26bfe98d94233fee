"""The numbers by which an answer cites its sources, the same however it is shown."""

from server.wire.answers import Sentence, Source


class Citations:
    """Each page of a report has a number of its own."""

    def __init__(self) -> None:
        self.sources: dict[int, Source] = {}
        self._numbers: dict[tuple[str, int | None], int] = {}

    def cite(self, sentence: Sentence) -> dict[int, Source]:
        cited: dict[int, Source] = {}
        for source in sentence.sources:
            number = self._numbers.setdefault((source.article, source.page), len(self._numbers) + 1)
            self.sources.setdefault(number, source)
            cited.setdefault(number, source)
        return cited
