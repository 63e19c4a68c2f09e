"""Gives an id to each entry that came without one."""

import hmac
import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from personalization_service.entries import Entry, NewEntry

ID_BYTES = 8


def assign_ids(
    entries: Sequence[NewEntry], key: bytes, stored: Mapping[str, Entry] | None = None
) -> list[Entry]:
    """An id is a keyed hash of the entry and of how many like it came before.

    It is never one that the upload gives to another entry, or that a different entry has in
    `stored`: one that was renamed since it got that id, say.
    """
    given = {entry.id for entry in entries}
    occurrences: dict[NewEntry, Iterator[int]] = {}

    def assign(new: NewEntry) -> Entry:
        numbers = occurrences.setdefault(new, count())
        while True:
            content = json.dumps([next(numbers), new.name, *new.aliases]).encode()
            entry = Entry(_keyed_hash(key, content), new.name, new.aliases)
            if entry.id not in given and (not stored or stored.get(entry.id, entry) == entry):
                return entry

    return [
        assign(new) if new.id is None else Entry(new.id, new.name, new.aliases) for new in entries
    ]


def _keyed_hash(key: bytes, content: bytes) -> str:
    # `hmac.digest` lets go of the GIL at each call, and so starves the threads that wait for it.
    return hmac.new(key, content, "sha256").digest()[:ID_BYTES].hex()
