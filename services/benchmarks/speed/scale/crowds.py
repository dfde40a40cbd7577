"""Many sessions, made through the API."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

from parlour.v1.game_pb2 import Game
from parlour_server.load.connections import Connections
from parlour_server.load.table import Table

AT_ONCE = 128
PLAYERS = 100

Thing = TypeVar("Thing")


async def each(step: Callable[[Thing], Awaitable[object]], things: Iterable[Thing]) -> None:
    """`step(thing)` for all of them, a bounded number at once."""
    waiting = iter(things)

    async def work() -> None:
        for thing in waiting:
            await step(thing)

    await asyncio.gather(*(work() for _ in range(AT_ONCE)))


async def create(connections: Connections, number: int, game: str) -> Table:
    return await Table.create(
        connections, number, Game(id=game, default_seats=2), f"player-{number % PLAYERS}"
    )


async def fill(connections: Connections, count: int, game: str) -> None:
    await each(lambda number: create(connections, number, game), range(count))
