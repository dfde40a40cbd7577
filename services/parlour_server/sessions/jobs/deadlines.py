"""Acts on due timers: outages, fallen flags, absent seats, agreed rematches and expiry."""

import asyncio
from contextlib import suppress

from parlour.v1.event_pb2 import EVENT_TYPE_ABANDONED, Event
from parlour_kit.engine.errors import Refusal
from parlour_server.loops import to_next_beat
from parlour_server.sessions.jobs.background_errors import BackgroundErrors
from parlour_server.sessions.jobs.expiry import expire
from parlour_server.sessions.jobs.rematches import start_rematch
from parlour_server.sessions.model import clocks, play, schedule
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.storage.committer import Committer
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.sessions.watching.presence import GATHER_SECONDS, PresenceTracker
from parlour_server.store.interface import SECOND, Queue
from parlour_server.telemetry.jobs import JobMeters

# If a replica dies with a timer in hand, another has it within two polls and a lease: under a second.
POLL_SECONDS = 0.125
LEASE = SECOND // 2
BATCH = 16
REPORTED_WITHIN = round(2 * GATHER_SECONDS * SECOND)


class Deadlines:
    def __init__(
        self, reader: SessionReader, committer: Committer, tracker: PresenceTracker, meters: JobMeters
    ) -> None:
        self._reader = reader
        self._committer = committer
        self._tracker = tracker
        self._meters = meters
        self._in_hand: set[int] = set()
        self._errors = BackgroundErrors(reader.store)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                for partition in self._reader.store.due_partitions(Queue.TIMERS):
                    # Each by itself, so that a shard that is frozen holds up no other.
                    if partition not in self._in_hand:
                        self._in_hand.add(partition)
                        tasks.create_task(self._clear(partition))
                self._committer.forget_idle()
                await asyncio.sleep(to_next_beat(POLL_SECONDS))

    async def catch_up(self) -> None:
        """Returns when every timer that is now due has been acted on, here or by `run`."""
        for partition in self._reader.store.due_partitions(Queue.TIMERS):
            while partition in self._in_hand:  # noqa: ASYNC110
                await asyncio.sleep(POLL_SECONDS / 10)
            self._in_hand.add(partition)
            await asyncio.shield(self._clear(partition))

    async def _clear(self, partition: int) -> None:
        with suppress(Refusal):
            while True:
                if due := await self._claim(partition):
                    await self._committer.uptime.read_again(partition)
                await asyncio.gather(*map(self.attend, due))
                if len(due) < BATCH:
                    break
        self._in_hand.remove(partition)

    async def _claim(self, partition: int) -> list[str]:
        store, aside = self._reader.store, self._errors.set_aside
        if not aside:
            return await store.claim(Queue.TIMERS, partition, LEASE, BATCH)
        ours = [session_id for _, session_id in await store.due(Queue.TIMERS, partition, BATCH, aside)]
        return await store.claim(Queue.TIMERS, partition, LEASE, BATCH, ours) if ours else []

    async def attend(self, session_id: str) -> None:
        try:
            loaded = await self._reader.load(session_id)
            due = schedule.due(loaded.session, self._reader.limits)
            if schedule.rematch_agreed(loaded.session):
                await start_rematch(self._reader, self._committer, loaded)
            elif await self._committer.is_owed_time(loaded):
                await self._committer.bring_up_to_date(session_id)
            elif due > (now := self._reader.store.now()):
                await self._committer.reschedule(loaded)
            elif clocks.deadline(loaded.session) <= now:
                await self._committer.bring_up_to_date(session_id)
                self._meters.note_flag(self._reader.store.now() - clocks.deadline(loaded.session))
            elif due == schedule.earliest_abandonment(loaded.session):
                await self._look_for_abandonment(loaded)
            elif due == schedule.expiry(loaded.session, self._reader.limits):
                await expire(self._reader, self._committer, loaded)
        except Exception as error:
            await self._errors.note(session_id, error)

    async def _look_for_abandonment(self, loaded: LoadedSession) -> None:
        """Forfeits the seat to move, if it has stayed away for as long as the policy allows."""
        session, seat = loaded.session, loaded.snapshot.to_move
        # Someone who is back just in time may not have been reported yet.
        due = await self._tracker.forfeit_time(loaded.snapshot) + REPORTED_WITHIN
        if due > (now := self._reader.store.now()):
            # A seat that has the benefit of the doubt can lose it with no event.
            next_look = now + round(session.policy.abandon_seconds * SECOND) + REPORTED_WITHIN
            await self._committer.reschedule(loaded, min(due, next_look, clocks.deadline(session)))
            return

        def abandon(draft: Draft) -> None:
            if draft.session.version == session.version:
                play.leave(draft, Event(type=EVENT_TYPE_ABANDONED, seat=seat))

        await self._committer.change(None, session.id, abandon)
