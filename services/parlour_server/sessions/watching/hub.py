"""Brings each session's events to this process's watchers, in order, with no gap or duplicate.

This process's own commits are handed straight over. Any other news only prompts a look at the log.
"""
# Compiled by mypyc in the wheel.

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Protocol

from parlour.v1.event_pb2 import EVENT_TYPE_JOINED, EVENT_TYPE_SEAT_REPLACED, EVENT_TYPE_TOKEN_REISSUED
from parlour_kit.engine.errors import Reason, Refusal, invalid
from parlour_server.access.account import give_way
from parlour_server.access.callers import Role
from parlour_server.access.outlet import fell_behind
from parlour_server.sessions.model import clocks, schedule
from parlour_server.sessions.model.authorisation import authorise_looking
from parlour_server.sessions.storage.loaded import Change, LoadedSession
from parlour_server.sessions.storage.reader import PAGE, SessionReader
from parlour_server.sessions.views.board import before_last_move
from parlour_server.sessions.views.replies import catch_up
from parlour_server.sessions.views.update import update_for
from parlour_server.sessions.watching.presence import PresenceTracker
from parlour_server.sessions.watching.watch import Watch
from parlour_server.store.interface import NEVER, SECOND, UNKNOWN, WATCHES_AT_ONCE, partition_of
from parlour_server.store.presence import PRESENCE_CHANGED
from parlour_server.telemetry.faults import as_refusal

POLL_SECONDS = 10.0
"""How late an event can be if its wake is lost."""
RETRY_SECONDS = 1.0
FEW_EVENTS = 10
"""A catch-up of more than these waits its turn, and needs room among its caller's unsent bytes."""
WATCHES_A_TURN = 16
LEASE = int(3 * POLL_SECONDS * SECOND)

_REVOKING = (EVENT_TYPE_SEAT_REPLACED, EVENT_TYPE_TOKEN_REISSUED, EVENT_TYPE_JOINED)
"""A join can spend the invite."""


def check_reached(loaded: LoadedSession, version: int) -> None:
    if version < 0:
        raise invalid(f"a version cannot be {version}")
    if version > loaded.session.version:
        message = f"the session is at version {loaded.session.version}, which is before {version}"
        raise Refusal(Reason.VERSION_AHEAD, message, {"current_version": str(loaded.session.version)})


def draining() -> Refusal:
    return Refusal(Reason.DRAINING, "this server is stopping: resume on another", retry_after=0.0)


class Stream(Protocol):
    def end(self, refusal: Refusal) -> None: ...


class Channel:
    """A watched session. Each of `watches` has had all events up to `loaded`, or is in a crowd that will."""

    __slots__ = ("loaded", "look_again", "looking", "owed", "serving", "timer", "watches")

    def __init__(self, loaded: LoadedSession) -> None:
        self.loaded = loaded
        self.watches: dict[Watch, None] = {}
        """In the order of their arrival, so the players are usually first."""
        self.serving: asyncio.Task[None] | None = None
        self.owed: Change | None = None
        """What `serving` is to give the crowd on its next round."""
        self.looking: asyncio.Task[None] | None = None
        self.look_again = False
        self.timer: asyncio.TimerHandle | None = None


