from dataclasses import replace

import pytest

from assistant.answers import Status
from assistant.articles import Article
from assistant.errors import BadInputError, NotFoundError
from sessions import turns
from sessions.controls.forgetting import forget
from sessions.records import Limits
from sessions.replay import playback, recordings

QUAKE = [
    Article(
        f"An earthquake in Norvale has killed {dead} people, officials said on {weekday}. {more}",
        title=f"Norvale earthquake toll reaches {dead}",
        date=f"2026-03-0{day}T09:00:00+00:00",
        outlet=outlet,
    )
    for day, weekday, dead, outlet, more in [
        (2, "Monday", 20, "Fox News", "The airport in Norvale was closed by the earthquake."),
        (3, "Tuesday", 45, "The Times", "The airport in Norvale was closed by the earthquake."),
        (
            4,
            "Wednesday",
            80,
            "Fox News",
            "Looters emptied the Norvale museum after the earthquake.",
        ),
    ]
]


@pytest.fixture
def home(home):
    home.add(*QUAKE)
    return home


def tolls(turn):
    return [value for value, *_ in turn.parts[0].outline.figures[0].values]


async def test_a_dossier_counts_as_seen_and_includes_what_was(home):
    peeked = await home.dossier("Norvale earthquake", peek=True)
    first = await home.dossier("Norvale earthquake")
    assert (first.text, tolls(first)) == (peeked.text, [20, 45, 80])
    assert not any(line.seen for line in first.lines)
    home.restart()
    again = await home.dossier("Norvale earthquake")
    assert again.text == first.text
    assert all(line.seen for line in again.lines)
    assert (await home.ask("what's new?")).status is Status.NOTHING_NEW


async def test_follow_ups_stay_on_its_topic_or_story(home):
    story = (await home.dossier("Norvale earthquake", peek=True)).filings[0].story
    for request in ({"query": "Norvale earthquake"}, {"limits": Limits(stories=(story,))}):
        await home.ask("ferry strike")
        assert "Norvale" in (await home.dossier(**request)).parts[0].title
        assert {filing.story for filing in (await home.ask("more")).filings} == {story}
        assert tolls(await home.ask("how has the toll changed?")) == [20, 45, 80]


async def test_undo_and_forget_take_it_back(home):
    await home.dossier("Norvale earthquake")
    await home.do(turns.undo)
    assert not any(line.seen for line in (await home.dossier("Norvale earthquake")).lines)
    await home.ask("which outlets covered this?")
    await home.do(forget, "Norvale")
    assert "Norvale" not in home.on_disk()


async def test_it_replays_from_an_export_and_a_damaged_outline_is_refused(home):
    await home.ask("Norvale earthquake in 20 words")
    for query in (
        "dossier",
        "how has the toll changed?",
        "what did Fox say that the Times didn't?",
    ):
        turn = await home.ask(query)
    content = recordings.to_json(await home.do(recordings.export, turn.session))
    played = await playback.replay(home.runner, recordings.from_json(content), check=True)
    assert [each.verdict for each in played] == ["same"] * 4
    content["turns"][1]["parts"][0]["outline"]["now"] = [999]
    with pytest.raises(BadInputError, match="damaged"):
        recordings.from_json(content)


async def test_a_part_marks_only_its_own_sentences_as_seen(home):
    await home.ask("ferry strike")
    part = await home.ask("how has the toll of the Norvale earthquake changed?")
    assert (part.interpretation.topic, tolls(part)) == ("Norvale earthquake", [20, 45, 80])
    assert "Looters" not in part.text
    assert "Looters" in (await home.ask("Norvale earthquake")).text


async def test_notices_give_the_outlets_and_what_a_silence_rests_on(home):
    covered = await home.ask("which outlets covered the Norvale earthquake?")
    assert "Fox News (2), The Times (1)" in covered.notice
    agreed = await home.ask("where do the sources disagree?")
    assert agreed.status is Status.NO_MATCH
    assert agreed.notice == (
        "The sources do not disagree on “the Norvale earthquake”. "
        "From 3 articles, dated 2 March 2026 to 4 March 2026."
    )


async def test_one_outlet_is_compared_with_another(home):
    turn = await home.ask("what did Fox say about the Norvale earthquake that the Times didn't?")
    assert "Looters" in turn.text
    assert "airport" not in turn.text
    assert "airport" in (await home.ask("Norvale earthquake")).text
    alone = await home.ask(
        "what did the Times say that the Herald didn't?",
        user="bob",
        question={"limits": Limits(stories=(turn.filings[0].story,))},
    )
    assert alone.notice == "There is no report on this from Imaginary Herald."
    with pytest.raises(BadInputError, match="no outlet “CNN”"):
        await home.ask("what did Fox say that CNN didn't?")


async def test_limits_and_a_period_narrow_it(home):
    assert tolls(await home.dossier("Norvale", limits=Limits(outlets=("fox",)))) == [20, 80]
    assert tolls(await home.dossier("Norvale", since="yesterday")) == [45, 80]


async def test_another_users_articles_stay_out(home):
    [own] = home.add(replace(QUAKE[2], text="The Norvale earthquake killed 99."), owner="bob")
    assert own not in (await home.dossier("Norvale earthquake")).articles


async def test_what_is_missing_is_named(home):
    assert "no topic" in (await home.ask("where do the sources disagree?")).notice
    assert (await home.ask("where do things stand?")).is_briefing
    assert "nothing on “lunar cheese”" in (await home.dossier("lunar cheese")).notice
    with pytest.raises(BadInputError, match="needs a topic"):
        await home.dossier(" ")
    with pytest.raises(NotFoundError, match="no story"):
        await home.dossier(limits=Limits(stories=("none",)))
