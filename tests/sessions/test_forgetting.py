import pytest

from assistant.errors import BadInputError
from sessions import catalog, interests, reading, recordings
from sessions.forgetting import forget

FLOOD = "Marrow Valley flood"


async def test_a_topic_is_erased_from_disk_and_the_others_stay_seen(home):
    flood = await home.ask(FLOOD)
    await home.do(catalog.change, flood.session, title="The flood")
    await home.ask("how many died?")
    ferry = await home.ask("ferry strike")
    home.add_day(2)
    await home.brief()
    forgotten = await home.do(forget, "flood")
    assert forgotten.count == 3
    assert "backups and exports stay" in forgotten.notice
    assert not [word for word in ("flood", "marrow", "ashcombe") if word in home.on_disk().lower()]
    for _ in range(2):
        assert not (await home.ask(FLOOD, peek=True)).parts[0].summary.hidden
        again = await home.ask("ferry strike", peek=True)
        assert not {line.text for line in again.lines} & {line.text for line in ferry.lines}
        home.restart()


async def test_an_imported_session_is_erased_too(home, empty_home):
    turn = await home.ask(FLOOD)
    await empty_home.do(recordings.take_in, await home.do(recordings.export, turn.session))
    await empty_home.do(forget, "flood")
    assert "Marrow" not in empty_home.on_disk()


async def test_everything_is_erased_and_an_open_chat_goes_on(home):
    first = await home.ask(FLOOD)
    await home.do(reading.mark_read, everything=True)
    watch = await home.do(interests.watch, "ferry strike")
    assert (await home.do(forget, None)).count == 1
    assert "Marrow" not in home.on_disk()
    assert await home.do(catalog.search) == []
    assert (await home.ask(FLOOD, session=first.session)).text == first.text
    assert (await home.brief()).parts[0].watch == watch.topic


async def test_a_topic_of_no_words_erases_nothing(home):
    await home.ask(FLOOD)
    with pytest.raises(BadInputError):
        await home.do(forget, "the")
    assert "Marrow" in home.on_disk()
