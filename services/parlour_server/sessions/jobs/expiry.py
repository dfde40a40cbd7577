"""Expiry, which is off unless the operator sets a `--keep-*-days` limit."""

import asyncio
import json
import secrets
from collections.abc import Awaitable
from contextlib import suppress
from time import monotonic

import structlog

from parlour.v1.session_pb2 import SessionStatus
from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.sessions.model import schedule
from parlour_server.sessions.storage.committer import Committer
from parlour_server.sessions.storage.feed import results_of
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.store.interface import NEVER, SECOND, Lease, Removal, Store

LEASE_NAME = "expiry"
LEASE_SECONDS = 10

log = structlog.get_logger()


async def expire(reader: SessionReader, committer: Committer, loaded: LoadedSession) -> None:
    if await committer.delete(loaded, Removal.EXPIRED, await results_of(reader, loaded.session)):
        session = loaded.session
        status = SessionStatus.Name(session.status).removeprefix("SESSION_STATUS_").lower()
        log.info("session expired", session=session.id, app=loaded.facts.app, status=status)


async def mark_timers_stale(store: Store) -> None:
    """After sessions were stored under other settings, so that the next server to start looks at them all."""
    await store.hold(LEASE_NAME, secrets.token_hex(8), 0, "")


class Rescheduling:
    """A timer that goes off early is simply set again. One that a new setting brings forward needs this.

    The store remembers the settings for which every timer was set, so one worker does it, and once.
    """

    def __init__(self, reader: SessionReader, committer: Committer) -> None:
        self._reader = reader
        self._store = reader.store
        self._committer = committer
        self._settings = schedule.expiry_settings(reader.limits)
        self._holder = secrets.token_hex(8)

    async def run(self) -> None:
        if self._settings:
            log.warning("expiry is on", **self._settings)
        while True:
            with suppress(Refusal):
                if await self._apply():
                    return
            await asyncio.sleep(LEASE_SECONDS)

    async def _apply(self) -> bool:
        """Whether the timers now follow the settings."""
        wanted, lease = json.dumps(self._settings), await self._hold(LEASE_SECONDS)
        if not lease.is_held:
            return lease.value == wanted
        is_done, held_at = True, monotonic()
        if self._settings and lease.value != wanted:
            async for session_id in self._store.session_ids():
                if monotonic() - held_at > LEASE_SECONDS / 2:
                    held_at = monotonic()
                    await self._hold(LEASE_SECONDS)
                try:
                    await self._reschedule(await self._reader.load(session_id))
                except Refusal as refusal:
                    # A full store takes no timers until the rest of this round has made room.
                    is_done &= refusal.reason is not Reason.STORE_UNAVAILABLE
        return is_done and (await self._hold(0, wanted)).is_held

    async def _reschedule(self, loaded: LoadedSession) -> None:
        expiry = schedule.expiry(loaded.session, self._reader.limits)
        if expiry <= self._store.now():
            await expire(self._reader, self._committer, loaded)
        elif expiry != NEVER:
            await self._committer.reschedule(loaded)

    def _hold(self, seconds: int, value: str | None = None) -> Awaitable[Lease]:
        return self._store.hold(LEASE_NAME, self._holder, seconds * SECOND, value)
