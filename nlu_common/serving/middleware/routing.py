"""Calls a direct route's handler, and leaves every other request to FastAPI."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from logging import getLogger

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from nlu_common.errors import KithError
from nlu_common.serving.web.api import refusal
from nlu_common.serving.web.replies import send_json

# Returns the JSON of a 200 reply, or raises.
Handler = Callable[[Request], Awaitable[bytes]]


@dataclass
class Routing:
    api: ASGIApp
    direct_routes: Mapping[str, Handler]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        handler = self.direct_routes.get(scope["path"]) if scope["method"] == "POST" else None
        try:
            if handler:
                await send_json(await handler(Request(scope, receive)), send)
            else:
                await self.api(scope, receive, send)
        except Exception as error:
            if not isinstance(error, KithError):
                getLogger(__name__).exception("A request failed unexpectedly")
            # FastAPI has sent its reply by the time that it raises.
            if handler:
                await refusal(error)(scope, receive, send)
