from dataclasses import replace

import pytest

from assistant.articles import Article
from assistant.library import (
    Scope,
    count_articles,
    entries,
    erase,
    load_articles,
    prune,
    remove,
    unerased,
)
from assistant.library.database import empty_log, reading
from assistant.library.housekeeping import Pruned

OLD = Article("The zeppelin hangar burned.", "Hangar fire", "2026-01-05", "https://post.example/z")


def empty(desk):
    remove(desk.library, Scope())
    erase(desk.library, sorted(unerased(desk.library)))


def on_disk(desk):
    return b"".join(path.read_bytes() for path in desk.library.path.parent.glob("library.db*"))


def test_prune_goes_by_date_or_else_by_arrival(desk):
    desk.add(OLD, "An undated note.", now="2026-01-06")
    kept = desk.add(Article("On the day itself.", date="2026-02-01"), "A fresh undated note.")
    assert prune(desk.library, Scope(), "2026-02-01") == Pruned(2, 0)
    assert set(desk.listed()) == set(kept)
    assert count_articles(desk.library, Scope()) == 2
    assert desk.find("zeppelin") == []


def test_a_removed_text_is_for_those_who_cite_it_and_an_erased_one_is_in_no_file(desk):
    ids = old, new = desk.add(OLD, replace(OLD, text="The zeppelin hangar burned down."))
    remove(desk.library, Scope(articles=(new,)))

    assert unerased(desk.library) == {old, new}
    assert [e.filing.id for e in entries(desk.library, ids, Scope(), {old})] == [old]
    erase(desk.library, ids)
    assert entries(desk.library, ids, Scope(), {old}) == []
    assert not [word for word in (b"zeppelin", b"Hangar", b"post.example") if word in on_disk(desk)]


def test_pruning_a_collection_leaves_an_article_in_its_others(desk):
    [both, _, _] = desk.add(
        replace(OLD, collection="fires"),
        replace(OLD, collection="air"),
        Article("A barn burned.", date="2026-01-05", collection="fires"),
    )
    assert prune(desk.library, Scope(collections=("fires",)), "2026-02-01") == Pruned(1, 1)
    assert desk.listed() == desk.listed(collections=("air",)) == [both]
    assert desk.listed(collections=("fires",)) == []


@pytest.mark.parametrize("auto_vacuum", ["INCREMENTAL", "NONE"])
def test_erasing_gives_the_space_back(desk, demo, auto_vacuum):
    with reading(desk.library) as db:
        pass
    db.executescript(f"PRAGMA auto_vacuum = {auto_vacuum}; VACUUM")
    empty_log(desk.library)
    unused = len(on_disk(desk))
    desk.add(*(replace(a, text=f"{a.text} " * 20, url=f"{a.url}{n}") for a in demo for n in "ab"))
    empty_log(desk.library)
    used = len(on_disk(desk))

    empty(desk)
    assert len(on_disk(desk)) - unused < (used - unused) / 10


def test_removing_one_article_leaves_the_old_versions_of_others(desk):
    old, _, other = desk.add(OLD, replace(OLD, text="The hangar burned down."), "Otters returned.")
    remove(desk.library, Scope(articles=(other,)))
    erase(desk.library, sorted(unerased(desk.library)))
    assert list(load_articles(desk.library, [old, other])) == [old]


def test_a_feed_cannot_bring_back_what_was_removed_but_its_holder_can(desk, demo):
    ids = desk.add(*demo, feed="f")
    before = desk.stories(ids), desk.filings("ferry strike")
    empty(desk)
    assert set(desk.statuses(*demo, feed="f")) == {"duplicate"}
    assert desk.listed() == []
    assert desk.add(*demo) == ids
    assert desk.stories(ids) == before[0]
    assert desk.find("ferry strike") == [filing.id for filing in before[1]]


def test_removal_leaves_nothing_in_the_search_tables(desk, demo):
    desk.add(*demo)
    empty(desk)
    with reading(desk.library) as db:
        db.execute("CREATE VIRTUAL TABLE temp.tokens USING fts5vocab(main, search, row)")
        for table in ("tokens", "profiles", "keywords", "labels", "texts"):
            assert db.execute(f"SELECT * FROM {table}").fetchall() == []
        assert db.execute("SELECT * FROM frequencies WHERE articles OR as_name").fetchall() == []
