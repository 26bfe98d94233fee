from assistant.answers import Status
from sessions import turns
from sessions.controls import forgetting, interests
from sessions.replay.playback import Verdict, replay
from sessions.replay.recordings import export

FLOOD = "Marrow Valley flood"


async def held(home):
    """As stored: the watched topics, and what is muted."""
    home.restart()
    async with home.histories.open("ann") as history:
        return [watch.topic for watch in history.watches], [mute.value for mute in history.mutes]


async def test_a_watch_is_made_and_ended_in_words(home):
    answer = await home.ask("Watch Venezuela")
    assert answer.status is Status.ANSWERED
    assert "“stop watching Venezuela”" in answer.notice
    assert "already" in (await home.ask("keep an eye on venezuela")).notice
    assert await held(home) == (["Venezuela"], [])
    assert "“Venezuela”" in (await home.ask("what am i watching")).notice
    await home.ask("stop watching venezuela")
    assert await held(home) == ([], [])


async def test_this_is_the_topic_in_hand_and_stays_so(home):
    assert "Name the topic" in (await home.ask("keep an eye on this")).notice
    await home.ask(FLOOD)
    await home.ask("keep an eye on this")
    await home.ask("stop telling me about dividends")
    assert await held(home) == ([FLOOD], ["dividends"])
    assert (await home.ask("more")).interpretation.topic == FLOOD


async def test_undo_brings_back_the_watch_that_a_mute_ended(home):
    await home.do(interests.watch, "eurobonds")
    await home.ask("stop telling me about eurobonds")
    assert await held(home) == ([], ["eurobonds"])
    await home.do(turns.undo)
    assert await held(home) == (["eurobonds"], [])


async def test_undo_leaves_a_watch_that_the_turn_did_not_make(home):
    await home.do(interests.watch, "Venezuela")
    await home.ask("watch Venezuela")
    await home.do(turns.undo)
    assert await held(home) == (["Venezuela"], [])


async def test_a_vague_name_ends_no_watch(home):
    for topic in ("Brazil debt", "Brazil coffee"):
        await home.do(interests.watch, topic)
    assert "Say which" in (await home.ask("stop watching brazil")).notice
    assert "You do not watch" in (await home.ask("stop watching chile")).notice
    await home.ask("stop watching coffee")
    assert await held(home) == (["Brazil debt"], [])


async def test_a_peek_changes_nothing_until_it_is_committed(home):
    peeks = [await home.ask("watch Venezuela", peek=True) for _ in range(2)]
    assert peeks[0].notice.startswith("A peek changes nothing.")
    async with home.histories.open("ann") as history:
        assert not history.watches
    assert "Venezuela" not in home.on_disk()
    for peek in peeks:
        await home.do(turns.commit, peek.id)
    assert await held(home) == (["Venezuela"], [])


async def test_a_replay_changes_nothing(home):
    answer = await home.ask("watch Venezuela")
    await home.ask("stop watching Venezuela")
    recording = await home.do(export, answer.session)
    assert {one.verdict for one in await replay(home.runner, recording, True)} == {Verdict.SAME}
    assert await held(home) == ([], [])


async def test_forgetting_erases_a_list_that_named_the_topic(home):
    watch = await home.do(interests.watch, "divorce")
    await home.ask("what am i watching")
    await home.do(interests.drop, watch.id)
    await home.do(forgetting.forget, "divorce")
    assert "divorce" not in home.on_disk()


async def test_an_item_of_a_briefing_is_dismissed_by_its_number(home):
    assert "item of a briefing" in (await home.ask("not that one")).notice
    briefing = await home.brief()
    await home.ask("2 is not relevant")
    assert await held(home) == ([], [briefing.parts[1].story])
    await home.do(turns.undo)
    assert await held(home) == ([], [])