class Hub:
    def __init__(self, reader: SessionReader) -> None:
        self.is_draining = False
        self.presence = PresenceTracker(reader.store, LEASE)
        self._reader = reader
        self._channels: dict[str, Channel] = {}
        self._streams: set[Stream] = set()
        self._arrivals: set[asyncio.Task[LoadedSession]] = set()

    async def run(self) -> None:
        await asyncio.gather(self._listen(), self._patrol())

    async def check_all(self) -> None:
        """Renews each watched session's lease, and looks at any that has changed with no news."""
        partitions = defaultdict[int, list[str]](list)
        for session_id in self._channels:
            partitions[partition_of(session_id)].append(session_id)
        for ids in partitions.values():
            for first in range(0, len(ids), WATCHES_AT_ONCE):
                some = ids[first : first + WATCHES_AT_ONCE]
                try:
                    etags = await self._reader.store.watch_each(some, LEASE)
                except Refusal:
                    etags = [None] * len(some)  # Each is then looked at by itself, until that succeeds.
                for session_id, etag in zip(some, etags, strict=True):
                    if (channel := self._channels.get(session_id)) and channel.loaded.etag != etag:
                        self.wake(session_id)

    async def _patrol(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            await self.check_all()

    async def _listen(self) -> None:
        while True:
            session_id, version = await self._reader.store.news()
            if version == PRESENCE_CHANGED:
                self.presence.hear_of(session_id)
                continue
            if not session_id:
                self.presence.note_outage()
            self.wake(session_id, version)

    def attach(self, stream: Stream) -> None:
        """So that the stream is ended when the server stops."""
        if self.is_draining:
            raise draining()
        self._streams.add(stream)

    def detach(self, stream: Stream) -> None:
        self._streams.discard(stream)

    def drain(self) -> None:
        self.is_draining = True
        for stream in list(self._streams):
            stream.end(draining())

    def lose_touch(self, is_lost: Callable[[str], bool]) -> None:
        """A player whose time runs must not wait here for moves that another server could show."""
        message = "this server has lost touch with the store: resume on another"
        for session_id, channel in list(self._channels.items()):
            session = channel.loaded.session
            is_timed = min(clocks.deadline(session), schedule.earliest_abandonment(session)) != NEVER
            for watch in list(channel.watches) if is_timed and is_lost(session_id) else ():
                if watch.caller.role in (Role.SEAT, Role.KEY):
                    watch.end_stream(Refusal(Reason.DRAINING, message, retry_after=0.0))

    async def follow(self, watch: Watch) -> LoadedSession:
        """Delivers the past at the watcher's own pace, and gives the session once the watch is live."""
        session_id = watch.session_id
        loaded = await self._reader.open(watch.caller, session_id)
        if (channel := self._channels.get(session_id)) and channel.loaded.etag == loaded.etag:
            loaded = channel.loaded  # Its position has been read already, which a crowd need not repeat.
        watch.viewer = viewer = watch.viewer.of(loaded)
        version = watch.version
        if watch.is_from_now:
            version = before_last_move(viewer, loaded) if viewer.screen else loaded.session.version
        check_reached(loaded, version)
        if watch.seen_time and not watch.is_from_now:
            await self._reader.check_seen(loaded, version, watch.seen_time)
        while True:
            if watch.outlet.is_backed_up:
                await watch.outlet.room()
                loaded = await self._reopen(watch, loaded)
            if loaded.session.version - version > FEW_EVENTS:
                await give_way()
                if watch.outlet.is_full():
                    raise fell_behind()
            until = min(version + PAGE, loaded.session.version)
            change = await self._reader.change(loaded, version, until, viewer.replays)
            update = await catch_up(self._reader, viewer, change, watch.wants_move_list)
            watch.version = version = until
            watch.deliver(update)
            if not change.is_latest:
                continue
            watch.wants_move_list = False
            channel = self._channels.get(session_id)
            if channel is None or channel.loaded.session.version <= version:
                break
            loaded = channel.loaded
            authorise_looking(watch.caller, loaded.snapshot)
        is_behind = channel is None or channel.loaded.etag != loaded.etag
        self._channels.setdefault(session_id, channel or Channel(loaded)).watches[watch] = None
        self.presence.arrive(watch, loaded.snapshot)
        if is_behind:
            self.wake(session_id)
        return loaded

    async def _reopen(self, watch: Watch, known: LoadedSession) -> LoadedSession:
        """While a slow reader was waited for, its token may have been revoked, or a player anonymised."""
        loaded = await self._reader.open(watch.caller, watch.session_id)
        if loaded.etag != known.etag:
            await self._reader.check_seen(loaded, known.session.version, known.session.update_time)
        return loaded

    def leave(self, watch: Watch) -> None:
        if (channel := self._channels.get(watch.session_id)) and watch in channel.watches:
            del channel.watches[watch]
            self.presence.leave(watch, channel.loaded.snapshot, self.is_draining)
            if not channel.watches:
                del self._channels[watch.session_id]
                if channel.timer:
                    channel.timer.cancel()

    def publish(self, session_id: str, replaced: bytes, change: Change) -> None:
        if channel := self._channels.get(session_id):
            # By etag, since after a store has lost events the same version can mean another history.
            if channel.loaded.etag == replaced:
                self._deliver(channel, change)
            else:
                self.wake(session_id)

    def wake(self, session_id: str, version: int = UNKNOWN) -> None:
        if not session_id:
            for each in self._channels:
                self.wake(each)
        elif (channel := self._channels.get(session_id)) and version != channel.loaded.session.version:
            channel.look_again = True
            channel.looking = channel.looking or asyncio.create_task(self._look(session_id, channel))

    async def _look(self, session_id: str, channel: Channel) -> None:
        if channel.timer:
            channel.timer.cancel()
        try:
            while channel.look_again and channel.watches:
                channel.look_again = False
                await self._catch_up(session_id, channel)
        except Exception as error:
            refusal = as_refusal(error)
            if refusal.reason is Reason.STORE_UNAVAILABLE:
                channel.timer = asyncio.get_running_loop().call_later(RETRY_SECONDS, self.wake, session_id)
            else:
                for watch in list(channel.watches):
                    self._cut_off(watch, refusal)
        channel.looking = None

    async def _catch_up(self, session_id: str, channel: Channel) -> None:
        known = channel.loaded
        if await self._reader.store.watch(session_id, LEASE) in (known.etag, channel.loaded.etag):
            return
        loaded = await self._reader.load(session_id)
        seen, latest = known.session.version, loaded.session.version
        events = await self._reader.events(session_id, seen - 1, latest)
        if not events or events[0].time != known.session.update_time:
            message = "the store no longer has events that this watch was sent: watch again from now"
            raise Refusal(Reason.VERSION_AHEAD, message, {"current_version": str(latest)})
        # This process may have delivered some of them meanwhile.
        if missed := events[channel.loaded.session.version - seen + 1 :]:
            self._deliver(channel, Change(channel.loaded, missed, latest, loaded))
        elif channel.loaded is known:
            channel.loaded = loaded  # It was rewritten, with no new event.
            if loaded.session.seats != known.session.seats:
                self._deliver(channel, Change.none(loaded))

    def _deliver(self, channel: Channel, change: Change) -> None:
        may_revoke = channel.loaded.facts is not change.loaded.facts
        channel.loaded = change.loaded
        if change.loaded.facts.limits_absence:
            self.presence.note_change(change.loaded.snapshot)
        if change.loaded.facts.limits_first_moves:
            self._note_arrivals(channel)
        if may_revoke and any(event.type in _REVOKING for event in change.events):
            self._cut_off_revoked(channel)
        if len(channel.watches) > WATCHES_A_TURN or channel.serving:
            channel.owed = channel.owed.then(change) if channel.owed else change
            channel.serving = channel.serving or asyncio.create_task(self._serve_crowd(channel))
        self._give(change, list(islice(channel.watches, WATCHES_A_TURN)))

    def _note_arrivals(self, channel: Channel) -> None:
        awaited = channel.loaded.awaited_seats
        for seat in {watch.caller.seat for watch in channel.watches}.intersection(awaited) if awaited else ():
            self._arrivals.add(task := asyncio.create_task(self._reader.shown_to(seat, channel.loaded)))
            task.add_done_callback(self._arrivals.discard)

    def _cut_off_revoked(self, channel: Channel) -> None:
        for watch in [each for each in channel.watches if each.version < channel.loaded.session.version]:
            try:
                authorise_looking(watch.caller, channel.loaded.snapshot)
            except Refusal as refusal:
                self._cut_off(watch, refusal)

    async def _serve_crowd(self, channel: Channel) -> None:
        """A few in each turn, so that other sessions' moves get theirs. Changes that come meanwhile merge."""
        while change := channel.owed:
            channel.owed, crowd = None, list(channel.watches)
            for first in range(0, len(crowd), WATCHES_A_TURN):
                some = crowd[first : first + WATCHES_A_TURN]
                self._give(change, filter(channel.watches.__contains__, some))
                await give_way(crowd[first].caller)
        channel.serving = None

    def _give(self, change: Change, watches: Iterable[Watch]) -> None:
        events, version = change.events, change.version
        after = version - len(events)
        for watch in watches:
            # A new watch has read the log for itself, and may be ahead. One of a crowd may be behind.
            # A change with no events has new names, which a brief watch does not show.
            seen = watch.version
            if not after <= seen < version and (events or seen != version or watch.viewer.brief):
                continue
            try:
                if watch.outlet.is_backed_up and watch.outlet.is_full():
                    raise fell_behind()
                watch.deliver(update_for(watch.viewer, change if seen == after else change.since(seen)))
                watch.version = version
            except Exception as error:
                self._cut_off(watch, as_refusal(error))

    def _cut_off(self, watch: Watch, refusal: Refusal) -> None:
        self.leave(watch)
        watch.cut_off(refusal)
