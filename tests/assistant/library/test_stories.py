import random
from dataclasses import replace

import pytest

from assistant.articles import Article
from assistant.library import (
    Origin,
    Scope,
    add,
    count_arrivals,
    developments,
    last_arrival,
    list_stories,
)
from assistant.stories.threads import join_as_paper

MARKS = ("marrow", "ferr", "voltara", "orrin")


def event(article):
    return max(MARKS, key=f"{article.title} {article.text}".lower().count)


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_the_demo_falls_into_its_four_stories_in_any_order(desk, demo, seed):
    articles = random.Random(seed).sample(demo, len(demo)) if seed else demo
    found = desk.stories(desk.add(*articles))
    assert len(set(found)) == len(set(zip(found, map(event, articles), strict=True))) == 4


@pytest.mark.parametrize("dates", [("2026-03-01", "2026-03-02"), (None, None)])
@pytest.mark.parametrize(
    ("first", "second", "together"),
    [
        ("The fire killed nine people.", "The fire killed twelve people.", True),
        ("The fire killed nine people.", "Nine people died in the blaze.", True),
        ("The bank will raise rates in May.", "The bank will not raise rates in May.", True),
        ("The union plans to strike.", "The union went on strike.", True),
        ("The fire killed nine people.", "The ferry strike ended on Friday.", False),
        (
            "A storm cut power to 5,000 homes in the north.",
            "A storm cut power to 8,000 homes in Chile.",
            False,
        ),
        (
            "A jeweller in Leeds was robbed of diamond rings. No arrests have been made.",
            "Vandals wrecked a school greenhouse in Macon. No arrests have been made.",
            False,
        ),
    ],
)
def test_the_shortest_articles_are_threaded_too(desk, dates, first, second, together):
    ids = desk.add(Article(first, date=dates[0]), Article(second, date=dates[1]))
    assert (len(set(desk.stories(ids))) == 1) == together


def test_a_copy_with_a_changed_figure_is_a_new_report(desk):
    text = "Storm Odile has cut power to {} homes around Norwick, where crews are clearing trees."
    wire = [text.format(500), f"{text.format(500)} Schools shut.", text.format(900)]
    first, longer, changed = (entry.filing for entry in desk.entries(desk.add(*wire)))
    assert first.story == longer.story == changed.story
    assert first.report == longer.report != changed.report


def test_a_story_has_a_title_places_and_a_span(desk, demo):
    first, second = [a for a in demo if event(a) == "marrow"][:2]
    ids = desk.add(
        replace(second, date="2026-03-04", dateline="OSLO, March 4 (Reuter) -", title="Latest"),
        replace(first, date="2026-03-02", dateline="BERGEN, Norway (AP)"),
    )
    [story] = list_stories(desk.library, Scope(place="Bergen")).items
    assert (story.id, story.title, story.articles) == (ids[0], first.title, 2)
    assert (story.places, story.first, story.last) == (
        ("Bergen", "Oslo"),
        "2026-03-02",
        "2026-03-04",
    )
    assert list_stories(desk.library, Scope(since="2026-03-05")).items == ()


def test_a_story_without_headlines_is_named_by_its_opening(desk):
    desk.add("Otters returned to the river. Anglers were glad.")
    [story] = list_stories(desk.library, Scope()).items
    assert (story.title, story.first) == ("Otters returned to the river.", None)


def test_arrivals_are_counted_by_story(desk, demo):
    flood = [a for a in demo if event(a) == "marrow"]
    [story] = set(desk.stories(desk.add(*flood[:2])))
    mark = last_arrival(desk.library, Scope())
    desk.add("Otters returned.", *flood[2:4], replace(flood[3], url="https://copy.example/"))
    assert count_arrivals(desk.library, {story: mark}, Scope()) == {story: 2}
    [most], total = developments(desk.library, Scope(arrived_after=mark), 1)
    assert (most.story, most.reports, total) == (story, 2, 2)


def test_the_papers_rule_never_joins_two_places(desk):
    text = "A court convicted the lawyer of extortion and perjury on {}."
    filed = [("BERLIN", "Monday"), ("BERLIN", "Tuesday"), ("BONN", "Friday")]
    articles = [Article(f"{place} (Reuter) - {text.format(day)}") for place, day in filed]
    ids = [r.id for r in add(desk.library, articles, Origin(), desk.now, join_as_paper)]
    assert desk.stories(ids) == [ids[0], ids[0], ids[2]]


LEEDS = "Two men robbed a bank in Leeds on Monday. No arrests have been made."
BAKERY = "A fire destroyed a bakery in Leeds on Monday. Nobody was hurt."
FLOODS = "Floods in the Aire valley have killed nine people. About 2,000 homes were evacuated."


