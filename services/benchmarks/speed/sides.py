"""The servers that are compared. Each is driven by its own client, with a connection for each player.

A side seats a batch of games, plays them so that both players get every move, and then checks them.
"""

import asyncio
import json
import os
import re
from abc import ABC, abstractmethod
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager, nullcontext
from pathlib import Path
from typing import TypeAlias

import grpc

from benchmarks.speed.rig import Rig
from benchmarks.speed.scripts import Scripts
from parlour.v1.game_pb2 import Game
from parlour_server.load.connections import Connections, Place
from parlour_server.load.table import Table
from tests.support.servers import PATIENCE, Child

HERE = Path(__file__).parent

EmptyStream: TypeAlias = "grpc.aio.StreamStreamCall[bytes, bytes]"


class Side(ABC):
    pid: int
    redis_pid: int | None = None
    warm_up_rounds = 1

    def profiling(self) -> AbstractContextManager[None]:
        return nullcontext()

    async def seat(self, scripts: Scripts) -> None:
        return

    @abstractmethod
    async def play(self, scripts: Scripts) -> None: ...

    async def check(self) -> None:
        return


class Ours(Side):
    """Seat tokens, expected versions and request ids are all in use."""

    def __init__(self, rig: Rig, connections: Connections, game: str) -> None:
        self.pid, self.redis_pid = rig.pid, rig.redis_pid
        self._rig, self._connections, self._game = rig, connections, game

    def profiling(self) -> AbstractContextManager[None]:
        return self._rig.profiling()

    async def seat(self, scripts: Scripts) -> None:
        async def seat_one(number: int) -> Table:
            table = await Table.create(
                self._connections, number, Game(id=self._game, default_seats=2), f"player-{number}"
            )
            await self._watch(table)
            return table

        self._tables = await asyncio.gather(*map(seat_one, range(len(scripts))))

    async def play(self, scripts: Scripts) -> None:
        async def play_one(table: Table, script: list[str]) -> None:
            for move in script:
                await table.move(move)

        await asyncio.gather(*map(play_one, self._tables, scripts))

    async def check(self) -> None:
        await asyncio.gather(*map(put_away, self._tables))

    async def _watch(self, table: Table) -> None:
        await table.gather()


class Backend(Ours):
    """An app's backend, which passes moves on to its own users, and so watches each session once."""

    async def _watch(self, table: Table) -> None:
        await table.watch([table.created.watch_token])


class OneStream(Connections):
    def _shared(self, place: Place) -> Place:
        return 0, 0


async def put_away(table: Table) -> None:
    table.leave()
    await table.audit()
    assert not table.ledger.mismatch, table.ledger.mismatch
    await table.delete(forget_result=False)  # Release 1.1.0 has no such choice.


class Peer(Side):
    """boardgame.io. Its JIT takes some thousands of moves to settle."""

    warm_up_rounds = 5

    def __init__(self, pid: int, players: Process) -> None:
        self.pid, self._players = pid, players

    async def seat(self, scripts: Scripts) -> None:
        await self._order("seat", scripts)

    async def play(self, scripts: Scripts) -> None:
        delivered = await self._order("play", scripts)
        assert delivered == 2 * sum(map(len, scripts)), delivered

    async def _order(self, verb: str, scripts: Scripts) -> int:
        assert self._players.stdin and self._players.stdout
        self._players.stdin.write(json.dumps([verb, scripts]).encode() + b"\n")
        answer = await asyncio.wait_for(self._players.stdout.readline(), PATIENCE)
        assert answer, "the peer's players have stopped"
        return int(answer)


@asynccontextmanager
async def peer(game: str) -> AsyncIterator[Peer]:
    if not (HERE / "peer" / "node_modules").is_dir():
        raise SystemExit("boardgame.io is not installed: use `make bench`, or pass --no-peer")
    with Child() as server:
        server.spawn(["node", HERE / "peer" / "server.js"], env=os.environ | {"NODE_ENV": "production"})
        command = ["node", str(HERE / "peer" / "players.js"), _port(server), game]
        players = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        assert players.stdin
        try:
            yield Peer(server.process.pid, players)
        finally:
            players.stdin.close()
            await players.wait()


class Floor(Side):
    def __init__(self, pid: int, pairs: list[tuple[EmptyStream, EmptyStream]]) -> None:
        self.pid, self._pairs = pid, pairs

    async def play(self, scripts: Scripts) -> None:
        async def play_one(pair: tuple[EmptyStream, EmptyStream], script: list[str]) -> None:
            for ply in range(len(script)):
                await pair[ply % 2].write(b"")
                assert [await stream.read() for stream in pair] == [b"", b""]

        await asyncio.wait_for(asyncio.gather(*map(play_one, self._pairs, scripts)), PATIENCE)


@asynccontextmanager
async def floor(python: str, at_once: int) -> AsyncIterator[Floor]:
    async with AsyncExitStack() as stack:
        server = stack.enter_context(Child())
        server.spawn([python, "-P", HERE / "floor_server.py"])
        address = f"127.0.0.1:{_port(server)}"

        async def sit(number: int) -> EmptyStream:
            channel = grpc.aio.insecure_channel(address, [("grpc.use_local_subchannel_pool", 1)])
            stream: EmptyStream = (await stack.enter_async_context(channel)).stream_stream("/Floor/Relay")()
            await stream.write(b"%d" % number)
            await stream.read()
            return stream

        yield Floor(server.process.pid, [(await sit(n), await sit(n)) for n in range(at_once)])


def _port(server: Child) -> str:
    return str(server.wait_for(lambda: re.search(r"listening on (\d+)\.", server.log))[1])
