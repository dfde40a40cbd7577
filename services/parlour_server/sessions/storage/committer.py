"""The one path by which a session changes: check the caller, run a command on a draft, commit, tell."""
# Compiled by mypyc in the wheel.

from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from hashlib import blake2b
from random import getrandbits
from typing import Protocol

from parlour.v1.event_pb2 import Event
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.position import Position
from parlour_server.access.callers import Caller, Role
from parlour_server.access.limits import Limits, at_most
from parlour_server.sessions.model import clocks, offers, outages, play, schedule, seating
from parlour_server.sessions.model.authorisation import authorise, check_addressed
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.times import read_time
from parlour_server.sessions.storage.indexes import indexes_of, relisting
from parlour_server.sessions.storage.loaded import OVER, Change, LoadedSession, read_receipt
from parlour_server.sessions.storage.reader import CHECKPOINT_EVERY, SessionReader
from parlour_server.sessions.storage.uptime import Uptime
from parlour_server.store.interface import NEVER, SECOND, Commit, Deletion, GameResult, Removal, Rewrite
from parlour_server.stored.v1.stored_pb2 import Receipt, Snapshot

Command = Callable[[Draft], None]

MAX_REQUEST_ID = 128
MAX_ATTEMPTS = 64
MAX_RECENT = 2048
RECENT_FOR = 30 * SECOND
PACK_AFTER = 60 * SECOND
PACK_LIVE_EVERY = 16
"""A session is queued for packing by each so many events, by its end, and by any later change."""

_FINGERPRINT = blake2b(digest_size=8)


class Audience(Protocol):
    """Those who watch sessions on this process."""

    def publish(self, session_id: str, replaced: bytes, change: Change) -> None: ...

    def wake(self, session_id: str) -> None:
        """The session may have changed, in a way that is not known."""

    def lose_touch(self, is_lost: Callable[[str], bool]) -> None:
        """This process cannot reach these sessions, though another may."""


class Repeatable(Protocol):
    """A request that can be sent again safely."""

    request_id: str

    def SerializeToString(self, *, deterministic: bool) -> bytes: ...


@dataclass(slots=True)
class RequestKey:
    """What makes a request recognisable when it comes again."""

    name: str
    fingerprint: bytes


def key_for(caller: Caller, request: Repeatable) -> RequestKey | None:
    if not (request_id := request.request_id):
        return None
    if len(request_id) > MAX_REQUEST_ID:
        at_most("a request_id", len(request_id), MAX_REQUEST_ID)
    # The generation is left out, so that a retry with a reissued token is still a retry.
    name, fingerprint = _scope(caller.role, caller.seat, type(request)).copy(), _FINGERPRINT.copy()
    name.update(request_id.encode())
    fingerprint.update(request.SerializeToString(deterministic=True))
    return RequestKey(name.hexdigest(), fingerprint.digest())


@cache
def _scope(role: Role, seat: int | None, kind: type) -> blake2b:
    return blake2b(f"{role}|{seat}|{kind.__name__}|".encode(), digest_size=12)


def commit_of(
    before: LoadedSession,
    after: LoadedSession,
    events: Sequence[Event],
    receipts: Mapping[str, bytes],
    limits: Limits,
) -> Commit:
    snapshot, session, facts = after.snapshot, after.session, after.facts
    if facts is not before.facts:
        listed, unlisted = relisting(before.snapshot, snapshot)
    else:
        listed = facts.turn_indexes[snapshot.to_move]
        unlisted = facts.turn_indexes[before.snapshot.to_move]
        if listed == unlisted:
            listed = unlisted = []
    version = session.version
    checkpoint = version // CHECKPOINT_EVERY if version % CHECKPOINT_EVERY < len(events) else 0
    is_untimed_play = bool(events) and facts is before.facts and not facts.has_time_limits
    due = NEVER if is_untimed_play and not limits.keep_active_days else schedule.due(session, limits)
    bot_due = facts.has_bots and schedule.due_bot(snapshot) is not None
    is_to_pack = after is not before if session.status in OVER else version % PACK_LIVE_EVERY < len(events)
    return Commit(
        facts.session_id,
        facts.app,
        before.etag,
        after.etag,
        snapshot.SerializeToString(),
        version,
        list(map(Event.SerializeToString, events)),
        receipts,
        facts.created,
        listed,
        unlisted,
        due,
        bot_due,
        checkpoint,
        facts.group_hash,
        facts.in_feed,
        PACK_AFTER if is_to_pack else 0,
    )


