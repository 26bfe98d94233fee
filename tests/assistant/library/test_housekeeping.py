from dataclasses import replace

from assistant.articles import Article
from assistant.library import catalog
from assistant.library.articles import articles
from assistant.library.housekeeping import prune, remove
from assistant.library.scope import Scope

OLD = Article("The zeppelin hangar burned.", "Hangar fire", "2026-01-05", "https://post.example/z")


def test_prune_goes_by_date_or_else_by_arrival(desk):
    desk.add(OLD, "An undated note.", now="2026-01-06")
    kept = desk.add(Article("On the day itself.", date="2026-02-01"), "A fresh undated note.")
    assert prune(desk.library, Scope(), "2026-02-01", set()) == 2
    assert set(desk.listed()) == set(kept)
    assert catalog.count_articles(desk.library, Scope()) == 2
    assert desk.find("zeppelin") == []


def test_a_cited_text_stays_until_nothing_cites_it(desk):
    old, new = desk.add(OLD, replace(OLD, text="The zeppelin hangar burned down."))
    remove(desk.library, Scope(articles=(new,)), {old})
    assert (list(articles(desk.library, [old, new])), desk.listed()) == ([old], [])
    assert prune(desk.library, Scope(), "2000-01-01", set()) == 0
    desk.library.close()
    on_disk = desk.library.path.read_bytes()
    assert not [word for word in (b"zeppelin", b"Hangar", b"post.example") if word in on_disk]


def test_removing_one_article_leaves_the_old_versions_of_others(desk):
    old, _, other = desk.add(OLD, replace(OLD, text="It burned down."), "Otters returned.")
    remove(desk.library, Scope(articles=(other,)), set())
    assert list(articles(desk.library, [old, other])) == [old]


def test_a_feed_cannot_bring_back_what_was_removed_but_its_holder_can(desk, demo):
    ids = desk.add(*demo, feed="f")
    before = desk.stories(ids), desk.filings("ferry strike")
    remove(desk.library, Scope(), set())
    assert set(desk.statuses(*demo, feed="f")) == {"duplicate"}
    assert desk.listed() == []
    assert desk.add(*demo) == ids
    assert desk.stories(ids) == before[0]
    assert desk.find("ferry strike") == [filing.id for filing in before[1]]


def test_removal_leaves_nothing_in_the_search_tables(desk, demo):
    desk.add(*demo)
    remove(desk.library, Scope(), set())
    with desk.library.reading() as db:
        db.execute("CREATE VIRTUAL TABLE temp.tokens USING fts5vocab(main, search, row)")
        for table in ("tokens", "profiles", "keywords", "labels", "texts"):
            assert db.execute(f"SELECT * FROM {table}").fetchall() == []
        assert db.execute("SELECT * FROM frequencies WHERE articles OR as_name").fetchall() == []
