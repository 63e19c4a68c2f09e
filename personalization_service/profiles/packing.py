"""A profile as the bytes that are encrypted.

A header line gives each list's count and length, and the lists follow. A list is lines of JSON,
each with a few hundred `[id, name, *aliases]`. So one list changes without the others being
decoded, and no call into the JSON library holds the GIL for long.
"""

import io
import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from personalization_service.entries import Entry

ENTRIES_A_LINE = 500


class PackedList(NamedTuple):
    length: int
    data: bytes


def pack_list(entries: Sequence[Entry]) -> PackedList:
    lines = (
        _dump(
            [(entry.id, entry.name, *entry.aliases) for entry in entries[at : at + ENTRIES_A_LINE]]
        )
        for at in range(0, len(entries), ENTRIES_A_LINE)
    )
    return PackedList(len(entries), b"\n".join(lines))


def unpack_list(packed: PackedList) -> list[Entry]:
    return [Entry(row[0], row[1], tuple(row[2:])) for rows in _lines(packed) for row in rows]


def list_as_json(packed: PackedList, ids: Collection[str] | None = None) -> bytes:
    """The array of full entries; with `ids`, of those alone."""
    pieces = (
        _dump(
            [
                {"id": row[0], "name": row[1], "aliases": row[2:]}
                for row in rows
                if ids is None or row[0] in ids
            ]
        )[1:-1]
        for rows in _lines(packed)
    )
    return b"[%b]" % b",".join(filter(None, pieces))


def profile_as_json(lists: Mapping[str, PackedList]) -> bytes:
    members = (b"%b:%b" % (_dump(name), list_as_json(packed)) for name, packed in lists.items())
    return b"{%b}" % b",".join(members)


def pack_profile(lists: Mapping[str, PackedList]) -> bytes:
    header = _dump({name: (packed.length, len(packed.data)) for name, packed in lists.items()})
    return b"".join([header, b"\n", *(packed.data for packed in lists.values())])


def unpack_profile(data: bytes) -> dict[str, PackedList]:
    stream = io.BytesIO(data)
    header = json.loads(stream.readline())
    return {name: PackedList(length, stream.read(size)) for name, (length, size) in header.items()}


def _lines(packed: PackedList) -> Iterator[list[list[str]]]:
    return (json.loads(line) for line in io.BytesIO(packed.data))


def _dump(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
