import pytest


def test_search_show_and_remove(tidings, reader):
    article, date, outlet, title = tidings.rows("articles", "search", "shipwreck")[0]
    assert (date, outlet) == ("2026-03-02", "Make-Believe Post")
    assert tidings("articles", "show", article).stdout.startswith(title)
    tidings("articles", "remove", article)
    assert len(tidings.rows("articles", "list")) == 6


def test_a_listing_goes_on_from_its_cursor(tidings, reader):
    first = tidings.json("articles", "list", "--limit", 4)
    rest = tidings.json("articles", "list", "--cursor", first["next"])
    assert first["items"] + rest["items"] == reader.get("/v1/articles")["items"]


def test_prune_by_age_or_date(tidings, reader):
    assert tidings.json("articles", "prune", "--older-than", "90y")["count"] == 0
    assert tidings.json("articles", "prune", "--before", "2026-03-02T09:00:00Z")["count"] == 2


@pytest.mark.parametrize("age", [[], ["--older-than", "soon"], ["--before", "March"]])
def test_prune_needs_a_clear_age(tidings, age):
    assert tidings("articles", "prune", *age, code=2).stderr


def test_stories_and_the_timeline_of_one(tidings, reader):
    [[story, _, unseen, place, _]] = tidings.rows("stories", "--place", "Keldwick")
    assert (unseen, place) == ("1 of 1", "Keldwick")
    assert tidings.rows("stories", story)[0][-1] == "Divers find medieval shipwreck in Lake Orrin"


def test_unseen_stories_are_found_behind_those_that_are_read(tidings, reader):
    *later, earliest = (row[0] for row in tidings.rows("stories"))
    tidings("read", *(word for story in later for word in ("--story", story)))
    assert [row[0] for row in tidings.rows("stories", "--unseen", "--limit", 1)] == [earliest]


def test_web_prints_a_link(tidings, user):
    assert tidings("web", "--no-browser").stdout.startswith(user.url)
