"""Finds the outages: the times in which no server could commit a partition's sessions.

Every server renews a mark each second. One that suspects an outage, because a write failed, its connection
was replaced, or it has just started or been frozen, reads the mark before it commits again. If nobody else
has renewed the mark meanwhile, it records an outage. So the death of one server among several is none.

On a Cluster, a quiet partition's mark is renewed less often, so its games may get more time back. A server
that is out of touch with the store keeps its watches open, but ends those of a seat or a key on a game with a
deadline, so that they go to another replica.
"""
# Compiled by mypyc in the wheel.

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count

import structlog

from parlour_kit.engine.errors import Refusal
from parlour_server.loops import to_next_beat
from parlour_server.store.interface import NEVER, SECOND, Queue, Store
from parlour_server.store.marks import Mark, Outage

TICKS_A_SECOND = 4
SILENCE = 3 * SECOND // 2
"""A mark that is older, or a write or a tick that takes longer, may mean an outage."""
DUE_SOON = 10 * SECOND
OUT_OF_TOUCH = 3 * SECOND
HASTEN_WITHIN = 15 * 86_400 * SECOND
"""Deadlines this near get their time back at once, and others when their session is next touched."""
MAX_OUTAGES = 32
JUMPS = "jumps"
"""The lease whose value is how far a test server's clock has been moved."""

log = structlog.get_logger()


def with_outage(outages: Sequence[Outage], new: Outage) -> list[Outage]:
    """Past the limit, the shortest is forgotten. The latest never is, since the dice depend on it."""
    start = min([new.start, *(each.start for each in outages if each.end >= new.start)])
    earlier = [each for each in outages if each.end < start]
    if len(earlier) >= MAX_OUTAGES:
        earlier.remove(min(earlier, key=lambda each: each.end - each.start))
    return [*earlier, Outage(start, new.end)]


class _Known:
    """What this process knows of one mark."""

    def __init__(self, number: int) -> None:
        self.number = number
        self.outages: Sequence[Outage] = ()
        self.connection: object = None
        self.sure_until = 0
        """Until then, `outages` is all of them."""
        self.suspected_at = 0
        self.unread_since = 0
        self.is_busy = False
        self.is_renewing = False
        self.reading: asyncio.Task[None] | None = None

    def suspect_outage(self, time: int) -> None:
        self.sure_until, self.suspected_at = 0, self.suspected_at or time


