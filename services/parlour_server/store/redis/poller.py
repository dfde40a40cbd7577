"""What this process knows of each partition's queues and feeds, so that it need not keep asking Redis.

The first commit of each half second, to one app's part of a partition, is announced to every process. For
that half second what is known of the partition is stale, and it is read again and again. After it, the last
reading stays true until the next announcement.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import cycle
from math import inf
from time import monotonic

from cachetools import LRUCache

from parlour_kit.engine.errors import Refusal
from parlour_server.loops import to_next_beat
from parlour_server.store.interface import NEVER, Queue

STALE_SECONDS = 0.55
"""The half second of commit.lua, and a little for the clocks."""
POLL_SECONDS = 0.25
PACKS_POLL_SECONDS = 2.0
"""Packing is in no hurry. Its queue is read when a partition falls quiet, and this often until then."""
RECHECK_SECONDS = 10.0
"""One partition is read this often for no reason, in case an announcement was lost."""
REMEMBERED_GROUPS = 1024


class PartitionPoller:
    """`first_due` reads from Redis when the first session in a partition's queue is due."""

    def __init__(self, partitions: int, first_due: Callable[[Queue, int], Awaitable[int]]) -> None:
        self._first_due = first_due
        self._partitions = range(partitions)
        self._due = {queue: [NEVER] * partitions for queue in Queue}
        self._queues_stale_until = [monotonic()] * partitions
        self._queues_read_at = {queue: [-inf] * partitions for queue in Queue}
        self._reading: set[tuple[Queue, int]] = set()
        self._feeds: list[defaultdict[str, _Feed]] = [defaultdict(_Feed) for _ in self._partitions]

    def announced(self, partition: int, app: str) -> None:
        if partition in self._partitions:
            until = monotonic() + STALE_SECONDS
            self._queues_stale_until[partition] = self._feeds[partition][app].stale_until = until

    def mark_all_stale(self) -> None:
        for partition in self._partitions:
            self._mark_stale(partition, STALE_SECONDS)

    def due_partitions(self, queue: Queue, now: int) -> list[int]:
        due = self._due[queue]
        return sorted((each for each in self._partitions if due[each] <= now), key=due.__getitem__)

    def note_due(self, queue: Queue, partition: int, due: int) -> None:
        self._due[queue][partition] = due

    def note_due_by(self, queue: Queue, partition: int, due: int) -> None:
        self._due[queue][partition] = min(self._due[queue][partition], due)

    def feed_has_ended(self, app: str, group: str, partition: int, rank: int) -> bool:
        """Whether it is known to have nothing past this rank."""
        feed = self._feeds[partition][app]
        end, read_at = feed.ends.get(group, (NEVER, -inf))
        return read_at > feed.stale_until and end <= rank

    def note_end(self, app: str, group: str, partition: int, rank: int, read_at: float) -> None:
        self._feeds[partition][app].ends[group] = rank, read_at

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._recheck_in_turn())
            while True:
                for queue, read_at in self._queues_read_at.items():
                    now, rest = monotonic(), PACKS_POLL_SECONDS if queue is Queue.PACKS else 0
                    for partition, until in enumerate(self._queues_stale_until):
                        is_wanted = read_at[partition] <= until and now >= min(
                            until, read_at[partition] + rest
                        )
                        # Each by itself, so that a shard that is frozen holds up no other.
                        if is_wanted and (queue, partition) not in self._reading:
                            self._reading.add((queue, partition))
                            tasks.create_task(self._read(queue, partition))
                await asyncio.sleep(to_next_beat(POLL_SECONDS))

    async def _read(self, queue: Queue, partition: int) -> None:
        began = monotonic()
        with suppress(Refusal):
            self.note_due(queue, partition, await self._first_due(queue, partition))
            self._queues_read_at[queue][partition] = began
        self._reading.remove((queue, partition))

    async def _recheck_in_turn(self) -> None:
        for partition in cycle(self._partitions):
            await asyncio.sleep(RECHECK_SECONDS)
            self._mark_stale(partition, 0)

    def _mark_stale(self, partition: int, seconds: float) -> None:
        until = monotonic() + seconds
        self._queues_stale_until[partition] = max(self._queues_stale_until[partition], until)
        for feed in self._feeds[partition].values():
            feed.stale_until = max(feed.stale_until, until)


class _Feed:
    """One app's feed in one partition."""

    def __init__(self) -> None:
        self.ends = LRUCache[str, tuple[int, float]](REMEMBERED_GROUPS)
        """For each group, and under "" for all of it: a rank past which it had nothing, and when."""
        # An announcement may have been missed just before anybody asked about this app.
        self.stale_until = monotonic() + STALE_SECONDS
