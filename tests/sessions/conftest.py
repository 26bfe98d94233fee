import pytest

from bench.home import temporary_home


@pytest.fixture
def empty_home(models):
    with temporary_home(models) as home:
        yield home


@pytest.fixture
def home(models):
    """With the first day of the demo stories."""
    with temporary_home(models) as home:
        home.add_day(1)
        yield home