class Uptime:
    """`on_out_of_touch` is told of a mark that cannot be read, by a test of whether it covers a session."""

    def __init__(
        self, store: Store, on_out_of_touch: Callable[[Callable[[str], bool]], None] = lambda _: None
    ) -> None:
        self._store = store
        self._marks = marks = store.marks
        self._on_out_of_touch = on_out_of_touch
        self._known = [_Known(number) for number in range(marks.count)]
        self._by_tag = {
            f"{partition:02x}": self._known[partition % marks.count]
            for partition in range(store.identity.partitions)
        }
        self._awake_until = NEVER
        self._survey: asyncio.Task[int] | None = None

    def known(self, session_id: str, now: int) -> Sequence[Outage] | None:
        """The session's outages, if they are sure to be all. It is on the path of every move."""
        known = self._by_tag[session_id[:2]]
        known.is_busy = True
        return known.outages if self._is_sure(known, now) else None

    async def outages(self, session_id: str) -> Sequence[Outage]:
        known = self._by_tag[session_id[:2]]
        if not self._is_sure(known, self._store.now()):
            await asyncio.shield(self._read(known))
        return known.outages

    async def read_again(self, partition: int) -> None:
        """Another server may have found an outage that this one had no cause to look for."""
        known = self._known[partition % len(self._known)]
        known.outages = (await self._marks.read(known.number)).outages

    def note_failure(self, session_id: str) -> None:
        self._by_tag[session_id[:2]].suspect_outage(self._store.now())

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            for tick in count():
                now = self._store.now()
                for known in self._known:
                    if not self._is_sure(known, now):
                        self._read(known)
                self._awake_until = now + SILENCE
                if tick % TICKS_A_SECOND == 0:
                    for known in self._to_renew(tick // TICKS_A_SECOND):
                        known.is_renewing = True
                        tasks.create_task(self._renew(known))
                    self._tell_of_lost_touch(now)
                await asyncio.sleep(to_next_beat(1 / TICKS_A_SECOND))

    def _is_sure(self, known: _Known, now: int) -> bool:
        if now > self._awake_until:
            self._awake_until, self._survey = now + SILENCE, None
            for each in self._known:
                each.sure_until = 0
        if known.connection is not (connection := self._store.connection(known.number)):
            if known.connection:
                known.suspect_outage(now)
            known.connection = connection
        return now < known.sure_until

    def _to_renew(self, turn: int) -> list[_Known]:
        """One in turn shows that a server is running. Those in use show when their own shard fails."""
        soon = self._store.due_partitions(Queue.TIMERS, DUE_SOON)
        due = {each % len(self._known) for each in (turn, *soon)}
        chosen = [known for known in self._known if known.is_busy or known.number in due]
        for known in chosen:
            known.is_busy = False
        return [known for known in chosen if known.sure_until and not known.is_renewing]

    async def _renew(self, known: _Known) -> None:
        sent = self._store.now()
        known.sure_until = promised = min(known.sure_until, sent + SILENCE)
        with suppress(Refusal):
            await self._marks.renew(known.number, sent)
            if self._store.now() < promised == known.sure_until:
                known.sure_until = NEVER
        if known.sure_until == promised:
            known.suspect_outage(self._store.now())
        known.is_renewing = False

    def _read(self, known: _Known) -> asyncio.Task[None]:
        """Callers share one reading."""
        if not known.reading or known.reading.done():
            known.reading = asyncio.create_task(self._catch_up(known))
            known.reading.add_done_callback(lambda task: task.cancelled() or task.exception())
        return known.reading

    async def _catch_up(self, known: _Known) -> None:
        if known.sure_until:
            known.suspect_outage(known.sure_until)  # A write is taking too long.
        try:
            if not known.suspected_at:
                self._survey = self._survey or asyncio.create_task(self._silent_since())
                known.suspect_outage(
                    await asyncio.shield(self._survey) or await self._renewal_expected_since(known)
                )
            known.unread_since = known.unread_since or self._store.now()
            mark = await self._marks.read(known.number)
            known.unread_since = 0
            known.outages = await self._with_any_new_outage(known, mark)
        except Refusal:
            known.suspect_outage(self._store.now())
            raise
        known.sure_until, known.suspected_at = NEVER, 0

    async def _silent_since(self) -> int:
        """For a process that has just started or woken: a time since which no server has run, or else 0."""
        now = self._store.now()
        if not self._marks.is_shared:
            return now
        marks = await asyncio.gather(*map(self._marks.read, range(len(self._known))), return_exceptions=True)
        silence = SILENCE + max((mark.written for mark in marks if isinstance(mark, Mark)), default=0)
        return silence if silence < now else 0

    async def _renewal_expected_since(self, known: _Known) -> int:
        """Other servers run, but may have lost this shard. They renew a mark whose timer is near."""
        await self._store.due(Queue.TIMERS, known.number, 1)  # It brings `due_partitions` up to date.
        is_near = known.number in self._store.due_partitions(Queue.TIMERS, DUE_SOON // 2)
        return self._store.now() - SILENCE if is_near else 0

    async def _with_any_new_outage(self, known: _Known, mark: Mark) -> Sequence[Outage]:
        now = self._store.now()
        last_up = max([mark.written, *(outage.end for outage in mark.outages)])
        if not known.suspected_at or max(known.suspected_at, now - SILENCE) <= last_up <= now + SILENCE:
            return mark.outages
        # The last renewal may have been written, and yet never confirmed by the replicas.
        start = max(0, last_up - SECOND)
        # A new master's clock may be behind, and the outage must still end after all that was lost.
        outages = with_outage(mark.outages, Outage(start, now if last_up <= now else last_up + SILENCE))
        await self._marks.save_outages(known.number, outages)
        if last_up:
            log.warning("outage over", mark=known.number, seconds=round((now - last_up) / SECOND, 1))
        await self._marks.hasten(known.number, now, now + HASTEN_WITHIN)
        return outages

    def _tell_of_lost_touch(self, now: int) -> None:
        if lost := {known for known in self._known if 0 < known.unread_since < now - OUT_OF_TOUCH}:
            self._on_out_of_touch(lambda session_id: self._by_tag[session_id[:2]] in lost)


class JumpingUptime(Uptime):
    """For a test server, which is alone with its store. Neither a jump of its clock nor a stall is an outage.

    So a test gets the same times on a busy machine. Only the time before the server started is given back.
    """

    def __init__(self, store: Store, set_ahead: Callable[[int], None]) -> None:
        super().__init__(store)
        self._set_ahead = set_ahead
        self._ahead = 0

    async def jump(self, by: int) -> int:
        """Gives the new time. Nothing is awaited once the clock has moved, so a cancelled jump is none."""
        (known,) = self._known
        if known.sure_until != NEVER:
            await asyncio.shield(self._read(known))
        await self._store.hold(JUMPS, JUMPS, 0, str(self._ahead + by))
        await self._marks.renew(known.number, self._store.now() + by)
        self._ahead += by
        self._set_ahead(self._ahead)
        return self._store.now()

    def note_failure(self, session_id: str) -> None:
        pass

    def _is_sure(self, known: _Known, now: int) -> bool:
        return known.sure_until == NEVER

    async def _renew(self, known: _Known) -> None:
        with suppress(Refusal):
            await self._marks.renew(known.number, self._store.now())
        known.is_renewing = False

    async def _catch_up(self, known: _Known) -> None:
        # An earlier run's jumps still stand, or its sessions would lie in the future.
        self._ahead = int((await self._store.hold(JUMPS, JUMPS, 0)).value or 0)
        self._set_ahead(self._ahead)
        await super()._catch_up(known)
