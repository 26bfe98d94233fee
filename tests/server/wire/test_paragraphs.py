from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from server.wire.answers import Interpretation, Subtopic
from server.wire.markdown import markdown
from server.wire.paragraphs import paragraph_starts
from server.wire.text import inert
from tests.live import demo_articles
from tests.tui.samples import REPORT, answer, earlier, sentence
from tui.display.layout import lay_out
from tui.display.text import as_text

TWENTY = "word " * 20
LONG = answer(
    sentence("The port shut."),
    sentence("Nine ships waited.", updates=earlier("Six ships waited.")),
    sentence("Repairs cost millions.", REPORT),
    sentence("The city will pay.", REPORT),
    paragraphs=[0, 2],
)


def starts(subtopics, **kind):
    return paragraph_starts([TWENTY] * len(subtopics), subtopics, **kind)


def test_a_paragraph_begins_where_the_subtopic_changes():
    assert starts([0, 0, 0, 2, 2, 1, 1, 1]) == [0, 3, 5]
    assert starts([0, 0, 1, 1]) == []
    assert starts([0, 1, 1], is_overview=True) == [0, 1]


@given(st.lists(st.integers(0, 4), min_size=8, max_size=40))
def test_no_paragraph_is_one_sentence_or_a_whole_page(subtopics):
    found = starts(subtopics)
    assert found[0] == 0
    assert all(2 <= end - start <= 7 for start, end in pairwise([*found, len(subtopics)]))


def test_markdown_runs_a_paragraph_on_and_dates_it_once():
    assert markdown(LONG).split("\n\n")[:2] == [
        r"The port shut. [\[1\]](https://wire.example/toll) Nine ships waited. "
        r"[\[1\]](https://wire.example/toll) (2026-03-03) *(was: Six ships waited.)*",
        r"Repairs cost millions. \[2\] The city will pay. \[2\]",
    ]


def test_a_terminal_wraps_a_paragraph_and_a_pipe_has_a_sentence_a_line():
    wrapped, piped = (inert(as_text(lay_out(LONG), width)).split("\n\n") for width in (100, None))
    assert wrapped[0].splitlines()[0] == (
        "The port shut. [1] Update: Nine ships waited. [1] Tue 3 Mar 2026"
    )
    assert "was: Six ships waited." in wrapped[0].splitlines()[1]
    assert piped[1] == "Repairs cost millions. [2]\nThe city will pay. [2] undated"


def test_an_overview_has_its_labels_in_markdown_too():
    overview = answer(
        sentence("The port reopened.", REPORT, subtopic=0),
        taken=Interpretation(intent="overview", topic="", words=100),
        subtopics=[Subtopic(label="*Ports*", sentences=9, articles=1, weight=1, is_section=True)],
        paragraphs=[0],
    )
    assert markdown(overview).startswith("**1\\. \\*Ports\\***\n\nThe port reopened.")


def test_the_reply_says_where_paragraphs_begin(user):
    user.add(demo_articles(1, 2, 3))
    topic = "Marrow Valley flood"
    long = user.ask(topic, words=300, peek=True)
    assert len(long["paragraphs"]) > 1 and long["paragraphs"][0] == 0
    assert user.ask(topic, peek=True)["paragraphs"] == []
    assert user.ask(f"timeline of the {topic}", words=300, peek=True)["paragraphs"] == []
