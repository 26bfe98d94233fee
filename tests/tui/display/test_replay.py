from server.wire.sessions import Replay, ReplayedTurn
from server.wire.text import inert
from tests.tui.samples import REPLAY, WIRE, answer, sentence
from tui.display.replay import comparison, transcript


def compared(recorded, recomputed):
    turn = ReplayedTurn(answer=recorded, recomputed=recomputed, verdict="different")
    return inert(comparison(Replay(title="", turns=[turn])))


def test_a_transcript_tells_what_had_arrived_and_what_was_left_out():
    text = inert(transcript(REPLAY))
    assert text.startswith("1 article had arrived:\n  Fable Wire · Tue 3 Mar 2026 · Flood toll")
    assert "Left out: About 4,000 residents" in text
    assert "  repeats: Some 4,000 people had to leave" in text


def test_a_difference_is_shown_sentence_by_sentence():
    kept = sentence("The port reopened.")
    text = compared(answer(kept, sentence("It rained.")), answer(kept, sentence("It snowed.")))
    assert "   The port reopened. · Fable Wire\n  -It rained. · Fable Wire\n  +It snowed." in text
    assert text.endswith("1 turn: 1 different")


def test_a_difference_in_what_is_not_drawn_is_shown_too():
    moved = WIRE.model_copy(update={"start": 7})
    text = compared(answer(sentence("It rained.")), answer(sentence("It rained.", moved)))
    assert '"start": 7' in text
