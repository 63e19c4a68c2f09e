"""Counts and logs each request."""

from collections.abc import Container
from dataclasses import dataclass
from http import HTTPMethod
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nlu_common.serving.web.api import PROBES
from nlu_common.serving.web.logs import log_request
from nlu_common.serving.web.metrics import count_request

_METHODS = frozenset(HTTPMethod)


@dataclass
class Recording:
    app: ASGIApp
    service_name: str
    direct_routes: Container[str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = answered = perf_counter()
        status = 0

        async def send_noted(message: Message) -> None:
            nonlocal status, answered
            status = message.get("status", status)
            await send(message)
            answered = perf_counter()

        await self.app(scope, receive, send_noted)
        method = scope["method"] if scope["method"] in _METHODS else "OTHER"
        if (route := scope["path"]) not in self.direct_routes:
            route = getattr(scope.get("route"), "path", "other")
        count_request(method, route, status, answered - started)
        if route not in PROBES or status != 200:
            log_request(self.service_name, method, route, status, answered - started)
