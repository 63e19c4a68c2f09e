import asyncio
import sqlite3
from contextlib import closing

import pytest

from nlu_common.errors import KithError
from personalization_service.storage.stores import opening, sqlite, sqlite_writer
from personalization_service.storage.stores.base import Record, StoreFull


def on_disk(data_dir):
    # Closing the shared-memory file would drop this process's locks on it.
    return b"".join((data_dir / f"profiles.sqlite{end}").read_bytes() for end in ("", "-wal"))


async def test_a_deleted_record_leaves_the_files(vault, data_dir):
    await vault.store.swap("a", None, Record(bytes(16), b"old version" * 2_000))
    await vault.store.swap("a", bytes(16), Record(bytes(16), b"new"), {"x": b"version" * 900})
    assert b"version" in on_disk(data_dir)
    await vault.store.erase("a")
    assert b"version" not in on_disk(data_dir)


async def test_the_files_are_for_their_owner_alone(api, data_dir):
    assert {path.stat().st_mode & 0o777 for path in data_dir.glob("profiles.sqlite*")} == {0o600}


async def test_a_full_file_refuses_a_write_and_keeps_the_old_record(vault):
    await vault.store.swap("a", None, old := Record(bytes(16), b"old"))
    vault.store._writer.connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreFull):
        await vault.store.swap("a", old.revision, Record(bytes(16), bytes(1 << 20)))
    assert await vault.store.read("a") == old


async def test_a_newer_format_stops_the_start(start_api, data_dir):
    with closing(sqlite3.connect(data_dir / "profiles.sqlite")) as database:
        database.execute("PRAGMA user_version = 3")
    with pytest.raises(KithError, match=r"format 3.*Upgrade"):
        await start_api()


async def test_a_file_that_is_no_database_stops_the_start(start_api, data_dir, monkeypatch):
    monkeypatch.setattr(opening, "PATIENCE_SECONDS", 0)
    (data_dir / "profiles.sqlite").write_text("something else" * 100)
    with pytest.raises(KithError, match=r"profiles\.sqlite: file is not a database"):
        await start_api()


async def test_an_outside_reader_holds_up_no_write_and_the_log_is_emptied_after_it(
    vault, data_dir, monkeypatch
):
    monkeypatch.setattr(sqlite, "SCRUB_EVERY_SECONDS", 0.01)
    monkeypatch.setattr(sqlite_writer, "BUSY_SECONDS", 600)
    async with opening.open_store(f"sqlite:///{data_dir}/profiles.sqlite", None) as store:
        await store.swap("a", None, Record(bytes(16), b"old version"))
        with closing(sqlite3.connect(data_dir / "profiles.sqlite")) as outsider:
            outsider.execute("BEGIN")
            outsider.execute("SELECT * FROM records").fetchall()
            await store.erase("a")
            assert await vault.store.swap("b", None, Record(bytes(16), b"other"))
            assert b"old version" in on_disk(data_dir)
        async with asyncio.timeout(30):
            while b"old version" in on_disk(data_dir):
                await asyncio.sleep(0.01)


async def test_an_erasure_that_finds_the_disk_full_gives_up_the_reserve(
    vault, data_dir, monkeypatch
):
    reserve, erase = data_dir / "profiles.sqlite-reserve", sqlite_writer.Writer._erase

    def erase_if_there_is_room(*arguments, **options):
        if reserve.exists():
            error = sqlite3.OperationalError("database or disk is full")
            error.sqlite_errorcode = sqlite3.SQLITE_FULL
            raise error
        return erase(*arguments, **options)

    await vault.store.swap(
        "a", None, Record(bytes(16), b"old version" * 900), {"x": bytes(1 << 20)}
    )
    monkeypatch.setattr(sqlite_writer.Writer, "_erase", erase_if_there_is_room)
    monkeypatch.setattr(sqlite_writer.Writer, "scrub", lambda writer: True)
    before = (log := data_dir / "profiles.sqlite-wal").stat().st_size
    assert await vault.store.erase("a")
    assert log.stat().st_size - before < 100_000
    assert await vault.store.read_parts("a", ["x"], 0) == [None]
    await vault.store.swap("b", None, Record(bytes(16), b"other"))
    assert reserve.stat().st_size == sqlite_writer.RESERVE_BYTES
