from dataclasses import replace
from datetime import timedelta

import pytest

from assistant.articles import Article
from assistant.ranking import pipeline
from sessions.controls import interests
from sessions.records import MuteKind

DAY = "2026-03-04"
FERRY = Article(
    "At least 140 people died when the ferry Marisol capsized off Port Tessin on Wednesday.\n\n"
    "The company said that it was sorry.",
    "Ferry capsizes, killing 140",
    DAY,
)
ALLOTMENTS = Article(
    "Wexcombe's allotment society will add twelve plots beside the railway next spring.",
    "Allotments to grow in Wexcombe",
    DAY,
)
COMPILER = Article(
    "The makers of the Quill compiler released a version that builds large programs twice as fast.",
    "Quill compiler gets faster",
    DAY,
)
STRIKE = Article(
    "Nurses at the Dunmore county hospital went on strike over night shifts.",
    "Dunmore nurses strike",
    DAY,
)
FIRE = Article(
    "A fire destroyed the Ashgrove paper mill and injured two workers.",
    "Fire destroys Ashgrove mill",
    DAY,
)


def dividend(name, cents=12):
    text = (
        f"{name} Inc said its board declared a regular quarterly dividend of {cents} cts a share."
    )
    return Article(text, f"{name} sets quarterly dividend", DAY)


NOTICES = [dividend(n, c) for c, n in enumerate(["Harlow Mills", "Teague Foods", "Orbis Tool"], 9)]


def titles(turn):
    return [part.title for part in turn.parts]


async def test_one_report_of_a_disaster_comes_before_many_of_a_small_matter(empty_home):
    angles = ["Gardeners cheered.", "A waiting list opens in May.", "The soil is clay."]
    small = [replace(ALLOTMENTS, text=f"{ALLOTMENTS.text} {angle}") for angle in angles]
    empty_home.add(FERRY, *small, *NOTICES)
    assert titles(await empty_home.brief()) == [FERRY.title, ALLOTMENTS.title]


async def test_a_story_is_found_however_many_others_there_are(empty_home, monkeypatch):
    monkeypatch.setattr(pipeline, "SHORTLIST", 1)
    empty_home.add(FERRY, ALLOTMENTS, COMPILER, *NOTICES)
    briefing = await empty_home.brief()
    assert (titles(briefing), briefing.stories_left_out) == ([FERRY.title], 5)


async def test_of_two_alike_the_one_that_more_outlets_carry_comes_first(empty_home):
    empty_home.add(FIRE, STRIKE)
    second = (await empty_home.brief(peek=True)).parts[1].title
    lesser = FIRE if second == FIRE.title else STRIKE
    for n in range(12):
        empty_home.add(replace(lesser, outlet=f"Paper {n}", url=f"https://paper{n}.example/a"))
    assert titles(await empty_home.brief())[0] == second


async def test_notices_are_counted_and_wait_for_more(empty_home):
    empty_home.add(COMPILER, *NOTICES)
    first = await empty_home.ask("briefing")
    assert (titles(first), first.stories_left_out) == ([COMPILER.title], 3)
    again = await empty_home.ask("briefing")
    assert not again.lines
    assert first.notice == again.notice == "3 routine notices left out. Ask for “more” to see them."
    rest = await empty_home.ask("more")
    assert sorted(titles(rest)) == sorted(notice.title for notice in NOTICES)
    assert (await empty_home.brief()).notice.startswith("Nothing new")


@pytest.mark.parametrize("articles", [[ALLOTMENTS, COMPILER], NOTICES])
async def test_a_library_of_small_news_or_of_notices_still_gets_a_briefing(empty_home, articles):
    empty_home.add(*articles)
    assert len((await empty_home.brief()).parts) == len(articles)


async def test_what_recurs_every_day_is_routine_whatever_it_says(empty_home):
    for day, keeper in enumerate(["Anna", "Bram", "Cleo", "Dirk", "Edda"], 4):
        date = f"2026-03-0{day}"
        text = (
            f"Keeper {keeper} fed the penguins at Wexcombe zoo {day + 20} herrings on March {day}."
        )
        empty_home.add(Article(text, f"Penguins fed at Wexcombe zoo, March {day}", date))
        empty_home.time += timedelta(days=1)
        if day == 4:
            assert (await empty_home.brief()).lines
    empty_home.add(replace(COMPILER, date=date))
    briefing = await empty_home.brief()
    assert titles(briefing) == [COMPILER.title]
    assert "routine" in briefing.notice


async def test_a_story_that_was_asked_about_rises(empty_home):
    empty_home.add(COMPILER)
    await empty_home.ask("Quill compiler")
    text = "A bug in the new Quill compiler forced its makers to withdraw the faster version."
    empty_home.add(Article(text, "Quill compiler withdrawn", DAY), FIRE, STRIKE)
    assert titles(await empty_home.brief())[0] == "Quill compiler withdrawn"


