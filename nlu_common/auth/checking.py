"""Checks user tokens, as RFC 8725 asks."""

import hashlib
import time
from collections import OrderedDict
from typing import Any, NamedTuple

import jwt

from nlu_common.auth.identity import (
    MAX_GROUPS,
    MAX_USER_ID,
    SCOPE_PREFIX,
    Identity,
    Scope,
    is_user_id,
)
from nlu_common.auth.public_keys import LocalKeys, ProviderKeys
from nlu_common.auth.tls import client_context
from nlu_common.serving.problems import Problem
from nlu_common.settings import ServiceSettings

MAX_TOKEN_LENGTH = 16_384
# Each takes under 1 kB, since a token is kept as its digest and a user id is bounded.
CACHED_TOKENS = 20_000
# For `nbf` and `iat` alone: a token fresh from a provider whose clock is ahead must work.
CLOCK_SKEW_SECONDS = 60

_EXPIRED = "The token has expired."
_REASONS: dict[type[Exception], str] = {
    jwt.ExpiredSignatureError: _EXPIRED,
    jwt.ImmatureSignatureError: "The token is not valid yet.",
    jwt.InvalidAudienceError: "The token is for another audience.",
    jwt.InvalidIssuerError: "The token is from another issuer.",
    jwt.InvalidSignatureError: "The token is not signed by a trusted key.",
}


class _Grant(NamedTuple):
    identity: Identity
    scopes: tuple[Scope, ...]
    expires: float


class TokenChecker:
    """Remembers a verified token until it expires or the trusted keys change."""

    def __init__(self, settings: ServiceSettings) -> None:
        self._settings = settings
        self._keys = (
            ProviderKeys(settings.jwks_url, client_context(settings.tls_ca))
            if settings.jwks_url
            else LocalKeys(settings.keys.public_keys)
        )
        self._grants: OrderedDict[bytes, _Grant] = OrderedDict()
        self._granted_under = self._keys.current()

    async def user(self, token: str | None, scope: Scope) -> str:
        return (await self.identity(token, scope)).user

    async def identity(self, token: str | None, scope: Scope) -> Identity:
        """Who the token's bearer is, or a 401 or 403 Problem."""
        if token is None:
            raise Problem(401, f"Send a {scope} token as `Authorization: Bearer <token>`.")
        grant = await self._grant(token)
        if grant.expires <= time.time():
            raise Problem(401, _EXPIRED)
        if scope not in grant.scopes:
            raise Problem(403, f"This request needs a token with the scope {SCOPE_PREFIX}{scope}.")
        if scope == "parse" and len(grant.scopes) > 1:
            raise Problem(403, "A token that can read profiles is refused for parsing.")
        return grant.identity

    async def _grant(self, token: str) -> _Grant:
        if len(token) > MAX_TOKEN_LENGTH or not token.isascii():
            raise Problem(401, "The token is malformed.")
        if (keys := self._keys.current()) is not self._granted_under:
            self._grants.clear()
            self._granted_under = keys
        digest = hashlib.sha256(token.encode()).digest()
        if (grant := self._grants.get(digest)) is None:
            grant = self._grants[digest] = self._read(await self._verified_claims(token))
            if len(self._grants) > CACHED_TOKENS:
                self._grants.popitem(last=False)
        return grant

    async def _verified_claims(self, token: str) -> dict[str, Any]:
        try:
            header = jwt.get_unverified_header(token)
            for key in await self._keys.named(header.get("kid")):
                if header.get("alg") not in key.algorithms:
                    continue
                try:
                    return jwt.decode(
                        token,
                        key.key,
                        key.algorithms,
                        options={"require": ["exp", "iss", "aud", "sub"]},
                        audience=self._settings.audience,
                        issuer=self._settings.issuer,
                        leeway=CLOCK_SKEW_SECONDS,
                    )
                except jwt.InvalidSignatureError:
                    continue
            raise jwt.InvalidSignatureError
        except jwt.MissingRequiredClaimError as error:
            raise Problem(401, f"The token lacks the claim `{error.claim}`.") from None
        except (jwt.PyJWTError, RecursionError, OverflowError, TypeError) as error:
            raise Problem(401, _REASONS.get(type(error), "The token is malformed.")) from None

    def _read(self, claims: dict[str, Any]) -> _Grant:
        claim = self._settings.user_claim
        user = claims.get(claim)
        if type(user) is int:
            user = str(user)
        if not (isinstance(user, str) and is_user_id(user)):
            raise Problem(401, f"`{claim}` must be 1 to {MAX_USER_ID} printable characters.")
        # Okta and Entra ID call the claim `scp`.
        named = claims.get("scope", claims.get("scp"))
        names = named.split() if isinstance(named, str) else named if type(named) is list else []
        known: tuple[Scope, ...] = ("parse", "profile", "admin")
        scopes = tuple(s for s in known if SCOPE_PREFIX + s in names)
        return _Grant(Identity(user, self._groups(claims)), scopes, int(claims["exp"]))

    def _groups(self, claims: dict[str, Any]) -> tuple[str, ...]:
        """What cannot be a group's id has no lists, so it is passed over."""
        claim = self._settings.groups_claim
        named = claims.get(claim)
        values = named if type(named) is list else [named]
        groups = {str(value) for value in values if type(value) in (str, int)}
        if len(groups) > MAX_GROUPS:
            raise Problem(401, f"`{claim}` names more than {MAX_GROUPS} groups.")
        return tuple(sorted(filter(is_user_id, groups)))
