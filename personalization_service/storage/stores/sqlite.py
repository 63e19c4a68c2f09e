"""The embedded store: one SQLite file, shared by the workers of one machine."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from nlu_common.errors import KithError
from personalization_service.storage.stores.base import Record, StoreError, StoreFull

T = TypeVar("T")
FORMAT = 1
BUSY_SECONDS = 5.0
NAMES_A_PAGE = 1_000
_SET_UP = f"""
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS records (
        name TEXT PRIMARY KEY, revision BLOB NOT NULL, sealed BLOB NOT NULL
    );
    PRAGMA user_version = {FORMAT};
"""
_REVISION = "SELECT CAST(revision AS BLOB) FROM records WHERE name = ?"
_READ = "SELECT CAST(revision AS BLOB), CAST(sealed AS BLOB) FROM records WHERE name = ?"
_NAMES = "SELECT name FROM records WHERE name > ? ORDER BY name LIMIT ?"


class SqliteStore:
    def __init__(self, path: Path) -> None:
        try:
            _set_up(path)
            # In WAL mode a reader never waits for a writer, and looking up a revision takes
            # less time than handing it to a thread would. So the event loop does that itself.
            self._revisions = _connect(path, busy_seconds=0.2)
            self._reader = _Thread(_connect(path))
            self._writer = _Thread(_connect(path))
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{path}: {error}.") from None

    async def revision(self, name: str) -> bytes | None:
        try:
            return _revision(self._revisions, name)
        except sqlite3.Error as error:
            raise _store_error(error) from None

    async def read(self, name: str) -> Record | None:
        rows = await self._reader.run(_select, _READ, name)
        return Record(*rows[0]) if rows else None

    async def swap(self, name: str, expected: bytes | None, record: Record | None) -> bool:
        return await self._writer.run(_write, name, record, lambda found: found == expected)

    async def delete(self, name: str) -> None:
        await self._writer.run(_write, name, None, lambda found: True)

    async def names(self) -> AsyncIterator[str]:
        last = ""
        while rows := await self._reader.run(_select, _NAMES, last, NAMES_A_PAGE):
            for (last,) in rows:
                yield last

    async def close(self) -> None:
        self._revisions.close()
        await self._reader.close()
        await self._writer.close()


class _Thread:
    """A connection, and the one thread that uses it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._executor = ThreadPoolExecutor(1, "sqlite")

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        job = self._executor.submit(work, self._connection, *arguments)
        try:
            # If another program keeps the file locked, those in the queue must not each wait.
            async with asyncio.timeout(2 * BUSY_SECONDS):
                return await asyncio.wrap_future(job)
        except TimeoutError:
            raise StoreError("The store did not answer in time.") from None
        except sqlite3.Error as error:
            raise _store_error(error) from None

    async def close(self) -> None:
        await self.run(sqlite3.Connection.close)
        self._executor.shutdown()


def _set_up(path: Path) -> None:
    if not path.exists():
        path.touch(mode=0o600)
    connection = _connect(path)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise KithError(
                f"{path} has format {version}, and this release reads up to {FORMAT}. Upgrade kith."
            )
        if version == 0:
            connection.executescript(_SET_UP)
    finally:
        connection.close()


def _connect(path: Path, busy_seconds: float = BUSY_SECONDS) -> sqlite3.Connection:
    connection = sqlite3.connect(path, busy_seconds, isolation_level=None, check_same_thread=False)
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;")
    return connection


def _select(connection: sqlite3.Connection, query: str, *values: object) -> list[Any]:
    return connection.execute(query, values).fetchall()


def _revision(connection: sqlite3.Connection, name: str) -> bytes | None:
    rows = _select(connection, _REVISION, name)
    return rows[0][0] if rows else None


def _write(
    connection: sqlite3.Connection,
    name: str,
    record: Record | None,
    allowed: Callable[[bytes | None], bool],
) -> bool:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if not allowed(_revision(connection, name)):
            return False
        if record:
            connection.execute("REPLACE INTO records VALUES (?, ?, ?)", (name, *record))
        else:
            connection.execute("DELETE FROM records WHERE name = ?", (name,))
    if not record:
        # Until this, the old pages are still in the file or its log.
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    return True


def _store_error(error: sqlite3.Error) -> StoreError:
    if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
        return StoreFull()
    return StoreError(f"The store failed: {error}.")
