import pytest

from assistant.answers import Status
from assistant.articles import Article
from assistant.errors import NotFoundError
from assistant.library.housekeeping import prune
from assistant.library.scope import Scope
from sessions import interests
from sessions.reading import mark_read, unseen_counts
from sessions.records import Subject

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
    ids = home.add(Article("The dye works closed on Monday."), shelf="bob")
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
    await home.do(interests.mute, Subject.STORY, story)
    assert await unseen() == 0


async def test_seen_stays_seen_after_a_prune(home):
    await home.ask(FLOOD)
    due = await home.ask(FLOOD, peek=True)
    assert prune(home.library, Scope(), "2027-01-01", await home.readers.articles_in_use())
    home.add_day(1)
    assert (await home.ask(FLOOD)).text == due.text
