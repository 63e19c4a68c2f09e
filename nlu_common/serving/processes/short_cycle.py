"""A small request and its reply, each in one piece, at less cost than in uvicorn's cycle."""

import asyncio
from collections.abc import Callable

from starlette.types import ASGIApp, Message, Scope
from uvicorn.protocols.http.httptools_impl import STATUS_LINE


class ShortCycle:
    """Has the attributes of uvicorn's cycle that its protocol uses to pipeline and to stop.

    The app must state the reply's length, and its headers must be safe to send unchecked.
    """

    body = b""
    response_started = response_complete = disconnected = False
    # Nothing waits for it: the app starts only once the body is whole.
    message_event = asyncio.Event()

    def __init__(
        self,
        transport: asyncio.Transport,
        default_headers: list[tuple[bytes, bytes]],
        keep_alive: bool,
        on_response: Callable[[], None],
    ) -> None:
        self._transport = transport
        self._default_headers = default_headers
        self.keep_alive = keep_alive
        self._on_response = on_response

    async def run(self, app: ASGIApp, scope: Scope) -> None:
        try:
            await app(scope, self._receive, self._send)
        finally:
            if not self.response_complete:
                self._transport.close()

    async def _receive(self) -> Message:
        return {"type": "http.request", "body": self.body}

    async def _send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self._start = message
            return
        self.response_started = self.response_complete = True
        if self._transport.is_closing():
            return
        parts = [STATUS_LINE[self._start["status"]]]
        for name, value in self._default_headers + self._start["headers"]:
            parts += name, b": ", value, b"\r\n"
        parts += b"\r\n" if self.keep_alive else b"connection: close\r\n\r\n", message["body"]
        self._transport.write(b"".join(parts))
        if not self.keep_alive:
            self._transport.close()
        self._on_response()
