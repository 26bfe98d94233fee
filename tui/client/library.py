"""Articles, stories and collections."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import TypeAdapter

from server.wire.articles import (
    AddingOptions,
    ArticleEntry,
    ArticleFilter,
    ArticleText,
    Collection,
    Extracted,
    NewArticles,
    Outlet,
    Progress,
    Pruning,
    ReadingOptions,
    Results,
)
from server.wire.base import Done, Page, Problem
from server.wire.feeds import PageRequest
from server.wire.stories import Story, StoryFilter, StoryTimeline
from tui.client.errors import RefusedError
from tui.client.transport import Resource, route
from tui.client.uploads import multipart


class Library(Resource):
    def add(self, articles: NewArticles) -> Results:
        return self.http.call("POST", "/v1/articles", Results, articles)

    def fetch(self, page: PageRequest) -> Results:
        return self.http.call("POST", "/v1/articles/fetch", Results, page)

    def upload(self, files: Sequence[Path], options: AddingOptions) -> Iterator[Progress]:
        """Yields each batch of results as the server stores it."""
        path = route("/v1/articles", **options.model_dump())
        either: TypeAdapter[Progress | Problem] = TypeAdapter(Progress | Problem)
        with multipart(path, files, accept="application/x-ndjson") as request:
            for line in self.http.lines(request):
                batch = either.validate_json(line)
                if isinstance(batch, Problem):
                    raise RefusedError(batch.status, batch.detail)
                yield batch

    def extract(self, files: Sequence[Path], options: ReadingOptions) -> Extracted:
        """Reads files into articles, and stores nothing."""
        path = route("/v1/extract", **options.model_dump())
        with multipart(path, files) as request:
            return self.http.parsed(request, Extracted)

    def articles(self, wanted: ArticleFilter) -> Page[ArticleEntry]:
        return self.http.page("/v1/articles", Page[ArticleEntry], wanted)

    def article(self, article: str) -> ArticleText:
        return self.http.call("GET", route("/v1/articles/{}", article), ArticleText)

    def remove(self, article: str) -> Done:
        return self.http.call("DELETE", route("/v1/articles/{}", article), Done)

    def prune(self, pruning: Pruning) -> Done:
        return self.http.call("POST", "/v1/prune", Done, pruning)

    def collections(self) -> list[Collection]:
        return self.http.everything("/v1/collections", Page[Collection])

    def outlets(self) -> list[Outlet]:
        return self.http.everything("/v1/outlets", Page[Outlet])

    def stories(self, wanted: StoryFilter) -> Page[Story]:
        """Skips the pages that `unseen` has emptied."""
        while True:
            page = self.http.page("/v1/stories", Page[Story], wanted)
            if page.items or not page.next:
                return page
            wanted = wanted.model_copy(update={"cursor": page.next})

    def story(self, story: str) -> StoryTimeline:
        return self.http.call("GET", route("/v1/stories/{}", story), StoryTimeline)
