from hypothesis import given
from hypothesis import strategies as st

from server.wire.answers import Interpretation, Subtopic
from server.wire.text import inert, one_line
from tests.tui.samples import (
    BRIEFING,
    FLOOD,
    HOSTILE,
    HOSTILE_AS_SHOWN,
    WIRE,
    answer,
    earlier,
    sentence,
)
from tui.display.layout import lay_out
from tui.display.text import as_text


def plain(reply, width=None):
    return inert(as_text(lay_out(reply), width))


def test_an_answer_marks_changes_and_dates_every_sentence():
    assert plain(FLOOD).splitlines() == [
        "What is new: flood · since Mon 2 Mar 2026",
        "",
        "• Update: The flood has killed twelve people, officials said. [1] Tue 3 Mar 2026",
        "  was: The flood killed nine people. (Imaginary Herald · Mon 2 Mar 2026)",
        "• Disputed: The cost was put at $950 million. [2][1] undated",
        "  but: The cost was put at $800 million. (Imaginary Herald · Mon 2 Mar 2026)",
        f"• {FLOOD.sentences[2].text} [1] Tue 3 Mar 2026",
        "• Background: The valley last suffered a major flood in 1998. [1] Tue 3 Mar 2026",
        "",
        "[1] Fable Wire · Tue 3 Mar 2026 · Flood toll rises to twelve",
        "    https://wire.example/toll",
        "[2] report.pdf · p. 3 · undated · Costs",
        "",
        "1 sentence left out as seen.",
    ]


def test_a_briefing_numbers_its_stories_and_names_feeds_in_trouble():
    text = plain(BRIEFING)
    assert "1. ferry strike\nNo change.\n\n2. Flood toll rises to twelve\n• Update:" in text
    assert text.endswith(f"2 more stories left out.\n! {BRIEFING.troubles[0]}")


def test_an_overview_numbers_its_subtopics():
    overview = answer(
        sentence("The port reopened.", subtopic=1),
        taken=Interpretation(intent="overview", topic="", words=100),
        subtopics=[Subtopic(label=n, sentences=9, articles=3, weight=1) for n in ("rain", "port")],
    )
    assert "1. port · 3 articles\n• The port reopened." in plain(overview)


def test_other_peoples_text_is_shown_as_written_without_control_codes():
    source = WIRE.model_copy(update={"title": HOSTILE, "outlet": HOSTILE, "url": HOSTILE})
    reply = answer(sentence(HOSTILE, source, updates=earlier(HOSTILE)), troubles=[HOSTILE])
    assert "\x1b[31m" not in as_text(lay_out(reply))
    assert plain(reply).count(HOSTILE_AS_SHOWN) == 6


@given(st.integers(30, 100))
def test_wrapping_keeps_every_word_within_the_width(width):
    assert plain(FLOOD, width).split() == plain(FLOOD).split()
    assert max(map(len, plain(FLOOD, width).splitlines())) <= width


@given(st.text(st.characters(max_codepoint=0xA0)))
def test_no_control_code_survives(text):
    assert one_line(text).isprintable()
