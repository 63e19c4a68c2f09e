"""Changes the SQLite file: one writer at a time, and erasures that work on a full disk."""

import fcntl
import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from nlu_common.errors import KithError
from personalization_service.errors import Erased
from personalization_service.storage.stores.base import (
    ERASURE_SECONDS,
    REVISION_BYTES,
    Parts,
    Record,
)

FORMAT = 2
BUSY_SECONDS = 5.0
# Long enough for the services' own reads to end. Writes wait meanwhile.
SCRUB_BUSY_SECONDS = 0.02
LOG_BYTES = 128 << 10
RESERVE_BYTES = 2 << 20
_SET_UP = f"""
    PRAGMA journal_mode = WAL;
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS records (
        name TEXT PRIMARY KEY, revision BLOB NOT NULL, sealed BLOB NOT NULL
    );
    CREATE TABLE parts (name TEXT, id TEXT, sealed BLOB NOT NULL, PRIMARY KEY (name, id));
    CREATE TABLE erasures (name TEXT PRIMARY KEY, mark BLOB NOT NULL, expires REAL NOT NULL);
    CREATE INDEX erasures_by_age ON erasures (expires);
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""
_SETTINGS = """
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA wal_autocheckpoint = 0;
    PRAGMA journal_size_limit = 0;
"""


def connect(path: Path, busy_seconds: float = BUSY_SECONDS) -> sqlite3.Connection:
    connection = sqlite3.connect(path, busy_seconds, isolation_level=None, check_same_thread=False)
    try:
        connection.executescript(_SETTINGS)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def file_format(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def last_erasure(connection: sqlite3.Connection, name: str) -> bytes:
    rows = connection.execute("SELECT mark FROM erasures WHERE name = ?", (name,)).fetchall()
    return rows[0][0] if rows else b""


class Writer:
    """For one thread. A file in an older format is left as it is until it is first written to."""

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._log, self._reserve = (Path(f"{self._path}-{end}") for end in ("wal", "reserve"))
        if not path.exists():
            path.touch(mode=0o600)
        with closing(connect(path)) as connection:
            if (found := file_format(connection)) > FORMAT:
                raise KithError(
                    f"{path} has format {found}, and this release reads up to {FORMAT}. "
                    "Upgrade kith."
                )
        self.connection = connect(path)

    def prepare(self) -> None:
        try:
            with self._alone():
                self._fill_reserve()
        except sqlite3.Error:
            self.connection.close()
            raise

    def swap(
        self,
        name: str,
        expected: bytes | None,
        record: Record,
        parts: Parts | None,
        known_erasure: bytes | None,
    ) -> bool:
        with self._alone():
            # Room is taken for later erasures first: in the reserve, and in the log.
            self._fill_reserve()
            if self._log.stat().st_size > LOG_BYTES:
                self.connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            with self._transaction() as database:
                mark = last_erasure(database, name)
                if mark and known_erasure not in (None, mark):
                    raise Erased
                if self._revision(name) != expected:
                    return False
                database.execute("REPLACE INTO records VALUES (?, ?, ?)", (name, *record))
                if parts is not None:
                    self._set_parts(name, parts)
                database.execute("DELETE FROM erasures WHERE expires < ?", (time.time(),))
        return True

    def erase(self, name: str, expected: bytes | None) -> bool:
        with self._alone():
            try:
                return self._erase(name, expected, overwrite_parts=True)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                    raise
            # Overwriting takes as much room in the log as it frees. The parts need none: their
            # keys go with the record.
            self._reserve.unlink(missing_ok=True)
            return self._erase(name, expected, overwrite_parts=False)

    def scrub(self) -> bool:
        """Moves the log into the file and empties it, unless a reader still needs the old pages."""
        with self._alone(), suppress(sqlite3.OperationalError):
            self.connection.execute(f"PRAGMA busy_timeout = {SCRUB_BUSY_SECONDS * 1000:.0f}")
            try:
                [(busy, _, _)] = self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                return not busy
            finally:
                self.connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
        return False

    def close(self) -> None:
        self.connection.close()
        # The last connection to close takes the log with it.
        if not self._log.exists():
            self._reserve.unlink(missing_ok=True)

    def _erase(self, name: str, expected: bytes | None, overwrite_parts: bool) -> bool:
        with self._transaction() as database:
            if expected is not None and self._revision(name) != expected:
                return False
            mark = name, secrets.token_bytes(REVISION_BYTES), time.time() + ERASURE_SECONDS
            database.execute("DELETE FROM records WHERE name = ?", (name,))
            database.execute("REPLACE INTO erasures VALUES (?, ?, ?)", mark)
            database.execute(f"PRAGMA secure_delete = {overwrite_parts}")
            try:
                self._set_parts(name, {})
            finally:
                database.execute("PRAGMA secure_delete = ON")
        return True

    def _set_parts(self, name: str, parts: Parts) -> None:
        stored = self.connection.execute("SELECT id FROM parts WHERE name = ?", (name,))
        dropped = [(name, part_id) for (part_id,) in stored if part_id not in parts]
        self.connection.executemany("DELETE FROM parts WHERE name = ? AND id = ?", dropped)
        added = [(name, *part) for part in parts.items() if part[1] is not None]
        self.connection.executemany("REPLACE INTO parts VALUES (?, ?, ?)", added)

    def _revision(self, name: str) -> bytes | None:
        query = "SELECT CAST(revision AS BLOB) FROM records WHERE name = ?"
        rows = self.connection.execute(query, (name,)).fetchall()
        return rows[0][0] if rows else None

    def _fill_reserve(self) -> None:
        # Random bytes, since a file system may store zeros in no room at all.
        with suppress(OSError):
            self._reserve.touch(mode=0o600)
            if (lacking := RESERVE_BYTES - self._reserve.stat().st_size) > 0:
                with self._reserve.open("ab") as reserve:
                    reserve.write(os.urandom(lacking))

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self.connection:
            self.connection.execute("BEGIN IMMEDIATE")
            yield self.connection

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Up to SQLite 3.51.2, a checkpoint beside another connection's write can corrupt the file
        (the WAL-reset bug). The lock is on the folder: closing the file would drop SQLite's own."""
        folder = os.open(self._path.parent, os.O_RDONLY)
        try:
            fcntl.flock(folder, fcntl.LOCK_EX)
            if file_format(self.connection) < FORMAT:
                with self.connection:
                    self.connection.executescript(_SET_UP)
            yield
        finally:
            os.close(folder)
