from dataclasses import replace
from datetime import timedelta

import pytest

from assistant.answers import Status
from assistant.articles import Article
from assistant.errors import NotFoundError
from sessions import turns
from sessions.controls import interests, read_marks
from sessions.records import Limits, MuteKind

PORT = Article(
    "The port of Velden closed on Monday after a crane fell across its main quay.\n\n"
    "Forty ships are waiting outside the harbour.",
    "Velden port closed",
    "2026-03-02T10:00:00Z",
    "https://news.example/velden",
    collection="trade",
)


def cited(turn):
    return {line.sources[0].article for line in turn.lines}


async def test_each_briefing_gives_only_what_arrived_since_the_last(home):
    first = await home.brief()
    assert len({part.story for part in first.parts}) == 4
    assert len(first.text.split()) <= 400
    quiet = await home.brief()
    assert (quiet.status, quiet.notice) == (Status.NOTHING_NEW, "Nothing new since 14:02.")
    arrivals = home.add_day(2)
    assert cited(await home.brief()) <= set(arrivals)


async def test_a_changed_figure_comes_first_with_the_earlier_one(home):
    await home.brief()
    home.add_day(2)
    [flood] = [part for part in (await home.brief()).parts if "twelve" in part.summary.text.lower()]
    assert "nine" in flood.summary.lines[0].updates.text.lower()


async def test_the_first_covers_the_librarys_latest_two_days(home):
    [old] = home.add(replace(PORT, date="2026-02-20"))
    assert old not in cited(await home.brief())
    assert old in cited(await home.brief(since="2026-02-19"))


async def test_an_undated_note_does_not_hide_the_dated_articles(home):
    home.time += timedelta(days=30)
    home.add(Article(PORT.text))
    parts = (await home.brief()).parts
    assert len(parts) == 5
    assert all(part.title for part in parts)


async def test_stories_left_out_are_counted_and_more_gives_them(home):
    short = await home.ask("what's new in 60 words")
    assert short.is_briefing
    assert short.stories_left_out == 4 - len(short.parts) > 0
    rest = await home.ask("more")
    assert len({part.story for part in (*short.parts, *rest.parts)}) == 4
    assert rest.stories_left_out == 0


async def test_a_peeked_or_undone_briefing_uses_up_nothing(home):
    peeked = await home.brief(peek=True)
    assert (await home.brief()).text == peeked.text
    await home.do(turns.undo)
    assert (await home.brief()).text == peeked.text


async def test_a_briefing_on_one_collection_leaves_the_others_for_later(home):
    [port] = home.add(PORT)
    assert cited(await home.brief(limits=Limits(collections=("trade",)))) == {port}
    assert len((await home.brief()).parts) == 4


async def test_watched_topics_come_first_or_say_no_change(home):
    await home.do(interests.watch, "Lake Orrin shipwreck")
    cheese = await home.do(interests.watch, "lunar cheese")
    assert await home.do(interests.watch, "Lunar  cheese") == cheese
    wreck, nothing, *others = (await home.brief()).parts
    assert "Orrin" in wreck.summary.text
    assert (nothing.watch, nothing.notice) == ("lunar cheese", "No change.")
    assert len(others) == 3
    await home.do(interests.drop, cheese.id)
    with pytest.raises(NotFoundError):
        await home.do(interests.drop, cheese.id)


async def test_mutes_cover_future_articles_but_not_a_question_by_name(home):
    ferry = await home.ask("ferry strike", peek=True)
    outlet = ferry.lines[0].sources[0].outlet
    await home.do(interests.mute, MuteKind.STORY, ferry.filings[0].story)
    await home.do(interests.mute, MuteKind.TOPIC, "Voltara")
    await home.do(interests.mute, MuteKind.OUTLET, outlet.upper())
    home.add_day(2)
    home.restart()
    briefing = await home.brief()
    assert briefing.lines
    assert "Voltara" not in briefing.text and "ferry" not in briefing.text
    assert outlet not in {source.outlet for line in briefing.lines for source in line.sources}
    assert (await home.ask("ferry strike")).status is Status.ANSWERED


