"""What every request passes: a request id, load shedding, CORS, a log line and metrics."""

import asyncio
import random
import re
from collections.abc import Awaitable, Callable
from http import HTTPMethod
from logging import getLogger
from time import perf_counter
from typing import Any

from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nlu_common.auth import identity
from nlu_common.auth.checking import TokenChecker
from nlu_common.errors import KithError
from nlu_common.serving.problems import Problem
from nlu_common.serving.web.api import PROBES, Api, refusal
from nlu_common.serving.web.logs import log_request, request_id
from nlu_common.serving.web.metrics import count_request
from nlu_common.serving.web.reading import bearer_token, header
from nlu_common.serving.web.replies import send_json
from nlu_common.settings import ServiceSettings

# Returns the JSON of a 200 reply, or raises.
Handler = Callable[[Request], Awaitable[bytes]]
# A caller's id is logged, so it is kept only if it looks random: hexadecimal, or a UUID.
_REQUEST_ID = re.compile(r"[0-9a-fA-F-]{16,64}")
_METHODS = frozenset(HTTPMethod)
_OVERLOADED = Problem(503, "The service is overloaded. Try again shortly.")


class Service:
    """An ASGI app. Add routes to `api`, or with `post_direct` where microseconds count."""

    def __init__(
        self,
        name: str,
        settings: ServiceSettings,
        description: str,
        check_ready: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self.name = name
        self.tokens = TokenChecker(settings)
        self.api = Api(f"kith {name} service", description, self._require_ready)
        self.draining = False
        self._check_ready = check_ready
        self.direct_routes: dict[str, Handler] = {}
        self._free_places = settings.max_requests
        self._app: ASGIApp = self._answer
        if settings.cors_origin:
            self._app = CORSMiddleware(
                self._answer,
                allow_origins=settings.cors_origin,
                allow_methods=["GET", "POST", "PUT", "PATCH", "DELETE"],
                allow_headers=["*"],
                expose_headers=["ETag", "Retry-After", "X-Request-ID"],
            )

    async def identify(self, request: Request, scope: identity.Scope) -> identity.Identity:
        """Who sent the request, by its bearer token. Call it before reading the body."""
        return await self.tokens.identity(bearer_token(request), scope)

    def post_direct(self, path: str, handler: Handler, **route_options: Any) -> None:
        """A POST route that is in the OpenAPI document but skips FastAPI's per-request work."""
        self.api.add_api_route(path, handler, methods=["POST"], **route_options)
        self.direct_routes[path] = handler

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Replies to a POST are never cached, so with no Origin they need no `Vary` either.
        plain = scope["method"] == "POST" and b"origin" not in dict(scope["headers"])
        await (self._answer if plain else self._app)(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = perf_counter()
        request = Request(scope, receive)
        given = header(request, b"x-request-id")
        own_id = (
            given if given and _REQUEST_ID.fullmatch(given) else f"{random.getrandbits(64):016x}"
        )
        request_id.set(own_id)
        status = 0

        async def send_marked(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", own_id.encode())]
            await send(message)

        is_probe = scope["path"] in PROBES
        admitted = not is_probe and self._free_places > 0
        self._free_places -= admitted
        try:
            if admitted or is_probe:
                await self._route(request, send_marked)
            else:
                await refusal(_OVERLOADED)(scope, receive, send_marked)
            seconds = perf_counter() - started
            # Requests that never wait run one after another, and would never be seen together.
            # Holding their places until the loop's next turn counts that queue too.
            await asyncio.sleep(0)
        finally:
            self._free_places += admitted
        self._record(scope, status, seconds)

    async def _route(self, request: Request, send: Send) -> None:
        scope = request.scope
        handler = self.direct_routes.get(scope["path"]) if scope["method"] == "POST" else None
        try:
            if handler:
                await send_json(await handler(request), send)
            else:
                await self.api(scope, request.receive, send)
        except Exception as error:
            if not isinstance(error, KithError):
                getLogger(__name__).exception("A request failed unexpectedly")
            # FastAPI has sent its reply by the time that it raises.
            if handler:
                await refusal(error)(scope, request.receive, send)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        method = scope["method"] if scope["method"] in _METHODS else "OTHER"
        if scope["path"] in self.direct_routes:
            route = scope["path"]
        else:
            route = getattr(scope.get("route"), "path", "other")
        count_request(method, route, status, seconds)
        if route not in PROBES or status != 200:
            log_request(self.name, method, route, status, seconds)

    async def _require_ready(self) -> None:
        if self.draining:
            raise Problem(503, "The service is stopping.")
        if self._check_ready:
            await self._check_ready()
