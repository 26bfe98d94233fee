import pytest

from assistant.errors import NotFoundError
from sessions import session_list


async def titles(home, text=""):
    async def search(user):
        found = await session_list.search(user, text)
        return [session_list.title_of(user.history, session) for session in found]

    return await home.do(search)


async def test_sessions_are_listed_latest_first_renamed_and_searched(home):
    flood = await home.ask("tell me about Marrow Valley flood", conversation="one")
    await home.ask("ferry strike", conversation="two")
    assert await titles(home) == ["ferry strike", "Marrow Valley flood"]
    await home.do(session_list.change, flood.session, title="Weather")
    home.restart()
    assert await titles(home, "weather") == await titles(home, "ASHCOMBE flood") == ["Weather"]
    assert await titles(home, "zebra") == []


async def test_a_question_goes_to_the_latest_session_that_is_no_conversation(home):
    await home.do(session_list.create)
    latest = await home.do(session_list.create)
    await home.ask("ferry strike", conversation="bot")
    await home.brief()
    home.restart()
    assert (await home.ask("flood")).session == latest.id


async def test_deleting_a_session_erases_it_and_makes_its_facts_unseen(home):
    first = await home.ask("Marrow Valley flood", conversation="one")
    await home.do(session_list.delete, first.session)
    assert home.on_disk() == ""
    with pytest.raises(NotFoundError):
        await home.turns_of(first.session)
    assert (await home.ask("Marrow Valley flood", conversation="one")).text == first.text
