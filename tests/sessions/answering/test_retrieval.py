import pytest

from assistant.retrieval import retrieve
from sessions.answering import retrieval


@pytest.mark.parametrize(
    "query", ["more", "how many homes lost power?", "what did they say?", "ferry strike"]
)
async def test_a_question_searches_the_library_once(home, monkeypatch, query):
    await home.ask("Marrow Valley flood")
    searches = []

    def counted(*args):
        searches.append(args)
        return retrieve(*args)

    monkeypatch.setattr(retrieval, "retrieve", counted)
    await home.ask(query)
    assert len(searches) == 1
