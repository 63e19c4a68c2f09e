"""Makes the keys of a new deployment."""

import secrets
from pathlib import Path

from nlu_common.auth.issuing import new_signing_key, public_key_of
from nlu_common.auth.key_folder import KeyFolder, read_secret
from personalization_service.storage.keys.files import create_file
from personalization_service.storage.keys.keyring import Keyring


def init_keys(keys: KeyFolder) -> list[Path]:
    """Makes the files that are missing, and returns them."""
    contents = {
        keys.keyring: Keyring.generate().dump(),
        keys.server_tokens: new_token(),
        keys.redis_password: new_token(),
    }
    made = [path for path, content in contents.items() if create_file(path, content)]
    # Public keys that stand alone belong to a signer elsewhere.
    if not keys.public_keys.exists():
        if create_file(keys.signing_key, new_signing_key()):
            made.append(keys.signing_key)
        if create_file(keys.public_keys, read_secret(keys.signing_key, public_key_of)):
            made.append(keys.public_keys)
    return made


def new_token() -> bytes:
    return secrets.token_hex(32).encode() + b"\n"
