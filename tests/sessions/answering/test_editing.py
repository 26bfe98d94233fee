"""Answers that a newcomer can read: a true opening, nothing dangling, no debris, no bad cut."""

from itertools import groupby

import pytest

from assistant import summarize
from assistant.articles import Article

CRANE = "A crane collapsed in Dunmore on Monday and crushed a row of shops."


async def answer(home, text, question, words=100):
    home.add(Article(text, date="2026-03-02"))
    return await home.ask(question, question={"words": words})


async def test_a_refusal_is_not_told_without_what_was_refused(empty_home):
    lead = (
        "Finance Minister Anton Greel resigned on Monday after a dispute with the premier over "
        "the budget."
    )
    text = f'{lead}\n\n"Would you not stay one more year?" an aide remembers asking.'
    turn = await answer(empty_home, f"{text}\n\nMr. Greel refused.", "Greel resignation", 25)
    assert [line.original for line in turn.lines] == [lead]


async def test_a_time_is_not_counted_from_one_that_was_never_given(empty_home):
    await answer(empty_home, CRANE, "Dunmore crane collapse")
    earlier = (
        '"We had a bad January too, when a hoist fell."\n\nThree weeks before that, a cable on a '
        "Dunmore crane snapped and dropped five tons of pipe onto a site hut."
    )
    empty_home.add(Article(f"{CRANE}\n\n{earlier}", date="2026-03-03"))
    text = (await empty_home.ask("what's new on Dunmore crane collapse")).text
    assert "before that" not in text or "January" in text


@pytest.mark.parametrize(
    ("dateline", "sentence", "question"),
    [
        (
            "DUNMORE ― ",
            "The city council voted on Monday to close the Keld viaduct for repairs.",
            "Keld viaduct",
        ),
        (
            "",
            "Ports in Belmara closed ahead of the cyclone as the weather office raised warning "
            "signal no. 8 for the coast.",
            "Belmara cyclone",
        ),
    ],
)
async def test_a_sentence_is_whole_and_no_more(empty_home, dateline, sentence, question):
    assert (await answer(empty_home, dateline + sentence, question)).text == sentence


async def test_another_accident_is_not_cut_down_to_look_like_this_one(empty_home):
    text = (
        "Rescuers searched on Monday for survivors of the Selby ferry sinking.\n\nSeparately, a "
        "ferry capsized in rough seas off Selby on Sunday night, killing 11, officials said."
    )
    told = (await answer(empty_home, text, "Selby ferry sinking", 24)).text
    assert told.startswith("Rescuers")
    assert "capsized" not in told or "Separately" in told


async def test_a_description_goes_whole_or_not_at_all(empty_home):
    text = (
        "The march wound past the shop of Edda Strom, the 52-year-old baker who took the children "
        "hostage Friday morning, locked them up and then fled town."
    )
    told = (await answer(empty_home, text, "Edda Strom", 20)).text
    assert ("locked" in told) == ("baker who took" in told)


def test_the_event_opens_though_its_reactions_are_reported_more(models):
    event = "A gas explosion destroyed a school in Tarnby on Monday, killing six teachers."
    articles = [
        "The mayor of Tarnby said that he was deeply saddened by the school explosion.",
        "Teachers' unions demanded an inquiry into the Tarnby school explosion.",
        event,
        "The gas company refused to comment on the Tarnby school explosion.",
    ]
    assert summarize(articles, "Tarnby explosion", models=models).lines[0].original == event


@pytest.mark.parametrize(
    "debris",
    [
        "Firefighters at the scene of the Dunmore crane collapse on Monday.",
        "Have you been affected by the Dunmore crane collapse? Tell us your story.",
        "Dunmore crane collapse: what we know so far.",
    ],
)
def test_what_stands_around_the_story_is_left_out(models, debris):
    detail = "Dunmore's mayor ordered an inspection of every crane in the town."
    summary = summarize([f"{CRANE}\n\n{detail}\n\n{debris}"], models=models)
    assert [line.original for line in summary.lines] == [CRANE, detail]


async def test_a_long_answer_runs_subtopic_by_subtopic(home):
    home.add_day(2), home.add_day(3)
    lines = (await home.ask("Marrow Valley flood", question={"words": 400})).lines
    runs = [subtopic for subtopic, _ in groupby(line.subtopic for line in lines)]
    assert len(set(runs)) > 2
    assert len(runs) - len(set(runs)) <= 2  # a line may have to wait for what it leans on
