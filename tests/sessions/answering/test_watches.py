from dataclasses import replace

import pytest

from assistant.articles import Article
from assistant.errors import BadInputError, TooLargeError
from sessions.controls import forgetting, interests, read_marks
from sessions.records import MuteKind


def report(title, text):
    return Article(text, title, "2026-03-04")


FERRY = report(
    "Ferry capsizes off Tarrow",
    "A car ferry capsized off the port of Tarrow on Tuesday, and 40 passengers are feared drowned.",
)
RATING = report(
    "Moody's cuts Veldmar to junk",
    "Moody's lowered its rating on Veldmar Steel's bonds to Ba1 from Baa3, citing rising losses.",
)
NURSES = report(
    "Nurses walk out in Dunmore",
    "Two thousand nurses stopped work in Dunmore on Monday after their union rejected a pay offer.",
)
PILOTS = report(
    "Norland Air pilots begin strike",
    "Pilots of Norland Air began a strike over pay that grounded two hundred flights on Tuesday.",
)
WELL = report(
    "Halden Petroleum strikes oil",
    "Halden Petroleum said it struck oil at its Orle well, which flowed at 900 barrels a day.",
)
SWEDEN = report(
    "Swedish bank raises its profit",
    "Sweden's largest savings bank said in Stockholm that its profit rose by a fifth last year.",
)
CHILE = report(
    "Chilean bank raises its profit",
    "Chile's largest savings bank said in Santiago that its profit rose by a tenth last year.",
)
NEWS = (FERRY, RATING, NURSES, PILOTS, WELL, SWEDEN, CHILE)


@pytest.fixture
def desk(empty_home):
    empty_home.add(*NEWS)
    return empty_home


def first_item(briefing):
    return {line.original for part in briefing.items[0] for line in part.summary.lines}


async def matched(home, topic, also=(), excluded=()):
    watch = await home.do(interests.watch, topic, also, excluded)
    return {news.main.title for news in (await home.do(interests.matched_lately, watch)).news}


@pytest.mark.parametrize(
    ("topic", "wanted"),
    [
        ("shipping accidents", [FERRY]),
        ("credit downgrades", [RATING]),
        ("strikes", [NURSES, PILOTS]),
        ("Scandinavia", [SWEDEN]),
        ("banks in latin america", [CHILE]),
        ("volcanoes", []),
    ],
)
async def test_a_watch_matches_by_meaning(desk, topic, wanted):
    assert await matched(desk, topic) == {article.title for article in wanted}
    assert first_item(await desk.brief()) == {article.text for article in wanted}


async def test_also_and_not_refine_a_watch_and_outlast_a_restart(desk):
    assert await matched(desk, "strikes", ["oil industry"]) == {
        NURSES.title,
        PILOTS.title,
        WELL.title,
    }
    desk.restart()
    assert await matched(desk, "Strikes", excluded=["airlines"]) == {NURSES.title, WELL.title}
    assert await matched(desk, "strikes", excluded=["Oil industry"]) == {NURSES.title}


async def test_refinements_that_cannot_hold_are_refused(desk):
    with pytest.raises(BadInputError, match="both"):
        await desk.do(interests.watch, "strikes", [], ["Strikes"])
    with pytest.raises(TooLargeError, match="at most 10"):
        await desk.do(interests.watch, "strikes", [f"union {n}" for n in range(11)])


async def test_no_change_says_what_was_checked_and_the_nearest_miss(desk):
    await desk.do(interests.watch, "water wells")
    [part, *_] = (await desk.brief(words=20)).parts
    assert (part.is_quiet, part.checked, part.nearest.title) == (True, len(NEWS), WELL.title)


async def test_forgetting_erases_a_nearest_miss(desk):
    await desk.do(interests.watch, "water wells")
    await desk.brief(words=20)
    assert "Halden" in desk.on_disk()
    await desk.do(forgetting.forget, "Halden")
    assert "Halden" not in desk.on_disk()


async def test_the_gravest_news_gets_the_room_and_the_rest_is_named(desk):
    for topic in ("volcanoes", "Scandinavia", "shipping accidents"):
        await desk.do(interests.watch, topic)
    told, waiting, quiet = (await desk.brief(words=30)).parts
    assert told.summary.text == FERRY.text
    assert "no room" in waiting.notice and waiting.nearest.title == SWEDEN.title
    assert quiet.is_quiet


