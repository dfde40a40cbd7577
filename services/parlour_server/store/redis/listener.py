"""Hears of other processes' commits, over one pub/sub connection that mends itself."""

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
    def __init__(self, connect: Callable[[], PubSub], channel_prefix: str) -> None:
        self._connect = connect
        self._prefix = channel_prefix
        self._wakes: dict[str, Wake] = {}
        self._changed: set[str] = set()
        self._has_changed = asyncio.Event()
        self._heard = False

    def subscribe(self, session_id: str, wake: Wake) -> None:
        self._wakes[session_id] = wake
        self._changed.add(session_id)
        self._has_changed.set()

    def unsubscribe(self, session_id: str) -> None:
        del self._wakes[session_id]
        self._changed.add(session_id)
        self._has_changed.set()

    async def run(self) -> None:
        while True:
            try:
                async with self._connect() as pubsub:
                    # A connection with no subscription is not listened to, so it always has this one.
                    await pubsub.subscribe(self._prefix)
                    self._changed = set(self._wakes)
                    self._has_changed.set()
                    async with asyncio.TaskGroup() as tasks:
                        for job in (self._read, self._follow_changes, self._check_alive):
                            tasks.create_task(job(pubsub))
            except* (RedisError, OSError) as errors:
                log.debug("pub/sub connection lost", error=str(errors.exceptions[0]))
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _read(self, pubsub: PubSub) -> None:
        async for message in pubsub.listen():
            self._heard = True
            if message["type"] in ("message", "subscribe"):
                session_id = message["channel"][len(self._prefix) :].decode()
                if wake := self._wakes.get(session_id):
                    # Whatever happened before a subscription took hold was missed.
                    wake(session_id, int(message["data"]) if message["type"] == "message" else UNKNOWN)

    async def _follow_changes(self, pubsub: PubSub) -> None:
        while await self._has_changed.wait():
            self._has_changed.clear()
            changed, self._changed = self._changed, set()
            wanted = changed & self._wakes.keys()
            if wanted:
                await pubsub.subscribe(*(self._prefix + session_id for session_id in wanted))
            if changed - wanted:
                await pubsub.unsubscribe(*(self._prefix + session_id for session_id in changed - wanted))

    async def _check_alive(self, pubsub: PubSub) -> None:
        while True:
            self._heard = False
            await pubsub.ping()
            await asyncio.sleep(PING_SECONDS)
            if not self._heard:
                raise TimeoutError("Redis did not answer a ping")
