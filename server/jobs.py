"""Jobs that gather several things in one trip to a worker."""

from dataclasses import dataclass

from assistant.engine import Engine
from assistant.library import catalog, feeds, stories
from assistant.library.scope import Scope


@dataclass(frozen=True)
class Survey:
    articles: int
    stories: int
    feeds: int
    troubles: list[str]
    models: dict[str, str]


def survey(engine: Engine, scope: Scope, user: str) -> Survey:
    from assistant.models.encoder import REPOSITORY

    library, models = engine.library, engine.models
    return Survey(
        articles=catalog.count_articles(library, scope),
        stories=stories.developments(library, scope, limit=1)[1],
        feeds=0,
        troubles=feeds.troubles(library, user),
        models={"encoder": REPOSITORY, "parser": models.parser.version, "weights": models.version},
    )
