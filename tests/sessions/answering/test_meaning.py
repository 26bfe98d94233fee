"""Cases that turn on what a sentence means. Nothing is trained on them."""

import pytest

from assistant import summarize
from assistant.answers import Status
from assistant.articles import Article
from bench.data import read_jsonl
from bench.home import DEMO


def table(rows):
    return [tuple(map(str.strip, row.split("|"))) for row in rows.strip().split("\n\n")]


NEWS = table("""
    Norland Air | Norland Air is on the brink of collapse. | Norland Air has collapsed.

    minister | The minister is under pressure to resign. | The minister has resigned.

    Acme | Acme wants to buy Zenith. | Acme has bought Zenith.

    Acme | Acme was nearing a deal with the union. | Acme has a deal with the union.

    strike | The union called a strike over pay. | The union called the strike over pay off.

    measles | Dayton has a rumoured case of measles. | Dayton has a case of measles.

    Harlow | Peter Harlow risks ten years in prison. | Peter Harlow got ten years in prison.

    Dale | Police arrested the victim's uncle in Dale.
    | The victim's cousin was arrested by police in Dale.

    volcano | The volcano on Palma erupted. | The volcano on Palma erupted once more.

    Tarrow nickel
    | Veldmar has found more than 40,000 tons of nickel ore at Tarrow, among the richest \
unworked deposits on the continent.
    | Digging has begun at Tarrow, where Veldmar has found more than 40,000 tons of nickel ore, \
among the richest unworked deposits on the continent.

    Orla Venn divorce
    | Orla Venn's lawyer, Piet Dassler, confirmed that a deal was struck in the divorce, but \
would not go into details.
    | Mrs. Venn's lawyer, Piet Dassler, has denied the accusations.

    Dorn Halvik robbery
    | Retired boxer Dorn Halvik was interviewed by detectives in Port Selby about an alleged \
robbery at a motel, police said.
    | Halvik is now behind bars in Port Selby over the alleged robbery.
""")
REPEATS = table("""
    ferry | The ferry sinking killed 64 people. | The ferry sinking cost 64 lives.

    Acme | Acme bought Zenith for $2 billion. | Acme took over Zenith for $2 billion.

    company | The company will cut 300 jobs. | The company will lay off 300 staff.

    match | The match was cancelled. | The match will not go ahead.

    two sides | The two sides agreed a ceasefire. | The two sides agreed a truce.

    Basra | A blast hit the market in Basra. | An explosion hit the market in Basra.

    Brindle kettle recall
    | In Tulsa, Oklahoma, Rena Voss said she often boils water in two of the Brindle kettles \
named in the recall.
    | In Tulsa, Okla., Rena Voss said she often boils water in two of the Brindle kettles named \
in the recall.

    Keld viaduct
    | The iron Keld viaduct, built in 1921, stood 90 feet over the stream and ran 1,200 feet \
across the valley.
    | The iron Keld viaduct, which was built in 1921, stood about 90 feet (27 meters) over the \
stream and ran about 1,200 (365 meters) feet across the valley.

    Marlow quake | The 6.9-magnitude quake struck Marlow province just before noon on Monday.
    | A quake of strength 6.9 hit Eastvale County in Marlow province on Monday.

    Aldo Renk party funds
    | Former mayor Aldo Renk admitted in court on Monday that he spent $90,000 of party funds on \
himself.
    | Aldo T. Renk, the former Liberal mayor of Dunmore, admitted one count of fraud in court on \
Monday over his use of $90,000 in party funds to cover his rent and buy things like clocks and \
fishing rods.
""")
PIRATES = """Pirates seized the tanker Corvina Dawn and its 19 crew off the coast of Belmara on \
Monday, the navy said.

The Corvina Dawn, owned by Halden Shipping, was carrying diesel to Port Selby.

The navy has sent two frigates to follow the ship.

Pirates have collected large ransoms this year, and most ships are released once a ransom is \
paid."""


MISSED = pytest.mark.xfail(reason="the pair model gets this one wrong", strict=True)


def cases(rows, missed):
    return [pytest.param(*row, marks=[MISSED] * (row[0] in missed)) for row in rows]


def add(home, *texts):
    """A day apart."""
    for text in texts:
        home.add(Article(text, date=f"2026-03-0{2 + texts.index(text)}"))


async def second_answer(home, topic, seen, later):
    home.add(Article(seen, date="2026-03-02"))
    assert (await home.ask(topic)).lines
    home.add(Article(later, date="2026-03-03"))
    return await home.ask(f"what's new on {topic}")


