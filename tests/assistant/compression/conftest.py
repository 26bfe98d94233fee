import pytest

from assistant.compression import shorten
from assistant.lang.words import terms


@pytest.fixture
def versions(models):
    """The texts of a sentence's variants, with the words of `query` kept."""

    def of(text, query=""):
        [tree] = models.parser.parse([text])
        return [variant.text for variant in shorten(text, tree, frozenset(terms(query)))]

    return of