async def test_a_watch_gets_its_main_development(empty_home):
    minor = [
        report(f"Ostria {what}", f"Ostria {what} on Tuesday, its {office} said.")
        for what, office in [
            ("sells 90 million in treasury bills", "central bank"),
            ("names a new envoy to Norland", "foreign ministry"),
            ("tenders for 20,000 tonnes of barley", "grain board"),
        ]
    ]
    grave = report(
        "Quake halts oil exports",
        "An earthquake killed 300 people in Ostria and forced it to suspend all oil exports.",
    )
    empty_home.add(grave, *minor)
    await empty_home.do(interests.watch, "Ostria")
    assert (await empty_home.brief(words=40)).parts[0].summary.text == grave.text


async def test_not_this_keeps_like_stories_from_the_watch_until_it_is_undone(empty_home):
    home = empty_home
    home.add(PILOTS)
    await home.do(interests.watch, "strikes")
    notice = await home.do(interests.dismiss, await home.brief(), None)
    other = report(
        "Pilots strike at Velden Airways",
        "A strike by Velden Airways pilots over rosters grounded most of its flights on Friday.",
    )
    home.add(*(replace(article, date="2026-03-20") for article in (other, NURSES)))
    assert first_item(await home.brief(peek=True)) == {NURSES.text}
    await home.do(interests.drop, notice.split()[-1])
    assert other.text in first_item(await home.brief())


@pytest.mark.parametrize("item", [None, 9])
async def test_not_this_asks_which_item_when_that_is_unclear(desk, item):
    assert "Say which" in await desk.do(interests.dismiss, await desk.brief(), item)


async def test_a_muted_topic_matches_as_a_watch_does(desk):
    await desk.do(interests.mute, MuteKind.TOPIC, "strikes")
    stories = {f.story: f for f in (await desk.ask("Dunmore nurses", peek=True)).filings}
    assert await desk.do(read_marks.unseen_counts, list(stories)) == dict.fromkeys(stories, 0)
    briefing = await desk.brief(words=2000)
    assert "struck oil" in briefing.text
    assert "nurses" not in briefing.text and "Pilots" not in briefing.text
    assert "nurses" not in (await desk.ask("overview", user="ann")).text


@pytest.mark.parametrize("topic", ["strikes", "water wells", "elections", "Norland"])
async def test_a_terse_article_does_not_suit_just_any_topic(empty_home, topic):
    empty_home.add(Article("The mill has reopened."), Article("Otters return", headline_only=True))
    assert not await matched(empty_home, topic)


async def test_a_watch_finds_its_news_far_down_a_newsletter(empty_home):
    items = "\n\n".join(article.text for article in (SWEDEN, CHILE, RATING, WELL, FERRY))
    empty_home.add(report("The Tuesday letter", items))
    await empty_home.do(interests.watch, "Tarrow")
    assert FERRY.text in first_item(await empty_home.brief())


async def test_a_countrys_watch_passes_over_the_same_news_of_another(desk):
    assert await matched(desk, "Chile bank profits") == {CHILE.title}
    assert await matched(desk, "Italian bank profits") == set()


async def test_a_region_is_answered_by_its_countries_leads(desk):
    [line] = (await desk.ask("Scandinavia")).lines
    assert line.sources[0].title == SWEDEN.title


async def test_a_topic_with_nothing_new_still_takes_follow_ups(desk):
    await desk.do(interests.watch, "Norland Air")
    await desk.brief()
    assert not (await desk.ask("any update on Norland Air?")).lines
    assert (await desk.ask("why did they do it")).interpretation.topic == "Norland Air"


async def test_a_weeks_summary_gives_what_was_seen_too(desk):
    await desk.brief()
    assert FERRY.title in {
        line.sources[0].title for line in (await desk.ask("summarize the week")).lines
    }


async def test_a_country_is_found_under_its_other_names(desk):
    rates = report("U.K. banks cut rates", "The main U.K. banks cut their base rates on Monday.")
    desk.add(rates)
    assert await matched(desk, "Britain") == {rates.title}
