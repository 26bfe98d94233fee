from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.answers import Intent
from assistant.articles import Article
from assistant.library import Scope, last_arrival
from assistant.retrieval import search

PLACES = "Alder Birch Cedar Dover Elgin Fargo Galway Hull Ithaca Jasper Kent Leeds Macon Nome"


def report(number, finding=""):
    """A long one, with the finding far down."""
    pages = [
        f"Section {page} reviews the staffing and upkeep of shed {number * 100 + page + 100}. "
        "Managers met the auditors, compared ledgers and agreed on routine schedules."
        for page in range(90)
    ]
    return Article(" ".join([*pages[:70], finding, *pages[70:]]), f"Depot {number} annual review")


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("Marrow Valley flood", "marrow"),
        ("flooding", "marrow"),
        ("how many died in the flood?", "marrow"),
        ("ferry strike", "ferr"),
        ("when will the ferries run again?", "ferr"),
        ("Voltara", "voltara"),
        ("Voltarra recall", "voltara"),
        ('"battery-recall" AND Voltara*', "voltara"),
        ("shipwreck", "orrin"),
    ],
)
def test_a_question_finds_its_story_and_no_other(stocked, demo, question, word):
    about = {a.title for a in demo if word in f"{a.title} {a.text}".lower()}
    found = stocked.titles(question)
    assert len(found) > 1
    assert set(found) <= about


@pytest.mark.parametrize(
    "question",
    [
        "Lunar cheese mining",
        "the of",
        '?!*"',
        "NEAR(",
        "flood in Chile",
        "teachers' pensions",
        "asdf",
    ],
)
def test_an_absent_topic_finds_nothing(stocked, question):
    assert stocked.find(question) == []


@given(st.text(min_size=1).filter(str.strip))
def test_any_text_may_be_asked(stocked, question):
    found = stocked.filings(question, without_topics=(question,))
    assert all(0 < filing.relevance <= 1 for filing in found)


def test_a_follow_up_stays_in_its_topic(stocked):
    within = stocked.find("what about the cost?", request={"topic": "Marrow Valley flood"})
    assert set(within) == set(stocked.find("Marrow Valley flood"))


def test_no_question_gives_every_story_a_place(desk, demo):
    ids = desk.add(*demo)
    assert set(desk.stories(desk.find(""))) == set(desk.stories(ids))


def test_a_library_of_one_sentence(desk):
    assert desk.find("earthquake") == []
    ids = desk.add("An earthquake shook the coast on Friday.")
    assert desk.find("quake") == desk.find("when did the earthquake strike?") == ids
    assert desk.find("chess") == []


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("quake", "A magnitude 6.1 earthquake struck the town of Porto Vell, killing 14 people."),
        ("fire", "A blaze destroyed a warehouse in Leeds on Monday."),
        ("plane crash", "A jet crashed near Lyon on Monday."),
        ("steel strike", "Workers at the Norden steel plant walked out on Monday over pay."),
        ("Dale shooting", "A gunman opened fire at a school in Dale, wounding three pupils."),
        ("Orlen takeover", "Zenith has agreed to buy Orlen for $2 billion."),
        ("coral reef destruction", "Half of the coral reef off Belize has bleached."),
    ],
)
def test_a_thing_is_found_by_its_other_name(desk, query, text):
    ids = desk.add(text)
    assert desk.find(query) == ids


def test_other_forms_of_a_name_match_and_other_names_do_not(desk):
    ids = desk.add("Voters chose the Iranian parliament on Friday, and most Iranian seats changed.")
    assert (desk.find("Iran"), desk.find("Iraq")) == (ids, [])


def test_words_written_together_are_found_apart(desk):
    ids = desk.add("Mayor DeWitt opened a rainforest house at the zoo.")
    assert desk.find("De Witt") == desk.find("rain forest") == ids


def test_an_answer_deep_in_one_of_forty_reports(desk):
    finding = "Inspectors found asbestos in the boiler room."
    ids = desk.add(*(report(n, finding * (n == 17)) for n in range(40)))
    assert desk.find("where was asbestos found?") == desk.find("asbestos") == [ids[17]]


def test_asking_again_reaches_every_article(desk, fillers):
    articles = [
        Article(f"Wildfires burned {kind} near {place}.", f"Wildfires reach {place} {kind}")
        for place in PLACES.split()
        for kind in ("farms", "forests", "vineyards", "homes", "meadows")
    ]
    ids, spent = desk.add(*articles), set()
    desk.add(*fillers)
    while found := desk.find("wildfires", spent=spent):
        assert spent.isdisjoint(found)
        spent.update(found)
    assert spent == set(ids)


def test_an_update_finds_the_newest_of_a_big_story(desk, demo, fillers):
    flood = [a for a in demo if "Marrow" in a.text]
    desk.add(*fillers, *flood[:-1])
    desk.add(
        *(
            Article(f"The Marrow Valley flood reached {p}.", date="2026-03-02")
            for p in PLACES.split()
        )
    )
    mark = last_arrival(desk.library, Scope())
    newest, _ = desk.add(flood[-1], "A flood swamped villages in a valley of Chile.")
    assert desk.find("Marrow Valley flood", arrived_after=mark) == [newest]
    assert newest in desk.find("Marrow Valley flood", request={"intent": Intent.UPDATE})


def test_copies_of_a_wire_story_are_one_report_and_crowd_out_nothing(desk, demo, fillers):
    first, *others = (a for a in demo if "Marrow" in a.text)
    other_ids = desk.add(*fillers, *others)[len(fillers) :]
    copies = desk.add(
        *(
            replace(
                first,
                url=f"https://{n}.example/",
                text=f"{first.text}\n\n{PLACES.split()[n % 9]} helped.",
            )
            for n in range(60)
        )
    )
    found = desk.filings("Marrow Valley flood")
    assert set(other_ids) <= {filing.id for filing in found}
    reports = [filing.report for filing in found if filing.id in copies]
    assert len(reports) > 5
    assert len(set(reports)) == 1


def test_articles_are_asked_about_in_their_own_language(desk, demo):
    desk.add(*demo)
    german, spanish = desk.add(
        "Die Lokführer haben am Montag mit den Streiks begonnen, und die meisten Züge fallen aus.",
        "Las inundaciones han dejado sin luz a los vecinos de la ciudad y de los pueblos del sur.",
    )
    assert desk.find("Streik der Lokführer") == desk.find("wann fallen die Züge aus?") == [german]
    assert desk.find("inundación en la ciudad") == [spanish]
    assert desk.find("der die und") == []
    assert german not in desk.listed(without_topics=("Streik",))


def test_search_goes_down_to_passing_mentions(stocked, demo):
    mentioning = {a.title for a in demo if "bridge" in f"{a.title} {a.text}".lower()}
    found = search(stocked.library, "bridge", Scope(), stocked.now)
    assert mentioning
    assert mentioning <= {entry.title for entry in found}
