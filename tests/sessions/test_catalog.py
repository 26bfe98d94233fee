import pytest

from assistant.errors import BadInputError, NotFoundError
from sessions import catalog


async def titles(home, text=""):
    return [listing.title for listing in await home.do(catalog.search, text)]


async def test_sessions_are_listed_latest_first_renamed_and_searched(home):
    flood = await home.ask("tell me about Marrow Valley flood", conversation="one")
    await home.ask("ferry strike", conversation="two")
    assert await titles(home) == ["ferry strike", "Marrow Valley flood"]
    await home.do(catalog.change, flood.session, title="Weather")
    home.restart()
    assert await titles(home, "weather") == await titles(home, "ASHCOMBE flood") == ["Weather"]
    assert await titles(home, "zebra") == []


async def test_a_question_goes_to_the_latest_session_that_is_no_conversation(home):
    await home.do(catalog.create)
    latest = await home.do(catalog.create)
    await home.ask("ferry strike", conversation="bot")
    await home.brief()
    home.restart()
    assert (await home.ask("flood")).session == latest.id


async def test_deleting_a_session_erases_it_and_makes_its_facts_unseen(home):
    first = await home.ask("Marrow Valley flood", conversation="one")
    await home.do(catalog.delete, first.session)
    assert home.on_disk() == ""
    with pytest.raises(NotFoundError):
        await home.do(catalog.get, first.session)
    assert (await home.ask("Marrow Valley flood", conversation="one")).text == first.text


async def test_a_strange_cursor_is_refused(home):
    session = await home.do(catalog.create)
    with pytest.raises(BadInputError):
        await home.do(catalog.turns, session.id, "-1")
