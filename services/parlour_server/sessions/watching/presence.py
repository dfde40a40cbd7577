"""Who is watching each session: counted here, reported to the other processes, and told to watches that ask.

An arrival or a departure only marks its session. The marked ones are attended to a few times a second, so a
crowd costs no more than one person does, and watchers who stay cost nothing but the process's one lease.

So the watchers of a process that is killed are gone within ten seconds. A watch that cannot be pinged, and is
not being renewed for `abandon_seconds`, ends if its network fails, but not if only its reader freezes.
"""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import orjson

from parlour.v1.session_pb2 import Presence, Session
from parlour.v1.session_service_pb2 import WatchSessionResponse
from parlour_kit.engine.errors import Refusal
from parlour_server.sessions.model import schedule
from parlour_server.sessions.model.times import write_time
from parlour_server.sessions.storage.loaded import OVER
from parlour_server.sessions.views.update import Update
from parlour_server.sessions.watching.watch import Watch
from parlour_server.store.interface import NEVER, SECOND, Store
from parlour_server.stored.v1.stored_pb2 import Snapshot
from parlour_server.telemetry.faults import as_refusal

GATHER_SECONDS = 0.25
SPECTATORS_EVERY = 2 * SECOND
"""A change in nothing but their number is told no more often."""
RENEW_SECONDS = 3.0
LEASE = 7 * SECOND
AT_ONCE = 256
TIME_TO_RETURN = 10 * SECOND
"""How long a client is given to reconnect, when it was the server that went away."""
BENEFIT_OF_DOUBT = 300 * SECOND
"""How long a seat counts as there after its process falls silent, which may only have lost the store."""


def can_be_abandoned(session: Session) -> bool:
    return session.policy.abandon_seconds > 0 and session.status not in OVER


class Report(NamedTuple):
    seats: Sequence[int] = ()
    spectators: int = 0
    departures: Sequence[tuple[int, int]] = ()
    """When each seat last left this process. Only a game that can be abandoned has these."""

    def encode(self) -> str:
        return orjson.dumps(tuple(self)).decode() if any(self) else ""

    @staticmethod
    def decode(text: str) -> "Report":
        return Report(*orjson.loads(text)[: len(Report._fields)]) if text else Report()


class Census(NamedTuple):
    """A session's reports: this process's, and the others' by name."""

    own: Report
    others: Mapping[str, Report]
    leases: Mapping[str, int]
    now: int

    @property
    def reports(self) -> list[tuple[Report, int]]:
        """Each with the time at which it stops counting."""
        others = [(report, self.leases.get(process, 0)) for process, report in self.others.items()]
        return [(self.own, NEVER), *others]

    def is_outdated(self, leases: Mapping[str, int], now: int) -> bool:
        """Whether one of the others has since died, or come back."""
        return any(
            (self.leases.get(each, 0) > self.now) != (leases.get(each, 0) > now) for each in self.others
        )

    def presence(self, snapshot: Snapshot) -> Presence:
        session = snapshot.session
        live = [report for report, until in self.reports if until > self.now]
        seats = {seat for report in live for seat in report.seats}
        presence = Presence(
            connected=[number in seats or seat.HasField("bot") for number, seat in enumerate(session.seats)],
            spectators=sum(report.spectators for report in live),
        )
        if not presence.connected[snapshot.to_move] and (due := self.forfeit_time(snapshot)) != NEVER:
            write_time(presence.forfeit_time, due)
        return presence

    def last_seen(self, seat: int) -> int:
        """Now, if it is connected. A silent process may still have it, unless it has since left another."""
        departures = [time for report, _ in self.reports for each, time in report.departures if each == seat]
        left = max(departures, default=0)
        leases = [until for report, until in self.reports if seat in report.seats]
        if any(until > self.now for until in leases):
            return max(left, self.now)
        return max([left, *(until + BENEFIT_OF_DOUBT for until in leases if until > left)])

    def forfeit_time(self, snapshot: Snapshot) -> int:
        """When the seat to move forfeits, if it is away from now on."""
        session, seat = snapshot.session, snapshot.to_move
        if (earliest := schedule.earliest_abandonment(session)) == NEVER:
            return NEVER
        seen = self.now if session.seats[seat].HasField("bot") else self.last_seen(seat)
        return max(earliest, seen + round(session.policy.abandon_seconds * SECOND))


