"""Reads and changes users' stored profiles."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from prometheus_client import Counter

from nlu_common.serving.problems import Problem
from nlu_common.wire.lists import Receipt
from personalization_service.entries import NewEntry
from personalization_service.lanes import Lanes
from personalization_service.profiles import packing
from personalization_service.profiles.conditions import ALWAYS, Condition
from personalization_service.profiles.ids import assign_ids
from personalization_service.profiles.limits import check_size
from personalization_service.profiles.packing import PackedList
from personalization_service.profiles.uploads import Upload
from personalization_service.profiles.validation import Patch
from personalization_service.storage.stores.base import Record
from personalization_service.storage.vault import Vault

Lists = dict[str, PackedList]
RETRY_SECONDS = 30.0
GIVE_WAY_SHARE = 0.2
GIVE_WAY_SECONDS = 2.0
_RETRIES = Counter("kith_write_retries", "Writes made again because another came first.")


class Document(NamedTuple):
    revision: str
    json: bytes


class _Written(NamedTuple):
    revision: str
    lists: dict[str, int]


class Editor:
    def __init__(self, vault: Vault, lanes: Lanes) -> None:
        self._vault = vault
        self._lanes = lanes
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def get_profile(self, user: str) -> Document:
        return await self._read(user, packing.profile_as_json)

    async def get_list(self, user: str, list_name: str, ids: Collection[str] | None) -> Document:
        def show(lists: Lists) -> bytes:
            if list_name not in lists:
                raise Problem(404, "The profile has no such list.")
            return packing.list_as_json(lists[list_name], ids)

        return await self._read(user, show)

    async def put_profile(self, user: str, upload: Upload, condition: Condition) -> Receipt:
        def prepare() -> Lists:
            return {name: self._pack(user, new) for name, new in upload.as_profile().items()}

        async with self._turn(user, condition):
            lists = await self._lanes.run(len(upload.data), prepare)
            written = await self._write(user, condition, upload, lambda _: lists, replaces=True)
        return _receipt(written, upload)

    async def put_list(
        self, user: str, list_name: str, upload: Upload, condition: Condition
    ) -> Receipt:
        async with self._turn(user, condition):
            packed = await self._lanes.run(
                len(upload.data), lambda: self._pack(user, upload.as_list(list_name))
            )
            written = await self._write(
                user, condition, upload, lambda lists: lists | {list_name: packed}
            )
        return _receipt(written, upload)

    async def patch_list(
        self, user: str, list_name: str, upload: Upload, condition: Condition
    ) -> Receipt:
        def edit(lists: Lists) -> Lists:
            return lists | {list_name: self._patched(user, lists.get(list_name), patch)}

        async with self._turn(user, condition):
            patch = await self._lanes.run(len(upload.data), upload.as_patch)
            written = await self._write(user, condition, upload, edit)
        return _receipt(written, upload)

    async def delete_list(self, user: str, list_name: str, condition: Condition) -> str | None:
        """Gives the new revision, if there is a profile."""

        def edit(lists: Lists) -> Lists:
            return {name: packed for name, packed in lists.items() if name != list_name}

        async with self._turn(user):
            if await self._vault.store.revision(self._vault.record_name(user)) is None:
                return None
            return (await self._write(user, condition, None, edit)).revision

    async def delete_profile(self, user: str, condition: Condition) -> None:
        store, name = self._vault.store, self._vault.record_name(user)
        if condition == ALWAYS:
            await store.delete(name)
            return
        while (revision := await store.revision(name)) is not None:
            condition.require(revision)
            if await store.swap(name, revision, None):
                return

    @asynccontextmanager
    async def _turn(self, user: str, condition: Condition = ALWAYS) -> AsyncIterator[None]:
        """In this process a user's requests go in order: they do not make each other retry, and
        they take one thread between them."""
        # Before any work or wait, so that no queue forms behind a store that hangs.
        condition.require(await self._vault.store.revision(self._vault.record_name(user)))
        turn = self._turns.setdefault(user, asyncio.Lock())
        queued = turn.locked()
        async with turn:
            started = time.monotonic()
            yield
            # With writes back to back here, another process would lose every race.
            if queued and random.random() < GIVE_WAY_SHARE:
                await asyncio.sleep(min(2 * (time.monotonic() - started), GIVE_WAY_SECONDS))

    async def _read(self, user: str, show: Callable[[Lists], bytes]) -> Document:
        name = self._vault.record_name(user)
        async with self._turn(user):
            if (record := await self._vault.store.read(name)) is None:
                raise Problem(404, "This user has no profile.")
            shown = await self._lanes.run(
                len(record.sealed), lambda: show(self._open(name, record))
            )
        return Document(record.revision.hex(), shown)

    async def _write(
        self,
        user: str,
        condition: Condition,
        upload: Upload | None,
        edit: Callable[[Lists], Lists],
        replaces: bool = False,
    ) -> _Written:
        """Edits again whenever another process got in first. A write that `replaces` everything
        does not open the old record, so it mends a damaged one."""
        name = self._vault.record_name(user)
        deadline = time.monotonic() + RETRY_SECONDS
        while (started := time.monotonic()) < deadline:
            old = await self._vault.store.read(name)
            expected = old.revision if old else None
            condition.require(expected)
            kept = None if replaces else old
            size = len(upload.data if upload else b"") + len(kept.sealed if kept else b"")
            lists, record = await self._lanes.run(size, partial(self._edited, name, kept, edit))
            if await self._vault.swap(name, expected, record):
                return _Written(record.revision.hex(), {key: lists[key].length for key in lists})
            _RETRIES.inc()
            await asyncio.sleep(random.uniform(0, time.monotonic() - started))
        raise Problem(503, "Other writes to this profile kept coming first. Try again.")

    def _edited(
        self, name: str, old: Record | None, edit: Callable[[Lists], Lists]
    ) -> tuple[Lists, Record]:
        lists = edit(self._open(name, old) if old else {})
        check_size(
            entries=sum(packed.length for packed in lists.values()),
            lists=len(lists),
            stored_bytes=sum(len(packed.data) for packed in lists.values()),
        )
        return lists, self._vault.seal(name, packing.pack_profile(lists))

    def _open(self, name: str, record: Record) -> Lists:
        return packing.unpack_profile(self._vault.unseal(name, record))

    def _pack(self, user: str, entries: list[NewEntry]) -> PackedList:
        return packing.pack_list(assign_ids(entries, self._vault.entry_id_key(user)))

    def _patched(self, user: str, packed: PackedList | None, patch: Patch) -> PackedList:
        stored = packing.unpack_list(packed) if packed else []
        entries = {entry.id: entry for entry in stored if entry.id not in patch.remove}
        added = assign_ids(patch.add, self._vault.entry_id_key(user), entries)
        entries.update((entry.id, entry) for entry in added)
        return packing.pack_list(list(entries.values()))


def _receipt(written: _Written, upload: Upload) -> Receipt:
    return Receipt(*written, upload.ignored_fields, upload.skipped)
