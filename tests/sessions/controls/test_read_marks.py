import pytest

from assistant.answers import Status
from assistant.articles import Article
from assistant.errors import NotFoundError
from assistant.library import Scope, prune
from assistant.library import describe_story as describe
from sessions.controls import interests
from sessions.controls.read_marks import mark_read, mark_unread, unseen_counts
from sessions.controls.retention import erase_uncited
from sessions.records import MuteKind

FLOOD = "Marrow Valley flood"


async def flood_story(home):
    return (await home.ask(FLOOD, peek=True)).filings[0].story


async def test_an_article_that_was_read_is_not_told(home):
    article = (await home.ask(FLOOD, peek=True)).lines[0].sources[0].article
    assert await home.do(mark_read, [article]) == 1
    home.restart()
    answer = await home.ask(FLOOD)
    assert answer.lines
    assert article not in {source.article for line in answer.lines for source in line.sources}


@pytest.mark.parametrize("whole_backlog", [False, True])
async def test_what_arrives_after_a_mark_is_still_news(home, whole_backlog):
    stories = [] if whole_backlog else [await flood_story(home)]
    await home.do(mark_read, stories=stories, everything=whole_backlog)
    assert (await home.ask(FLOOD)).status is Status.NOTHING_NEW
    later = home.add_day(2)
    answer = await home.ask(FLOOD)
    assert answer.lines
    assert {line.sources[0].article for line in answer.lines} <= set(later)


async def test_another_users_article_cannot_be_marked(home):
    ids = home.add(Article("The dye works closed on Monday."), owner="bob")
    with pytest.raises(NotFoundError):
        await home.do(mark_read, ids)


async def test_unseen_counts_follow_arrivals_answers_and_mutes(home):
    story = await flood_story(home)

    async def unseen():
        return (await home.do(unseen_counts, [story]))[story]

    assert await unseen() == 2
    await home.ask(FLOOD)
    assert await unseen() == 0
    home.add_day(2)
    assert await unseen() == 2
    await home.do(interests.mute, MuteKind.STORY, story)
    assert await unseen() == 0


async def test_seen_stays_seen_after_a_prune(home):
    await home.ask(FLOOD)
    due = await home.ask(FLOOD, peek=True)
    assert prune(home.library, Scope(), "2027-01-01").removed
    await erase_uncited(home.histories, home.runner, home.runner)
    home.add_day(1)
    assert (await home.ask(FLOOD)).text == due.text


async def test_what_arrived_after_the_story_was_shown_is_not_marked(home):
    story = await flood_story(home)
    shown = describe(home.library, story, Scope())
    home.add_day(2)

    assert await home.do(mark_read, stories=[story], through=shown.latest) == shown.articles
    assert await home.do(unseen_counts, [story]) == {story: 2}


@pytest.mark.parametrize("marked", ["articles", "stories", "everything"])
@pytest.mark.parametrize("taken_back", ["articles", "stories"])
async def test_any_mark_can_be_taken_back(home, marked, taken_back):
    fresh, story = await home.ask(FLOOD, peek=True), await flood_story(home)
    named = {"articles": [f.id for f in fresh.filings], "stories": [story], "everything": True}
    await home.do(mark_read, **{marked: named[marked]})

    assert await home.do(mark_unread, **{taken_back: named[taken_back]}) == len(fresh.filings)
    home.restart()
    assert (await home.ask(FLOOD, peek=True)).text == fresh.text
    briefed = {part.story for part in (await home.brief()).parts}
    assert briefed == {story} if marked == "everything" else story in briefed


async def test_taking_back_one_article_leaves_the_rest_of_its_story_read(home):
    story, answer = await flood_story(home), await home.ask(FLOOD, peek=True)
    article = answer.lines[0].sources[0].article
    await home.do(mark_read, everything=True)

    assert await home.do(mark_unread, [article]) == 1
    assert await home.do(unseen_counts, [story]) == {story: 1}
    assert {line.sources[0].article for line in (await home.ask(FLOOD)).lines} == {article}


async def test_taking_back_the_backlog_leaves_the_marks_made_before_it(home):
    story = await flood_story(home)
    of_story = await home.do(mark_read, stories=[story])
    total = await home.do(mark_read, everything=True)

    assert await home.do(mark_unread, backlog=True) == total - of_story
    briefing = await home.brief()
    assert len(briefing.parts) == 3
    assert story not in {part.story for part in briefing.parts}


async def test_a_backlog_mark_that_one_article_was_taken_out_of_is_taken_back_whole(home):
    fresh = await home.ask(FLOOD, peek=True)
    await home.do(mark_read, everything=True)
    await home.do(mark_unread, [fresh.filings[0].id])
    await home.do(mark_unread, backlog=True)
    assert (await home.ask(FLOOD)).text == fresh.text


async def test_taking_back_an_article_takes_back_its_earlier_versions(empty_home):
    text, url = "The dye works in Corvin closed on Monday.", "https://post.example/dye"
    await empty_home.do(mark_read, empty_home.add(Article(text, url=url)))
    ids = [empty_home.add(Article(f"{text} {n} jobs went.", url=url))[0] for n in (40, 60)]
    await empty_home.do(mark_unread, ids[-1:])
    assert "closed" in (await empty_home.ask("Corvin dye works")).text
