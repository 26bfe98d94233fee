from dataclasses import replace

import pytest

from assistant.articles import Article
from assistant.errors import BadInputError, NotFoundError
from assistant.library import (
    Origin,
    Scope,
    add,
    count_articles,
    describe_story,
    developments,
    filters,
    last_arrival,
    list_articles,
    list_collections,
    list_outlets,
    list_places,
    list_stories,
    load_document,
    remove,
)


@pytest.mark.parametrize("few", [0, filters.FEW])
def test_each_field_narrows(desk, monkeypatch, few):
    monkeypatch.setattr(filters, "FEW", few)  # both ways of running the query
    [oil] = desk.add(Article("OSLO (AP) - Oil rose.", date="2026-03-01", outlet="Post"), feed="f")
    [rain] = desk.add(Article("Rain fell.", date="2026-03-03T23:30Z", collection="weather"))
    assert desk.listed() == [rain, oil]
    for only_oil in [
        {"feeds": ("f",)},
        {"articles": (oil,)},
        {"stories": tuple(desk.stories([oil]))},
        {"outlets": ("Post", "None")},
        {"place": "oslo"},
        {"until": "2026-03-02"},
        {"arrived_by": desk.now},
        {"without_articles": (rain,)},
        {"without_stories": tuple(desk.stories([rain]))},
        {"without_topics": ("rains", "oil spill", "the")},
    ]:
        assert desk.listed(**only_oil) == [oil]
    for only_rain in [
        {"collections": ("weather", "none")},
        {"since": "2026-03-03", "until": "2026-03-03"},
        {"arrived_after": desk.now},
        {"without_outlets": ("POST",)},
    ]:
        assert desk.listed(**only_rain) == [rain]


@pytest.mark.parametrize("zone", ["-08:00", "+00:00", "+09:00"])
def test_a_day_is_the_same_day_in_any_zone(desk, zone):
    ids = desk.add(*(Article("It rained.", date=f"2026-03-0{day}") for day in (1, 2, 3)))
    day = {"since": f"2026-03-02T00:00{zone}", "until": f"2026-03-02T23:59{zone}"}
    assert desk.listed(**day) == [ids[1]]


def test_a_bad_date_or_cursor_is_named(desk):
    with pytest.raises(BadInputError, match="soon"):
        desk.listed(since="soon")
    with pytest.raises(BadInputError, match="cursor"):
        list_articles(desk.library, Scope(), "nonsense")


@pytest.mark.parametrize("lister", [list_articles, list_stories])
def test_pages_add_up_to_the_whole_list(stocked, lister):
    items, page = [], lister(stocked.library, Scope(), None, 3)
    while page.next:
        items += page.items
        page = lister(stocked.library, Scope(), page.next, 3)
    assert (*items, *page.items) == lister(stocked.library, Scope(), None, 1000).items


def public_view(desk):
    library, bob = desk.library, Scope(("", "bob"))
    return (
        list_articles(library, bob),
        count_articles(library, bob),
        list_collections(library, bob),
        last_arrival(library, bob),
        list_stories(library, bob),
        developments(library, bob, 10),
        list_places(library, bob),
        [desk.filings(q, owners=bob.owners) for q in ("Marrow Valley flood", "Quillon", "")],
    )


def test_a_private_article_changes_nothing_that_others_see(desk, demo, tmp_path, models):
    secrets = [
        replace(a, title="Quillon", text=f"ZURICH (AP) - {a.text} Quillon.", collection="secret")
        for a in demo
    ]
    alone = type(desk)(type(desk.library)(tmp_path / "other.db", models.encoder))
    for each in (desk, alone):
        each.add(*demo[:5], now="2026-03-05")
    desk.add(*secrets, *demo[5:], owner="ann", now="2026-03-06")
    assert desk.receipts(*demo[5:]) == alone.receipts(*demo[5:])
    assert public_view(desk) == public_view(alone)
    alone.library.close()


@pytest.mark.parametrize("month", ["April", "June"])
def test_what_the_owner_adds_again_privately_ceases_to_be_common(desk, month):
    memo = Article("Project Quillwort will freeze pay until March.", address="/memo.txt")
    versions = [replace(memo, text=memo.text.replace("March", end)) for end in ("April", month)]
    *old, other = (desk.add(a)[0] for a in (memo, versions[0], "The ferry strike ended on Friday."))
    desk.add(memo, owner="bob")
    assert set(desk.listed()) == {old[1], other}

    add(desk.library, versions[1:], Origin("ann", holds_common=True), desk.now)

    assert desk.listed() == [other]
    assert not desk.find("Quillwort")
    assert len(desk.listed(owners=("ann",))) == 1
    for id in old:
        with pytest.raises(NotFoundError):
            load_document(desk.library, id, Scope())


def test_a_private_article_joins_a_common_story_for_its_holder_only(desk, demo):
    first, second = [a for a in demo if "Marrow" in a.text][:2]
    [common], [private] = desk.add(first), desk.add(second, owner="ann")
    [id] = set(desk.stories([common, private]))
    assert describe_story(desk.library, id, Scope(("", "ann"))).articles == 2
    assert describe_story(desk.library, id, Scope(("", "bob"))).articles == 1


def test_nobody_reads_or_alters_what_another_user_owns(desk):
    page = Article("The vault code changed.", url="https://post.example/vault")
    [id], bob = desk.add(page, owner="ann"), Scope(("", "bob"))
    assert desk.statuses(page, owner="bob") == ["added"]
    assert desk.statuses(replace(page, text="The vault is open."), owner="") == ["added"]
    assert remove(desk.library, replace(bob, articles=(id,))) == 0
    with pytest.raises(NotFoundError):
        load_document(desk.library, id, bob)
    with pytest.raises(NotFoundError):
        describe_story(desk.library, desk.stories([id])[0], bob)
    assert desk.listed(owners=("ann",)) == [id]


def test_outlets_are_listed_for_their_owners_alone(desk):
    desk.add(Article("Oil rose.", outlet="Post"), Article("Rain fell."))
    own = [Article("Otters returned.", outlet="Diary"), Article("Figs ripened.", outlet="Post")]
    add(desk.library, own, Origin("ann"), desk.now)
    assert list_outlets(desk.library, Scope()) == {"Post": 1}
    assert list(list_outlets(desk.library, Scope(("", "ann"))).items()) == [
        ("Post", 2),
        ("Diary", 1),
    ]
