"""Uvicorn's HTTP/1.1 protocol, with limits that it lacks and a short way for direct routes."""

import asyncio
import time
from typing import Any

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from nlu_common.serving.processes.short_cycle import ShortCycle

MAX_HEAD_BYTES = 1 << 16
ARRIVAL_SECONDS = 120.0
# Such a body is read before the token is checked, and holds no place in `--max-requests` meanwhile.
MAX_SHORT_BODY_BYTES = 1 << 14


class Protocol(HttpToolsProtocol):
    """Bounds the size of a request's head, and the time that a request may take to arrive."""

    cycle: Any
    scope: Any
    # Bytes since the parser last handed anything over: it buffers a head without limit.
    _unparsed = 0
    _arriving = True
    _cut_off: asyncio.TimerHandle | None = None
    _answered_at = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._time_arrival()

    def connection_lost(self, exc: Exception | None) -> None:
        self._arrived()
        self._unset_keepalive_if_required()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        self._arriving = True
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            return self._decline_upgrade(data[upgrade.args[0] :])
        except httptools.HttpParserError:
            return self.send_400_response("Invalid HTTP request.")
        if self._unparsed > MAX_HEAD_BYTES:
            return self.send_400_response(
                f"The headers are past the limit of {MAX_HEAD_BYTES} bytes."
            )
        return self._time_arrival()

    def on_message_begin(self) -> None:
        self._arriving = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        path = self.url.decode("latin-1")
        if not (path in self.app.direct_routes and self._is_short()):
            return super().on_headers_complete()
        self.scope["method"], self.scope["path"] = "POST", path
        keep_alive = self.parser.should_keep_alive() and time.monotonic() < self.deadline
        headers = self.server_state.default_headers
        self.cycle = ShortCycle(self.transport, headers, keep_alive, self.on_response_complete)
        return None

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        if type(self.cycle) is ShortCycle:
            self.cycle.body += body
        else:
            super().on_body(body)

    def on_message_complete(self) -> None:
        self._arrived()
        if type(self.cycle) is not ShortCycle:
            super().on_message_complete()
        elif not self.parser.should_upgrade():
            task = self.loop.create_task(self.cycle.run(self.app, self.scope))
            task.add_done_callback(self.tasks.discard)
            self.tasks.add(task)

    def on_response_complete(self) -> None:
        """Leaves a running keep-alive timer be, which is cheaper than a new one for each reply."""
        self._answered_at = self.loop.time()
        if self.pipeline or self.flow.read_paused or not self.timeout_keep_alive_task:
            super().on_response_complete()

    def timeout_keep_alive_handler(self) -> None:
        busy = self._arriving or not self.cycle.response_complete
        left = self.timeout_keep_alive - (0 if busy else self.loop.time() - self._answered_at)
        if left > 0:
            again = self.timeout_keep_alive_handler
            self.timeout_keep_alive_task = self.loop.call_later(left, again)
        else:
            self.transport.close()

    def _is_short(self) -> bool:
        """A plain POST with a small body, on a connection that has nothing else to do."""
        parser, length = self.parser, dict(self.headers).get(b"content-length")
        return (
            parser.get_method() == b"POST"
            and parser.get_http_version() == "1.1"
            and length is not None
            and int(length) <= MAX_SHORT_BODY_BYTES
            and not (self.expect_100_continue or parser.should_upgrade() or self.flow.write_paused)
            and (self.cycle is None or self.cycle.response_complete)
        )

    def _time_arrival(self) -> None:
        if self._arriving and not self._cut_off:
            self._cut_off = self.loop.call_later(ARRIVAL_SECONDS, self.transport.abort)

    def _arrived(self) -> None:
        self._arriving = False
        if self._cut_off:
            self._cut_off.cancel()
            self._cut_off = None

    def _should_upgrade(self) -> bool:
        """True keeps uvicorn from starting the request, which is parsed again instead."""
        return True

    def _decline_upgrade(self, rest: bytes) -> None:
        """Java's client offers HTTP/2 with every request, and httptools then skips the body."""
        if self.scope["method"] == "CONNECT":
            return self.send_400_response("This is not a proxy.")
        lines = [b"%s %s HTTP/1.1" % (self.scope["method"].encode(), self.url)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        return self.data_received(b"\r\n".join([*lines, b"", rest]))
