import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.articles import Article, Filing
from assistant.lang.documents import analyze
from assistant.library import Scope, list_places, place_older_articles
from assistant.stories.places import place_of

QUAKE = "An earthquake damaged hundreds of homes in Izmir, Turkey, on Monday."


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (QUAKE, "Izmir"),
        (f"ANKARA (Reuters) - {QUAKE}", "Ankara"),
        ("A bridge fell in Paris, Texas, on Monday.", "Paris"),
        ("Floods cut off two towns in northern Queensland on Monday.", "Queensland"),
        ("The Kenyan parliament passed a budget on Monday.", "Kenya"),
        ("Britain will ban the sale of coal, the government said.", "United Kingdom"),
        ("A French tourist was rescued from a glacier in Iceland on Monday.", "Iceland"),
        ("Michael Jordan gave a speech about basketball on Monday.", ""),
        ("Texas Instruments said that its profit rose.", ""),
        ("Police said that sales rose in March.", ""),
        ("France, Japan and Brazil signed a treaty.", ""),
        ("A flood closed the road at Ashcombe on Monday.", ""),
    ],
)
def test_an_article_is_placed_by_its_dateline_or_else_by_its_opening(text, place):
    assert place_of(analyze(Article(text), Filing(""))) == place


@given(
    st.lists(st.sampled_from("in In the The US U.S. St. North Paris Georgia and , . 's".split()))
)
def test_any_run_of_names_gives_a_place_or_none(words):
    document = analyze(Article(f"They met {' '.join(words)} today.", language="en"), Filing(""))
    assert place_of(document) in ("", "Paris", "Georgia", "United States", "France")


def test_articles_that_were_added_without_a_place_get_theirs_once(desk):
    desk.add(QUAKE, "Otters returned to the river.")
    assert list_places(desk.library, Scope()) == ["Izmir"]
    with closing(sqlite3.connect(desk.library.path)) as db, db:
        db.execute("UPDATE articles SET place = '', is_placed_by_text = 0")
    warnings = []
    for _ in range(2):
        place_older_articles(desk.library, warnings.append)
    assert (list_places(desk.library, Scope()), len(warnings)) == (["Izmir"], 1)
