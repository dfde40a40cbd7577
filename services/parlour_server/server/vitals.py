"""A worker's steady beat, by which it knows when it is behind and its supervisor knows when it has hung."""

import asyncio
import mmap
import os
from collections.abc import Sized
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic, process_time_ns

from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.access.callers import Role
from parlour_server.access.gate import Gate
from parlour_server.loops import to_next_beat
from parlour_server.pools.worker_pools import WorkerPools
from parlour_server.server.readiness import Readiness
from parlour_server.telemetry.counts import Counts, Vital, pool_in
from parlour_server.transport.dispatch import bearer
from parlour_server.transport.http.exchange import Exchange

BEAT_SECONDS = 0.25

_MEMORY = Path("/proc/self/statm")


@dataclass
class Vitals:
    counts: Counts
    row: memoryview
    gate: Gate
    readiness: Readiness
    max_lag: float
    pools: WorkerPools
    connections: list[Sized] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._earlier_cpu = self.row[Vital.CPU_NANOSECONDS]
        self._memory = os.open(_MEMORY, os.O_RDONLY) if _MEMORY.exists() else None

    async def run(self) -> None:
        while True:
            self.row[Vital.BEATS] += 1
            self._note_vitals()
            due = monotonic() + (pause := to_next_beat(BEAT_SECONDS))
            if self.max_lag:
                # If the next beat is this late, so is every call that is waiting for its turn.
                self.gate.behind_at = due + self.max_lag
            await asyncio.sleep(pause)
            self.row[Vital.LAG_NANOSECONDS] = max(0, round((monotonic() - due) * 1e9))

    async def metrics_for_a_key(self, exchange: Exchange) -> None:
        role = self.gate.identify(bearer(exchange.header(b"authorization"))).role
        if role is not Role.KEY:
            reason = Reason.UNAUTHENTICATED if role is Role.STRANGER else Reason.NOT_ALLOWED
            raise Refusal(reason, "/metrics needs an API key as `authorization: Bearer`, or --admin-port")
        await self.metrics(exchange)

    async def metrics(self, exchange: Exchange) -> None:
        from parlour_server.telemetry.exposition import exposition  # Not before, so that the start is quick.

        self._note_vitals()
        await exchange.reply(exposition(self.counts), b"text/plain; version=0.0.4; charset=utf-8")

    def _note_vitals(self) -> None:
        row = self.row
        row[Vital.RUNNING] = 1
        row[Vital.READY] = self.readiness.hindrance() is None
        row[Vital.STORE_LOST] = self.readiness.trouble is not None
        row[Vital.CALLS] = self.gate.calls.total
        row[Vital.STREAMS] = self.gate.streams.total
        row[Vital.RECEIVED_BYTES] = self.gate.request_bytes
        row[Vital.UNSENT_BYTES] = self.gate.memory.total - self.gate.request_bytes
        for pool in self.pools:
            cells = pool_in(row, pool.purpose)
            cells[0], cells[1] = len(pool.running), max(0, pool.jobs.total - len(pool.running))
        row[Vital.POOL_BYTES] = self.pools.processes.bytes
        row[Vital.CONNECTIONS] = sum(map(len, self.connections))
        row[Vital.CPU_NANOSECONDS] = self._earlier_cpu + process_time_ns()
        if self._memory is not None:
            row[Vital.RESIDENT_BYTES] = int(os.pread(self._memory, 128, 0).split()[1]) * mmap.PAGESIZE
