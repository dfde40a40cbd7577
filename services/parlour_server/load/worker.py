"""One process of the generator. It keeps its tables playing, and reports each second."""

import asyncio
import signal
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from random import Random
from time import monotonic, process_time
from typing import NamedTuple

import uvloop

from parlour_server.load.links import Failure, Links
from parlour_server.load.pace import Pace
from parlour_server.load.plan import Plan
from parlour_server.load.table import Table
from parlour_server.load.tally import Tally

PAUSE_AFTER_ERROR = 0.2
OPENING_AT_ONCE = 64
PULSE = 0.02


class Tick(NamedTuple):
    """One second of one worker. What follows the last whole second comes with a `second` of None."""

    second: int | None
    tally: Tally
    cpu_seconds: float = 0.0
    lag_seconds: float = 0.0
    """How late this process's own timers were, on average."""


def work(plan: Plan, seat_counts: Mapping[str, int], number: int, pipe: Connection) -> None:
    """Sends None once its tables are laid. The first word from the pipe starts it, and a second stops it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        uvloop.run(_Worker(plan, seat_counts, number, pipe).run())


class _Worker:
    def __init__(self, plan: Plan, seat_counts: Mapping[str, int], number: int, pipe: Connection) -> None:
        self._plan = plan
        self._seat_counts = seat_counts
        self._number = number
        self._pipe = pipe
        self._tally = Tally()

    async def run(self) -> None:
        plan = self._plan
        self._links = Links(plan.target, plan.share)
        numbers = range(self._number, plan.tables, plan.processes)
        try:
            first = await self._lay_tables(numbers)
            self._pipe.send(None)
            await asyncio.to_thread(self._pipe.recv)
            start = monotonic()
            # Staggered, so that the workers' moves do not all fall due together.
            offset = self._number / plan.rate if plan.rate else 0
            rate = plan.rate * len(numbers) / plan.tables
            pace = Pace(rate, start + offset, start + plan.warm_up + plan.seconds)
            async with asyncio.TaskGroup() as tasks:
                for place, number in enumerate(numbers):
                    tasks.create_task(self._keep_playing(number, first.get(place), pace))
                await self._report_each_second(start, pace)
            self._tally.unsent = pace.unsent
            self._pipe.send(Tick(None, self._tally))
        finally:
            await self._links.close()

    async def _lay_tables(self, numbers: range) -> dict[int, Table | None]:
        """Connections are made before the clock starts, unless the server is failing already."""
        tables: list[Table | None] = []
        for at in range(0, len(numbers), OPENING_AT_ONCE):
            if not self._tally.errors and not self._pipe.poll():
                batch = numbers[at : at + OPENING_AT_ONCE]
                tables += await asyncio.gather(*(self._open(number, 0) for number in batch))
        return dict(enumerate(tables))

    async def _report_each_second(self, start: float, pace: Pace) -> None:
        for second in range(self._plan.warm_up + self._plan.seconds):
            cpu, lags = process_time(), []
            while (now := monotonic()) < start + second + 1:
                if self._pipe.poll():
                    pace.stop()
                    return
                await asyncio.sleep(PULSE)
                lags.append(monotonic() - now - PULSE)
            tally, self._tally = self._tally, Tally()
            self._pipe.send(Tick(second, tally, process_time() - cpu, sum(lags) / len(lags) if lags else 1.0))

    def _game(self, number: int, played: int) -> str:
        return self._plan.games[(number + played) % len(self._plan.games)]

    async def _keep_playing(self, number: int, table: Table | None, pace: Pace) -> None:
        random, played = Random(f"{self._plan.seed}:{number}"), 0
        while table or not pace.is_over:
            table = table or await self._open(number, played)
            went_well = False
            if table:
                with self._counting_failure():
                    await self._play(table, self._game(number, played), random, pace)
                    went_well = True
                await self._close(table)
            if not went_well:
                await asyncio.sleep(PAUSE_AFTER_ERROR)
            table, played = None, played + 1

    async def _open(self, number: int, played: int) -> Table | None:
        game, table = self._game(number, played), None
        with self._counting_failure():
            own_number = number // self._plan.processes
            table = await Table.create(
                self._links, own_number, game, self._seat_counts[game], self._plan.player
            )
            self._tally.sessions += 1
            await table.gather(self._plan.watchers)
            return table
        if table:
            await self._close(table)
        return None

    async def _play(self, table: Table, game: str, random: Random, pace: Pace) -> None:
        for _ in range(self._plan.game_moves):
            moves = table.ledger.latest.legal_moves
            if not moves or table.ledger.mismatch or (intended := await pace.next()) is None:
                return
            answered = await table.move(random.choice(moves))
            self._tally.answered.record(answered - intended)
            self._tally.delivered.record(monotonic() - intended)
            self._tally.moves[game] += 1

    async def _close(self, table: Table) -> None:
        await table.leave()
        with self._counting_failure():
            await table.audit()
            self._tally.audited += 1
            await table.delete()
        if table.ledger.mismatch:
            self._tally.mismatched += 1
            self._tally.mismatches.append(table.ledger.mismatch)

    @contextmanager
    def _counting_failure(self) -> Iterator[None]:
        try:
            yield
        except Failure as failure:
            self._tally.errors[failure.reason] += 1
            self._tally.messages.setdefault(failure.reason, failure.message)