@dataclass(slots=True)
class _Room:
    """This process's watchers of one session."""

    snapshot: Snapshot
    seats: list[int] = field(default_factory=list)
    """One for each watch by a seat's token."""
    spectators: int = 0
    departures: dict[int, int] = field(default_factory=dict)
    saved: str | None = None
    told: dict[Watch, Presence | None] = field(default_factory=dict)
    """The watches that asked, and what each has heard."""
    told_at: int = 0
    is_listening: bool = False

    def report(self) -> Report:
        return Report(sorted(set(self.seats)), self.spectators, list(self.departures.items()))


class PresenceTracker:
    def __init__(self, store: Store, listen_for: int) -> None:
        """`listen_for` is the lease under which the hub asks for a session's news."""
        self._store = store
        self._listen_for = listen_for
        self._shared = store.presence
        self._rooms: dict[str, _Room] = {}
        self._marked: set[str] = set()
        self._has_marks = asyncio.Event()
        self._borrowed: dict[str, Census] = {}
        """What watches were told that rests on other processes, which may die without a word."""
        self._renewed_at = 0

    def arrive(self, watch: Watch, snapshot: Snapshot) -> None:
        room = self._rooms.get(watch.session_id) or self._rooms.setdefault(watch.session_id, _Room(snapshot))
        if watch.caller.seat is None:
            room.spectators += 1
        else:
            room.seats.append(watch.caller.seat)
        if watch.wants_presence:
            room.told[watch] = None
        self._mark(watch.session_id)

    def leave(self, watch: Watch, snapshot: Snapshot, was_sent_away: bool) -> None:
        room, seat = self._rooms[watch.session_id], watch.caller.seat
        room.snapshot = snapshot
        room.told.pop(watch, None)
        if seat is None:
            room.spectators -= 1
        else:
            room.seats.remove(seat)
        if seat is not None and can_be_abandoned(snapshot.session):
            room.departures[seat] = self._store.now() + was_sent_away * TIME_TO_RETURN
        self._mark(watch.session_id)

    def note_change(self, snapshot: Snapshot) -> None:
        """For a session that can be abandoned, since each event moves the time of a forfeit."""
        if room := self._rooms.get(snapshot.session.id):
            room.snapshot = snapshot
            self.hear_of(snapshot.session.id)

    def hear_of(self, session_id: str) -> None:
        """Another process has changed its report."""
        if (room := self._rooms.get(session_id)) and room.told:
            self._mark(session_id)

    def note_outage(self) -> None:
        """The store was out of reach, and may have lost reports. Who left meanwhile could not come back."""
        back_by = self._store.now() + TIME_TO_RETURN
        for session_id, room in self._rooms.items():
            room.departures |= {
                seat: back_by for seat, left in room.departures.items() if left > self._renewed_at
            }
            room.saved = None
            self._mark(session_id)
        self._renewed_at = 0

    async def presence(self, snapshot: Snapshot) -> Presence:
        return (await self._census(snapshot.session.id)).presence(snapshot)

    async def forfeit_time(self, snapshot: Snapshot) -> int:
        return (await self._census(snapshot.session.id)).forfeit_time(snapshot)

    async def run(self) -> None:
        try:
            await asyncio.gather(self._attend_for_ever(), self._renew_for_ever())
        except asyncio.CancelledError:
            # So that the others need not wait for the lease to learn that its watchers have gone.
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await self.attend()
            raise

    async def attend(self) -> None:
        """Saves the reports on the marked sessions, and tells their watches."""
        marked = list(self._marked)
        self._marked.clear()
        self._has_marks.clear()
        try:
            if marked and self._store.now() > self._renewed_at + RENEW_SECONDS * SECOND:
                await self._renew()
            is_asked = any(self._rooms[session_id].told for session_id in marked)
            leases = await self._shared.leases() if is_asked else {}
            while marked:
                await asyncio.gather(*(self._attend(each, leases) for each in marked[-AT_ONCE:]))
                del marked[-AT_ONCE:]
        except Refusal:
            pass
        finally:
            for session_id in self._rooms.keys() & marked:
                self._mark(session_id)

    async def renew(self) -> None:
        """Keeps this process's reports in force, and notices when another's are not."""
        with suppress(Refusal):
            if self._rooms:
                await self._renew()
            if self._borrowed:
                leases, now = await self._shared.leases(), self._store.now()
                for session_id, census in self._borrowed.items():
                    if census.is_outdated(leases, now):
                        self._mark(session_id)

    async def _attend_for_ever(self) -> None:
        while True:
            await self._has_marks.wait()
            await asyncio.sleep(GATHER_SECONDS)
            await self.attend()

    async def _renew_for_ever(self) -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            await self.renew()

    async def _renew(self) -> None:
        now = self._store.now()
        await self._shared.renew(now + LEASE)
        self._renewed_at = now

    async def _attend(self, session_id: str, leases: dict[str, int]) -> None:
        room = self._rooms[session_id]
        try:
            await self._save(session_id, room)
            self._borrowed.pop(session_id, None)
            if room.told:
                await self._tell(session_id, room, leases)
        except Exception as error:
            if as_refusal(error).retry_after is not None:
                self._mark(session_id)
        if not (room.seats or room.spectators or session_id in self._marked):
            del self._rooms[session_id]

    async def _save(self, session_id: str, room: _Room) -> None:
        if not can_be_abandoned(room.snapshot.session):
            room.departures.clear()
        elif room.saved is None:
            # A room is forgotten when it empties, but the times at which its seats left must not be.
            earlier = Report.decode((await self._shared.reports(session_id)).get(self._shared.process, ""))
            room.departures = dict(earlier.departures) | room.departures
        if (report := room.report().encode()) != room.saved:
            await self._shared.save(session_id, report)
            room.saved = report

    async def _tell(self, session_id: str, room: _Room, leases: dict[str, int]) -> None:
        if not room.is_listening:
            # Before the first reading, so that no later change goes unheard.
            await self._store.watch(session_id, self._listen_for)
            room.is_listening = True
        census = await self._census(session_id, leases)
        presence, updates = census.presence(room.snapshot), dict[int, Update]()
        if census.others:
            self._borrowed[session_id] = census
        may_count = census.now >= room.told_at + SPECTATORS_EVERY
        for watch, told in list(room.told.items()):
            if told == presence:
                continue
            is_urgent = (
                not told or told.connected != presence.connected or told.forfeit_time != presence.forfeit_time
            )
            if watch.outlet.is_backed_up or not (may_count or is_urgent):
                self._mark(session_id)
                continue
            if watch.version not in updates:
                message = WatchSessionResponse(version=watch.version, presence=presence)
                updates[watch.version] = Update.without_events(message)
            room.told[watch] = presence
            room.told_at = census.now if told else room.told_at
            watch.deliver(updates[watch.version])

    async def _census(self, session_id: str, leases: dict[str, int] | None = None) -> Census:
        others = await self._shared.reports(session_id)
        text, room = others.pop(self._shared.process, ""), self._rooms.get(session_id)
        own = Report.decode(text)
        if room:
            own = room.report()._replace(departures=[*own.departures, *room.departures.items()])
        reports, leases = {name: Report.decode(text) for name, text in others.items()}, leases or {}
        now = self._store.now()
        if any(leases.get(process, 0) <= now for process in others):
            # A process takes its lease before it reports, and may have done both since these were read.
            leases = await self._shared.leases()
        return Census(own, reports, leases, now)

    def _mark(self, session_id: str) -> None:
        self._marked.add(session_id)
        self._has_marks.set()
