"""Packs the sessions that are due for it. It needs no game's rules, and no caller can tell."""

import asyncio
from contextlib import suppress

from parlour_kit.engine.errors import Refusal
from parlour_server.access.account import give_way, two_at_once
from parlour_server.loops import to_next_beat
from parlour_server.sessions.jobs.background_errors import BackgroundErrors
from parlour_server.sessions.storage.loaded import OVER
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.store.interface import SECOND, Packing, Queue

POLL_SECONDS = 1.0
LEASE = 30 * SECOND
"""A session that changes while it is being packed is tried again after this."""
BATCH = 16


class Packer:
    def __init__(self, reader: SessionReader) -> None:
        self._reader = reader
        self._store = reader.store
        self._errors = BackgroundErrors(reader.store)

    async def run(self) -> None:
        while True:
            await asyncio.gather(*map(self._clear, self._store.due_partitions(Queue.PACKS)))
            await asyncio.sleep(to_next_beat(POLL_SECONDS))

    async def pack(self, session_id: str) -> None:
        loaded = await self._reader.load(session_id)
        facts = loaded.facts
        packing = Packing(session_id, facts.app, facts.group_hash, loaded.etag, loaded.session.status in OVER)
        await give_way()
        while await self._store.pack_block(packing):
            await give_way()

    async def _clear(self, partition: int) -> None:
        with suppress(Refusal):
            while True:
                due = await self._store.claim(Queue.PACKS, partition, LEASE, BATCH)
                for session_id in due:
                    try:
                        # A block takes some milliseconds, and a move must not wait behind many.
                        async with two_at_once(self):
                            await self.pack(session_id)
                    except Exception as error:
                        await self._errors.note(session_id, error)
                if len(due) < BATCH:
                    return
