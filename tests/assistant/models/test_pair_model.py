import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.models.pair_model import FOLDER, MOST_PIECES, Head, chances, encode


@given(first=st.text(), second=st.text(), head=st.sampled_from(Head))
def test_any_two_texts_get_a_chance_for_each_class(first, second, head):
    found = chances(head, first, second)
    assert len(found) == len(head.value)
    assert sum(found) == pytest.approx(1, abs=1e-5)


def test_long_texts_are_cut_to_what_the_network_has_places_for():
    text = "The ferry sailed. " * 10_000
    assert len(encode(text, text)[0]) == 2 * MOST_PIECES + 1
    assert chances(Head.NOVELTY, text, text)


def test_a_piece_is_marked_where_both_texts_have_it():
    _, kinds = encode("the port closed", "the road closed")
    assert kinds.tolist() == [0, 2, 0, 2, 0, 3, 1, 3, 1]


def test_it_stays_small_enough_to_ship():
    assert sum(file.stat().st_size for file in FOLDER.iterdir()) < 45_000_000
