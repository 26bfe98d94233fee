"""The job that loads every model, so that a worker's first question need not."""

import gc
from typing import TYPE_CHECKING

from assistant.answers import Intent, Request
from assistant.articles import Article
from assistant.engine import Engine, JobModule

if TYPE_CHECKING:
    from assistant import jobs
else:
    jobs = JobModule("assistant.jobs")

SAMPLE = Article("The ferry strike ended on Friday. Boats sailed again.")


def load_models(engine: Engine) -> None:
    # Else the collector walks all of torch: many times now, and again in the middle of questions.
    gc.disable()
    try:
        jobs.summarize(engine, [SAMPLE], [], Request("ferry strike", intent=Intent.FACT))
        engine.models.encoder.encode(["ferry strike"])
    finally:
        gc.freeze()
        gc.enable()
