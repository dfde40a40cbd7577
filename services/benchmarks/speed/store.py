"""What Parlour asks of Redis: a commit's cost, an idle worker's commands, and late flags."""

import argparse
import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from statistics import median
from typing import Any, cast
from unittest.mock import patch

import uvloop
from redis.asyncio import Redis

from benchmarks.speed.figures import describe_machine, heading, row
from benchmarks.speed.flags import positive
from parlour_server.store.redis.batcher import Batcher, Command, unpack_command
from parlour_server.store.redis.store import RedisStore
from tests.store.keeping import following, keep, new_id, opened, opening
from tests.support.receivers import Receiver, new_secret
from tests.support.servers import Server
from tests.support.tables import Table
from tests.support.topologies import Cluster, Sentinel, Setup, Standalone

Send = Callable[[bytes, str], Awaitable[Any]]
"""It takes a packed command and its hash tag."""

GAMES = 64


def pipelined(client: Redis) -> Send:
    """redis-py at its best: one pipeline is out at a time, and takes all that has gathered meanwhile."""
    waiting: list[tuple[Command, asyncio.Future[Any]]] = []
    flushing: set[asyncio.Task[None]] = set()

    async def flush() -> None:
        while waiting:
            batch, pipeline = waiting.copy(), client.pipeline(transaction=False)
            waiting.clear()
            for command, _ in batch:
                pipeline.execute_command(*command)
            for (_, reply), result in zip(batch, await pipeline.execute(), strict=True):
                reply.set_result(result)
        flushing.clear()

    def send(command: bytes, _: str) -> Awaitable[Any]:
        waiting.append((unpack_command(command), reply := asyncio.get_running_loop().create_future()))
        if not flushing:
            flushing.add(asyncio.create_task(flush()))
        return reply

    return send


async def cpu_for_a_commit(store: RedisStore, send: Send, games: int, commits: int) -> float:
    """In microseconds of this process. All but the sending is the same for every way to send."""
    chains = [[await keep(store, opening(new_id(n % 16), snapshot=b"s" * 500))] for n in range(games)]
    for chain in chains:
        for n in range(commits // games):
            chain.append(following(chain[-1], [b"e" * 150], receipts={f"{n:024}": b"r" * 14}))

    async def play(chain: list[Any]) -> None:
        for commit in chain[1:]:
            await keep(store, commit)

    sent = 0

    def counted(command: bytes, tag: str) -> Awaitable[Any]:
        nonlocal sent
        sent += 1
        return send(command, tag)

    with patch.object(store.connection(0), "send_packed", counted):
        began = time.process_time()
        await asyncio.gather(*map(play, chains))
    assert sent >= commits // games * games, "the commits went another way"
    return (time.process_time() - began) * 1e6 / (commits // games * games)


async def commits(flags: argparse.Namespace) -> None:
    heading("The server's CPU for a commit, in µs", "Sent by", "One game", f"{GAMES} games")
    with Standalone(Setup(config=("appendonly no",))) as topology:
        async with opened(topology.url) as store, Redis.from_url(topology.url) as client:
            ways: dict[str, Send] = {
                "Parlour's connection": cast("Batcher", store.connection(0)).send_packed,
                "redis-py, in pipelines": pipelined(client),
                "redis-py, call by call": lambda command, _: client.execute_command(*unpack_command(command)),  # type: ignore[no-untyped-call]
            }
            rounds = [
                {
                    (name, games): await cpu_for_a_commit(store, send, games, flags.commits)
                    for name, send in ways.items()
                    for games in (1, GAMES)
                }
                for _ in range(flags.rounds)
            ]
    for name in ways:
        row(name, *(f"{median(each[name, games] for each in rounds):.0f}" for games in (1, GAMES)))


async def idle(flags: argparse.Namespace) -> None:
    columns = "Redis", "Commands sent", "With what scripts call", "Latest flag of a killed replica, ms"
    heading("An idle worker with a webhook, each second", *columns)
    shapes = {"One server": Standalone, "Sentinel": Sentinel, "Cluster": lambda: Cluster(replicas=0)}
    shapes["Cluster with replicas"] = Cluster
    for name, shape in shapes.items():
        with shape() as topology, Receiver() as far:
            hook = f"default:{new_secret()}:{far.url}"
            with Server(redis_url=topology.url, webhooks=hook) as server:
                await asyncio.sleep(2)
                sent, called = await commands_of_a_worker(topology, flags.seconds)
                row(name, f"{sent:.1f}", f"{sent + called:.1f}", f"{await latest_flag(topology, server):.0f}")


async def commands_of_a_worker(topology: Any, seconds: int) -> tuple[float, float]:
    """By MONITOR on the masters. A Sentinel has none, so its answers about the master are counted."""
    with ExitStack() as stack:
        sentinels = [each.client for each in getattr(topology, "sentinels", ())]

        def questions() -> int:
            name = "cmdstat_sentinel|get-master-addr-by-name"
            return sum(each.info("commandstats").get(name, {"calls": 0})["calls"] for each in sentinels)

        masters = [each.client for each in topology.masters]
        ours = {each["addr"] for master in masters for each in master.client_list() if is_ours(each)}
        monitors = [stack.enter_context(master.monitor()) for master in masters]
        sent, called = -questions(), 0
        await asyncio.sleep(seconds)
        sent += questions()
        for master, monitor in zip(masters, monitors, strict=True):
            master.echo("end")
            while (seen := monitor.next_command())["command"] != "ECHO end":
                called += seen["client_type"] == "lua"
                sent += f"{seen['client_address']}:{seen['client_port']}" in ours
        return sent / seconds, called / seconds


def is_ours(connection: dict[str, str]) -> bool:
    return not connection["name"].startswith("sentinel") and "S" not in connection["flags"]


async def latest_flag(topology: Any, survivor: Server) -> float:
    with Server(redis_url=topology.url) as doomed, doomed.client() as maker, survivor.client() as client:
        tables = [Table(maker, time_control={"base_seconds": 1 - n / 25}) for n in range(20)]
        doomed.kill()
        await asyncio.sleep(3)
        latenesses: list[float] = []
        for table in tables:
            first, *_, last = client.events(table.id)
            lasted = last.time.ToMilliseconds() - first.time.ToMilliseconds()
            assert last.HasField("outcome"), "a flag did not fall"
            latenesses.append(lasted - 1000 * table.created.session.time_control.base_seconds)
        return max(latenesses)


PARTS = {"commits": commits, "idle": idle}


async def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench-redis ARGS=", description=__doc__)
    flag = parser.add_argument
    flag("--only", choices=PARTS, help="one of the parts")
    flag("--rounds", type=positive, default=5, help="timed rounds of commits (%(default)s)")
    flag("--commits", type=positive, default=3200, help="commits in a round (%(default)s)")
    flag("--seconds", type=positive, default=30, help="how long an idle worker is watched (%(default)s)")
    flags = parser.parse_args()
    print(describe_machine())
    for name in [flags.only] if flags.only else PARTS:
        await PARTS[name](flags)


if __name__ == "__main__":
    uvloop.run(main())