def new_etag() -> bytes:
    return getrandbits(64).to_bytes(8)


def contended() -> Refusal:
    return Refusal(Reason.OVERLOADED, "too many calls are changing this session at once", retry_after=0.2)


def _due_first(loaded: LoadedSession, draft: Draft, caller: Caller | None) -> Command | None:
    """What must be committed before any command, whether or not a job has got to it."""
    if draft.follows_outage and outages.time_owed(draft.session, draft.outages)[0]:
        return outages.give_time_back
    if draft.now >= clocks.deadline(draft.session):
        return play.time_out
    # Even a refusal can show a roll.
    if loaded.facts.limits_first_moves and caller and caller.seat in loaded.awaited_seats:
        return partial(seating.arrive, seat=caller.seat)
    return None


class Committer:
    """`on_bot_due` is told of each session that a commit leaves waiting for a bot."""

    def __init__(
        self,
        reader: SessionReader,
        audience: Audience,
        on_bot_due: Callable[[LoadedSession], None] = lambda _: None,
    ) -> None:
        self._on_bot_due = on_bot_due
        self._reader = reader
        self._store = reader.store
        self._audience = audience
        self._limits = reader.limits
        self.uptime = Uptime(reader.store, audience.lose_touch)
        reader.on_arrival = self._arrive
        # Only guesses, which save a round trip: a commit checks the etag, and a refusal is checked afresh.
        self._recent: OrderedDict[str, LoadedSession] = OrderedDict()

    async def change(
        self,
        caller: Caller | None,
        session_id: str,
        command: Command,
        key: RequestKey | None = None,
        may_take_back: bool = False,
    ) -> Change:
        """With no caller, it is the server that acts. A command may be run more than once."""
        guess = self._recent.pop(session_id, None)
        for _ in range(MAX_ATTEMPTS):
            if guess:
                loaded, receipt = guess, None
            else:
                if caller:
                    check_addressed(caller, session_id)
                loaded, receipt = await self._reader.load_with_receipt(session_id, key.name if key else "")
            facts = loaded.facts
            try:
                if caller and caller not in facts.authorised:
                    authorise(caller, loaded.snapshot)
                    facts.authorised.add(caller)
                if key and receipt:
                    return await self._answer_again(loaded, key, receipt)
                earlier = await self._earlier(loaded) if may_take_back else None
                if (known := self.uptime.known(session_id, now := self._store.now())) is None:
                    known, now = await self.uptime.outages(session_id), self._store.now()
                if facts.restore_time:
                    known = outages.with_restore(known, facts.restore_time)
                draft = Draft(loaded.snapshot, loaded.position, now, self._limits, earlier, known)
                first = _due_first(loaded, draft, caller) if facts.has_time_limits else None
                (first or command)(draft)
                # That a scripted outcome does not fit would tell a seat where a hidden piece is.
                may_hear = caller and (caller.role is Role.KEY or not draft.position.game.has_secrets)
                play.carry_on(draft, can_refuse=bool(may_hear) and not first)
            except Refusal:
                if not guess:
                    raise
            else:
                if draft.events:
                    change = await self._commit(loaded, draft, None if first else key)
                    if change and not first:
                        return change
                elif not guess:
                    return Change.none(loaded)
            guess = None
        raise contended()

    async def bring_up_to_date(self, session_id: str) -> LoadedSession:
        """Gives back any time that an outage took, and lets any flag fall."""
        return (await self.change(None, session_id, lambda draft: None)).loaded

    async def is_owed_time(self, loaded: LoadedSession) -> bool:
        known = await self.uptime.outages(loaded.session.id)
        if loaded.facts.restore_time:
            known = outages.with_restore(known, loaded.facts.restore_time)
        return outages.time_owed(loaded.session, known)[0] > 0

    async def create(
        self, session_id: str, blank: Snapshot, position: Position, command: Command, key: RequestKey | None
    ) -> Change:
        known = await self.uptime.outages(session_id)
        draft = Draft(blank, position, self._store.now(), self._limits, outages=known)
        command(draft)
        play.carry_on(draft)
        if change := await self._commit(LoadedSession(self._reader.catalogue, blank), draft, key):
            return change
        loaded, receipt = await self._reader.load_with_receipt(session_id, key.name if key else "")
        if key is None:
            return Change.none(loaded)
        return await self._answer_again(loaded, key, receipt or b"")

    async def delete(self, loaded: LoadedSession, removal: Removal, results: Sequence[GameResult]) -> bool:
        """Whether the session was still as it was loaded, and so is gone."""
        session_id, app, group = loaded.session.id, loaded.facts.app, loaded.facts.group_hash
        indexes = [*indexes_of(loaded.snapshot)]
        self._recent.pop(session_id, None)
        deletion = Deletion(session_id, app, loaded.etag, indexes, removal, results, group)
        try:
            return await self._store.delete(deletion)
        finally:
            self._audience.wake(session_id)

    async def rewrite(self, rewrite: Rewrite) -> bool:
        """Whether the session was still as it was loaded, and so has its new past."""
        self._recent.pop(rewrite.session_id, None)
        try:
            return await self._store.rewrite(rewrite)
        finally:
            self._audience.wake(rewrite.session_id)

    async def reschedule(self, loaded: LoadedSession, due: int | None = None) -> None:
        commit = commit_of(loaded, loaded, (), {}, self._limits)
        await self._store.commit(commit if due is None else commit._replace(due=due))

    def forget_idle(self) -> None:
        oldest = self._store.now() - RECENT_FOR
        while self._recent and read_time(next(iter(self._recent.values())).session.update_time) < oldest:
            self._recent.popitem(last=False)

    async def _commit(self, before: LoadedSession, draft: Draft, key: RequestKey | None) -> Change | None:
        """None if the session is no longer as it was before, or the request has been served meanwhile."""
        events, version, receipts = draft.events, draft.session.version, {}
        after = LoadedSession(before.catalogue, draft.snapshot, new_etag(), self._limits)
        after.session, after.position = draft.session, draft.position
        if draft.is_only_play:
            after.facts = before.facts
        if key:
            began_at = version - len(events)
            receipt = Receipt(fingerprint=key.fingerprint, after_version=began_at, version=version)
            receipts[key.name] = receipt.SerializeToString()
        commit = commit_of(before, after, events, receipts, self._limits)
        session_id = commit.session_id
        try:
            if not await self._store.commit(commit):
                return None
        except BaseException as error:
            if isinstance(error, Refusal) and error.reason is Reason.STORE_UNAVAILABLE:
                self.uptime.note_failure(session_id)
            # The call was cancelled or the reply lost, but the commit may have happened all the same.
            self._audience.wake(session_id)
            raise
        # A commit does not see the receipts that have been packed, so those must be read first.
        if after.session.status not in OVER:
            self._recent[session_id] = after
        if len(self._recent) > MAX_RECENT:
            self._recent.popitem(last=False)
        if commit.bot_due:
            self._on_bot_due(after)
        change = Change(before, events, version, after, True, commit.events)
        self._audience.publish(session_id, before.etag, change)
        return change

    async def _arrive(self, session_id: str, seat: int) -> LoadedSession:
        return (await self.change(None, session_id, partial(seating.arrive, seat=seat))).loaded

    async def _earlier(self, loaded: LoadedSession) -> Snapshot | None:
        version = offers.version_to_restore(loaded.snapshot)
        return (await self._reader.as_of(loaded, version)).snapshot if version else None

    async def _answer_again(self, loaded: LoadedSession, key: RequestKey, stored: bytes) -> Change:
        receipt = read_receipt(loaded.session.id, stored)
        if receipt.fingerprint != key.fingerprint:
            message = "this request_id was already used for a different request"
            raise Refusal(Reason.REQUEST_ID_REUSED, message)
        then = await self._reader.as_of(loaded, receipt.version)
        has_secrets = loaded.position.game.has_secrets
        return await self._reader.change(then, receipt.after_version, receipt.version, has_secrets)
