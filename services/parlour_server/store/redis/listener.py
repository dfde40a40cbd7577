"""Hears of other processes' commits, over one pub/sub connection that mends itself.

Each process has its own channel, and a session lists the channels of those that watch it. So a process
never pays to hear of its own commits, and nothing is published for a session that nobody else watches.
"""

import asyncio
from collections.abc import Callable

import structlog
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from parlour_server.store.interface import UNKNOWN, Wake

PING_SECONDS = 3.0
RECONNECT_SECONDS = 0.25

log = structlog.get_logger()


class Listener:
    def __init__(self, connect: Callable[[], PubSub], channel: str, wake: Wake) -> None:
        self._connect = connect
        self._channel = channel
        self._wake = wake
        self._heard = False

    async def run(self) -> None:
        while True:
            try:
                async with self._connect() as pubsub, asyncio.TaskGroup() as tasks:
                    await pubsub.subscribe(self._channel)
                    tasks.create_task(self._read(pubsub))
                    tasks.create_task(self._check_alive(pubsub))
            except* (RedisError, OSError) as errors:
                log.debug("pub/sub connection lost", error=str(errors.exceptions[0]))
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _read(self, pubsub: PubSub) -> None:
        async for message in pubsub.listen():
            self._heard = True
            if message["type"] == "message":
                session_id, version = message["data"].split()
                self._wake(session_id.decode(), int(version))
            elif message["type"] == "subscribe":
                # Whatever happened before the subscription took hold was missed.
                self._wake("", UNKNOWN)

    async def _check_alive(self, pubsub: PubSub) -> None:
        while True:
            self._heard = False
            await pubsub.ping()
            await asyncio.sleep(PING_SECONDS)
            if not self._heard:
                raise TimeoutError("Redis did not answer a ping")
