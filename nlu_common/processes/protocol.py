"""Uvicorn's HTTP/1.1 protocol, with limits that it lacks and one system call fewer."""

import asyncio
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

MAX_HEAD_BYTES = 1 << 16
ARRIVAL_SECONDS = 120.0


class Protocol(HttpToolsProtocol):
    """Bounds the size of a request's head, and the time that a request may take to arrive."""

    # Bytes since the parser last handed anything over: it buffers a head without limit.
    _unparsed = 0
    _arriving = True
    _cut_off: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._replies = _JoinedWrites(transport)
        self._time_arrival()

    def connection_lost(self, exc: Exception | None) -> None:
        self._arrived()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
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
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._arrived()
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._replies.flush()
        super().on_response_complete()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        cycle.transport = cast(asyncio.Transport, self._replies)
        super()._start_asgi_task(cycle, app)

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


class _JoinedWrites:
    """Sends a reply's head and body together, so that the caller is woken once."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._held: list[bytes] = []
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        if not self._held:
            asyncio.get_running_loop().call_soon(self.flush)
        self._held.append(data)

    def flush(self) -> None:
        if self._held and not self.is_closing():
            self._transport.write(b"".join(self._held))
        self._held.clear()

    def close(self) -> None:
        self.flush()
        self._transport.close()
