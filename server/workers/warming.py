"""The job that readies a worker for questions."""

import gc

from assistant.engine import Engine, warm


def load_models(engine: Engine) -> None:
    # Else the collector walks all of torch: many times now, and again in the middle of questions.
    gc.disable()
    try:
        warm(engine)
    finally:
        gc.freeze()
        gc.enable()
