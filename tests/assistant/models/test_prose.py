import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.models import prose
from assistant.models.pair_model import MOST_PIECES


@given(sentence=st.text(), before=st.lists(st.text(), max_size=3))
def test_any_text_gets_a_reading(sentence, before):
    reading = prose.read(sentence)
    assert reading.leaning.sum(axis=1) == pytest.approx(np.ones(len(reading.tokens)), abs=1e-5)
    assert np.isfinite(reading.of_cut(0, len(sentence))).all()
    assert 0 <= prose.dangles(before, sentence) <= 1


def test_long_texts_are_cut_to_what_the_network_has_places_for():
    text = " ".join(f"ferry{at}" for at in range(5000))
    assert len(prose.encode(text, text)[0]) <= 2 * MOST_PIECES + 1
    assert len(prose.read(text).tokens) < MOST_PIECES


@pytest.mark.parametrize(
    ("sentence", "before"),
    [
        ("The driver was taken to hospital.", "A bus crashed into a wall in Orrin on Monday."),
        ("Halloran denied the charges.", "Police charged the banker Tom Halloran with fraud."),
    ],
)
def test_a_sentence_is_clearer_after_what_it_refers_to(sentence, before):
    assert prose.dangles([before], sentence) < 0.5 < prose.dangles(["Wheat prices rose."], sentence)
