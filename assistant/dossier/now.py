"""Where things stand: a recap of the latest reports, and the last turning point."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.answers import Intent, Line, Request
from assistant.facts.series import Series
from assistant.models.loading import Models
from assistant.novelty import Knowledge
from assistant.summarizer.pipeline import compose
from assistant.summarizer.pool.sentences import Pool

RECAP = Request(words=90, intent=Intent.RECAP)
LATEST_REPORTS, FADING = 8, 0.5  # what each counts for beside the one after it
REPEATS_FROM = 0.3  # redundancy


def where_things_stand(
    pool: Pool, series: Sequence[Series], timeline: Sequence[Line], models: Models
) -> tuple[Line, ...]:
    # The latest reports may have ceased to give the key figure.
    keyed = {
        value.first.fact.article for key in series[:1] for value in key.values[-2:] + key.standing
    }
    latest = [
        replace(document, filing=replace(document.filing, relevance=FADING**age))
        for age, document in enumerate(reversed(pool.documents))
        if age < LATEST_REPORTS or document.filing.id in keyed
    ]
    recap = compose(latest, RECAP, models).lines
    told = Knowledge((line.fact for line in recap), pool.language)
    last = [line for line in timeline[-1:] if line.fact.article == latest[0].filing.id]
    return (*recap, *(line for line in last if told.tells(line.fact).redundancy < REPEATS_FROM))
