"""The bots' turns that this process knows to be waiting, and which of them should go next."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from cachetools import LRUCache

from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.loops import to_next_beat
from parlour_server.sessions.jobs.background_errors import BackgroundErrors
from parlour_server.sessions.model import clocks
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.store.interface import URGENT_WITHIN, Queue

POLL_SECONDS = 0.25
LOOK_AHEAD = 256
"""How far into each partition's queue a process looks for another app's turn."""
REMEMBERED_SESSIONS = 16_384


class BotTurns:
    """Knowing of a turn is no claim on it: any replica may take it first."""

    def __init__(self, reader: SessionReader) -> None:
        self.arrived = asyncio.Event()
        self.errors = BackgroundErrors(reader.store)
        self._reader = reader
        self._waiting: dict[str, dict[str, int]] = {}
        """For each app, from the one served longest ago: each session's place in the store's queue."""
        self._apps = LRUCache[str, str](REMEMBERED_SESSIONS)
        self._reading: set[int] = set()

    def note(self, loaded: LoadedSession) -> None:
        """A turn that this process has just committed need not be waited for."""
        session_id, app = loaded.facts.session_id, loaded.facts.app
        self._apps[session_id] = app
        self._add(
            app, session_id, min(self._reader.store.now(), clocks.deadline(loaded.session) - URGENT_WITHIN)
        )

    def count(self, app: str) -> int:
        return len(self._waiting.get(app, ()))

    def take(self, may_go: Callable[[str], bool]) -> tuple[str, str] | None:
        """The next app that may go, and its most urgent session."""
        app = next(filter(may_go, self._waiting), None)
        if app is None:
            return None
        places = self._waiting.pop(app)
        session_id = min(places, key=places.__getitem__)
        del places[session_id]
        if places:
            self._waiting[app] = places
        return app, session_id

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                # Each by itself, so that a shard that is frozen holds up no other.
                for partition in set(self._reader.store.due_partitions(Queue.BOTS)) - self._reading:
                    self._reading.add(partition)
                    tasks.create_task(self._read(partition))
                await asyncio.sleep(to_next_beat(POLL_SECONDS))

    async def _read(self, partition: int) -> None:
        with suppress(Refusal):
            due = await self._reader.store.due(Queue.BOTS, partition, LOOK_AHEAD, self.errors.set_aside)
            for place, session_id in due:
                if app := self._apps.get(session_id) or await self._learn_app(session_id):
                    self._add(app, session_id, place)
        self._reading.remove(partition)

    async def _learn_app(self, session_id: str) -> str | None:
        """None for a session that this replica cannot play."""
        try:
            loaded = await self._reader.load(session_id)
            _ = loaded.position
        except Refusal as refusal:
            if refusal.reason is Reason.STORE_UNAVAILABLE:
                raise
            await self.errors.note(session_id, refusal)
            return None
        self._apps[session_id] = loaded.facts.app
        return loaded.facts.app

    def _add(self, app: str, session_id: str, place: int) -> None:
        places = self._waiting.setdefault(app, {})
        if len(places) < REMEMBERED_SESSIONS:
            places[session_id] = place
        self.arrived.set()
