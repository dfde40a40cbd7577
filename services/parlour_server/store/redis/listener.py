"""Hears of other processes' commits, over one pub/sub connection that mends itself.

Each process has its own channel, and a session lists the channels of those that watch it. So a process
never pays to hear of its own commits, and nothing is published for a session that nobody else watches.
"""

import asyncio
from contextlib import suppress

from parlour_server.store.interface import UNKNOWN, Wake
from parlour_server.store.redis.address import Address
from parlour_server.store.redis.batcher import Failure
from parlour_server.store.redis.connection import RECONNECT_SECONDS, Node, connect
from parlour_server.store.redis.router import Router

PING_SECONDS = 1.0


class Listener:
    def __init__(self, address: Address, router: Router, channel: str, wake: Wake) -> None:
        self._address = address
        self._router = router
        self._channel = channel
        self._wake = wake

    async def run(self) -> None:
        while True:
            # Any master will do, since a Cluster passes each message to all of its nodes.
            if node := next((node for node in self._router.nodes.values() if not node.batcher.failure), None):
                with suppress(Failure):
                    await self._listen(node)
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _listen(self, node: Node) -> None:
        batcher = await connect(self._address, node.host, to_master=True)
        try:
            batcher.on_message = self._hear
            await batcher.ask("SUBSCRIBE", self._channel)
            # Whatever happened before the subscription took hold was missed.
            self._wake("", UNKNOWN)
            while not node.batcher.failure:
                await asyncio.sleep(PING_SECONDS)
                await batcher.ask("PING")
        finally:
            batcher.close()

    def _hear(self, message: bytes) -> None:
        with suppress(ValueError):
            session_id, version = message.split()
            self._wake(session_id.decode(), int(version))
