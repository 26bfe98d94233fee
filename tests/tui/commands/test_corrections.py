"""A correction, as a file brings it and the command tells it."""

import json

import pytest

FIRE = "A fire at the Dunmore mill injured {} people on Tuesday, the ambulance service said."
ENTRIES = {
    "09:10": "The Keld mine caved in on Monday with 64 miners below ground.",
    "11:30": "Twelve miners are still trapped in the Keld mine, rescuers said.",
    "16:45": "All 64 miners are now out of the Keld mine and nobody is trapped, rescuers said.",
}


@pytest.mark.parametrize("figures", [(60, 16), (16, 60)])
def test_a_figure_corrected_either_way_is_marked_as_an_update(tidings, tmp_path, figures):
    for figure in figures:
        record = {"url": "https://post.example/mill", "date": "2026-03-03"}
        (tmp_path / f"{figure}.json").write_text(json.dumps(record | {"text": FIRE.format(figure)}))
        added = tidings("add", tmp_path / f"{figure}.json").stdout
        answer = tidings("ask", "Dunmore mill fire").stdout
    assert "1 revised" in added
    assert f"Update: {FIRE.format(figures[1])}" in answer
    assert f"was: {FIRE.format(figures[0])}" in answer


@pytest.mark.parametrize("latest_first", [True, False])
def test_a_live_blog_gives_its_latest_entry_and_not_the_one_that_it_overtakes(
    tidings, tmp_path, latest_first
):
    entries = sorted(ENTRIES.items(), reverse=latest_first)
    body = "".join(f"<h2>{clock}</h2><p>{text}</p>" for clock, text in entries)
    page = f"<html><body><article><h1>Keld mine: live</h1>{body}</article></body></html>"
    (tmp_path / "live.html").write_text(page)
    tidings("add", tmp_path / "live.html")
    first, more = (tidings.json("ask", question)["text"] for question in ("Keld mine", "more"))
    assert "nobody is trapped" in first
    assert "Twelve" not in first + more
