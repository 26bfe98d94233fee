import pytest

from assistant.answers import Status
from assistant.articles import Article
from server.translation import turn_answer
from sessions import turns
from sessions.replay.playback import Verdict, replay
from sessions.replay.recordings import export

FLOOD = "Marrow Valley flood"


@pytest.mark.parametrize(
    "query",
    [
        "anything on voltara I should worry about",
        "so is voltara in trouble or what",
        "hey whats the deal with that voltara thing lol",
    ],
)
async def test_filler_causes_no_miss(home, query):
    assert "Voltara" in (await home.ask(query)).text


@pytest.mark.parametrize("typed", ["foltara", "volatra", "voltarra", "oltara"])
async def test_a_misspelt_name_is_mended_and_the_answer_says_so(home, typed):
    answer = await home.ask(f"{typed} recall")
    assert "Voltara" in answer.text
    assert answer.notice == f"Taking “{typed}” as “Voltara”."


async def test_a_real_name_is_not_mended_into_another(empty_home):
    empty_home.add(Article("Floods closed the main road of Zambia on Monday.", "Floods in Zambia"))
    assert (await empty_home.ask("gambia")).status is Status.NO_MATCH


async def test_no_word_is_mended_from_anothers_private_articles(home):
    home.add(Article("Quillfeather will buy the mill.", "Quillfeather bids"), owner="bob")
    assert "Taking" not in (await home.ask("quilfeather")).notice
    assert "“Quillfeather”" in (await home.ask("quilfeather", "bob")).notice


async def test_the_known_part_is_answered_and_named(home):
    answer = await home.ask("voltara pension lawsuit")
    assert "Voltara" in answer.text
    assert answer.notice == "No report is on “voltara pension lawsuit”. This is on “voltara”."


@pytest.mark.parametrize("query", ["flood in Sichuan", "flood in nepal"])
async def test_the_known_part_is_only_offered_where_a_place_is_unknown(home, query):
    answer = await home.ask(query)
    assert answer.status is Status.NO_MATCH
    assert answer.notice.endswith("There is news on “flood”.")


@pytest.mark.parametrize("query", ["Voltara Pension Fund", "voltara 747"])
async def test_a_capital_or_a_number_may_make_it_another_name(home, query):
    answer = await home.ask(query)
    assert answer.status is Status.NO_MATCH
    assert answer.notice.lower().endswith("there is news on “voltara”.")


async def test_a_question_that_finds_nothing_leaves_the_topic_in_hand(home):
    await home.ask(FLOOD)
    assert (await home.ask("lunar cheese mining")).status is Status.NO_MATCH
    assert (await home.ask("how many died")).interpretation.topic == FLOOD


async def test_a_bare_why_asks_why_of_the_last_question(home):
    await home.ask("are the ferry crews on strike")
    assert (await home.ask("why")).parts[0].input.request.query.endswith("crews on strike")


async def test_two_topics_get_a_part_each(home):
    answer = await home.ask("the ferry strike and the voltara recall")
    ferry, recall = turn_answer(answer, explain=False).parts
    assert "ferr" in ferry.sentences[0].text.lower()
    assert "Voltara" in recall.sentences[0].text
    assert len(answer.text.split()) <= 100
    more = await home.ask("more")
    assert [part.title for part in more.parts] == [part.title for part in answer.parts]
    keys = [fact.key for fact in (*answer.facts, *more.facts)]
    assert len(keys) == len(set(keys))
    recording = await home.do(export, answer.session)
    assert {one.verdict for one in await replay(home.runner, recording, True)} == {Verdict.SAME}


async def test_one_of_two_topics_may_be_missing(home):
    ferry, cheese = (await home.ask("ferry strike and lunar cheese")).parts
    assert ferry.summary.lines
    assert cheese.notice == "There is nothing on “lunar cheese” in the library."


async def test_a_name_with_and_in_it_is_one_topic(empty_home):
    empty_home.add(Article("Marks and Spencer shut ten shops.", "Marks and Spencer shuts shops"))
    assert len((await empty_home.ask("marks and spencer")).parts) == 1


async def test_days_to_come_are_sought_in_all_the_news(empty_home):
    empty_home.add(
        Article("The Velden council will vote on the dam on March 10.", date="2026-03-03"),
        Article("The Orsk trial will open on March 25.", date="2026-03-03"),
        Article("A fire shut the Halden mill.", date="2026-03-04"),
    )
    await empty_home.ask("Halden fire")
    answer = await empty_home.ask("whats coming up next week")
    assert [line.text for line in answer.lines] == [
        "The Velden council will vote on the dam on March 10."
    ]
    assert "from all the news" in answer.notice


async def test_more_goes_on_from_a_briefing_by_command(home):
    first = await home.brief(words=40)
    more = await home.ask("more")
    assert more.is_briefing
    assert more.lines
    assert {part.story for part in more.parts}.isdisjoint(part.story for part in first.parts)


async def test_a_briefing_by_command_leaves_a_named_session_its_topic(home):
    session = (await home.ask(FLOOD)).session
    await home.brief(words=40)
    assert (await home.ask("more", session=session)).interpretation.topic == FLOOD
    await home.do(turns.undo)
    assert (await home.ask("how many died?")).interpretation.topic == FLOOD


async def test_a_dossier_of_two_topics_reads_the_stories_that_were_told(home):
    both = await home.ask("the ferry strike and the voltara recall")
    state = await home.ask("where do things stand?")
    assert state.lines
    assert {fact.story for fact in state.facts} <= {fact.story for fact in both.facts}
    assert state.interpretation.topic == both.interpretation.topic


async def test_a_dossier_says_that_it_mended_a_name(home):
    assert (await home.ask("dossier on foltara")).notice.startswith("Taking “foltara” as")