@pytest.mark.parametrize(
    ("first", "second", "stories_made"),
    [
        (FLOODS, "The death toll from the Aire valley floods has risen to twelve.", 1),
        (FLOODS, "Floods in the Po valley have killed twelve people.", 2),
        (LEEDS, "A man was stabbed in a Leeds park on Tuesday.", 2),
        (LEEDS, "Leeds council approved a new tram line on Tuesday.", 2),
        (BAKERY, "A fire damaged a school in Leeds on Tuesday. Nobody was hurt.", 2),
        (BAKERY, "The fire at a Leeds bakery was arson, police said on Tuesday.", 1),
        (BAKERY, "A fire gutted a Leeds bakery on Monday, police said on Tuesday.", 1),
    ],
)
def test_briefs_join_by_their_meaning_and_their_names(desk, first, second, stories_made):
    ids = desk.add(Article(first, date="2026-03-02"), Article(second, date="2026-03-03"))
    assert len(set(desk.stories(ids))) == stories_made


def test_a_story_keeps_a_title_that_names_its_event(desk, demo):
    flood = [a for a in demo if event(a) == "marrow"]
    for article in flood:
        desk.add(article)
    [story] = list_stories(desk.library, Scope()).items
    assert story.title == "Thousands flee Ashcombe flood"  # no toll, and not the latest turn


def test_a_private_article_does_not_title_a_common_story(desk, demo):
    first, second = [a for a in demo if event(a) == "marrow"][:2]
    desk.add(first)
    desk.add(replace(second, date="2026-03-01"), owner="ann")
    [story] = list_stories(desk.library, Scope(("", "ann"))).items
    assert (story.title, story.articles) == (first.title, 2)


def test_the_first_reports_of_a_disaster_are_one_story_whatever_their_datelines(desk):
    reports = {
        "AIRLINER REPORTED DOWN IN NORTHERN HILLS": "OSTREY, May 4 - A Kestrel Air airliner with "
        "88 people on board came down in the Varn hills tonight, national radio reported. It said "
        "the plane, Flight 212 from Lindmark, had lost contact in a storm, but gave no details.",
        "THIRTY PULLED ALIVE FROM PLANE WRECK": "LINDMARK, May 4 - About 30 people were pulled "
        "alive from the wreck of a Kestrel Air plane in the Varn hills, a rescue spokesman said. "
        "Helicopters could not reach the airliner, Flight 212, because of the storm, he added.",
        "19 REPORTED DEAD IN AIR CRASH": "VARN, May 4 - At least 19 people died when an airliner "
        "hit a ridge in the Varn hills, a doctor at the scene said. The governor said 39 people "
        "from Kestrel Air Flight 212 were still unaccounted for.",
    }
    ids = desk.add(*(Article(text, title, "2025-05-04") for title, text in reports.items()))
    assert len(set(desk.stories(ids))) == 1


BLAST = (
    "An explosion tore through the Norvik fertiliser works in Halden on Monday, injuring 40 "
    "workers. Firemen fought the blaze at the plant all night, and two storage tanks collapsed."
)
FUMES = (
    "Schools in Tessel Bay were shut on Monday as a cloud of ammonia drifted over the estuary. "
    "Mayor Ida Brun told people to stay indoors and seal their windows."
)
LINK = "The ammonia cloud in Tessel Bay came from the explosion at the Norvik works, police said."


@pytest.mark.parametrize(("opening", "stories_left"), [(LINK, 1), ("", 2)])
def test_an_article_that_ties_two_stories_merges_them_and_a_round_up_does_not(
    desk, opening, stories_left
):
    ids = desk.add(*(Article(text, date="2026-03-02") for text in (BLAST, FUMES)))
    assert len(set(desk.stories(ids))) == 2
    ids += desk.add(Article(f"{opening} {BLAST} {FUMES}", date="2026-03-02"))
    assert len(set(desk.stories(ids))) == stories_left


def test_a_flood_of_near_copies_is_one_story(desk):
    text = (
        "The harbour board closed the port of Velmora on Monday after a storm damaged two cranes "
        "and flooded the north quay. It said that repairs would take {} days, and that ships would "
        "use Ostrey meanwhile. Reported by Desk{}."
    )
    copies = (
        Article(text.format(n % 30, n), "Storm closes port", "2026-03-02") for n in range(300)
    )
    assert len(set(desk.stories(desk.add(*copies)))) == 1


@pytest.mark.parametrize(
    ("title", "text"),
    [
        (
            "{0} SETS QUARTERLY",
            "Qtly div {1} cts vs {1} cts prior\n\nPay April 15\n\nRecord March 20",
        ),
        ("", "{0} said its board declared a quarterly dividend of {1} cents, payable on April 15."),
        (
            "Dividend declared",
            "{0} said its board had declared a regular quarterly dividend of 20 cents a share, "
            "payable on April 15 to holders of record at the close of business on March 20. The "
            "company has paid a dividend in every quarter since its shares were first listed.",
        ),
    ],
)
def test_notices_from_one_template_about_different_parties_stay_apart(desk, title, text):
    firms = [
        "Tarnwell Corp",
        "General Cable Corp",
        "Osprey Mills Inc",
        "National Glass Co",
        "Quillon",
    ]
    notices = [
        Article(text.format(firm, 10 + n), title.format(firm.upper()), "2026-03-02")
        for n, firm in enumerate(firms)
    ]
    assert len(set(desk.stories(desk.add(*notices)))) == len(firms)
