"""The client against a personalization service that misbehaves on cue."""

import asyncio
import json
import re
from contextlib import closing, suppress

import pytest

from harness.processes import free_port
from nlu_common.wire.requests import ParseRequest
from nlu_common.wire.spans import SPANS_VERSION
from nlu_service.settings import NluSettings
from nlu_service.web.match_client import MatchClient

CALL = [ParseRequest(text="call May")]
HANG_UP = b""


def reply(status=200, header="x-none: 0", entry="may", **changes):
    span = {"list": "contacts", "start": 5, "end": 8, "kind": "part", "score": 1, "ids": [entry]}
    fields = {"features": SPANS_VERSION, "lists": ["contacts"], "spans": [[span]]}
    body = json.dumps(fields | changes)
    return f"HTTP/1.1 {status} \r\n{header}\r\ncontent-length: {len(body)}\r\n\r\n{body}".encode()


class Peer:
    def __init__(self):
        self.replies = asyncio.Queue()
        self.connections = []

    async def answer(self, reader, writer):
        self.connections.append(asyncio.current_task())
        with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
                if (answer := await self.replies.get()) == HANG_UP:
                    return
                writer.write(answer)

    async def ask(self, client, *replies):
        for answer in replies:
            self.replies.put_nowait(answer)
        return await client.match("token", CALL)


def client_of(port, data_dir):
    url = f"http://127.0.0.1:{port}"
    settings = NluSettings(data_dir=data_dir, personalization_url=url, match_timeout=30_000)
    return MatchClient(settings, ("contacts",))


@pytest.fixture
def peer():
    return Peer()


@pytest.fixture
async def client(peer, data_dir):
    async with await asyncio.start_server(peer.answer, "127.0.0.1", 0) as server:
        with closing(client_of(server.sockets[0].getsockname()[1], data_dir)) as client:
            yield client
        await asyncio.gather(*peer.connections)


async def test_one_connection_serves_call_after_call(peer, client):
    for entry in "first", "second":
        outcome = await peer.ask(client, reply(entry=entry))
        assert outcome.personalization == "applied"
        assert outcome.matches[0].spans[0].ids == (entry,)
    assert len(peer.connections) == 1


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (reply(lists=None, spans=[]), ("no_profile", None, None)),
        (reply(429, "Retry-After: 7"), ("throttled", None, 7)),
        (reply(features=SPANS_VERSION + 1), ("unavailable", None, None)),
        (reply(spans=[[{"kind": "telepathy"}]]), ("unavailable", None, None)),
        (reply(spans=[]), ("unavailable", None, None)),
        (reply(401), ("unavailable", None, None)),
        (reply(503), ("unavailable", None, None)),
        (b"not HTTP\r\n\r\n", ("unavailable", None, None)),
        (HANG_UP, ("unavailable", None, None)),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
async def test_outcomes(peer, client, answer, expected):
    assert await peer.ask(client, answer) == expected


async def test_a_closed_idle_connection_costs_no_parse(peer, client):
    await peer.ask(client, reply())
    assert (await peer.ask(client, HANG_UP, reply())).personalization == "applied"


async def test_a_late_reply_never_reaches_the_next_user(peer, client, monkeypatch):
    await peer.ask(client, reply())
    with monkeypatch.context() as patch:
        patch.setattr(client, "_timeout", 0.05)
        assert (await peer.ask(client)).personalization == "unavailable"
    outcome = await peer.ask(client, reply(entry="late"), reply(entry="own"))
    assert outcome.matches[0].spans[0].ids == ("own",)


async def test_nothing_listening(data_dir):
    assert (await client_of(free_port(), data_dir).match("token", CALL))[0] == "unavailable"
