import asyncio
import socket
from contextlib import ExitStack

import uvloop

from nlu_common.serving.processes.server import accept_on

WAITING = 48


def test_a_burst_of_connections_is_accepted_in_a_few_turns_of_the_loop():
    accepted = []

    class Counted(asyncio.Protocol):
        def connection_made(self, transport):
            accepted.append(transport)

    async def count_turns():
        with ExitStack() as stack:
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            for server in await accept_on(listener, Counted, None):
                stack.callback(server.close)
            for _ in range(WAITING):
                stack.enter_context(socket.create_connection(listener.getsockname()))
            turns = 0
            while len(accepted) < WAITING and turns < WAITING:
                await asyncio.sleep(0)
                turns += 1
            for transport in accepted:
                transport.abort()
        return turns

    assert uvloop.run(count_turns()) < WAITING / 4
