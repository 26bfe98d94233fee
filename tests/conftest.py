import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.live"]

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def shared():
    """The folder of papers and data sets, which is not part of the project."""
    folder = Path(os.environ.get("SHARED", Path(__file__).parents[2] / "shared"))
    if not folder.is_dir():
        pytest.skip(f"needs the papers and data sets in {folder}")
    return folder


@pytest.fixture(scope="session")
def models():
    from assistant.models.loading import Models

    return Models.load()
