"""Says whose profile a request is for."""

from typing import Annotated
from urllib.parse import unquote_to_bytes

from fastapi import Path, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from nlu_common.auth.checking import TokenChecker
from nlu_common.auth.issuing import MAX_USER_ID, is_user_id
from nlu_common.errors import KithError
from nlu_common.serving.web.reading import bearer_token

USERS = "/users/"
_USER_ID = Path(alias="id", description="As in the user's tokens, percent-encoded.")


class Owners:
    def __init__(self, tokens: TokenChecker) -> None:
        self._tokens = tokens

    async def bearer(self, request: Request) -> str:
        return await self._tokens.user(bearer_token(request), "profile")

    async def named(self, request: Request, encoded: Annotated[str, _USER_ID]) -> str:
        await self._tokens.user(bearer_token(request), "admin")
        user = unquote_to_bytes(encoded.encode("latin-1")).decode(errors="surrogateescape")
        if not is_user_id(user):
            raise KithError(f"A user id must be 1 to {MAX_USER_ID} printable characters, in UTF-8.")
        return user


class KeepUserIdsEncoded:
    """Routes on the path as sent. Once decoded, a slash in a user id could name another user:
    `/users/a%2Fprofile/profile` would be the list `profile` of the user `a`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"].startswith(USERS):
            scope["path"] = scope["raw_path"].decode("latin-1")
        await self._app(scope, receive, send)
