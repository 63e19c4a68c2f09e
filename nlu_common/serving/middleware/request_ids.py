"""Gives each request an id, for the logs and for its reply."""

import random
import re
from dataclasses import dataclass

from starlette.types import ASGIApp, Receive, Scope, Send

from nlu_common.serving.web.logs import request_id
from nlu_common.serving.web.replies import with_headers

# A caller's id is logged, so it is kept only if it looks random: hexadecimal, or a UUID.
_RANDOM = re.compile(rb"[0-9a-fA-F-]{16,64}")
# Sent back as it came, so that the NLU service can tell that a reply is the one to its call.
# The request id cannot serve: users choose it, and proxies replace it.
CALL_ID = b"x-call-id"


@dataclass
class RequestIds:
    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        given = dict(scope["headers"])
        own = given.get(b"x-request-id", b"")
        if not _RANDOM.fullmatch(own):
            own = b"%016x" % random.getrandbits(64)
        request_id.set(own.decode())
        headers = [(b"x-request-id", own)]
        if _RANDOM.fullmatch(call := given.get(CALL_ID, b"")):
            headers.append((CALL_ID, call))
        await self.app(scope, receive, with_headers(send, headers))
