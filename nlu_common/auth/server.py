"""The token with which the NLU service proves itself to the personalization service."""

import hmac
from pathlib import Path

from nlu_common.auth.key_folder import SecretFile
from nlu_common.serving.problems import Problem

MIN_LENGTH = 32


class ServerTokens:
    """Follows its file, so that the token can change with no restart."""

    def __init__(self, path: Path) -> None:
        self._file = SecretFile(path, read_server_tokens)

    def to_send(self) -> str:
        return self._file.current()[0]

    def check(self, sent: str | None) -> None:
        given = (sent or "").encode()
        if not any(hmac.compare_digest(given, live.encode()) for live in self._file.current()):
            raise Problem(401, "The server token is missing or wrong.")


def read_server_tokens(content: bytes) -> list[str]:
    tokens = content.decode("ascii").split()
    if not tokens or any(len(token) < MIN_LENGTH for token in tokens):
        raise ValueError("too short for a secret")
    return tokens
