from contextlib import closing

import pytest

from assistant.library import Library, bring_up_to_date
from assistant.library.database import reading


class Mirrored:
    """Another model: the real one's vectors, back to front."""

    version = "mirrored"

    def __init__(self, encoder):
        self.encoder = encoder

    def encode(self, texts):
        return self.encoder.encode(texts)[:, ::-1]


def vectors(library):
    with reading(library) as db:
        return db.execute("SELECT vector FROM profiles ORDER BY number").fetchall()


def reports(library):
    said = []
    bring_up_to_date(library, said.append)
    return said


@pytest.mark.parametrize("is_recorded", [True, False])
def test_another_encoders_vectors_are_made_again_once(desk, demo, is_recorded):
    if is_recorded:
        assert not reports(desk.library)
    desk.add(*demo)
    before, found = vectors(desk.library), desk.find("ferry strike")

    with closing(Library(desk.library.path, Mirrored(desk.library.encoder))) as library:
        assert "another encoder" in reports(library)[0]
        assert not reports(library)
        assert vectors(library) == [(vector[::-1],) for (vector,) in before]
        assert type(desk)(library).find("ferry strike") == found


def test_vectors_of_unknown_origin_are_kept_if_they_are_this_encoders(desk, demo):
    desk.add(*demo)
    assert not reports(desk.library)
