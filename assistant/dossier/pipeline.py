"""The steps from articles to a dossier."""

from collections.abc import Sequence
from dataclasses import replace

from cachetools import LRUCache, cached

from assistant.answers import Fact, Line, Status
from assistant.articles import Document
from assistant.dossier.ahead import dates_to_come
from assistant.dossier.disputes import open_disputes
from assistant.dossier.figures import key_figures
from assistant.dossier.now import where_things_stand
from assistant.dossier.outlets import coverage_by_outlet
from assistant.dossier.outliers import without_outliers
from assistant.dossier.tellings import group_tellings
from assistant.dossier.timeline import sentence_merits, turning_points
from assistant.dossiers import Dossier
from assistant.models.loading import Models
from assistant.novelty import Knowledge, Verdict
from assistant.summarizer.pool.sentences import pool_sentences
from assistant.summarizer.standing import Standing

CACHED_DOSSIERS = 50


def compile_dossier(
    documents: Sequence[Document],
    models: Models,
    shown: Sequence[Fact] = (),
    read: Sequence[Document] = (),
) -> Dossier:
    """The same for every user, but for the marks on what they have seen."""
    alike = [replace(d, filing=replace(d.filing, relevance=1.0)) for d in documents]
    dossier = _compile(alike, models)
    known = [*shown, *(Fact.of(d, s) for d in read for s in d.sentences if s.prose)]
    if not (known and documents):
        return dossier
    knowledge = Knowledge(known, documents[-1].language)
    return dossier.with_lines(lambda line: _marked(line, knowledge))


@cached(
    LRUCache(CACHED_DOSSIERS),
    lambda documents, models: (frozenset(d.filing for d in documents), models.version),
)
def _compile(documents: Sequence[Document], models: Models) -> Dossier:
    if (pool := pool_sentences(documents)) is None:
        return Dossier(Status.NO_MATCH)
    standing = Standing(pool)
    facts = group_tellings(pool)
    merits = sentence_merits(pool)
    found = map(without_outliers, standing.key_series(len(pool.documents)))
    series = [one for one in found if one.values]
    timeline = turning_points(pool, facts, merits)
    return Dossier(
        Status.ANSWERED,
        now=where_things_stand(pool, series, timeline, models),
        figures=key_figures(pool, series),
        disputes=open_disputes(standing, series, facts),
        timeline=timeline,
        ahead=dates_to_come(standing),
        outlets=coverage_by_outlet(standing, facts, merits),
    )


def _marked(line: Line, knowledge: Knowledge) -> Line:
    told = knowledge.tells(line.fact)
    return (
        replace(line, seen=told.fact.seen)
        if told.fact and told.verdict is Verdict.REPEATED
        else line
    )
