"""Marks in Redis: one in all or, since the shards of a Cluster fail apart, one in each partition."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from parlour_server.store.interface import Queue
from parlour_server.store.marks import Mark, MarkStore, Outage, decode_mark, encode_outages
from parlour_server.store.redis.router import Router, script

HASTEN = script("hasten")
AT_ONCE = 1000


class RedisMarks(MarkStore):
    """`bases` begin the keys of each partition, by its tag. `on_due` is told of a partition and a time."""

    is_shared = True

    def __init__(
        self, redis: Router, bases: Mapping[str, str], is_cluster: bool, on_due: Callable[[int, int], None]
    ) -> None:
        self.count = len(bases) if is_cluster else 1
        self._redis = redis
        self._bases = bases
        self._tags = list(bases)
        self._on_due = on_due

    async def read(self, number: int) -> Mark:
        return decode_mark(*await self._call("HMGET", number, "written", "outages"))

    async def renew(self, number: int, now: int) -> None:
        tag = self._tags[number]
        await self._redis.call_to_write(tag, ("HSET", f"{self._bases[tag]}mark", "written", now))

    async def save_outages(self, number: int, outages: Sequence[Outage]) -> None:
        await self._call("HSET", number, "outages", encode_outages(outages))

    async def hasten(self, number: int, now: int, until: int) -> None:
        for tag in self._tags[number :: self.count]:
            timers = self._bases[tag] + Queue.TIMERS
            while await self._redis.run(tag, HASTEN, [timers], [now, until, AT_ONCE]) == AT_ONCE:
                pass
            self._on_due(int(tag, 16), now)

    async def _call(self, command: str, number: int, *arguments: bytes | str | int) -> Any:
        tag = self._tags[number]
        return await self._redis.call(tag, (command, f"{self._bases[tag]}mark", *arguments))