@pytest.mark.parametrize("query", ["what is in here?", "how many died in the flood?"])
async def test_a_passing_mention_does_not_keep_a_story_out(home, query):
    await home.ask(query)
    assert len((await home.brief()).parts) == 4


async def test_a_backlog_marked_as_read_is_not_briefed(home):
    await home.do(read_marks.mark_read, everything=True)
    assert (await home.brief()).status is Status.NOTHING_NEW


@pytest.mark.parametrize("query", ["briefing", "any update on Velden port?"])
async def test_a_revised_article_yields_only_what_the_revision_added(empty_home, query):
    empty_home.add(PORT)
    first = await empty_home.ask(f"{query} in 20 words")
    assert len(first.lines) == 1
    added = "Engineers expect to reopen the port on Friday."
    empty_home.add(replace(PORT, text=f"{PORT.text}\n\n{added}"))
    assert [line.original for line in (await empty_home.ask(query)).lines] == [added]


WATCHES = ["Marrow Valley flood", "ferry strike", "Voltara recall", "Lake Orrin shipwreck"]


async def watch_all(home, topics=WATCHES):
    for topic in topics:
        await home.do(interests.watch, topic)


def told(turn):
    return [part.watch or part.story for part in turn.parts if part.summary.lines]


@pytest.mark.parametrize("is_first", [True, False])
async def test_stories_left_out_come_in_the_next_briefings_once_each(empty_home, is_first):
    home = empty_home
    home.add(replace(PORT, date="2026-02-01"))
    if not is_first:
        await home.brief()
    home.add_day(1)

    stories = []
    for left_out in (3, 2, 1, 0):
        briefing = await home.brief(words=30)
        assert briefing.stories_left_out == left_out
        stories += told(briefing)
        home.restart()
    assert len(set(stories)) == len(stories) == 4
    assert (await home.brief()).notice.startswith("Nothing new")


async def test_a_story_that_is_revised_while_it_waits_is_told_whole(home):
    home.add(PORT)
    assert "Velden" not in (await home.brief(words=40)).text
    home.add(replace(PORT, text=f"{PORT.text}\n\nEngineers expect to reopen it on Friday."))
    assert "crane fell" in (await home.brief()).text


async def test_lesser_stories_expire_after_a_week_but_a_watchs_news_does_not(home):
    await watch_all(home, WATCHES[:3])
    first = await home.brief(words=40)
    home.time += timedelta(days=30)
    second = await home.brief(words=40)
    assert second.stories_left_out
    assert sorted(told(first) + told(second) + told(await home.brief())) == sorted(WATCHES[:3])


async def test_a_watch_with_no_room_has_the_first_claim_on_the_next_briefing(empty_home):
    await watch_all(empty_home)
    served = []
    for day in (1, 2, 3, 3):
        empty_home.add_day(day)
        briefing = await empty_home.brief(words=30)
        served += told(briefing)
        waiting = [part for part in briefing.parts if part.watch not in served]
        assert all("no room" in part.notice for part in waiting)
    assert sorted(served) == sorted(WATCHES)


async def test_a_watch_with_no_room_is_news_to_a_question_too(home):
    await watch_all(home)
    briefing = await home.brief(words=40)
    crowded_out = next(part.watch for part in briefing.parts if "no room" in part.notice)
    assert (await home.ask(f"what's new on {crowded_out}?")).lines


async def test_a_watch_says_no_change_only_when_all_of_its_stories_are_told(empty_home):
    strikes = [
        "Nurses in Dunmore went on strike on Monday over night shifts at the county hospital.",
        "A strike by copper miners halted all work at the Tarrow pit, the owner Veldmar said.",
        "Pilots of Norland Air began a strike that grounded two hundred flights across Ostria.",
    ]
    empty_home.add(*(Article(text, date="2026-03-04") for text in strikes))
    await empty_home.do(interests.watch, "strike")
    first = await empty_home.brief(words=20)
    assert first.parts[0].notice == "2 more stories on this stay due."
    assert (await empty_home.ask("what's new on strike?", peek=True)).lines

    later = [await empty_home.brief(words=20) for _ in range(3)]
    assert sorted(line.original for turn in (first, *later) for line in turn.lines) == sorted(
        strikes
    )
    assert later[-1].parts[0].notice == "No change."