@pytest.mark.parametrize(("topic", "seen", "later"), NEWS)
async def test_a_new_fact_in_known_words_is_shown(empty_home, topic, seen, later):
    turn = await second_answer(empty_home, topic, seen, later)
    assert [line.original for line in turn.lines] == [later]


@pytest.mark.parametrize(
    ("topic", "seen", "later"),
    cases(REPEATS, ["ferry", "match", "Marlow quake", "Aldo Renk party funds"]),
)
async def test_a_known_fact_in_new_words_is_left_out(empty_home, topic, seen, later):
    assert (await second_answer(empty_home, topic, seen, later)).status is Status.NOTHING_NEW


def test_a_wider_recall_is_shown_though_the_first_report_was_read(models):
    rows = [row for day in (1, 3) for row in read_jsonl(DEMO / f"day{day}.jsonl")]
    first, *_, last = (Article(**row) for row in rows if "Voltara" in row["title"])
    assert "Trail bicycle" in summarize([last], seen=[first], words=200, models=models).text


async def test_a_toll_that_a_cut_removed_comes_with_the_next_answer(empty_home):
    add(
        empty_home,
        "A strong quake of magnitude 6.9 shook the hill towns of Marlow province early on Monday "
        "morning, killing some 450 villagers and hurting about 2,000.",
    )
    first = await empty_home.ask("Marlow quake", question={"words": 20})
    second, third = [await empty_home.ask("Marlow quake") for _ in range(2)]
    assert "450" in first.text + second.text
    assert third.status is Status.NOTHING_NEW


@pytest.mark.parametrize(
    "question",
    [
        "How much ransom was paid for the Corvina Dawn?",
        "What is the name of the captain of the Corvina Dawn?",
    ],
)
async def test_a_question_that_the_reports_do_not_answer_gets_that_reply(empty_home, question):
    add(empty_home, PIRATES)
    await empty_home.ask("Corvina Dawn", question={"words": 20})
    turn = await empty_home.ask(question)
    assert (turn.status, turn.lines) == (Status.NO_MATCH, ())
    assert turn.notice == "The reports on “Corvina Dawn” do not say."
    assert "diesel" in (await empty_home.ask("what was it carrying?")).text


@pytest.mark.parametrize(
    ("texts", "question", "answer"),
    [
        pytest.param(
            [
                "Aldo Renk and both co-defendants in the fraud trial pleaded not guilty on Monday.",
                "Rusk Tolley, one of four men charged in the Renk fraud case, entered a guilty "
                "plea on Wednesday and agreed to help prosecutors.",
            ],
            "Which of Renk's co-defendants pleaded guilty?",
            "Tolley",
            marks=MISSED,
        ),
        (
            [
                "The Keld viaduct collapse in Dunmore killed at least nine people on Monday, the "
                "mayor said.\n\nHospitals said that 44 others were injured."
            ],
            "How many people were injured in the Keld viaduct collapse?",
            "44",
        ),
    ],
)
async def test_a_narrow_question_gets_the_sentence_that_answers_it(
    empty_home, texts, question, answer
):
    add(empty_home, *texts)
    assert answer in (await empty_home.ask(question)).lines[0].text


@pytest.mark.parametrize(
    ("texts", "topic", "fact"),
    [
        pytest.param(
            [
                "The 6.9-magnitude quake struck Marlow province just before noon on Monday.",
                "The earthquake, with a strength of 6.9, rocked southern Belmara on Monday.",
            ],
            "quake",
            "6.9",
            marks=MISSED,
        ),
        pytest.param(
            [
                "A gunman attacked a library in Dunmore on Monday, police chief Ana Roe said.\n\n"
                "Roe confirmed two dead at the scene.",
                "Neighbours of the Dunmore library gunman saw no sign of trouble.\n\n"
                "When the shooting ended, two of the readers were dead.",
            ],
            "Dunmore library gunman",
            "dead",
            marks=MISSED,
        ),
    ],
)
async def test_one_answer_tells_a_fact_once(empty_home, texts, topic, fact):
    add(empty_home, *texts)
    assert (await empty_home.ask(topic)).text.count(fact) == 1


@MISSED
async def test_a_sentence_that_says_something_else_is_no_further_source(empty_home):
    for text in (
        "Finance Minister Anton Greel resigned on Monday after the premier asked him to sign the "
        "budget.\n\nMr. Greel refused.",
        "Anton Greel, the finance minister, resigned on Monday and reportedly called the premier "
        "a fool.\n\nGreel has denied that.",
    ):
        add(empty_home, text)
    turn = await empty_home.ask("Greel resignation", question={"words": 200})
    assert {len(line.sources) for line in turn.lines} == {1}
