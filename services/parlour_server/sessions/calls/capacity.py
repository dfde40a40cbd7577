"""Whether there is room for another session: in the store, and in its app's quota."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

import structlog

from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.access.limits import Limits
from parlour_server.loops import to_next_beat
from parlour_server.sessions.storage.indexes import ANY_STATUS, app_index
from parlour_server.store.interface import Store
from parlour_server.telemetry.jobs import JobMeters

REPORT_SECONDS = 0.5
MARGIN_PERCENT = 1
"""So that a store that hovers at its limit does not fill the log."""

log = structlog.get_logger()


class Capacity:
    """Only new sessions are refused. The room that is left is for live games to finish in."""

    def __init__(self, store: Store, limits: Limits, quotas: Mapping[str, int], meters: JobMeters) -> None:
        self._store = store
        self._most_percent = limits.max_store_percent
        self._quotas = quotas
        self._meters = meters
        self._being_made = defaultdict[str, set[asyncio.Future[None]]](set)
        self._is_nearly_full = False

    async def run(self) -> None:
        """It asks the store nothing."""
        while True:
            self._report()
            await asyncio.sleep(to_next_beat(REPORT_SECONDS))

    @asynccontextmanager
    async def for_one_more(self, app: str, session_id: str) -> AsyncIterator[Refusal | None]:
        """Gives the reason, if there is no room. Otherwise it keeps the place until the block ends."""
        if 100 * await self._store.measure(session_id) > self._most_percent:
            self._report()
            yield Refusal(
                Reason.STORE_NEARLY_FULL, "the server's store is nearly full, so no new game can begin"
            )
        elif (quota := self._quotas.get(app)) is None:
            yield None
        else:
            ahead, index = [*self._being_made[app]], app_index(app, ANY_STATUS, "")
            self._being_made[app].add(place := asyncio.Future[None]())
            try:
                count = await self._store.count(index)
                if count < quota <= count + len(ahead):  # Those ahead may be in the count already, or fail.
                    await asyncio.wait(ahead)
                    count = await self._store.count(index)
                message = f"the app has all {quota} sessions of its quota, so no new game can begin"
                yield (
                    None if count < quota else Refusal(Reason.QUOTA_EXCEEDED, message, {"quota": str(quota)})
                )
            finally:
                self._being_made[app].remove(place)
                place.set_result(None)

    def _report(self) -> None:
        percent = 100 * self._store.fullness
        if not self._is_nearly_full and percent > self._most_percent:
            self._is_nearly_full = True
            advice = "new sessions are refused: add room, delete sessions, or set --keep-finished-days"
            log.error("store nearly full", percent=round(percent, 1), why=advice)
        elif self._is_nearly_full and percent <= self._most_percent - MARGIN_PERCENT:
            self._is_nearly_full = False
            log.info("store has room", percent=round(percent, 1))
        self._meters.note_store(self._store.fullness, self._is_nearly_full)
