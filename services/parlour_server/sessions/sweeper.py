"""Acts on due timers: fallen flags, agreed rematches and expiry. Every replica runs one."""

import asyncio
from contextlib import suppress

from parlour_server.engine.errors import Refusal
from parlour_server.limits import Limits
from parlour_server.sessions import clocks, schedule
from parlour_server.sessions.archive import Archive
from parlour_server.sessions.keeper import Keeper
from parlour_server.sessions.offers import rematch_agreed
from parlour_server.sessions.rematch import start_rematch
from parlour_server.sessions.troubles import Troubles
from parlour_server.store.interface import SECOND, Queue

# If a replica dies with a timer in hand, another has it within two polls and a lease: under a second.
POLL_SECONDS = 0.2
LEASE = SECOND // 2
BATCH = 16


class Sweeper:
    def __init__(self, archive: Archive, keeper: Keeper, limits: Limits) -> None:
        self._archive = archive
        self._keeper = keeper
        self._limits = limits
        self._troubles = Troubles(archive.store)

    async def run(self) -> None:
        while True:
            due: list[str] = []
            with suppress(Refusal):
                due = await self._archive.store.claim(Queue.TIMERS, LEASE, BATCH)
                await asyncio.gather(*map(self._attend, due))
            self._keeper.forget_idle()
            await asyncio.sleep(POLL_SECONDS if len(due) < BATCH else 0)

    async def _attend(self, session_id: str) -> None:
        try:
            table = await self._archive.load(session_id)
            due = schedule.due(table.session, self._limits)
            if rematch_agreed(table.session):
                await start_rematch(self._archive, self._keeper, table)
            elif due > self._archive.store.now():
                await self._keeper.reschedule(table)
            elif due == clocks.deadline(table.session):
                # The keeper records a fallen flag before any command, so an empty one will do.
                await self._keeper.change(None, session_id, lambda draft: None)
            else:
                await self._keeper.delete(table)
        except Exception as error:
            await self._troubles.note(session_id, error)
