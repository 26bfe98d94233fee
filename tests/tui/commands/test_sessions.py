import pytest

from tests.live import demo_articles


@pytest.fixture
def session(reader):
    first = reader.ask("Marrow Valley flood")
    reader.add(demo_articles(2))
    reader.ask("what's new?")
    return first["session"]


def test_an_export_replays_checks_and_is_taken_back(tidings, session, tmp_path):
    file = tmp_path / "flood.json"
    file.write_text(tidings("sessions", "export", session).stdout)
    transcript = tidings("replay", session).stdout
    assert "> what's new?" in transcript
    tidings("sessions", "delete", session)
    assert tidings("replay", file).stdout == transcript
    assert tidings("replay", file, "--check").stdout.endswith("2 turns: 2 the same\n")
    assert tidings.json("sessions", "import", file)["turns"] == 2


def test_what_if_shows_a_difference_and_only_check_fails_on_it(tidings, session):
    assert "--- recorded" in tidings("replay", session, "--words", 20).stdout
    assert "different" in tidings("replay", session, "--words", 20, "--check", code=1).stdout


def test_rename_search_and_transcript(tidings, session):
    tidings("sessions", "rename", session, "My *notes*")
    assert tidings.rows("sessions", "list", "--search", "notes")[0][0] == session
    markdown = tidings("sessions", "export", session, "--format", "markdown").stdout
    assert markdown.startswith("# My \\*notes\\*\n\n## Marrow Valley flood")


@pytest.mark.parametrize("content", [b"", b'{"form', b"[]", b"\xff\xfe\x00", b"[" * 10_000])
def test_a_damaged_file_is_refused(tidings, tmp_path, content):
    (tmp_path / "bad.json").write_bytes(content)
    assert "damaged" in tidings("replay", tmp_path / "bad.json", code=1).stderr
