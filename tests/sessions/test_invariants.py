import asyncio

from hypothesis import given, settings
from hypothesis import strategies as st

from bench.home import temporary_home
from sessions import session_list, turns
from sessions.replay import recordings
from sessions.replay.playback import Verdict, replay

QUERIES = (
    *("Marrow Valley flood", "ferry strike in 30 words", "more", "any update?", "why?"),
    *("briefing", "overview", "1", "recap", "how many died?", "background"),
)
STEPS = st.lists(st.sampled_from([*QUERIES, "UNDO", "NEXT DAY"]), min_size=6, max_size=12)


async def play(home, steps):
    day, kept = 1, []
    home.add_day(day)
    for step in steps:
        if step == "NEXT DAY":
            home.add_day(day := min(day + 1, 3))
        elif step != "UNDO":
            kept.append(await home.ask(step))
        elif kept:
            assert (await home.do(turns.undo)).id == kept.pop().id
    return kept


async def answers_due(home):
    queries = ("any update on the flood?", "ferry strike", "briefing", "more")
    return [(await home.ask(query, peek=True)).text for query in queries]


async def check(home, steps):
    kept = await play(home, steps)
    assert all(len(turn.text.split()) <= turn.interpretation.words for turn in kept)
    as_new = [line.text for turn in kept for line in turn.lines if not line.seen]
    assert len(as_new) == len(set(as_new))

    due = await answers_due(home)
    home.restart()
    assert await answers_due(home) == due

    for session in await home.do(session_list.search):
        played = await replay(home.runner, await home.do(recordings.export, session.id), check=True)
        assert [one.verdict for one in played] == [Verdict.SAME] * len(kept)


@settings(max_examples=12)
@given(STEPS)
def test_any_conversation_keeps_the_promises(models, steps):
    """The limit holds, nothing is said twice, memory can be rebuilt, and a replay is the same."""
    with temporary_home(models) as home:
        asyncio.run(check(home, steps))
