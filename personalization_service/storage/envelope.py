"""Envelope encryption: each record has an AES-256-GCM key of its own, wrapped by the keyring's.

    sealed = format (1 byte) | key number (4) | wrapped data key (60) | content (28 more than plain)

Both ciphertexts are bound to their purpose, the format, and the record's name and revision.
"""

import secrets
import struct
from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from nlu_common.serving.problems import Problem
from personalization_service.storage.keys.keyring import KEY_BYTES, Key, Keyring
from personalization_service.storage.stores.base import REVISION_BYTES, Record

FORMAT = 1
NONCE_BYTES = 12
TAG_BYTES = 16
_HEAD = struct.Struct(f">BI{NONCE_BYTES + KEY_BYTES + TAG_BYTES}s")


class Unreadable(Problem):
    """A record is there and cannot be opened, which must never pass for "no profile"."""

    def __init__(self, detail: str) -> None:
        super().__init__(503, detail)


class Damaged(Unreadable):
    """No key of this keyring opens it."""

    def __init__(self, cause: str = "it was damaged, altered or made with other keys") -> None:
        super().__init__(
            f"The stored profile does not decrypt: {cause}. It can be replaced whole, or deleted."
        )


def seal(key: Key, name: str, plain: bytes) -> Record:
    """Under a new revision."""
    revision = secrets.token_bytes(REVISION_BYTES)
    data_key = secrets.token_bytes(KEY_BYTES)
    content = _encrypt(data_key, plain, _binding("content", name, revision))
    return Record(revision, _head(key, data_key, name, revision) + content)


def unseal(keyring: Keyring, name: str, record: Record) -> bytes:
    data_key = _unwrap(keyring, name, record)
    content = memoryview(record.sealed)[_HEAD.size :]
    return _decrypt(data_key, content, _binding("content", name, record.revision))


def rewrap(keyring: Keyring, key: Key, name: str, record: Record) -> Record:
    """The same content and revision under another key. The content is not decrypted."""
    head = _head(key, _unwrap(keyring, name, record), name, record.revision)
    return Record(record.revision, head + memoryview(record.sealed)[_HEAD.size :])


def wrapping_key(keyring: Keyring, name: str, record: Record) -> Key:
    """The key that opens this record."""
    _unwrap(keyring, name, record)
    return _read_head(keyring, record)[0]


def _head(key: Key, data_key: bytes, name: str, revision: bytes) -> bytes:
    wrapped = _encrypt(key.secret, data_key, _binding("data key", name, revision))
    return _HEAD.pack(FORMAT, key.number, wrapped)


def _unwrap(keyring: Keyring, name: str, record: Record) -> bytes:
    key, wrapped = _read_head(keyring, record)
    return _decrypt(key.secret, memoryview(wrapped), _binding("data key", name, record.revision))


def _read_head(keyring: Keyring, record: Record) -> tuple[Key, bytes]:
    if len(record.sealed) < _HEAD.size:
        raise Damaged
    version, number, wrapped = _HEAD.unpack_from(record.sealed)
    if version > FORMAT:
        raise Unreadable(
            f"A record has format {version}, and this release reads up to {FORMAT}. Upgrade kith."
        )
    if version != FORMAT:
        raise Damaged
    if (key := keyring.find(number)) is None:
        raise Damaged(f"it needs key {number}, which is not in the keyring")
    return key, wrapped


def _binding(purpose: str, name: str, revision: bytes) -> bytes:
    return f"kith {purpose}\n{FORMAT}\n{name}\n{revision.hex()}".encode()


def _encrypt(secret: bytes, plain: bytes, binding: bytes) -> bytes:
    nonce = secrets.token_bytes(NONCE_BYTES)
    return nonce + AESGCM(secret).encrypt(nonce, plain, binding)


def _decrypt(secret: bytes, box: memoryview, binding: bytes) -> bytes:
    if len(box) >= NONCE_BYTES + TAG_BYTES:
        with suppress(InvalidTag):
            return AESGCM(secret).decrypt(box[:NONCE_BYTES], box[NONCE_BYTES:], binding)
    raise Damaged
