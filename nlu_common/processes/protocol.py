"""Uvicorn's HTTP/1.1 protocol, with two gaps closed."""

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 1 << 16


class Protocol(HttpToolsProtocol):
    """Bounds a request's head, and keeps the body of a request that offers an upgrade.

    Java's HTTP client offers HTTP/2 with every plain request, and httptools then skips the body.
    """

    # Bytes received since a head ended, or while none is open: the parser buffers them all.
    _unparsed = 0

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._unparsed += len(data)
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            self._decline_upgrade(data[upgrade.args[0] :])
        except httptools.HttpParserError:
            self.send_400_response("Invalid HTTP request.")
        else:
            if self._unparsed > MAX_HEAD_BYTES:
                self.send_400_response(f"The headers are past the limit of {MAX_HEAD_BYTES} bytes.")

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        super().on_headers_complete()

    def _should_upgrade(self) -> bool:
        """True keeps uvicorn from starting the request, which is parsed again instead."""
        return True

    def _decline_upgrade(self, rest: bytes) -> None:
        if self.scope["method"] == "CONNECT":
            return self.send_400_response("This is not a proxy.")
        lines = [b"%s %s HTTP/1.1" % (self.scope["method"].encode(), self.url)]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        return self.data_received(b"\r\n".join([*lines, b"", rest]))
