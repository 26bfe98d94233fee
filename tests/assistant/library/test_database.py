import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from assistant.errors import StorageError
from assistant.library import Library, backup
from assistant.library.database import reading, writing


def another(desk, path=None):
    return type(desk)(Library(path or desk.library.path, desk.library.encoder))


def test_a_newer_format_is_refused_untouched(desk):
    desk.add("Otters returned.")
    desk.library.close()
    with closing(sqlite3.connect(desk.library.path)) as db:
        db.execute("PRAGMA user_version = 999")
    before = desk.library.path.read_bytes()
    with pytest.raises(StorageError, match="Upgrade"):
        desk.add("More otters returned.")
    assert desk.library.path.read_bytes() == before


def test_a_file_that_is_no_library_is_refused_untouched(desk):
    desk.library.path.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match="not a database"):
        desk.listed()
    assert desk.library.path.read_bytes() == b"not a database" * 100


@pytest.mark.parametrize(
    ("trouble", "named"), [("max_page_count = 1", "full"), ("query_only = ON", "readonly")]
)
def test_a_refused_write_is_named_loses_nothing_and_can_be_tried_again(desk, demo, trouble, named):
    kept = desk.add("Otters returned.")
    with reading(desk.library) as db:
        db.execute(f"PRAGMA {trouble}")
    with pytest.raises(StorageError, match=named):
        desk.add(*demo)
    assert desk.listed() == kept
    assert set(desk.statuses(*demo)) == {"added"}


def test_many_may_open_a_new_library_and_add_the_same_articles_at_once(desk, demo):
    def add_all(_):
        with closing((own := another(desk)).library):
            return own.statuses(*demo)

    with ThreadPoolExecutor(4) as pool:
        statuses = [status for some in pool.map(add_all, range(4)) for status in some]
    assert statuses.count("added") == len(desk.listed()) == len(demo)


def test_a_backup_holds_what_was_committed_while_another_writes(desk, demo, tmp_path):
    desk.add(*demo)
    writer, copy = another(desk), another(desk, tmp_path / "copy.db")
    with closing(writer.library), writing(writer.library):
        writer.add("Otters returned.")
        expected = desk.listed(), desk.find("ferry strike")
        backup(desk.library, copy.library.path)
    with closing(copy.library):
        assert (copy.listed(), copy.find("ferry strike")) == expected


def test_an_old_sqlite_is_named(desk, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(StorageError, match=r"needs SQLite 3\.35"):
        desk.listed()
