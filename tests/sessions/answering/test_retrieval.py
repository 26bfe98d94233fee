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


async def test_an_update_on_a_side_that_was_never_told_is_not_nothing_new(home):
    await home.ask("Marrow Valley flood in 25 words")
    assert "Tanners Bridge" in (await home.ask("anything new on the bridge?")).text


async def test_a_question_after_a_comma_is_no_second_topic(home):
    assert len((await home.ask("ferry strike, what is changing")).parts) == 1
