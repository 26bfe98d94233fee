import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.errors import BadInputError
from server.paging import part_of
from server.wire.base import Paging


@given(st.integers(0, 30), st.integers(1, 12), st.booleans())
def test_pages_give_every_item_once_from_either_end(size, limit, backwards):
    items = list(range(size))
    seen, cursor = part_of(items, Paging(limit=limit), backwards)
    while cursor:
        page, cursor = part_of(items, Paging(limit=limit, cursor=cursor), backwards)
        assert 0 < len(page) <= limit
        seen += page
    assert seen == (items[::-1] if backwards else items)


def test_an_item_added_meanwhile_does_not_shift_the_older_pages():
    _, cursor = part_of([1, 2, 3, 4], Paging(limit=2), backwards=True)
    assert part_of([1, 2, 3, 4, 5], Paging(limit=2, cursor=cursor), backwards=True)[0] == [2, 1]


@pytest.mark.parametrize("cursor", ["-1", "²", "9" * 10])
def test_a_strange_cursor_is_refused(cursor):
    with pytest.raises(BadInputError):
        part_of([], Paging(cursor=cursor))


def test_a_sessions_turns_are_paged_from_the_newest(user):
    asked = [user.ask(f"zebra {number}") for number in range(3)]
    path = f"/v1/sessions/{asked[0]['session']}/turns?order=newest&limit=2"
    first = user.get(path)
    turns = first["items"] + user.get(f"{path}&cursor={first['next']}")["items"]
    assert [turn["id"] for turn in turns] == [turn["id"] for turn in reversed(asked)]
