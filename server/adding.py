"""Hands articles to the library a little at a time, so that other work gets its turn between."""

from collections.abc import AsyncIterator, Iterable, Sequence
from dataclasses import replace

from assistant.articles import Article
from assistant.dates import now
from assistant.errors import TooLargeError
from assistant.formats import Skipped
from assistant.library import Origin, add
from assistant.stories.threads import RULES
from server.calls import Call
from server.errors import PartlyAddedError
from server.extracting import BATCH_ARTICLES, BATCH_CHARACTERS, batches
from server.uploads import Upload
from server.wire import articles as wire
from server.wire.articles import AddingOptions, Extracted, Progress, ReadingOptions, Result, Results
from server.wire.limits import MAX_ARTICLES, MAX_LARGE_BODY_BYTES


class Intake:
    """Gathers entries until they are worth a write to the disk."""

    def __init__(
        self, call: Call, collection: str | None, private: bool, folder: str | None = None
    ) -> None:
        self._runner = call.background
        self._origin = Origin(call.user.article_owner(private), holds_common=call.user.is_owner)
        self._rule = RULES[call.services.settings.threading]
        self._collection = collection
        self._folder = folder or ""
        self._entries: list[tuple[Article | Skipped, str | None]] = []
        self._characters = 0

    @property
    def full(self) -> bool:
        return len(self._entries) >= BATCH_ARTICLES or self._characters >= BATCH_CHARACTERS

    def put(self, entry: Article | Skipped, source: str | None) -> None:
        if isinstance(entry, Article):
            entry = replace(entry, collection=self._collection or entry.collection or self._folder)
            self._characters += len(entry.text)
        self._entries.append((entry, source))

    async def store(self) -> list[Result]:
        entries, self._entries, self._characters = self._entries, [], 0
        articles = [entry for entry, _ in entries if isinstance(entry, Article)]
        receipts = (
            await self._runner.on_library(add, articles, self._origin, now(), self._rule)
            if articles
            else []
        )
        results = []
        for entry, source in entries:
            if isinstance(entry, Skipped):
                results.append(_rejection(entry, source))
                continue
            receipt = receipts.pop(0)
            id, reason = receipt.id or None, receipt.reason or None
            results.append(Result(id=id, status=receipt.status.value, reason=reason, source=source))
        return results


async def add_all(
    call: Call,
    entries: Iterable[Article | Skipped],
    collection: str | None,
    private: bool,
    source: str | None = None,
) -> Results:
    async def steps() -> AsyncIterator[Progress]:
        intake = Intake(call, collection, private)
        for entry in entries:
            intake.put(entry, source)
            if intake.full:
                yield Progress(results=await intake.store())
        yield Progress(results=await intake.store())

    return Results(results=[result async for step in accounted(steps()) for result in step.results])


async def accounted(steps: AsyncIterator[Progress]) -> AsyncIterator[Progress]:
    """For a reply that is sent only at the end: a failure tells what was stored before it."""
    count, first = 0, list[Result]()
    try:
        async for step in steps:
            count += len(step.results)
            first += step.results[: MAX_ARTICLES - len(first)]
            yield step
    except Exception as error:
        if count:
            raise PartlyAddedError(error, count, first) from error
        raise


async def add_uploads(
    call: Call, uploads: Sequence[Upload], options: AddingOptions
) -> AsyncIterator[Progress]:
    intake = Intake(call, options.collection, options.private, options.folder)
    done, total = 0, sum(upload.size for upload in uploads) or 1
    for upload in uploads:
        with upload.open() as file:
            async for batch in batches(call.background, upload.name, file, options.date_order):
                for entry in batch:
                    intake.put(entry, upload.name)
                if intake.full:
                    share = (done + file.tell()) / total
                    yield Progress(results=await intake.store(), progress=share)
        done += upload.size
    yield Progress(results=await intake.store())


async def extract_uploads(
    call: Call, uploads: Sequence[Upload], options: ReadingOptions
) -> Extracted:
    """The articles that adding would store. A small archive may unpack to any size."""
    articles, skipped, characters = [], [], 0
    for upload in uploads:
        async for batch in batches(call.background, upload.name, upload.open(), options.date_order):
            found = [entry for entry in batch if isinstance(entry, Article)]
            articles += [wire.Article.model_validate(article) for article in found]
            skipped += [_rejection(e, upload.name) for e in batch if isinstance(e, Skipped)]
            characters += sum(len(article.text) for article in found)
            if len(articles) + len(skipped) > MAX_ARTICLES or characters > MAX_LARGE_BODY_BYTES:
                raise TooLargeError(
                    f"The files hold over {MAX_ARTICLES:,} articles or {MAX_LARGE_BODY_BYTES:,} "
                    "characters. Add them to the library instead."
                )
    return Extracted(articles=articles, skipped=skipped)


def _rejection(skipped: Skipped, source: str | None) -> Result:
    return Result(id=None, status="rejected", reason=str(skipped), source=source)
