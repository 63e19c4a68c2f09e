"""While a service is stopping, tells each client to take its next request elsewhere."""

from collections.abc import Callable
from dataclasses import dataclass

from starlette.types import ASGIApp, Receive, Scope, Send

from nlu_common.serving.web.replies import with_headers


@dataclass
class Draining:
    app: ASGIApp
    is_draining: Callable[[], bool]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self.is_draining():
            send = with_headers(send, [(b"connection", b"close")])
        await self.app(scope, receive, send)
