"""The embedded store: one SQLite file, shared by the workers of one machine."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from personalization_service.storage.stores.base import Parts, Record, StoreError, StoreFull
from personalization_service.storage.stores.sqlite_writer import (
    BUSY_SECONDS,
    Writer,
    connect,
    file_format,
    last_erasure,
)

T = TypeVar("T")
NAMES_A_PAGE = 1_000
# In WAL mode a reader never waits for a writer, and reading this much takes less time than
# handing it to a thread would. So the event loop does that itself.
QUICK_BYTES = 512 << 10
SCRUB_EVERY_SECONDS = 1.0
_READ = "SELECT CAST(revision AS BLOB), CAST(sealed AS BLOB) FROM records WHERE name = ?"
_READ_PART = "SELECT CAST(sealed AS BLOB) FROM parts WHERE name = ? AND id = ?"
_ALL_PARTS = "SELECT id, CAST(sealed AS BLOB) FROM parts WHERE name = ?"
_NAMES = "SELECT name FROM records WHERE name > ? ORDER BY name LIMIT ?"


class SqliteStore:
    """With `create`, the file is made or brought up to this format at once."""

    is_whole = True

    def __init__(self, path: Path, create: bool) -> None:
        try:
            self._writer = Writer(path)
            if create:
                self._writer.prepare()
            self._quick, self._slow = connect(path, busy_seconds=0.2), connect(path)
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"{path}: {error}.") from None
        self._reading, self._writing = (ThreadPoolExecutor(1, "sqlite") for _ in range(2))
        self._scrubbing: asyncio.Task[None] | None = None
        if create:
            # A process may have stopped between an erasure and its scrub.
            self._scrub_later()

    async def read(self, name: str) -> Record | None:
        return _now(_read, self._quick, name)

    async def read_many(self, names: Sequence[str]) -> list[Record | None]:
        return [_now(_read, self._quick, name) for name in names]

    async def read_parts(self, name: str, ids: Sequence[str], size: int) -> list[bytes | None]:
        if size <= QUICK_BYTES:
            return _now(_read_parts, self._quick, name, ids)
        return await _in(self._reading, _read_parts, self._slow, name, ids)

    async def read_whole(self, name: str) -> tuple[Record, dict[str, bytes]] | None:
        return await _in(self._reading, _read_whole, self._slow, name)

    async def swap(
        self,
        name: str,
        expected: bytes | None,
        record: Record,
        parts: Parts | None = None,
        last_erasure: bytes | None = None,
    ) -> bool:
        change = name, expected, record, parts, last_erasure
        return await _in(self._writing, self._writer.swap, *change)

    async def erase(self, name: str, expected: bytes | None = None) -> bool:
        erased = await _in(self._writing, self._writer.erase, name, expected)
        # Until the scrub, the old pages are still in the file or its log.
        if erased and not await _in(self._writing, self._writer.scrub):
            self._scrub_later()
        return erased

    async def last_erasure(self, name: str) -> bytes:
        return _now(last_erasure, self._quick, name)

    async def names(self) -> AsyncIterator[str]:
        last = ""
        while rows := await _in(self._reading, _select, self._slow, _NAMES, last, NAMES_A_PAGE):
            for (last,) in rows:
                yield last

    async def check(self) -> None:
        """A file has no replicas."""

    async def mark_whole(self) -> None:
        """Nor shards."""

    async def close(self) -> None:
        if self._scrubbing:
            self._scrubbing.cancel()
        self._quick.close()
        await _in(self._reading, self._slow.close)
        await _in(self._writing, self._writer.close)
        self._reading.shutdown()
        self._writing.shutdown()

    def _scrub_later(self) -> None:
        if not self._scrubbing or self._scrubbing.done():
            self._scrubbing = asyncio.create_task(self._scrub_until_done())

    async def _scrub_until_done(self) -> None:
        while True:
            await asyncio.sleep(SCRUB_EVERY_SECONDS)
            with suppress(StoreError):
                if await _in(self._writing, self._writer.scrub):
                    return


def _now(work: Callable[..., T], *arguments: object) -> T:
    try:
        return work(*arguments)
    except (sqlite3.Error, OSError) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            raise StoreFull from None
        raise StoreError(f"The store failed: {getattr(error, 'strerror', error)}.") from None


async def _in(thread: ThreadPoolExecutor, work: Callable[..., T], *arguments: object) -> T:
    try:
        # If another program keeps the file locked, those in the queue must not each wait.
        async with asyncio.timeout(2 * BUSY_SECONDS):
            return await asyncio.wrap_future(thread.submit(_now, work, *arguments))
    except TimeoutError:
        raise StoreError("The store did not answer in time.") from None


def _select(connection: sqlite3.Connection, query: str, *values: object) -> list[Any]:
    return connection.execute(query, values).fetchall()


def _read(connection: sqlite3.Connection, name: str) -> Record | None:
    rows = _select(connection, _READ, name)
    return Record(*rows[0]) if rows else None


def _read_parts(
    connection: sqlite3.Connection, name: str, ids: Sequence[str]
) -> list[bytes | None]:
    found = (_select(connection, _READ_PART, name, part_id) for part_id in ids)
    return [rows[0][0] if rows else None for rows in found]


def _read_whole(
    connection: sqlite3.Connection, name: str
) -> tuple[Record, dict[str, bytes]] | None:
    with connection:
        connection.execute("BEGIN")
        if (record := _read(connection, name)) is None:
            return None
        has_parts = file_format(connection) > 1
        return record, dict(_select(connection, _ALL_PARTS, name) if has_parts else ())
