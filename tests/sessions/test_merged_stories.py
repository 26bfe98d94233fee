"""Two reports of one sinking begin as two stories, and a third shows that they are one."""

import pytest

from assistant.answers import Status
from assistant.articles import Article
from assistant.dates import stamp
from assistant.library import Origin, Scope, add, remove
from sessions.controls import interests
from sessions.controls.forgetting import forget
from sessions.controls.read_marks import mark_read, mark_unread, unseen_counts
from sessions.records import Limits, MuteKind
from sessions.replay.playback import Verdict, replay
from sessions.replay.recordings import export

SINKING = "The ferry Alba sank off Velmora on Monday with 310 people on board, the coastguard said."
DIVERS = "Navy divers pulled 42 survivors from the hull of the ferry Alba, the admiralty said."
INQUIRY = "The transport minister ordered a public inquiry into the loss of the ferry Alba."
SALVAGE = "A Dutch salvage firm won the contract to raise the ferry Alba from the seabed."
TOPIC = "ferry Alba"


def put(home, text, *, apart=False):
    def rule(comparison, stories):
        return {} if apart else dict.fromkeys(stories, 1.0)

    article = Article(text, f"Ferry Alba: {text.split()[1]}", "2026-03-04")
    return add(home.library, [article], Origin(), stamp(home.tick()), rule)[0].id


@pytest.fixture(params=["kept", "taken in"])
def parts(request, empty_home):
    """The sinking's story and the divers'. The first to arrive keeps its id."""
    texts = [SINKING, DIVERS] if request.param == "kept" else [DIVERS, SINKING]
    ids = {text: put(empty_home, text, apart=True) for text in texts}
    return ids[SINKING], ids[DIVERS]


@pytest.fixture
def home(empty_home):
    return empty_home


def told(turn):
    return {line.original or line.text for line in turn.lines}


async def hear(home, story):
    turn = await home.ask(TOPIC, question={"limits": Limits(stories=(story,))})
    assert told(turn) == {SINKING}
    return turn


async def unseen(home, story):
    return (await home.do(unseen_counts, [story]))[story]


@pytest.mark.parametrize("way", ["heard", "story read", "article read"])
async def test_the_other_part_is_still_news_and_the_known_part_is_not(home, parts, way):
    if way == "heard":
        await hear(home, parts[0])
    else:
        await home.do(mark_read, **{"stories" if "story" in way else "articles": parts[:1]})
    put(home, INQUIRY)
    home.restart()
    assert [await unseen(home, story) for story in parts] == [2, 2]
    assert told(await home.brief(peek=True)) == {DIVERS, INQUIRY}
    question = f"what's new on the {TOPIC}?"
    assert told(await home.ask(question, conversation="other")) == {DIVERS, INQUIRY}
    assert await unseen(home, parts[0]) == 0
    assert not (await home.brief()).lines


async def test_a_copy_of_the_unheard_part_does_not_pass_for_heard(home, parts):
    await home.do(mark_read, stories=parts[:1])
    put(home, INQUIRY)
    put(home, f"{DIVERS} Nobody else was found.")
    assert DIVERS in told(await home.brief())


async def test_a_fact_of_a_part_that_is_not_retrieved_is_remembered_and_replays(home, parts):
    first = await hear(home, parts[0])
    put(home, INQUIRY)
    retold = put(home, f"{SINKING} {SALVAGE}")
    second = await home.ask(TOPIC, question={"limits": Limits(articles=(retold,))})
    assert told(second) == {SALVAGE}
    played = await replay(home.runner, await home.do(export, first.session), check=True)
    assert [each.verdict for each in played] == [Verdict.SAME] * 2


async def test_an_old_id_limits_a_question_to_the_whole_story(home, parts):
    put(home, INQUIRY)
    turn = await home.ask(TOPIC, question={"limits": Limits(stories=parts[:1])})
    assert told(turn) == {SINKING, DIVERS, INQUIRY}


async def test_a_mark_from_a_page_drawn_before_the_merge_covers_what_the_page_showed(home, parts):
    [latest] = home.add(Article("Otters returned to the weir."))
    put(home, INQUIRY)
    assert await home.do(mark_read, stories=parts[:1], through=latest) == 1
    assert await unseen(home, parts[0]) == 2


async def test_either_id_marks_and_unmarks_the_whole(home, parts):
    await home.do(mark_read, stories=parts[1:])
    remove(home.library, Scope(articles=(put(home, INQUIRY),)))
    assert await home.do(mark_read, stories=parts[:1]) == 2
    assert (await home.ask(TOPIC, peek=True)).status is Status.NOTHING_NEW
    assert await home.do(mark_unread, stories=parts[:1]) == 2
    assert await unseen(home, parts[1]) == 2


async def test_one_article_is_unmarked_from_under_a_mark_on_its_former_story(home, parts):
    for story in parts:
        await home.do(mark_read, stories=[story])
    put(home, INQUIRY)
    assert await home.do(mark_unread, articles=parts[:1]) == 1
    assert told(await home.brief()) == {SINKING, INQUIRY}


async def test_a_mute_holds_for_its_part_and_for_later_reports(home, parts):
    first = await home.do(interests.mute, MuteKind.STORY, parts[0])
    put(home, INQUIRY)
    put(home, SALVAGE)
    assert told(await home.brief(peek=True)) == {DIVERS}
    assert (await home.do(interests.mute, MuteKind.STORY, parts[0])).id == first.id
    assert not (await home.brief(peek=True)).lines


async def test_forgetting_reaches_the_marks_on_former_stories(home, parts):
    await home.do(mark_read, stories=parts[:1])
    put(home, INQUIRY)
    await home.do(forget, TOPIC)
    assert await unseen(home, parts[0]) == 3
