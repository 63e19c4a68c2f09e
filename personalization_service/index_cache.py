"""Users' decrypted indexes, kept in memory and checked against the store on every match."""

import asyncio
import hashlib
from collections import OrderedDict
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from prometheus_client import Counter, Gauge

from nlu_common.serving.problems import Problem
from personalization_service.lanes import Lanes
from personalization_service.matching import ListIndex
from personalization_service.profiles.packing import PackedList, unpack_list, unpack_profile
from personalization_service.storage.stores.base import Record
from personalization_service.storage.vault import Vault

MAX_BUILDS = 256
_BYTES_A_USER = 1_000
_BYTES_A_LIST = 400
_INDEXED_LISTS = Counter("kith_indexed_lists", "Lists that were indexed.")
_CACHE_BYTES = Gauge("kith_cache_bytes", "Size of the cached indexes.", multiprocess_mode="livesum")


class _Indexed(NamedTuple):
    digest: bytes
    list_index: ListIndex


@dataclass(frozen=True, slots=True)
class IndexedProfile:
    """Only the lists that a model has asked for are indexed."""

    revision: bytes
    list_names: frozenset[str]
    indexed: dict[str, _Indexed]
    too_large: bool = False

    @property
    def size_bytes(self) -> int:
        indexes = sum(held.list_index.size_bytes for held in self.indexed.values())
        return _BYTES_A_USER + _BYTES_A_LIST * len(self.list_names) + indexes

    def covers(self, lists: Collection[str]) -> bool:
        wanted = self.list_names.intersection(lists)
        return self.too_large or self.indexed.keys() >= wanted


class IndexCache:
    def __init__(self, vault: Vault, lanes: Lanes, limit_bytes: int) -> None:
        self._vault = vault
        self._lanes = lanes
        self._limit_bytes = limit_bytes
        self.size_bytes = 0
        self._profiles: OrderedDict[str, IndexedProfile] = OrderedDict()
        self._builds: dict[str, asyncio.Task[IndexedProfile | None]] = {}

    async def indexes(
        self, user: str, lists: Collection[str], wait_seconds: float
    ) -> list[ListIndex] | None:
        """Of those `lists` that the user has, no older than this call. None if there is no list."""
        name = self._vault.record_name(user)
        revision = await self._vault.store.revision(name)
        if revision is None:
            self._drop(name)
            return None
        profile = self._profiles.get(name)
        if profile and profile.revision == revision and profile.covers(lists):
            self._profiles.move_to_end(name)
        else:
            profile = await self._await_build(name, revision, lists, wait_seconds)
        if not profile or not profile.list_names:
            return None
        if profile.too_large:
            raise Problem(503, "The profile's index is larger than the limit set by --cache-mib.")
        return [held.list_index for name, held in profile.indexed.items() if name in lists]

    def forget(self, user: str) -> None:
        self._drop(self._vault.record_name(user))

    async def close(self) -> None:
        for build in self._builds.values():
            build.cancel()
        await asyncio.gather(*self._builds.values(), return_exceptions=True)

    async def _await_build(
        self, name: str, revision: bytes, lists: Collection[str], wait_seconds: float
    ) -> IndexedProfile | None:
        """A build goes on when its callers give up, so that a later call finds it done."""
        deadline = asyncio.get_running_loop().time() + wait_seconds
        # A build that is under way may have read the store before an acknowledged write.
        maybe_stale = self._builds.get(name)
        while True:
            build = self._builds.get(name) or self._start_build(name, lists)
            await asyncio.wait([build], timeout=deadline - asyncio.get_running_loop().time())
            if not build.done():
                raise Problem(503, "The profile is still being indexed.")
            if build is maybe_stale and build.exception():
                continue
            profile = build.result()
            fresh = build is not maybe_stale or (profile and profile.revision == revision)
            if fresh and (not profile or profile.covers(lists)):
                return profile

    def _start_build(
        self, name: str, lists: Collection[str]
    ) -> asyncio.Task[IndexedProfile | None]:
        if len(self._builds) >= MAX_BUILDS:
            raise Problem(503, "Too many profiles are being indexed. Try again shortly.")
        build = self._builds[name] = asyncio.create_task(self._build(name, lists))
        # Nobody may be left to hear of a failure; the next call meets it again.
        build.add_done_callback(lambda done: done.cancelled() or done.exception())
        return build

    async def _build(self, name: str, lists: Collection[str]) -> IndexedProfile | None:
        try:
            if (record := await self._vault.store.read(name)) is None:
                return None
            earlier = self._profiles[name].indexed if name in self._profiles else {}
            profile = await self._lanes.run(
                len(record.sealed), lambda: self._index(name, record, lists, earlier)
            )
            self._keep(name, profile)
            return profile
        finally:
            del self._builds[name]

    def _index(
        self, name: str, record: Record, lists: Collection[str], earlier: dict[str, _Indexed]
    ) -> IndexedProfile:
        stored = unpack_profile(self._vault.unseal(name, record))
        indexed = {
            list_name: _index_list(list_name, packed, earlier.get(list_name))
            for list_name, packed in stored.items()
            if list_name in lists or list_name in earlier
        }
        profile = IndexedProfile(record.revision, frozenset(stored), indexed)
        if profile.size_bytes > self._limit_bytes:
            # Remembered, or each match would build it again.
            return IndexedProfile(record.revision, profile.list_names, {}, too_large=True)
        return profile

    def _keep(self, name: str, profile: IndexedProfile) -> None:
        self._drop(name)
        while self._profiles and self.size_bytes + profile.size_bytes > self._limit_bytes:
            self._drop(next(iter(self._profiles)))
        self._profiles[name] = profile
        self._resize(profile.size_bytes)

    def _drop(self, name: str) -> None:
        if profile := self._profiles.pop(name, None):
            self._resize(-profile.size_bytes)

    def _resize(self, change: int) -> None:
        self.size_bytes += change
        _CACHE_BYTES.set(self.size_bytes)


def _index_list(name: str, packed: PackedList, earlier: _Indexed | None) -> _Indexed:
    digest = hashlib.sha256(packed.data).digest()
    if earlier and earlier.digest == digest:
        return earlier
    _INDEXED_LISTS.inc()
    return _Indexed(digest, ListIndex(name, unpack_list(packed)))
