from datetime import timedelta

import pytest

from assistant.answers import Intent, Status
from assistant.articles import Article
from sessions.records import Limits

FLOOD = "Marrow Valley flood"


@pytest.mark.parametrize(
    ("query", "topic"),
    [
        ("more", FLOOD),
        ("why?", FLOOD),
        ("what about the victims?", FLOOD),
        ("casualties", FLOOD),
        ("the bridge", FLOOD),
        ("and the sirens?", FLOOD),
        ("was anyone rescued?", FLOOD),
        ("how many homes lost power?", FLOOD),
        ("what did they say about insurance?", FLOOD),
        ("tell me more about Ashcombe", FLOOD),
        ("timeline of the flood", FLOOD),
        ("since Monday", FLOOD),
        ("ferry strike", "ferry strike"),
        ("what about the ferry strike?", "the ferry strike"),
        ("what about Voltara?", "Voltara"),
        ("what about voltara?", "voltara"),
        ("how old is the shipwreck?", "shipwreck"),
        ("why are the ferry crews on strike?", "ferry crews on strike"),
        ("how many died in the Chile earthquake?", "Chile earthquake"),
        ("what about lunar cheese mining?", "lunar cheese mining"),
        ("any update on the battery recall?", "the battery recall"),
    ],
)
async def test_a_question_stays_in_the_topic_or_leaves_it(home, query, topic):
    await home.ask(FLOOD)
    assert (await home.ask(query)).interpretation.topic == topic


@pytest.mark.parametrize("query", ["the of", "?!", "lunar cheese mining"])
async def test_nonsense_is_not_answered_from_the_topic_in_hand(home, query):
    await home.ask(FLOOD)
    assert (await home.ask(query)).status is Status.NO_MATCH


async def test_small_talk_does_not_end_the_topic(home):
    await home.ask(FLOOD)
    assert (await home.ask("thanks!")).interpretation.topic == ""
    assert (await home.ask("more")).interpretation.topic == FLOOD


async def test_an_update_draws_only_on_what_arrived_since(home):
    await home.ask(FLOOD)
    quiet = await home.ask("any update?")
    assert quiet.status is Status.NOTHING_NEW
    assert quiet.notice.startswith("Nothing new since 14:02. About")
    arrivals = home.add_day(2)
    news = await home.ask("what's new?")
    assert news.lines
    assert news.articles <= set(arrivals)


async def test_one_fact_does_not_use_up_the_update(home):
    await home.ask(FLOOD)
    home.add_day(2)
    await home.ask("how many are missing?")
    assert (await home.ask("latest")).status is Status.ANSWERED


async def test_a_fact_is_told_again_marked_as_seen(home):
    first = await home.ask(FLOOD)
    line = (await home.ask("how many died?")).lines[0]
    assert "nine" in line.text.lower()
    assert line.seen == first.asked


async def test_whats_new_is_the_briefing_when_no_topic_is_in_hand(home):
    assert (await home.ask("what's new?")).is_briefing
    await home.ask(FLOOD)
    assert not (await home.ask("what's new?")).is_briefing
    home.time += timedelta(days=1)
    assert not (await home.ask("any update?", peek=True)).is_briefing
    assert (await home.ask("what's new?")).is_briefing


@pytest.mark.parametrize("listing", ["overview", "briefing"])
async def test_a_number_goes_deeper_into_a_list(home, listing):
    listed = await home.ask(listing)
    second = listed.parts[1].story if listed.is_briefing else listed.facts[1].story
    deeper = await home.ask("2")
    assert {fact.story for fact in deeper.facts} == {second}
    assert "no such item" in (await home.ask("40")).notice


async def test_a_length_and_a_period_are_kept(home):
    arrivals = home.add_day(2)
    answer = await home.ask(f"{FLOOD} since Tuesday in 30 words")
    assert (answer.interpretation.since, answer.interpretation.words) == (
        "2026-03-03T00:00:00+00:00",
        30,
    )
    assert 0 < len(answer.text.split()) <= 30
    assert answer.articles | (await home.ask("more")).articles <= set(arrivals)


async def test_a_story_opens_as_a_timeline(home):
    story = (await home.ask("ferry strike")).filings[0].story
    await home.ask(FLOOD)
    timeline = await home.ask("timeline", question={"limits": Limits(stories=(story,))})
    assert timeline.interpretation.intent == Intent.TIMELINE
    assert {fact.story for fact in timeline.facts} == {story}


async def test_she_is_the_woman_of_the_last_answer(empty_home):
    text = (
        "Karl Brandt handed the Velden harbour to Ilse Marten on Monday.\n\n"
        "Brandt, a retired judge, said that he was tired.\n\n"
        "Marten, a former tugboat captain, said that she would dredge the harbour."
    )
    empty_home.add(Article(text, "Velden harbour changes hands"))
    await empty_home.ask("Velden harbour")
    assert (await empty_home.ask("who is she?")).parts[0].input.request.query.endswith("Marten")


@pytest.mark.parametrize("query", ["more", "why?", "timeline", "?!", "the of"])
async def test_a_follow_up_with_no_topic_matches_nothing(home, query):
    answer = await home.ask(query)
    assert answer.status is Status.NO_MATCH
    assert answer.notice


async def test_a_topic_that_matched_nothing_holds_no_question(home):
    await home.ask("lunar cheese")
    assert (await home.ask("any update on the flood?")).status is Status.ANSWERED


async def test_she_may_be_of_an_answer_before_the_last(empty_home):
    empty_home.add(Article("A fire shut the Velden mill. Fire chief Anna Berg said it was out."))
    for query in ("Velden fire", "more"):
        await empty_home.ask(query)
    assert "Anna Berg" in (await empty_home.ask("who is she?")).text


@pytest.mark.parametrize("query", ["outbreak", "any update?"])
async def test_a_sequel_is_news_though_it_lacks_the_topics_word(empty_home, query):
    first = "Officials confirmed 12 cases of measles in Dayton. The outbreak began at a school."
    empty_home.add(Article(first, date="2026-03-02"))
    await empty_home.ask("outbreak")
    empty_home.add(Article("The number of measles cases in Dayton rose to 30.", date="2026-03-03"))
    [line] = (await empty_home.ask(query)).lines
    assert "30" in line.text
    assert "12" in line.updates.text


async def test_reports_without_background_are_not_denied(empty_home):
    empty_home.add(Article("The ferry strike ended on Friday."))
    answer = await empty_home.ask("background on the ferry strike")
    assert answer.notice == "The reports on “the ferry strike” give no background."
