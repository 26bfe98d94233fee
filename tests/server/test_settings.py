import pytest

from assistant.errors import BadInputError
from server.settings import SETTINGS_FILE, load_settings


def test_flags_beat_variables_which_beat_the_file(tmp_path, monkeypatch):
    (tmp_path / SETTINGS_FILE).write_text("port = 1\nworkers = 1\nqueue = 10")
    monkeypatch.setenv("TIDINGS_PORT", "2")
    monkeypatch.setenv("TIDINGS_WORKERS", "3")
    monkeypatch.setenv("TIDINGS_PARSERS__DE", "gsd")

    settings = load_settings(tmp_path, port="4")

    assert (settings.port, settings.workers, settings.queue) == (4, 3, 10)
    assert settings.parsers == {"de": "gsd"}


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("wrokers = 2", "wrokers: unknown key"),
        ("workers = 0", "workers"),
        ("workers = ", "line 1"),
        ("host = '0.0.0.0'", "--host"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, written, cause):
    (tmp_path / SETTINGS_FILE).write_text(f"{written}\n")
    with pytest.raises(BadInputError, match=cause):
        load_settings(tmp_path)


def test_a_misspelt_variable_is_reported(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("TIDINGS_WROKERS", "2")
    monkeypatch.setenv("TIDINGS_TOKEN", "the client's")
    load_settings(tmp_path)
    assert "TIDINGS_WROKERS" in caplog.text
    assert "TIDINGS_TOKEN" not in caplog.text


def test_a_background_server_takes_a_free_port_unless_one_is_set(tmp_path):
    assert load_settings(tmp_path, background=True).port == 0
    (tmp_path / SETTINGS_FILE).write_text("port = 9000")
    assert load_settings(tmp_path, background=True).port == 9000


def test_a_relative_folder_is_found_from_the_command(tmp_path, monkeypatch):
    (tmp_path / "models").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TIDINGS_ENCODER", "models")
    assert load_settings(tmp_path / "home").encoder == tmp_path / "models"
