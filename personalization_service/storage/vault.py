"""A store together with its keys: names records, seals them, and refuses keys that do not fit."""

import hmac

from nlu_common.auth.key_folder import KeyFolder, SecretFile
from personalization_service.storage import envelope
from personalization_service.storage.envelope import Damaged, Unreadable
from personalization_service.storage.keys.keyring import Key, Keyring
from personalization_service.storage.stores.base import Record, Store

KEY_CHECK = "key-check"
NAME_BYTES = 16
RECORDS_TRIED = 10


class WrongKeys(Unreadable):
    def __init__(self) -> None:
        super().__init__(
            "The keyring does not open this store. Restore the keyring that its profiles were "
            "written with, or use another store."
        )


class Vault:
    def __init__(self, store: Store, keys: KeyFolder) -> None:
        self.store = store
        self._keyring = SecretFile(keys.keyring, Keyring.parse)
        # Not followed: a wrong file put in its place would make every profile seem to be missing.
        self._naming_key = self.keyring.naming_key

    @property
    def keyring(self) -> Keyring:
        return self._keyring.current()

    def record_name(self, user: str) -> str:
        return self._derive("record name", user)[:NAME_BYTES].hex()

    def entry_id_key(self, user: str) -> bytes:
        return self._derive("entry ids", user)

    def seal(self, name: str, plain: bytes) -> Record:
        return envelope.seal(self.keyring.primary, name, plain)

    def unseal(self, name: str, record: Record) -> bytes:
        return envelope.unseal(self.keyring, name, record)

    async def swap(self, name: str, expected: bytes | None, record: Record) -> bool:
        """A rotation rewraps the key check first. From then on nothing is written under an older
        key, even by a replica that has not seen the promotion or an upload that began before it."""
        newest = await self.check_keys()
        if envelope.wrapping_key(self.keyring, name, record).number < newest.number:
            record = envelope.rewrap(self.keyring, newest, name, record)
        return await self.store.swap(name, expected, record)

    async def check_keys(self) -> Key:
        """Proves that the keyring is this store's, and gives the key that the proof is under."""
        proof = self._derive("key check", "")
        while (record := await self.store.read(KEY_CHECK)) is None:
            await self._require_own_records()
            await self.store.swap(KEY_CHECK, None, self.seal(KEY_CHECK, proof))
        try:
            if hmac.compare_digest(self.unseal(KEY_CHECK, record), proof):
                return envelope.wrapping_key(self.keyring, KEY_CHECK, record)
        except Damaged:
            pass
        raise WrongKeys

    async def _require_own_records(self) -> None:
        """A store that has lost its key check is not a new store."""
        failures = 0
        async for name in self.store.names():
            if record := await self.store.read(name):
                try:
                    envelope.wrapping_key(self.keyring, name, record)
                    return
                except Unreadable:
                    failures += 1
            if failures == RECORDS_TRIED:
                break
        if failures:
            raise WrongKeys

    def _derive(self, purpose: str, user: str) -> bytes:
        return hmac.digest(self._naming_key, f"{purpose}\n{user}".encode(), "sha256")
