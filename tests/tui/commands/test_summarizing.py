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
