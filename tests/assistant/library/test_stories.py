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
    assert (story.id, story.title, story.articles) == (ids[0], "Latest", 2)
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
