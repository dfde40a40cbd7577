"""Reading sessions from the store: as they are, event by event, and as they were."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress

from google.protobuf.message import DecodeError
from google.protobuf.timestamp_pb2 import Timestamp

from parlour.v1.event_pb2 import Event
from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.access.account import give_way
from parlour_server.access.callers import STRANGER, Caller
from parlour_server.access.limits import DEFAULT_LIMITS, Limits
from parlour_server.sessions.model.authorisation import authorise_looking, check_addressed, not_found
from parlour_server.sessions.model.fold import fold
from parlour_server.sessions.storage.loaded import Change, LoadedSession, corrupt, read_snapshot
from parlour_server.sessions.storage.naming import is_session_id
from parlour_server.store.interface import Store
from parlour_server.stored.v1.stored_pb2 import Snapshot

PAGE = 100
CHECKPOINT_EVERY = 64
"""Checkpoint N is the first snapshot at or past N times this version. A past version is folded from one."""


class SessionReader:
    def __init__(self, store: Store, catalogue: Catalogue, limits: Limits = DEFAULT_LIMITS) -> None:
        self.store = store
        self.catalogue = catalogue
        self.limits = limits
        self.on_arrival: Callable[[str, int], Awaitable[LoadedSession]] | None = None
        """Records that a seat has arrived. The committer sets it."""

    async def open(self, caller: Caller, session_id: str) -> LoadedSession:
        """The session now, if the caller may see it."""
        check_addressed(caller, session_id)
        loaded = await self.load(session_id)
        authorise_looking(caller, loaded.snapshot)
        return await self.shown_to(caller.seat, loaded)

    async def app_of_public(self, session_id: str) -> str:
        return (await self.open(STRANGER, session_id)).snapshot.secrets.app

    async def shown_to(self, seat: int | None, loaded: LoadedSession) -> LoadedSession:
        """For a session that a seat is about to see. It is still shown if the store cannot be written."""
        if seat is not None and self.on_arrival:
            with suppress(Refusal):
                if seat in loaded.awaited_seats:
                    return await self.on_arrival(loaded.session.id, seat)
        return loaded

    async def load(self, session_id: str) -> LoadedSession:
        return (await self.load_with_receipt(session_id, ""))[0]

    async def load_with_receipt(self, session_id: str, key: str) -> tuple[LoadedSession, bytes | None]:
        could_exist = is_session_id(self.store.identity, session_id)
        if not (could_exist and (stored := await self.store.load(session_id, key))):
            raise not_found(session_id)
        snapshot = read_snapshot(session_id, stored.snapshot)
        return LoadedSession(self.catalogue, snapshot, stored.etag, self.limits), stored.receipt

    async def events(self, session_id: str, after: int, until: int) -> list[Event]:
        """All the events past one version, up to another that the session is known to have reached."""
        events: list[Event] = []
        try:
            for first in range(after, until, PAGE):
                page = await self.store.events(session_id, first, min(PAGE, until - first))
                if len(page) == PAGE:  # Other calls' pages may have come in the same round of the loop.
                    await give_way()
                events += map(Event.FromString, page)
        except DecodeError:
            raise corrupt(session_id, "an event cannot be read") from None
        if [event.version for event in events] != list(range(after + 1, until + 1)):
            await self.load(session_id)  # It may simply have been deleted.
            raise corrupt(session_id, f"its log lacks events between {after + 1} and {until}")
        return events

    async def event(self, session_id: str, version: int) -> Event:
        return (await self.events(session_id, version - 1, version))[0]

    async def change(
        self, loaded: LoadedSession, after: int, until: int, with_before: bool = False
    ) -> Change:
        before = await self.as_of(loaded, after) if with_before else None
        events = await self.events(loaded.session.id, after, until)
        return Change(before, events, until, loaded, is_latest=until == loaded.session.version)

    async def check_seen(self, loaded: LoadedSession, version: int, time: Timestamp) -> None:
        """After a restore or a failover, a version can name another event than it did. Its time tells."""
        session = loaded.session
        if 0 < version < session.version:
            is_same = (await self.event(session.id, version)).time == time
        else:
            is_same = version <= 0 or (version == session.version and session.update_time == time)
        if not is_same:
            message = f"the store no longer has the event that was seen as version {version}: look again"
            raise Refusal(Reason.VERSION_AHEAD, message, {"current_version": str(session.version)})

    async def log(self, session_id: str, until: int) -> AsyncIterator[Event]:
        for after in range(0, until, PAGE):
            for event in await self.events(session_id, after, min(after + PAGE, until)):
                yield event

    async def as_of(self, loaded: LoadedSession, version: int) -> LoadedSession:
        if version == loaded.session.version:
            return loaded
        past = await self._from_checkpoint(loaded, version) or await self._from_start(loaded, version)
        return LoadedSession(self.catalogue, past, limits=self.limits)

    async def _from_checkpoint(self, loaded: LoadedSession, version: int) -> Snapshot | None:
        session_id, number = loaded.session.id, version // CHECKPOINT_EVERY
        for stored in await self.store.checkpoints(session_id, (number, number - 1)) if number > 1 else ():
            # The log is the truth, so a checkpoint that is damaged or of another history is passed over.
            with suppress(Refusal):
                snapshot = read_snapshot(session_id, stored)
                session = snapshot.session
                if 0 < session.version <= version:
                    own, *later = await self.events(session_id, session.version - 1, version)
                    if own.time == session.update_time:
                        for event in later:
                            fold(snapshot, session, event)
                        return snapshot
        return None

    async def _from_start(self, loaded: LoadedSession, version: int) -> Snapshot:
        """Early in a log this is quick. Later, checkpoints were missing, so it makes all of them."""
        session_id = loaded.session.id
        snapshot, wanted = Snapshot(secrets=loaded.snapshot.secrets), Snapshot()
        is_early = version < 2 * CHECKPOINT_EVERY
        async for event in self.log(session_id, version if is_early else loaded.session.version):
            fold(snapshot, snapshot.session, event)
            if event.version == version:
                wanted.CopyFrom(snapshot)
            number, past_it = divmod(event.version, CHECKPOINT_EVERY)
            if not (is_early or past_it):
                checkpoint = {number: snapshot.SerializeToString()}
                await self.store.save_checkpoints(session_id, loaded.etag, checkpoint)
        return wanted
