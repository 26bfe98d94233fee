from datetime import UTC, datetime
from functools import partial

import pytest

from sessions.conversation import phrasing


@pytest.fixture(scope="session")
def understand(models):
    return partial(phrasing.understand, models.encoder, now=datetime(2026, 3, 4, 14, tzinfo=UTC))
