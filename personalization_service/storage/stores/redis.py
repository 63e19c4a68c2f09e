"""Records in Redis, on one server or in a cluster."""

import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from logging import getLogger
from typing import Any

from redis import exceptions

from nlu_common.errors import KithError
from personalization_service.errors import Erased
from personalization_service.storage.stores import redis_scripts as scripts
from personalization_service.storage.stores.base import (
    REVISION_BYTES,
    Parts,
    Record,
    StoreError,
)
from personalization_service.storage.stores.redis_scripts import MARK, RECORD
from personalization_service.storage.stores.redis_servers import (
    FAILURES,
    Command,
    Servers,
    WrongType,
    as_store_errors,
    is_forbidden,
    pipelined,
    raise_any,
)

PREFIX = "kith:"
WAIT_MILLISECONDS = 1_500
# A larger one would hold up Redis and the event loop, and is copied several times on its way.
LARGE_REPLY_BYTES = 16 << 20
LARGE_PART_BYTES = 512 << 10
# No record has this key.
_PROBE = PREFIX

logger = getLogger(__name__)


class RedisStore:
    """`replicas` must confirm each write. None stands for one, whenever any is online."""

    def __init__(self, servers: Servers, replicas: int | None) -> None:
        self._servers = servers
        self._client = servers.client
        self._replicas = replicas
        self.is_whole = True

    async def check_server(self) -> None:
        """Fails if it does not answer or forbids what is needed. Warns if it may lose profiles."""
        with as_store_errors():
            await self._check_commands()
        if await self._count_lost_witnesses() == len(self._servers.witnesses):
            await self.mark_whole()
        with suppress(StoreError):
            info = await self._ask("INFO")
            if not info.get("aof_enabled", True):
                logger.warning("Redis has `appendonly no`, so a crash loses acknowledged writes.")
            if info.get("maxmemory_policy", "").startswith("allkeys"):
                logger.warning("Redis evicts profiles when it is full: set `noeviction`.")

    async def check(self) -> None:
        await self._count_lost_witnesses()
        with as_store_errors():
            raise_any(await self._servers.on_one_connection(_PROBE, [("DEL", _PROBE)]))

    async def mark_whole(self) -> None:
        with as_store_errors():
            marks = [("SET", key, "") for key in self._servers.witnesses]
            raise_any(await pipelined(self._client, marks))
        self.is_whole = True

    async def read(self, name: str) -> Record | None:
        try:
            return _record(await self._ask("HGET", PREFIX + name, RECORD))
        except WrongType:
            pass
        try:
            return _record(await self._ask("GET", PREFIX + name))
        except WrongType:
            # It has just been rewritten from format 1.
            return _record(await self._ask("HGET", PREFIX + name, RECORD))

    async def read_many(self, names: Sequence[str]) -> list[Record | None]:
        if len(names) == 1:
            return [await self.read(names[0])]
        with as_store_errors():
            values = await pipelined(self._client, [("HGET", PREFIX + n, RECORD) for n in names])
        return [
            await self.read(name) if isinstance(value, Exception) else _record(value)
            for name, value in zip(names, values, strict=True)
        ]

    async def read_parts(self, name: str, ids: Sequence[str], size: int) -> list[bytes | None]:
        if size > LARGE_REPLY_BYTES:
            return [await self._ask("HGET", PREFIX + name, part_id) for part_id in ids]
        return list(await self._ask("HMGET", PREFIX + name, *ids))

    async def read_whole(self, name: str) -> tuple[Record, dict[str, bytes]] | None:
        try:
            found = await self._ask("HGETALL", PREFIX + name)
        except WrongType:
            with suppress(WrongType):
                record = _record(await self._ask("GET", PREFIX + name))
                return (record, {}) if record else None
            found = await self._ask("HGETALL", PREFIX + name)
        fields = {field.decode(): value for field, value in found.items()}
        fields.pop(MARK, None)
        record = _record(fields.pop(RECORD, None))
        return (record, fields) if record else None

    async def swap(
        self,
        name: str,
        expected: bytes | None,
        record: Record,
        parts: Parts | None = None,
        last_erasure: bytes | None = None,
    ) -> bool:
        ahead = await self._send_ahead(PREFIX + name, parts or {})
        in_order = ahead | {id_: part for id_, part in (parts or {}).items() if id_ not in ahead}
        outcome = await self._write(
            scripts.SWAP,
            PREFIX + name,
            b"" if expected is None else b"=" + expected,
            b"".join(record),
            _or_any(last_erasure),
            -1 if parts is None else len(ahead),
            *(item for part_id, part in in_order.items() for item in (part_id, part or b"")),
        )
        if outcome == scripts.ERASED:
            raise Erased
        return bool(outcome)

    async def erase(self, name: str, expected: bytes | None = None) -> bool:
        mark = secrets.token_bytes(REVISION_BYTES)
        return bool(await self._write(scripts.ERASE, PREFIX + name, _or_any(expected), mark))

    async def last_erasure(self, name: str) -> bytes:
        with suppress(WrongType):
            return await self._ask("HGET", PREFIX + name, MARK) or b""
        return b""

    async def names(self) -> AsyncIterator[str]:
        with as_store_errors():
            async for key in self._client.scan_iter(match=PREFIX + "*", count=1_000):
                if key.decode() not in self._servers.witnesses:
                    yield key.decode().removeprefix(PREFIX)

    async def close(self) -> None:
        await self._client.aclose()

    async def _ask(self, *command: Any) -> Any:
        with as_store_errors():
            return await self._client.execute_command(*command)

    async def _send_ahead(self, key: str, parts: Parts) -> dict[str, bytes | None]:
        """Large parts go one by one, since a script would hold up Redis while it copies them.

        If their record never follows, nothing can decrypt them, and the next write drops them.
        """
        large = {id_: part for id_, part in parts.items() if part and len(part) > LARGE_PART_BYTES}
        with suppress(WrongType), as_store_errors():
            for part in large.items():
                raise_any(await self._servers.on_one_connection(key, [("HSET", key, *part)]))
            return dict.fromkeys(large)
        return {}

    async def _write(self, script: str, key: str, *arguments: object) -> int:
        """`WAIT` speaks only of the writes that were made on its own connection."""
        command = ("EVAL", script, 1, key, *arguments)
        with as_store_errors():
            needed = await self._needed_replicas(key)
            waiting: list[Command] = [("WAIT", needed, WAIT_MILLISECONDS)] if needed else []
            replies = raise_any(await self._servers.on_one_connection(key, [command, *waiting]))
        if needed and replies[1] < needed:
            raise StoreError(f"{replies[1]} of {needed} replicas confirmed the write in time.")
        return int(replies[0])

    async def _needed_replicas(self, key: str) -> int:
        if self._replicas is not None:
            return self._replicas
        fields = (await self._servers.replication(key)).values()
        return int(
            any(isinstance(field, dict) and field.get("state") == "online" for field in fields)
        )

    async def _count_lost_witnesses(self) -> int | None:
        """None while a shard does not answer."""
        with suppress(*FAILURES):
            asked = [("EXISTS", key) for key in self._servers.witnesses]
            lost = raise_any(await pipelined(self._client, asked)).count(0)
            self.is_whole = not lost
            return lost
        return None

    async def _check_commands(self) -> None:
        probes = [("EVAL", scripts.REFUSED_COMMANDS, 1, _PROBE), ("WAIT", 0, 1)]
        refused, waited = await self._servers.on_one_connection(_PROBE, probes)
        if refused := [b"EVAL"] if is_forbidden(refused) else raise_any([refused])[0]:
            raise KithError(
                f"Redis forbids {b', '.join(dict.fromkeys(refused)).decode()}. "
                f"Allow this user those commands on the keys `{PREFIX}*`."
            )
        if self._replicas != 0 and is_forbidden(waited):
            raise KithError(
                "Redis forbids WAIT, by which a replica confirms a write. "
                "Allow it, or do without that confirmation: --store-replicas 0."
            )
        try:
            await self._needed_replicas(_PROBE)
        except exceptions.ResponseError as error:
            if not is_forbidden(error):
                raise
            raise KithError(
                "Redis forbids INFO, which tells whether it has a replica. "
                "Allow it, or say how many must confirm a write: --store-replicas 1, or 0."
            ) from None


def _record(value: bytes | None) -> Record | None:
    return None if value is None else Record(value[:REVISION_BYTES], value[REVISION_BYTES:])


def _or_any(value: bytes | None) -> bytes:
    return b"*" if value is None else b"=" + value