async def test_stories_like_a_muted_one_sink(empty_home):
    old = "Midwives at a Calder clinic walked out in a strike over pay."
    empty_home.add(Article(old, "Calder midwives strike", DAY))
    [muted] = (await empty_home.brief()).parts
    empty_home.add(STRIKE, COMPILER)
    assert titles(await empty_home.brief(peek=True)) == [STRIKE.title, COMPILER.title]
    await empty_home.do(interests.mute, MuteKind.STORY, muted.story)
    assert titles(await empty_home.brief()) == [COMPILER.title, STRIKE.title]


async def test_fresh_news_passes_leftovers_but_a_chosen_period_goes_by_size(empty_home):
    empty_home.add(FERRY, FIRE)
    assert titles(await empty_home.brief(words=20)) == [FERRY.title]
    empty_home.time += timedelta(days=5)
    empty_home.add(replace(STRIKE, date="2026-03-09"))
    assert titles(await empty_home.brief(peek=True)) == [STRIKE.title, FIRE.title]
    assert titles(await empty_home.brief(since=DAY)) == [FIRE.title, STRIKE.title]


async def test_two_threads_of_one_event_take_one_place(empty_home):
    text = "The ferry Marisol capsized off Port Tessin, and at least 140 people died."
    empty_home.add(FERRY, owner="ann")  # which a common article cannot join
    empty_home.add(Article(text, "Marisol disaster", DAY))
    briefing = await empty_home.brief()
    assert (len(briefing.parts), briefing.stories_left_out) == (1, 1)
    assert "140" not in (await empty_home.brief()).text


async def test_two_events_of_one_kind_take_two_places(empty_home):
    text = "A fire destroyed the Brenton flour warehouse, and nobody was hurt."
    empty_home.add(FIRE, Article(text, "Fire destroys Brenton warehouse", DAY))
    assert len((await empty_home.brief()).parts) == 2


@pytest.mark.parametrize("words", [20, 30, 400])
async def test_an_item_opens_with_what_its_title_announces(empty_home, words):
    empty_home.add(replace(FERRY, text=f"It was a calm morning.\n\n{FERRY.text}"))
    [item] = (await empty_home.brief(words=words)).parts
    assert item.summary.lines[0].text.startswith("At least 140 people died")


async def test_another_language_is_ranked_by_its_coverage(empty_home):
    school = "Der Stadtrat von Lindau hat am Montag den Bau einer neuen Schule beschlossen."
    bridge = "Die Brücke über den Rhein bei Wesel bleibt wegen schwerer Schäden lange gesperrt."
    copies = [
        Article(bridge, "Brücke gesperrt", DAY, f"https://{name}.example/", name, "de")
        for name in ("bote", "kurier")
    ]
    empty_home.add(*copies, Article(school, "Neue Schule", DAY, language="de"))
    assert titles(await empty_home.brief()) == ["Brücke gesperrt", "Neue Schule"]


async def test_the_overview_of_many_stories_gives_those_that_matter(empty_home):
    more = [dividend(name, 31) for name in ("Pell Glass", "Corvid Rail", "Astor Inns")]
    empty_home.add(FERRY, FIRE, STRIKE, *NOTICES, *more, ALLOTMENTS, COMPILER)
    overview = await empty_home.ask("overview")
    assert "Marisol" in overview.text
    assert "dividend" not in overview.text


async def test_the_overview_of_many_stories_gives_no_overtaken_toll(empty_home):
    later = Article(
        "The number who died when the ferry Marisol capsized off Port Tessin has risen to 190.",
        "Marisol inquiry opens",
        "2026-03-05",
    )
    empty_home.add(FERRY, ALLOTMENTS, COMPILER, STRIKE, FIRE, *NOTICES, dividend("Vane Glass"))
    empty_home.add(later)
    text = " ".join(line.text for line in (await empty_home.ask("overview in 60 words")).lines)
    assert "190" in text
    assert "140" not in text


async def test_a_timeline_opens_with_the_days_main_event(empty_home):
    quote = "Kell and Co said it is making a market in Norland Air at 48 to 50."
    bid = (
        "Tern Airways said it has offered to take over Norland Air for 52 dollars a share in cash, "
        "or 1.4 billion dollars, in a merger that would make the country's largest airline."
    )
    empty_home.add(
        Article(quote, "Kell makes market in Norland Air", "2026-03-02"),
        Article(bid, "Tern bids 1.4 billion for Norland Air", "2026-03-02"),
        Article("Norland Air rejected Tern's takeover bid.", "Norland Air rejects Tern", DAY),
    )
    lines = (await empty_home.ask("timeline of the Norland Air takeover in 45 words")).lines
    assert "52 dollars" in lines[0].text