async def test_a_sentence_too_long_for_one_briefing_or_answer_stays_due(empty_home):
    towns = " and ".join(
        f"Upper {name}ton" for name in "Ash Bel Cor Dun Eck Fen Gal Hol".split() * 4
    )
    empty_home.add(Article(f"The storm cut off {towns}.", date="2026-03-04"))
    assert "Ask for more words" in (await empty_home.ask("storm in 20 words")).notice
    assert (await empty_home.brief(words=20)).stories_left_out == 1
    assert "storm" in (await empty_home.brief()).text


@pytest.mark.parametrize("query", ["briefing", "any update on Velden port?"])
async def test_a_copy_with_a_new_headline_yields_only_what_it_added(empty_home, query):
    empty_home.add(PORT)
    await empty_home.ask(f"{query} in 20 words")
    added = "Engineers expect to reopen the port on Friday."
    copy = Article(f"{PORT.text}\n\n{added}", "Crane shuts Velden", PORT.date, f"{PORT.url}-2")
    empty_home.add(copy)
    assert [line.original for line in (await empty_home.ask(query)).lines] == [added]


@pytest.mark.parametrize("query", ["briefing", "any update on the ferry fire?", "ferry fire"])
async def test_a_figure_that_is_put_back_is_told_again_as_an_update(empty_home, query):
    for figure in ("Nine", "Ninety", "Nine"):
        empty_home.add(replace(PORT, text=f"{figure} people died in the ferry fire.", title="Fire"))
        [line] = (await empty_home.ask(query)).lines
        assert line.text.startswith(f"{figure} people")
    assert line.updates.text.startswith("Ninety")


SABOTAGE = Article(
    "The port of Velden stayed closed on Tuesday after a crane fell across its main quay.\n\n"
    "Police arrested a docker for sabotage.",
    "Velden port still closed",
    "2026-03-03T10:00:00Z",
    collection="crime",
)


@pytest.mark.parametrize("told_by", ["question", "watch"])
async def test_a_watch_gets_its_news_though_its_story_was_told_for_other_news(home, told_by):
    await home.brief()
    await watch_all(home, ["Velden crane", "sabotage"][told_by == "question" :])
    home.add(PORT, SABOTAGE)
    first = await (home.brief(words=20) if told_by == "watch" else home.ask("Velden in 20 words"))
    assert "sabotage" not in first.text
    assert "sabotage" in (await home.brief()).text


@pytest.mark.parametrize("rest", [Limits(), Limits(collections=("crime",))])
async def test_a_story_told_in_one_collection_is_still_due_in_another(empty_home, rest):
    port, sabotage = empty_home.add(PORT, SABOTAGE)
    told = await empty_home.brief(limits=Limits(collections=("trade",)))
    story = told.parts[0].story
    assert cited(told) == {port}
    assert await empty_home.do(read_marks.unseen_counts, [story]) == {story: 1}
    assert cited(await empty_home.brief(limits=rest)) == {sabotage}


@pytest.mark.parametrize("taken_back", ["first briefing", "briefing", "question", "mark"])
async def test_news_is_due_again_once_what_told_it_is_taken_back(empty_home, taken_back):
    home = empty_home
    if taken_back != "first briefing":
        home.add(Article("Otters have returned to the lake.", date="2026-03-02"))
        await home.brief()
    home.add(PORT)
    if taken_back == "mark":
        await home.do(read_marks.mark_read, everything=True)
    else:
        turn = await (home.ask("Velden port") if taken_back == "question" else home.brief())
    assert not (await home.brief()).lines
    await (
        home.do(read_marks.mark_unread, backlog=True)
        if taken_back == "mark"
        else home.do(turns.undo, turn.id)
    )
    assert "Velden" in (await home.brief()).text


async def test_a_new_watch_gets_what_was_left_out_and_not_what_was_told(home):
    first = await home.brief(words=40)
    await watch_all(home)
    unchanged = [part for part in (await home.brief()).parts if part.notice == "No change."]
    assert len(unchanged) == len(first.parts) == 1
