"""A worker's steady beat, by which it knows when it is behind and its supervisor knows when it has hung."""

import asyncio
import mmap
from collections.abc import Sized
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


class Vitals:
    def __init__(
        self,
        counts: Counts,
        worker: int,
        gate: Gate,
        readiness: Readiness,
        max_lag: float,
        pools: WorkerPools,
    ) -> None:
        self.connections: list[Sized] = []
        self._pools = pools
        self._counts = counts
        self._row = counts.rows[worker]
        self._gate = gate
        self._readiness = readiness
        self._max_lag = max_lag
        self._earlier_cpu = self._row[Vital.CPU_NANOSECONDS]
        self._knows_memory = _MEMORY.exists()

    async def run(self) -> None:
        while True:
            self._row[Vital.BEATS] += 1
            self._note_vitals()
            due = monotonic() + (pause := to_next_beat(BEAT_SECONDS))
            if self._max_lag:
                # If the next beat is this late, so is every call that is waiting for its turn.
                self._gate.behind_at = due + self._max_lag
            await asyncio.sleep(pause)
            self._row[Vital.LAG_NANOSECONDS] = max(0, round((monotonic() - due) * 1e9))

    async def metrics_for_a_key(self, exchange: Exchange) -> None:
        role = self._gate.identify(bearer(exchange.header(b"authorization"))).role
        if role is not Role.KEY:
            reason = Reason.UNAUTHENTICATED if role is Role.STRANGER else Reason.NOT_ALLOWED
            raise Refusal(reason, "/metrics needs an API key as `authorization: Bearer`, or --admin-port")
        await self.metrics(exchange)

    async def metrics(self, exchange: Exchange) -> None:
        from parlour_server.telemetry.exposition import exposition  # Not before, so that the start is quick.

        self._note_vitals()
        await exchange.reply(exposition(self._counts), b"text/plain; version=0.0.4; charset=utf-8")

    def _note_vitals(self) -> None:
        row = self._row
        row[Vital.RUNNING] = 1
        row[Vital.READY] = self._readiness.hindrance() is None
        row[Vital.STORE_LOST] = self._readiness.trouble is not None
        row[Vital.CALLS] = self._gate.calls.total
        row[Vital.STREAMS] = self._gate.streams.total
        row[Vital.RECEIVED_BYTES] = self._gate.request_bytes
        row[Vital.UNSENT_BYTES] = self._gate.memory.total - self._gate.request_bytes
        for pool in self._pools:
            cells = pool_in(row, pool.purpose)
            cells[0], cells[1] = len(pool.running), max(0, pool.jobs.total - len(pool.running))
        row[Vital.POOL_BYTES] = self._pools.processes.bytes
        row[Vital.CONNECTIONS] = sum(map(len, self.connections))
        row[Vital.CPU_NANOSECONDS] = self._earlier_cpu + process_time_ns()
        if self._knows_memory:
            row[Vital.RESIDENT_BYTES] = int(_MEMORY.read_bytes().split()[1]) * mmap.PAGESIZE
