import asyncio
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from assistant.answers import Status
from assistant.articles import Article
from assistant.errors import BadInputError, NotFoundError
from assistant.library import Feed, insert_feeds
from sessions import session_list, turns
from sessions.records import Limits

FLOOD = "Marrow Valley flood"


def originals(turn):
    return {line.original for line in turn.lines}


async def test_nothing_is_said_twice_in_any_session_or_after_a_restart(home):
    first = await home.ask(FLOOD, conversation="phone")
    home.restart()
    second = await home.ask(FLOOD, conversation="desk")
    assert first.status is Status.ANSWERED
    assert first.session != second.session
    assert originals(first).isdisjoint(originals(second))
    assert second.parts[0].summary.hidden


async def test_asking_on_ends_in_nothing_new(home):
    answers = [await home.ask(FLOOD) for _ in range(6)]
    assert answers[-1].status is Status.NOTHING_NEW
    assert answers[-1].notice.startswith("Nothing new")


async def test_each_user_has_their_own_memory_and_sessions(home):
    first = await home.ask(FLOOD)
    assert (await home.ask(FLOOD, user="bob")).text == first.text
    with pytest.raises(NotFoundError):
        await home.ask("more", user="bob", session=first.session)


async def test_questions_at_once_never_get_the_same_fact(home):
    answers = await asyncio.gather(*(home.ask(FLOOD, question={"words": 30}) for _ in range(8)))
    shown = [line.original for answer in answers for line in answer.lines]
    assert len(shown) == len(set(shown)) > 3
    home.restart()
    assert len(await home.turns_of(answers[0].session)) == 8


async def test_include_seen_answers_as_for_a_new_user_and_marks_what_was_seen(home):
    first = await home.ask(FLOOD)
    again = await home.ask(FLOOD, question={"include_seen": True})
    assert again.text == first.text
    assert {line.seen for line in again.lines} == {first.asked}


async def test_include_seen_is_also_a_switch_on_a_session(home):
    session = await home.do(session_list.create, include_seen=True)
    answers = [await home.ask(FLOOD, session=session.id) for _ in range(2)]
    assert answers[0].text == answers[1].text


async def test_a_peek_records_nothing_until_it_is_committed(home):
    peeked = await home.ask(FLOOD, peek=True, conversation="bot")
    assert home.on_disk() == ""
    assert (await home.ask(FLOOD, peek=True)).text == peeked.text
    with pytest.raises(NotFoundError):
        await home.do(turns.commit, peeked.id, user="bob")
    assert await home.do(turns.commit, peeked.id) == await home.do(turns.commit, peeked.id)
    after = await home.ask(FLOOD, conversation="bot")
    assert originals(after).isdisjoint(originals(peeked))
    assert len(await home.turns_of(after.session)) == 2


async def test_a_retry_is_answered_verbatim_after_a_restart_too(home):
    await home.ask(FLOOD)
    home.add_day(2)
    first = await home.ask(FLOOD, key="k")
    home.restart()
    again = await home.ask(FLOOD, key="k")
    assert (again.id, again.asked, again.parts) == (first.id, first.asked, first.parts)
    with pytest.raises(BadInputError, match="different request"):
        await home.ask("ferry strike", key="k")


async def test_the_fingerprint_of_a_request_is_the_one_that_stored_turns_hold(home):
    assert (await home.ask("é", key="k", conversation="bot")).fingerprint == "ca9a87115507dfc8"


async def test_a_cancelled_question_stores_nothing(home):
    await home.do(session_list.search)
    reached, run = asyncio.Event(), home.runner.run

    async def slow_worker(job, *args):
        reached.set()
        await asyncio.sleep(60)

    home.runner.run = slow_worker
    asking = asyncio.create_task(home.ask(FLOOD))
    await reached.wait()
    asking.cancel()
    home.runner.run = run
    assert (await home.ask(FLOOD, peek=True)).parts[0].summary.hidden == ()
    assert home.on_disk() == ""


async def test_undo_gives_the_news_back(home):
    await home.ask(FLOOD)
    second = await home.ask(FLOOD)
    assert (await home.do(turns.undo)).id == second.id
    assert (await home.ask(FLOOD)).text == second.text


async def test_any_turn_can_be_undone_by_its_id(home):
    first = await home.ask(FLOOD)
    await home.ask("ferry strike")
    await home.do(turns.undo, first.id)
    assert (await home.ask(FLOOD)).text == first.text
    with pytest.raises(NotFoundError):
        await home.do(turns.undo, first.id)


async def test_a_question_or_a_session_can_be_limited(home):
    text = "The flood closed the Ashcombe dye works, its owner said."
    [report] = home.add(Article(text, "Flood closes dye works", collection="reports"))
    session = await home.do(session_list.create, limits=Limits(collections=("reports",)))
    in_session = await home.ask("flood", session=session.id, peek=True)
    by_id = await home.ask("flood", question={"limits": Limits(articles=(report,))})
    assert in_session.articles == by_id.articles == {report}
    assert (await home.ask("more")).articles == {report}


async def test_an_empty_answer_names_a_failing_feed(home):
    address = "https://harbour.example/feed"
    feed = Feed("1", "owner", "", address, address, title="Harbour Post", error="timed out")
    insert_feeds(home.library, [replace(feed, failing_since="2026-03-04T09:00:00Z")])
    assert (await home.ask(FLOOD)).troubles == ()
    for turn in (await home.ask("any update?"), await home.ask("lunar cheese"), await home.brief()):
        assert turn.troubles[0].startswith("Harbour Post has been failing")


async def test_an_empty_library_says_so(empty_home):
    for query in (FLOOD, "what's new?", "overview"):
        assert "library is empty" in (await empty_home.ask(query)).notice


@pytest.mark.parametrize(("zone", "hours"), [("JST-9", 9), ("Asia/Tokyo", 9), ("<-03>3", -3)])
def test_the_clock_takes_any_zone_that_the_system_does(zone, hours):
    code = "from sessions.users import local_time; print(local_time().utcoffset().total_seconds())"
    offset = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"TZ": zone})
    assert float(offset) == hours * 3600


async def test_long_runs_of_capitals_do_not_stall_a_question_about_a_person(empty_home):
    runs = f"{' '.join(['A' * 299] * 90)} and {'港A' * 100_000}"
    empty_home.add(Article(f"The mayor Orla Venn opened the Selby bridge with {runs}."))
    assert (await empty_home.ask("Selby bridge in 200 words")).lines
    assert (await empty_home.ask("who is she?")).interpretation.topic == "Selby bridge"
