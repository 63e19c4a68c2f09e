"""Keeps a write and its `WAIT` together in a Redis Cluster.

redis-py's own pipeline sends a command without a key to any node, and when a slot has moved it
resends the write alone.
"""

from collections.abc import Sequence
from typing import Any

from redis.asyncio.cluster import ClusterNode, PipelineCommand, RedisCluster
from redis.exceptions import AskError, ClusterError, MovedError

from personalization_service.storage.stores.redis import PREFIX
from personalization_service.storage.stores.redis_servers import Command

MAX_REDIRECTS = 4
WITNESSES = 128


class Cluster:
    def __init__(self, client: RedisCluster) -> None:
        self.client = client
        self.witnesses: Sequence[str] = [f"{PREFIX}witness-{n}" for n in range(WITNESSES)]

    async def replication(self, key: str) -> dict[str, Any]:
        return await self.client.info("replication", target_nodes=await self._primary(key))

    async def on_one_connection(self, key: str, commands: list[Command]) -> list[Any]:
        for _ in range(MAX_REDIRECTS):
            replies = await _send(await self._primary(key), commands)
            if type(redirect := replies[0]) is AskError:
                importer = self.client.get_node(redirect.host, redirect.port)
                replies = (await _send(importer, [("ASKING",), *commands]))[1:]
            if not isinstance(replies[0], AskError | MovedError):
                break
        return replies

    async def _primary(self, key: str) -> ClusterNode | None:
        # A command of its own lets the client learn of a failover or a moved slot.
        await self.client.exists(key)
        return self.client.get_node_from_key(key)


async def _send(node: ClusterNode | None, commands: list[Command]) -> list[Any]:
    if node is None:
        raise ClusterError("the node is not known yet")
    queued = [PipelineCommand(position, *command) for position, command in enumerate(commands)]
    await node.execute_pipeline(queued)
    return [command.result for command in queued]
