from dataclasses import replace

import pytest

from assistant.articles import MAX_ARTICLE_CHARACTERS, Article
from assistant.library import Scope, last_arrival, list_collections, load_articles, load_documents

PAGE = Article(
    "The harbour bridge closed on Monday for repairs.", url="https://post.example/a?id=1"
)
CHANGED = replace(PAGE, text="The harbour bridge closed on Monday and will reopen in May.")


def test_an_article_comes_back_as_given(desk):
    given = Article("Ünïcode\r\n  stays. ", "T", "2026-03-01", language="en", page_starts=(0, 9))
    [id] = desk.add(given)
    assert load_articles(desk.library, [id]) == {id: given}


def test_adding_the_same_things_again_changes_nothing(desk):
    ids = desk.add(PAGE) + desk.add(CHANGED, "No address at all, just words.")
    before = desk.listed(), last_arrival(desk.library, Scope())
    again = desk.receipts(PAGE, CHANGED, "No address at all, just words.")
    assert [(r.status, r.id) for r in again] == [("duplicate", id) for id in (ids[1], *ids[1:])]
    assert (desk.listed(), last_arrival(desk.library, Scope())) == before


@pytest.mark.parametrize(
    "url",
    [
        "https://post.example/a?id=1&utm_source=b",
        "http://WWW.post.example/a/?fbclid=x&id=1",
        "https://post.example:443/a?id=1&rss=1#xtor=RSS-3",
        "https://post.example/%61?source=rss_top&id=1#tk.rss_all",
    ],
)
def test_tracking_and_spelling_make_no_new_address(desk, url):
    assert desk.statuses(PAGE, replace(PAGE, url=url)) == ["added", "duplicate"]


@pytest.mark.parametrize("end", ["?id=2", "?id=1#second", "?id=1&source=senate", "?id=1&ref=77"])
def test_other_differences_do(desk, end):
    other = replace(CHANGED, url=f"https://post.example/a{end}")
    assert desk.statuses(PAGE, other) == ["added", "added"]


def test_only_the_latest_version_is_found_and_the_old_one_stays_readable(desk):
    [old], [receipt] = desk.add(replace(PAGE, collection="roads")), desk.receipts(CHANGED)
    [found] = desk.filings("harbour bridge", collections=("roads",))
    assert (receipt.status, found.id, found.revises) == ("revised", receipt.id, old)
    assert found.story == desk.stories([old])[0]
    assert (
        load_documents(desk.library, [desk.entries([old])[0].filing])[0].article.text == PAGE.text
    )


def test_a_feed_revises_only_its_own_items(desk):
    [id] = desk.add(PAGE, feed="one")
    cut = replace(PAGE, text="The harbour bridge closed on Monday for rep…")
    assert [(r.status, r.id) for r in desk.receipts(cut, feed="two")] == [("duplicate", id)]
    assert desk.listed(feeds=("two",)) == [id]
    assert desk.statuses(cut, feed="two") == ["duplicate"]
    assert desk.statuses(CHANGED, feed="one") == ["revised"]


def test_a_bumped_date_makes_no_new_feed_item(desk):
    item = Article("The ferry strike ended on Friday.", date="2026-03-01")
    assert desk.statuses(item, replace(item, date="2026-03-02"), feed="f") == ["added", "duplicate"]


def test_a_duplicate_joins_a_further_collection(desk):
    desk.add(replace(PAGE, collection="roads"), replace(PAGE, collection="city"))
    found = list_collections(desk.library, Scope())
    assert [(c.name, c.articles) for c in found] == [("city", 1), ("roads", 1)]


@pytest.mark.parametrize(
    ("article", "reason"),
    [
        (Article(""), "no words"),
        (Article(" ... !!! "), "no words"),
        (Article("PK\0\0binary"), "binary"),
        (Article("half a pair \ud800"), "Unicode"),
        (Article("Fine words.", date="last Tuesday"), "ISO 8601"),
        (Article("Fine words.", date="0001-01-01T00:00+05:00"), "ISO 8601"),
        (Article("Fine words.", title="T" * 2001), "title is longer"),
        (Article("Fine words.", url="https://a.example/" + "a" * 8000), "url is longer"),
        (Article("Fine words.", outlet="O" * 501), "outlet is longer"),
        (Article("Fine words.", page_starts=(0,) * 10_001), "pages"),
        (Article("a" * (MAX_ARTICLE_CHARACTERS + 1)), "longer"),
    ],
)
def test_a_bad_article_is_rejected_and_its_neighbours_kept(desk, article, reason):
    first, bad, last = desk.receipts(PAGE, article, "It is. So it was.")
    assert (first.status, bad.status, last.status) == ("added", "rejected", "added")
    assert reason in bad.reason


def test_an_article_from_the_future_is_ordered_by_its_arrival(desk):
    [odd] = desk.add(Article("Odd clocks abound.", date="2099-01-01"), now="2026-03-01T08:00")
    [later] = desk.add(Article("A later thing happened.", date="2026-03-05"))
    assert desk.listed() == [later, odd]


def test_arrivals_rise_even_when_the_clock_does_not(desk):
    desk.add(PAGE)
    mark = last_arrival(desk.library, Scope())
    assert desk.add("Otters returned.", now="2020-01-01") == desk.listed(arrived_after=mark)


def test_a_clock_that_was_once_ahead_does_not_date_later_arrivals(desk):
    desk.add("The clock is wrong.", now="2027-03-01")
    mark = last_arrival(desk.library, Scope())
    [id] = desk.add("Otters returned.", now="2026-03-02")

    assert desk.listed(arrived_after=mark) == desk.listed(until="2026-03-02") == [id]
    assert desk.entries([id])[0].filing.time_added.startswith("2026-03-02")


def test_long_articles_that_one_answer_needs_are_read_once(desk):
    ids = desk.add(*(f"Report {n} is out. " + " " * 1_900_000 + "It ends." for n in range(3)))
    filings = [entry.filing for entry in desk.entries(ids)]
    first, second = (load_documents(desk.library, filings) for _ in range(2))
    assert all(a.sentences is b.sentences for a, b in zip(first, second, strict=True))
