"""Keeps several workers running on the same ports, and replaces any that dies or hangs."""

import asyncio
import json
import pickle
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from time import monotonic

import click
import structlog

from parlour_server.access.limits import Limits
from parlour_server.pools.child import Child
from parlour_server.server.api_keys import CurrentKeys, Keys
from parlour_server.server.logs import keep_out_of_logs
from parlour_server.server.ports import reserve
from parlour_server.server.settings import Settings
from parlour_server.telemetry.counts import Counts, Vital, note_death, shared_file

LOOK_SECONDS = 0.5
FIRST_PAUSE, LONGEST_PAUSE = 0.1, 5.0
EXIT_SECONDS = 10.0
"""What a worker may take to exit, beyond its drain."""

log = structlog.get_logger()


async def supervise(
    settings: Settings,
    limits: Limits,
    keys: CurrentKeys,
    stop: asyncio.Event,
    on_ready: Callable[[dict[str, str]], None],
) -> None:
    with ExitStack() as stack:
        for name in ["http_port", "grpc_port"] + ["admin_port"] * bool(settings.admin_port):
            holder = stack.enter_context(reserve(settings.host, getattr(settings, name), name))
            host, port = holder.getsockname()[:2]
            settings = replace(settings, host=host, **{name: port})
        counts_file = stack.enter_context(shared_file(settings.workers)).fileno()
        workers = [_Worker(settings, limits, counts_file, number) for number in range(settings.workers)]
        keys.follow(keep_out_of_logs)
        for worker in workers:
            keys.follow(worker.give_keys)
        running, stopping = asyncio.create_task(_run(workers, on_ready)), asyncio.create_task(stop.wait())
        try:
            await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        finally:
            running.cancel()
            stopping.cancel()
            await asyncio.wait((running, stopping))
            await asyncio.gather(*(worker.stop() for worker in workers))
        if not running.cancelled():
            running.result()


async def _run(workers: list["_Worker"], on_ready: Callable[[dict[str, str]], None]) -> None:
    """A first start that fails stops the server, since the cause is most likely a setting."""
    starts = await asyncio.gather(*(worker.start() for worker in workers))
    for facts in starts:
        if "error" in facts:
            failure = click.UsageError if facts["status"] == "2" else click.ClickException
            raise failure(facts["error"])
    on_ready(starts[0])
    await asyncio.gather(*(worker.keep_running() for worker in workers))


class _Worker:
    def __init__(self, settings: Settings, limits: Limits, counts_file: int, number: int) -> None:
        self._settings = settings
        self._orders = settings, limits, counts_file, number
        self._keys: Keys = {}
        self._is_listening = False
        self._counts_file = counts_file
        self._row = Counts(settings.workers, counts_file).rows[number]
        self._log = log.bind(worker=number)
        self._child: Child | None = None

    async def start(self) -> dict[str, str]:
        self._is_listening = False
        self._child = child = await Child.start("parlour_server.server.supervised", [self._counts_file])
        child.stdin.write(pickle.dumps((*self._orders, first_keys := self._keys)))
        with suppress(TimeoutError):
            async with asyncio.timeout(self._settings.hung_seconds + 60):
                line = await child.stdout.readline()
            if line:
                facts: dict[str, str] = json.loads(line)
                self._is_listening = True
                if self._keys != first_keys:
                    self.give_keys(self._keys)
                return facts
        self._log.error("worker died", **await self._end())
        return {"error": "a worker died or hung as it started", "status": "1"}

    def give_keys(self, keys: Keys) -> None:
        """A worker never reads the file itself, which may be broken just when it has to be replaced."""
        self._keys = keys
        if self._is_listening and self._child and not self._child.stdin.is_closing():
            self._child.stdin.write(json.dumps(keys).encode() + b"\n")

    async def keep_running(self) -> None:
        pause = FIRST_PAUSE
        while True:
            began = monotonic()
            await self._until_dead_or_hung()
            self._log.error("worker died", **await self._end())
            note_death(self._row)
            pause = FIRST_PAUSE if monotonic() - began > LONGEST_PAUSE else pause
            while True:
                await asyncio.sleep(pause)
                pause = min(2 * pause, LONGEST_PAUSE)
                if "error" not in (facts := await self.start()):
                    break
                self._log.error("worker did not start", why=facts["error"])
                await self._end()
            self._log.info("worker replaced")

    async def stop(self) -> None:
        if child := self._child:
            child.stdin.close()
            seconds = self._settings.drain_delay_seconds + self._settings.drain_seconds + EXIT_SECONDS
            with suppress(TimeoutError):
                await asyncio.wait_for(child.wait(), seconds)
            if "traceback" in (ending := await self._end()):
                self._log.error("worker died", **ending)

    async def _until_dead_or_hung(self) -> None:
        """Silence is counted in looks, not by the clock, so that a machine that was paused has no hangs."""
        assert self._child
        beats, silence = -1, 0.0
        while silence < self._settings.hung_seconds:
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_SECONDS):
                    await self._child.wait()
                return
            silence = silence + LOOK_SECONDS if self._row[Vital.BEATS] == beats else 0
            beats = self._row[Vital.BEATS]
        self._log.error("worker hung")
        await self._child.ask_for_stack()

    async def _end(self) -> dict[str, object]:
        child, self._child = self._child, None
        return await child.end() if child else {}
