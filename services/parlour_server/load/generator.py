"""One process of the generator. It keeps its games going, and reports each second."""

import asyncio
import signal
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from random import Random
from statistics import fmean
from time import monotonic, process_time
from typing import NamedTuple

import uvloop

from parlour.errors import ParlourError
from parlour.v1.game_pb2 import Game
from parlour_server.load.connections import Connections
from parlour_server.load.measurements import Measurements
from parlour_server.load.pace import Pace
from parlour_server.load.plan import Plan
from parlour_server.load.rules_table import RulesTable
from parlour_server.load.table import Table

PAUSE_AFTER_ERROR = 0.2
OPENING_AT_ONCE = 64
LAG_SAMPLE_SECONDS = 0.02

OpenGame = Table | RulesTable


class Tick(NamedTuple):
    """One second of one process. What follows the last whole second comes with a `second` of None."""

    second: int | None
    measured: Measurements
    cpu_seconds: float = 0.0
    lag_seconds: float = 0.0
    """How late this process's own timers were, on average."""


def generate(plan: Plan, games: Mapping[str, Game], number: int, pipe: Connection) -> None:
    """Sends None once its first games are open. One word from the pipe starts it, and a second stops it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        uvloop.run(_Generator(plan, games, number, pipe).run())


class _Generator:
    def __init__(self, plan: Plan, games: Mapping[str, Game], number: int, pipe: Connection) -> None:
        self._plan = plan
        self._games = games
        self._number = number
        self._pipe = pipe
        self._measured = Measurements()
        self._connections = Connections(plan.target, plan.share)

    async def run(self) -> None:
        plan = self._plan
        numbers = range(self._number, plan.tables, plan.processes)
        async with self._connections:
            first = await self._open_first(numbers)
            self._pipe.send(None)
            await asyncio.to_thread(self._pipe.recv)
            start = monotonic()
            # Staggered, so that the processes' moves do not all fall due together.
            offset = self._number / plan.rate if plan.rate else 0
            rate = plan.rate * len(numbers) / plan.tables
            pace = Pace(rate, start + offset, start + plan.warm_up + plan.seconds)
            async with asyncio.TaskGroup() as tasks:
                for place, number in enumerate(numbers):
                    tasks.create_task(self._keep_playing(number, first.get(place), pace))
                await self._report_each_second(start, pace)
            self._measured.unsent = pace.unsent
            self._pipe.send(Tick(None, self._measured))

    async def _open_first(self, numbers: range) -> dict[int, OpenGame | None]:
        """Connections are made before the clock starts, unless the server is failing already."""
        opened: list[OpenGame | None] = []
        for at in range(0, len(numbers), OPENING_AT_ONCE):
            if not self._measured.errors and not self._pipe.poll():
                batch = numbers[at : at + OPENING_AT_ONCE]
                opened += await asyncio.gather(*(self._open(number, 0) for number in batch))
        return dict(enumerate(opened))

    async def _report_each_second(self, start: float, pace: Pace) -> None:
        for second in range(self._plan.warm_up + self._plan.seconds):
            cpu, lags = process_time(), []
            while (now := monotonic()) < start + second + 1:
                if self._pipe.poll():
                    pace.stop()
                    return
                await asyncio.sleep(LAG_SAMPLE_SECONDS)
                lags.append(monotonic() - now - LAG_SAMPLE_SECONDS)
            measured, self._measured = self._measured, Measurements()
            self._pipe.send(Tick(second, measured, process_time() - cpu, fmean(lags or [1.0])))

    def _game(self, number: int, played: int) -> str:
        return self._plan.games[(number + played) % len(self._plan.games)]

    async def _keep_playing(self, number: int, opened: OpenGame | None, pace: Pace) -> None:
        random, played = Random(f"{self._plan.seed}:{number}"), 0
        while opened or not pace.is_over:
            opened = opened or await self._open(number, played)
            went_well = opened and await self._play(opened, self._game(number, played), random, pace)
            if isinstance(opened, Table):
                await self._close(opened)
            if not went_well:
                await asyncio.sleep(PAUSE_AFTER_ERROR)
            opened, played = None, played + 1

    async def _open(self, number: int, played: int) -> OpenGame | None:
        game, table = self._game(number, played), None
        with self._counting_failure():
            own_number = number // self._plan.processes
            if self._plan.rules:
                return await RulesTable.start(self._connections, (own_number, 0), game)
            table = await Table.create(self._connections, own_number, self._games[game], self._plan.player)
            self._measured.sessions += 1
            await table.gather(self._plan.watchers)
            return table
        if table:
            await self._close(table)
        return None

    async def _play(self, opened: OpenGame, game: str, random: Random, pace: Pace) -> bool:
        """Whether no move failed."""
        with self._counting_failure():
            for _ in range(self._plan.game_moves):
                moves = opened.legal_moves
                if not moves or (intended := await pace.next()) is None:
                    break
                answered = await opened.move(random.choice(moves))
                delivered = monotonic()
                self._measured.answered.record(answered - intended)
                self._measured.delivered_by_game[game].record(delivered - intended)
            return True
        return False

    async def _close(self, table: Table) -> None:
        table.leave()
        with self._counting_failure():
            await table.audit()
            self._measured.audited += 1
            await table.delete()
        if table.ledger.mismatch:
            self._measured.mismatched += 1
            self._measured.mismatches.append(table.ledger.mismatch)

    @contextmanager
    def _counting_failure(self) -> Iterator[None]:
        try:
            yield
        except ParlourError as failure:
            self._measured.errors[failure.reason] += 1
            self._measured.messages.setdefault(failure.reason, failure.message)
