import sqlite3
from contextlib import closing

import pytest

from nlu_common.errors import KithError
from personalization_service.storage.stores import opening
from personalization_service.storage.stores.base import Record, StoreFull


async def test_a_deleted_record_leaves_the_files(vault, data_dir):
    def on_disk():
        return b"".join(path.read_bytes() for path in data_dir.glob("profiles.sqlite*"))

    await vault.store.swap("a", None, Record(bytes(16), b"old version" * 2_000))
    await vault.store.swap("a", bytes(16), Record(bytes(16), b"new version" * 1_000))
    assert b"version" in on_disk()
    await vault.store.delete("a")
    assert b"version" not in on_disk()


async def test_the_files_are_for_their_owner_alone(api, data_dir):
    assert {path.stat().st_mode & 0o777 for path in data_dir.glob("profiles.sqlite*")} == {0o600}


async def test_a_full_file_refuses_a_write_and_keeps_the_old_record(vault):
    await vault.store.swap("a", None, old := Record(bytes(16), b"old"))
    await vault.store._writer.run(sqlite3.Connection.executescript, "PRAGMA max_page_count = 1")
    with pytest.raises(StoreFull):
        await vault.store.swap("a", old.revision, Record(bytes(16), bytes(1 << 20)))
    assert await vault.store.read("a") == old


async def test_a_newer_format_stops_the_start(start_api, data_dir):
    with closing(sqlite3.connect(data_dir / "profiles.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    with pytest.raises(KithError, match=r"format 2.*Upgrade"):
        await start_api()


async def test_a_file_that_is_no_database_stops_the_start(start_api, data_dir, monkeypatch):
    monkeypatch.setattr(opening, "PATIENCE_SECONDS", 0)
    (data_dir / "profiles.sqlite").write_text("something else" * 100)
    with pytest.raises(KithError, match=r"profiles\.sqlite: file is not a database"):
        await start_api()
