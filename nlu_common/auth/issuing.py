"""The local issuer of user tokens."""

import time
from collections.abc import Sequence

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec

from nlu_common.auth.identity import SCOPE_PREFIX, Scope
from nlu_common.auth.key_folder import read_secret
from nlu_common.settings import TokenSettings


def new_signing_key() -> bytes:
    return ec.generate_private_key(ec.SECP256R1()).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def public_key_of(signing_key: bytes) -> bytes:
    public_key = _load_signing_key(signing_key).public_key()
    return public_key.public_bytes(
        serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
    )


def issue_token(
    settings: TokenSettings, user: str, scope: Scope, ttl: int = 3600, groups: Sequence[str] = ()
) -> str:
    settings = settings.accepted_tokens
    now = int(time.time())
    claims: dict[str, object] = {
        "iss": settings.issuer,
        "aud": settings.audience,
        "sub": user,
        settings.user_claim: user,
        "scope": SCOPE_PREFIX + scope,
        "iat": now,
        "exp": now + ttl,
    }
    if groups:
        claims[settings.groups_claim] = list(groups)
    return jwt.encode(claims, read_signing_key(settings), "ES256")


def read_signing_key(settings: TokenSettings) -> ec.EllipticCurvePrivateKey:
    return read_secret(settings.keys.signing_key, _load_signing_key)


def _load_signing_key(pem: bytes) -> ec.EllipticCurvePrivateKey:
    key = serialization.load_pem_private_key(pem, password=None)
    if not isinstance(key, ec.EllipticCurvePrivateKey):
        raise ValueError("not an elliptic curve key")
    return key
