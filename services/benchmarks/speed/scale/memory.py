"""What idle sessions and idle watchers take."""

import asyncio
from argparse import Namespace
from collections.abc import Awaitable

from benchmarks.speed.figures import heading, row
from benchmarks.speed.meter import resident_bytes
from benchmarks.speed.rig import Rig
from benchmarks.speed.scale.crowds import create, each, fill
from parlour_server.load.connections import Connections
from parlour_server.load.table import Table
from parlour_server.server.process import raise_file_limit

STREAMS_A_CONNECTION = 100
OTHER_FILES = 200
"""Open files that a process needs besides its watchers' sockets."""
WATCHER_COLUMNS = ("Watchers", "Server KB for each", "Got their event")


def _redis_bytes(rig: Rig) -> tuple[int, int]:
    """MEMORY USAGE of every key, indexes and feed included, and of the event logs alone."""
    redis = rig.redis.client
    keys, pipeline = list(set(redis.scan_iter(count=5000))), redis.pipeline(transaction=False)
    for key in keys:
        pipeline.memory_usage(key, samples=0)
    sizes = {key: size or 0 for key, size in zip(keys, pipeline.execute(), strict=True)}
    return sum(sizes.values()), sum(size for key, size in sizes.items() if b"log:" in key)


async def idle(flags: Namespace) -> None:
    """server memory and Redis bytes for an idle session"""
    heading("Bytes for an idle session of chess", "Sessions", "Server", "Redis, without its log", "Its log")

    async def measure(count: int, making: Awaitable[None]) -> tuple[str, str, str]:
        before = resident_bytes(rig.pid), *_redis_bytes(rig)
        await making
        after = resident_bytes(rig.pid), *_redis_bytes(rig)
        server, stored, log = ((new - old) / count for old, new in zip(before, after, strict=True))
        assert log > 0, "no event log was found in Redis"
        return f"{server:,.0f}", f"{stored - log:,.0f}", f"{log:,.0f}"

    count = flags.sessions
    with Rig(flags.python) as rig:
        async with Connections(rig.target("rest")) as connections:
            # First fills the server's bounded caches, which would be mistaken for growth.
            await fill(connections, count // 2, "chess")
            row(f"{count:,} new", *await measure(count, fill(connections, count, "chess")))


async def watchers(flags: Namespace) -> None:
    """server memory for an idle watcher, and that every one gets its event"""
    title = (
        "Idle watchers on one process, two for each session of chess. "
        f"A gRPC connection carries {STREAMS_A_CONNECTION}, and an HTTP connection one."
    )
    heading(title, "Transport", *WATCHER_COLUMNS)
    for transport in ("play", "unary", "rest"):
        with Rig(flags.python) as rig:
            async with Connections(rig.target(transport), STREAMS_A_CONNECTION) as connections:
                row(transport, *await _watch(rig, connections, max(1, flags.watchers // 2)))


async def sockets(flags: Namespace) -> None:
    """server memory for an idle watcher with a WebSocket of its own, and that every one gets its event"""
    files = raise_file_limit()
    count = min(flags.sockets, files - OTHER_FILES)
    title = "Idle watchers on one process, each on its own WebSocket, two for each session of chess."
    if count < flags.sockets:
        title += f" There are fewer than {flags.sockets:,}, since a process here may open {files:,} files."
    heading(title, *WATCHER_COLUMNS)
    with Rig(flags.python) as rig:
        async with Connections(rig.target("websocket", brief=True)) as connections:
            row(*await _watch(rig, connections, max(1, count // 2)))


async def _watch(rig: Rig, connections: Connections, sessions: int) -> tuple[str, str, str]:
    tables: list[Table] = []
    told: list[int] = []

    async def open_one(number: int) -> None:
        tables.append(await create(connections, number, "chess"))

    async def move(table: Table) -> None:
        await table.move("e2e4")
        assert not table.ledger.mismatch, table.ledger.mismatch
        told.extend(version for version in table.versions if version == table.ledger.latest.version)

    await each(open_one, range(sessions))
    before = resident_bytes(rig.pid)
    await each(Table.gather, tables)
    await asyncio.sleep(1)
    grown = resident_bytes(rig.pid) - before
    await each(move, tables)
    return f"{2 * sessions:,}", f"{grown / (2 * sessions) / 1000:.1f}", f"{len(told):,}"
