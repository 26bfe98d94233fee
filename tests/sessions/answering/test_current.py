"""Answers give the latest value or state, and mark changes. Nothing is trained on these cases."""

import pytest

from assistant import summarize
from assistant.answers import Status
from assistant.articles import Article
from tests.sessions.answering.test_meaning import add, cases, second_answer, table

NINE = (
    "The Keld viaduct collapse in Dunmore killed at least nine people on Monday and dropped cars "
    "into the river Ashe, the mayor said."
)
FIVE = (
    "Officials revised the viaduct death toll down to five on Tuesday, and divers are still in "
    "the river Ashe."
)
UPDATES = table("""
    Norland Air | Norland Air is on the brink of collapse. | Norland Air has collapsed.

    minister | The minister is under pressure to resign. | The minister has resigned.

    Zenith | Acme wants to buy Zenith. | Acme has bought Zenith.

    Acme | Acme was nearing a deal with the union. | Acme has a deal with the union.

    strike | The union called a strike over pay. | The union called the strike over pay off.

    Harlow | Peter Harlow risks ten years in prison. | Peter Harlow got ten years in prison.

    Marlow quake
    | The Marlow quake killed more than 300 people, and the treasury has set aside relief money, \
state radio said.
    | The quake, of magnitude 6.9, shook the hills around Marlow at dawn on Monday, killing some \
450 people.

    Keld viaduct collapse
    | At least nine people were killed when the Keld viaduct collapsed and dropped cars into the \
river Ashe, the mayor said.
    | Officials revised the Keld viaduct death toll down to five, and divers are still in the river.

    Dorn Halvik robbery
    | Dorn Halvik is expected to be interviewed again over the motel robbery and could be \
arrested, detectives said.
    | Retired boxer Dorn Halvik was arrested for robbery in Port Selby on Tuesday, two days after \
police opened an inquiry into a motel theft.
""")
TOLLS = [
    "A flood swept through the Marrow Valley on Monday, killing at least {} people, police said.",
    "The death toll from the Marrow Valley flood rose to {}, officials said.",
    "The Marrow Valley flood has now killed {} people, the governor said.",
]


def tolls(*values):
    return [text.format(value) for text, value in zip(TOLLS, values, strict=True)]


@pytest.mark.parametrize(("topic", "seen", "later"), cases(UPDATES, ["Acme", "strike"]))
async def test_a_change_to_what_was_shown_is_marked(empty_home, topic, seen, later):
    [line] = (await second_answer(empty_home, topic, seen, later)).lines
    assert line.updates and line.updates.original == seen


async def test_a_denial_is_marked_as_a_dispute(empty_home):
    seen = (
        "A rebel told local radio that the Korvat bombers came into the country through Ostria "
        "after the border fence was cut."
    )
    denial = (
        "A spokesman for the Red Dawn group denied reports that the two Korvat bombers came into "
        "the country through Ostria."
    )
    [line] = (await second_answer(empty_home, "Korvat bombing", seen, denial)).lines
    assert line.disagrees and line.disagrees.original == seen


async def test_a_yearly_generality_is_not_this_toll(empty_home):
    seen = (
        "Belmara is battered by seasonal floods which kill hundreds in most years and ruin homes "
        "and harvests."
    )
    toll = (
        "Floods in Belmara have killed at least 27 people and driven many from their homes, "
        "officials said."
    )
    [line] = (await second_answer(empty_home, "Belmara floods", seen, toll)).lines
    assert (line.updates, line.disagrees) == (None, None)


async def test_a_toll_that_was_revised_down_is_not_given(empty_home):
    add(empty_home, NINE, FIVE)
    turn = await empty_home.ask("Keld viaduct collapse", question={"words": 30})
    assert "five" in turn.text and "nine" not in turn.text


@pytest.mark.parametrize("question", ["Marrow flood", "How many died in the Marrow flood?"])
@pytest.mark.parametrize("words", [25, 200])
async def test_a_first_answer_gives_only_the_latest_toll(empty_home, question, words):
    add(empty_home, *tolls(40, 112, 263))
    text = (await empty_home.ask(question, question={"words": words})).text
    assert "263" in text and "40" not in text and "112" not in text


async def test_a_recap_and_a_briefing_give_only_the_latest_toll(empty_home):
    add(empty_home, *tolls(40, 112, 263))
    briefing = await empty_home.brief()
    await empty_home.ask("Marrow flood")
    for turn in (briefing, await empty_home.ask("recap")):
        assert "263" in turn.text and "112" not in turn.text


async def test_a_report_that_lags_does_not_bring_an_old_toll_back(empty_home):
    add(empty_home, *tolls(40, 263, "more than 200"))
    text = (await empty_home.ask("Marrow flood")).text
    assert "263" in text and "200" not in text


async def test_an_overtaken_state_is_not_the_answer(empty_home):
    add(
        empty_home,
        "The government shutdown entered its third week on Monday with no end in sight.",
        "The president signed a bill that ended the shutdown and reopened the government.",
    )
    turn = await empty_home.ask("is the shutdown over?")
    assert "reopened" in turn.lines[0].text and "no end" not in turn.text


async def test_where_neither_is_later_both_are_given_as_a_dispute(empty_home):
    for outlet, cost in (("Post", 800), ("Herald", 950)):
        text = f"Insurers put the cost of the Marlow quake at ${cost} million."
        empty_home.add(Article(text, date="2026-03-02", outlet=outlet))
    first, second = (await empty_home.ask("Marlow quake")).lines
    assert second.disagrees.text == first.text


async def test_a_live_blog_gives_its_latest_entry(empty_home):
    entries = zip(("14:05", "12:40", "11:15"), tolls(9, 14, 21)[::-1], strict=True)
    empty_home.add(Article("\n\n".join(f"{clock}\n\n{text}" for clock, text in entries)))
    text = (await empty_home.ask("Marrow flood")).text
    assert "21" in text and "14" not in text


async def test_an_old_report_that_arrives_late_is_no_news(empty_home):
    first, _, last = tolls(40, 112, 263)
    empty_home.add(Article(last, date="2026-03-04"))
    await empty_home.ask("Marrow flood")
    empty_home.add(Article(first.replace("swept through", "hit"), date="2026-03-02"))
    assert (await empty_home.ask("Marrow flood")).status is Status.NOTHING_NEW


def test_a_summary_marks_a_change_to_what_was_read(models):
    first, _, last = (Article(text) for text in tolls(40, 112, 263))
    [line] = summarize([last], seen=[first], models=models).lines
    assert line.updates.text == first.text


async def test_an_earlier_disasters_toll_is_no_part_of_this_ones_history(empty_home):
    first, second, third = tolls(40, 112, 263)
    history = (
        "\n\nRescuers are still at work.\n\nThe valley's worst fire was in 1912."
        "\n\nIn 1931, a flood in the Marrow Valley killed 180 people."
    )
    add(empty_home, first, second + history, third)
    turn = await empty_home.ask("how has the toll of the Marrow Valley flood changed?")
    assert "263" in turn.text and "180" not in turn.text
