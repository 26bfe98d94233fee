from dataclasses import replace

import pytest

from assistant.articles import Article
from assistant.errors import NotFoundError
from assistant.library import (
    Origin,
    Scope,
    add,
    describe_story,
    former_ids,
    last_arrival,
    list_stories,
    merges,
    remove,
)


@pytest.fixture
def put(desk):
    """Adds a report on the ferry to those stories, by a rule that does as it is told."""
    count = iter(range(1000))

    def put(*stories, owner="", chance=1.0, **fields):
        number = next(count)
        article = replace(Article(f"The ferry lost lifeboat {number}.", f"T{number}"), **fields)

        def rule(comparison, among):
            assert set(stories) <= set(among)
            return dict.fromkeys(stories, chance)

        return add(desk.library, [article], Origin(owner), desk.now, rule)[0].id

    return put


def test_the_larger_story_keeps_its_id_and_every_old_id_names_it(desk, put):
    small, large, other = put(), put(), put()
    ids = [small, large, put(large), put(small, large)]
    assert desk.stories(ids) == [large] * 4
    ids += [other, put(other, large)]
    assert [story.id for story in list_stories(desk.library, Scope()).items] == [large]
    for id in (small, other, large):
        assert describe_story(desk.library, id, Scope()).id == large
        assert sorted(desk.listed(stories=(id,))) == sorted(ids)
        assert desk.listed(without_stories=(id,)) == []
    assert former_ids(desk.library, [large], Scope()) == {small: large, other: large}


def test_a_story_can_be_read_as_it_stood_before_each_merge(desk, put):
    a, b, c = put(), put(), put()
    in_c = [c, put(c), put(c), put(c)]
    apart = last_arrival(desk.library, Scope())
    first = put(a, b)
    between = last_arrival(desk.library, Scope())
    put(a, c)
    assert desk.stories([a, b]) == [c, c]
    assert desk.listed(stories=(b,), arrived_by=apart) == [b]
    assert desk.listed(stories=(b,), arrived_by=between) == [first, b, a]
    assert desk.listed(stories=(c,), arrived_by=between) == in_c[::-1]


def test_old_versions_and_removed_articles_follow_their_story(desk, put):
    text = "The ferry capsized off the north pier on Monday night with {} people on board."
    kept = put()
    put(kept)
    url = "https://a.example/2026/03/02/ferry-capsized-off-north-pier"
    old = put(text=text.format(40), title="Ferry", url=url)
    new = put(text=text.format(45), title="Ferry", url=url)
    gone = put(old, text="The ferry sank.", title="")
    remove(desk.library, Scope(articles=(gone,)))
    put(old, kept)
    assert put(text="The ferry sank.", title="") == gone
    assert desk.stories([old, new, gone]) == [kept] * 3


def test_a_private_article_merges_only_its_owners_stories(desk, put):
    first, second, own = put(), put(), put(owner="ann")
    put(own, owner="ann")
    before = list_stories(desk.library, Scope())
    bridge = put(own, first, second, owner="ann")
    assert desk.stories([first, second, own, bridge]) == [first, second, first, first]
    assert list_stories(desk.library, Scope()) == before
    assert describe_story(desk.library, own, Scope(("", "ann"))).articles == 4
    bob = Scope(("", "bob"))
    assert former_ids(desk.library, [first], bob) == {}
    assert desk.listed(owners=bob.owners, stories=(own,)) == []
    with pytest.raises(NotFoundError):
        describe_story(desk.library, own, bob)


def test_private_articles_do_not_decide_which_id_is_kept(desk, put):
    first, second = put(), put()
    private = [put(second, owner="ann") for _ in range(3)]
    put(first, second)
    assert set(desk.stories([second, *private])) == {first}


def test_the_larger_two_stories_are_the_surer_an_article_must_be_to_merge_them(desk, put):
    first, second, splinter = put(), put(), put()
    put(first), put(first), put(second), put(second)
    put(first, second, splinter, chance=0.7)
    assert desk.stories([first, second, splinter]) == [first, second, first]


def test_two_very_large_stories_stay_apart(desk, put, monkeypatch):
    monkeypatch.setattr(merges, "MOST_MOVED", 1)
    first, second = put(), put()
    put(first), put(second)
    assert desk.stories([first, second, put(second, first)]) == [first, second, second]


@pytest.mark.parametrize("muted", [0, 1])
def test_a_mute_spares_what_the_other_part_held_and_takes_in_what_follows(desk, put, muted):
    parts = put(), put()
    mute = (parts[muted], last_arrival(desk.library, Scope()))
    other = parts[1 - muted]
    spared = [put(other), other]
    put(*desk.stories([put(*parts)]))
    assert desk.listed(muted=(mute,)) == spared
    assert desk.listed(muted=(mute, (other, ""))) == []
    assert desk.listed(muted=((mute[0], last_arrival(desk.library, Scope())),)) == []


def test_a_mute_on_a_splinter_does_not_silence_the_story_that_takes_it_in(desk, put):
    splinter, main = put(), put()
    ids = [main, put(main), put(main), put(main), put(splinter, main), put(main)]
    assert desk.listed(muted=((splinter, ""),)) == ids[::-1]
    assert desk.listed(muted=((main, ""),)) == [splinter]
