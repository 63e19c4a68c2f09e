"""Records in Redis. Each is one string that begins with its revision, so a cluster works too."""

from collections.abc import AsyncIterator
from contextlib import suppress
from logging import getLogger
from typing import Any, Protocol

from redis import exceptions
from redis.asyncio import Redis, RedisCluster

from personalization_service.storage.stores.base import (
    REVISION_BYTES,
    Record,
    StoreError,
    StoreFull,
)

Command = tuple[Any, ...]
PREFIX = "kith:"
WAIT_MILLISECONDS = 1_500
FAILURES = (exceptions.RedisError, exceptions.RedisClusterException, OSError)
# ARGV: "" for no record or "=" and its revision, then the new value or "" to delete.
# A write that is sent again after a broken connection may find its own revision.
_SWAP = f"""
    local found = ''
    if redis.call('EXISTS', KEYS[1]) == 1 then
        found = '=' .. redis.call('GETRANGE', KEYS[1], 0, {REVISION_BYTES - 1})
    end
    local own = ARGV[2] ~= '' and found == '=' .. string.sub(ARGV[2], 1, {REVISION_BYTES})
    if found ~= ARGV[1] and not own then return 0 end
    if ARGV[2] == '' then redis.call('DEL', KEYS[1]) else redis.call('SET', KEYS[1], ARGV[2]) end
    return 1
"""

logger = getLogger(__name__)


class Servers(Protocol):
    """One Redis server, or a cluster."""

    @property
    def client(self) -> Redis | RedisCluster: ...

    async def replication(self, key: str) -> dict[str, Any]:
        """`INFO replication` from the primary that holds the key."""

    async def on_one_connection(self, key: str, commands: list[Command]) -> list[Any]:
        """Sends the commands to the primary that holds the key."""


class OneServer:
    def __init__(self, client: Redis) -> None:
        self.client = client

    async def replication(self, key: str) -> dict[str, Any]:
        return await self.client.info("replication")

    async def on_one_connection(self, key: str, commands: list[Command]) -> list[Any]:
        pipeline = self.client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return await pipeline.execute(raise_on_error=False)


class RedisStore:
    """`replicas` must confirm each write. None stands for one, whenever any is online."""

    def __init__(self, servers: Servers, replicas: int | None) -> None:
        self._servers = servers
        self._client = servers.client
        self._replicas = replicas

    async def check_server(self) -> None:
        """Fails if it does not answer, and warns of settings under which it loses profiles."""
        await self.revision("")
        # An operator may have kept INFO from this user.
        with suppress(StoreError):
            info = await self._ask("INFO")
            if not info.get("aof_enabled", True):
                logger.warning("Redis has `appendonly no`, so a crash loses acknowledged writes.")
            if info.get("maxmemory_policy", "").startswith("allkeys"):
                logger.warning("Redis evicts profiles when it is full: set `noeviction`.")

    async def revision(self, name: str) -> bytes | None:
        revision: bytes = await self._ask("GETRANGE", PREFIX + name, 0, REVISION_BYTES - 1)
        if revision:
            return revision
        # An emptied record is a damaged one, not a missing one.
        record = await self.read(name)
        return record.revision if record else None

    async def read(self, name: str) -> Record | None:
        value = await self._ask("GET", PREFIX + name)
        return None if value is None else Record(value[:REVISION_BYTES], value[REVISION_BYTES:])

    async def swap(self, name: str, expected: bytes | None, record: Record | None) -> bool:
        key = PREFIX + name
        found = b"" if expected is None else b"=" + expected
        value = b"".join(record or ())
        return bool(await self._write(key, ("EVAL", _SWAP, 1, key, found, value)))

    async def delete(self, name: str) -> None:
        await self._write(PREFIX + name, ("DEL", PREFIX + name))

    async def names(self) -> AsyncIterator[str]:
        try:
            async for key in self._client.scan_iter(match=PREFIX + "*", count=1_000):
                yield key.decode().removeprefix(PREFIX)
        except FAILURES as error:
            raise _store_error(error) from error

    async def close(self) -> None:
        await self._client.aclose()

    async def _ask(self, *command: Any) -> Any:
        try:
            return await self._client.execute_command(*command)
        except FAILURES as error:
            raise _store_error(error) from error

    async def _write(self, key: str, command: Command) -> Any:
        """`WAIT` speaks only of the writes that were made on its own connection."""
        try:
            needed = await self._needed_replicas(key)
            waiting: list[Command] = [("WAIT", needed, WAIT_MILLISECONDS)] if needed else []
            replies = await self._servers.on_one_connection(key, [command, *waiting])
            for reply in replies:
                if isinstance(reply, Exception):
                    raise reply
        except FAILURES as error:
            raise _store_error(error) from error
        if needed and replies[1] < needed:
            raise StoreError(f"{replies[1]} of {needed} replicas confirmed the write in time.")
        return replies[0]

    async def _needed_replicas(self, key: str) -> int:
        if self._replicas is not None:
            return self._replicas
        fields = (await self._servers.replication(key)).values()
        return int(
            any(isinstance(field, dict) and field.get("state") == "online" for field in fields)
        )


def _store_error(error: Exception) -> StoreError:
    """Callers get the kind of failure alone: Redis's own message may hold addresses."""
    if isinstance(error, exceptions.OutOfMemoryError):
        return StoreFull()
    if isinstance(error, exceptions.TimeoutError):
        return StoreError("The store did not answer in time.")
    return StoreError(f"The store is not available ({type(error).__name__}).")
