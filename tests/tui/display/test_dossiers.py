import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from server.web.charts import plot
from server.wire.answers import Dossier, KeyFigure
from server.wire.dossiers import spelt_number
from server.wire.markdown import markdown
from tests.tui.samples import HOSTILE, HOSTILE_AS_SHOWN, STATE, TOLLS, toll
from tui.display.chart import LONGEST_BAR, bars
from tui.display.layout import as_answer, lay_out
from tui.display.text import as_text


def text_of(dossier, width=None):
    return re.sub(r"\x1b\[\d+m", "", as_text(lay_out(as_answer(dossier)), width))


def test_every_chapter_is_printed_with_its_sources():
    lines = text_of(STATE).splitlines()
    for line in [
        "Marrow Valley flood",
        "Killed: 15",
        "✓ 9: The flood has killed 9 people. [2] Mon 2 Mar 2026",
        "≠ Post: The flood has killed 20 people. [4] Tue 3 Mar 2026",
        "✓ Mon 2 Mar 2026: The flood has killed 9 people. [2]",
        "• Sep 2026: An inquiry will report in September. [5] Tue 3 Mar 2026",
        "Fable Wire: 3 articles, first with 5 facts",
        "[4] Post · Tue 3 Mar 2026 · Flood toll rises to twelve",
    ]:
        assert line in lines


def test_a_terminal_gets_a_chart_with_disputed_values_apart():
    chart = [line for line in text_of(STATE, 80).splitlines() if "█" in line or "░" in line]
    assert [line.count("█") for line in chart] == [13, 18, 0, 22]
    assert chart[2].endswith("░ 20 disputed")
    assert "█" not in text_of(STATE)


def test_markdown_has_a_heading_for_each_chapter_that_holds_something():
    text = markdown(as_answer(STATE.model_copy(update={"ahead": []})))
    assert text.startswith("# Marrow Valley flood\n\nFrom 4 articles")
    assert "- **20, disputed:** The flood has killed 20 people." in text
    assert text.count("\n## ") == 5


def test_titles_labels_and_outlets_stay_text():
    fields = STATE.model_dump_json()
    for words in ("Marrow Valley flood", "killed", "Post", "2026-09"):
        fields = fields.replace(f'"{words}"', json.dumps(HOSTILE))
    hostile = Dossier.model_validate_json(fields)
    assert f"{HOSTILE_AS_SHOWN}: 15" in text_of(hostile)
    assert "\x07" not in as_text(lay_out(as_answer(hostile)), 80)
    assert "<script>" not in markdown(as_answer(hostile))


@pytest.mark.parametrize(
    ("value", "spelt"),
    [(10059, "10,059"), (6.25, "6.25"), (1.5e9, "1.5 billion"), (1002498, "1,002,498")],
)
def test_numbers_are_spelt_without_rounding(value, spelt):
    assert spelt_number(value) == spelt


@given(st.lists(st.tuples(st.integers(-(10**12), 10**12), st.integers(1, 9)), min_size=1))
def test_any_series_fits_its_charts(series):
    figure = KeyFigure(label="", current=0, values=[toll(*each) for each in series])
    assert all(0 < len(bar.bar) <= LONGEST_BAR for bar in bars(figure))
    points = plot(figure)
    assert all(0 <= point.x <= 100 and 0 <= point.y <= 100 for point in points)
    assert sorted(points, key=lambda point: point.x) == points


def test_the_browsers_chart_is_drawn_to_time_where_dates_allow():
    figure = KeyFigure(label="", current=0, values=[TOLLS[0], TOLLS[1], toll(18, 6)])
    assert [(point.x, point.y) for point in plot(figure)] == [(0, 50), (25, 33.3), (100, 0)]
