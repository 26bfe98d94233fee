from tests.live import DEMO


def test_it_touches_neither_library_nor_memory(tidings):
    summary = tidings.json("summarize", DEMO / "day1.jsonl", "--method", "paper", "--words", 50)
    assert 0 < len(summary["text"].split()) <= 50
    assert tidings.rows("articles", "list") == tidings.rows("sessions", "list") == []


def test_seen_takes_several_paths(tidings, tmp_path):
    ferry, port, both = (tmp_path / name for name in ("ferry.txt", "port.txt", "both.txt"))
    ferry.write_text("The ferry strike ended on Friday.")
    port.write_text("The port reopened at dawn.")
    both.write_text(f"{ferry.read_text()} {port.read_text()}")
    assert tidings.json("summarize", both, "--seen", ferry, port)["status"] == "nothing_new"
    assert tidings.json("summarize", both, "--seen", ferry)["text"] == port.read_text()


def test_it_fails_if_nothing_could_be_read(tidings, tmp_path):
    assert "no such file" in tidings("summarize", tmp_path / "none.txt", code=1).stderr


def test_the_date_order_that_a_skip_asks_for_can_be_given(tidings, tmp_path):
    rows = tmp_path / "rows.csv"
    rows.write_text("date,text\n01/02/2026,The ferry strike ended on Friday.\n")
    assert "--date-order" in tidings("summarize", rows, code=1).stderr
    (sentence,) = tidings.json("summarize", rows, "--date-order", "mdy")["sentences"]
    assert sentence["sources"][0]["date"] == "2026-01-02"
