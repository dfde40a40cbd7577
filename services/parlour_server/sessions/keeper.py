"""The one path by which a session changes: check the caller, run a command on a draft, commit, tell."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from random import randbytes

from parlour.v1 import session_service_pb2 as api
from parlour.v1.event_pb2 import Event
from parlour_server.access import Caller
from parlour_server.engine.errors import Reason, Refusal
from parlour_server.engine.position import Position
from parlour_server.limits import Limits
from parlour_server.sessions import clocks, play, schedule
from parlour_server.sessions.archive import Archive
from parlour_server.sessions.draft import Draft, Unread
from parlour_server.sessions.hub import Hub
from parlour_server.sessions.indexes import indexes_of, relisting
from parlour_server.sessions.naming import Ticket, ticket_for
from parlour_server.sessions.permissions import authorise, check_addressed
from parlour_server.sessions.table import Table, read_receipt
from parlour_server.sessions.times import read_time
from parlour_server.sessions.update import Change
from parlour_server.store.interface import SECOND, Commit
from parlour_server.stored.v1.stored_pb2 import Receipt, Snapshot

Command = Callable[[Draft], None]
ChangingRequest = (
    api.SubmitMoveRequest
    | api.JoinSessionRequest
    | api.AddSeedRequest
    | api.ResignRequest
    | api.AbortSessionRequest
    | api.MakeOfferRequest
    | api.AnswerOfferRequest
    | api.ReissueTokenRequest
)

MAX_ATTEMPTS = 64
MAX_RECENT = 2048
RECENT_FOR = 30 * SECOND


def commit_of(
    before: Table, after: Table, events: Sequence[Event], receipts: Mapping[str, bytes], limits: Limits
) -> Commit:
    snapshot, session = after.snapshot, after.session
    listed, unlisted = relisting(before.snapshot, snapshot, events)
    return Commit(
        session.id,
        snapshot.secrets.app,
        before.etag,
        after.etag,
        snapshot.SerializeToString(),
        session.version,
        [event.SerializeToString() for event in events],
        receipts,
        read_time(session.create_time),
        listed,
        unlisted,
        schedule.due(session, limits),
        schedule.due_bot(snapshot) is not None,
    )


def new_etag() -> bytes:
    return randbytes(8)


def contended() -> Refusal:
    return Refusal(Reason.OVERLOADED, "too many calls are changing this session at once", retry_after=0.2)


class Keeper:
    def __init__(self, archive: Archive, hub: Hub, limits: Limits) -> None:
        self.on_bot_due: Callable[[], None] | None = None
        self._archive = archive
        self._store = archive.store
        self._hub = hub
        self._limits = limits
        # Only guesses, which save a round trip: a commit checks the etag, and a refusal is checked afresh.
        self._recent: OrderedDict[str, Table] = OrderedDict()

    def serve(self, caller: Caller, request: ChangingRequest, command: Command) -> Awaitable[Change]:
        return self.change(
            caller, request.session_id, command, ticket_for(caller, request, request.request_id)
        )

    async def change(
        self, caller: Caller | None, session_id: str, command: Command, ticket: Ticket | None = None
    ) -> Change:
        """With no caller, it is the server that acts. A command may be run more than once."""
        if caller:
            check_addressed(caller, session_id)
        guess = self._recent.pop(session_id, None)
        past: dict[int, str] = {}
        for _ in range(MAX_ATTEMPTS):
            if guess:
                table, receipt = guess, None
            else:
                table, receipt = await self._archive.load_with_receipt(
                    session_id, ticket.key if ticket else ""
                )
            try:
                if caller:
                    authorise(caller, table.snapshot)
                if ticket and receipt:
                    return await self._answer_again(table, ticket, receipt)
                draft = Draft(table.snapshot, table.position, self._store.now(), self._limits, past)
                # A flag that has fallen comes first, whether or not the sweeper has got to it.
                overdue = draft.now >= clocks.deadline(draft.session)
                (play.time_out if overdue else command)(draft)
                play.carry_on(draft)
            except Unread as unread:
                past[unread.version] = (await self._archive.event(session_id, unread.version)).state
            except Refusal:
                if not guess:
                    raise
            else:
                if draft.events:
                    change = await self._commit(table, draft, None if overdue else ticket)
                    if change and not overdue:
                        return change
                elif not guess:
                    return Change(table, ())
            guess = None
        raise contended()

    async def create(
        self, blank: Snapshot, position: Position, command: Command, ticket: Ticket | None
    ) -> Change:
        draft = Draft(blank, position, self._store.now(), self._limits, {})
        command(draft)
        play.carry_on(draft)
        if change := await self._commit(Table(self._archive.catalogue, blank), draft, ticket):
            return change
        table, receipt = await self._archive.load_with_receipt(draft.session.id, ticket.key if ticket else "")
        if ticket is None:
            return Change(table, ())
        return await self._answer_again(table, ticket, receipt or b"")

    async def delete(self, table: Table) -> bool:
        """Whether the session was still as this table shows it, and so is gone."""
        session_id, snapshot = table.session.id, table.snapshot
        self._recent.pop(session_id, None)
        try:
            return await self._store.delete(
                session_id, snapshot.secrets.app, table.etag, [*indexes_of(snapshot)]
            )
        finally:
            self._hub.wake(session_id)

    async def reschedule(self, table: Table) -> None:
        await self._store.commit(commit_of(table, table, (), {}, self._limits))

    def forget_idle(self) -> None:
        oldest = self._store.now() - RECENT_FOR
        while self._recent and read_time(next(iter(self._recent.values())).session.update_time) < oldest:
            self._recent.popitem(last=False)

    async def _commit(self, before: Table, draft: Draft, ticket: Ticket | None) -> Change | None:
        after = Table(self._archive.catalogue, draft.snapshot, new_etag(), draft.position)
        change = Change(after, draft.events)
        receipts = {}
        if ticket:
            receipt = Receipt(
                fingerprint=ticket.fingerprint, after_version=before.session.version, version=change.version
            )
            receipts[ticket.key] = receipt.SerializeToString()
        commit = commit_of(before, after, draft.events, receipts, self._limits)
        try:
            if not await self._store.commit(commit):
                return None
        except BaseException:
            # The call was cancelled or the reply lost, but the commit may have happened all the same.
            self._hub.wake(commit.session_id)
            raise
        self._recent[commit.session_id] = after
        if len(self._recent) > MAX_RECENT:
            self._recent.popitem(last=False)
        if commit.bot_due and self.on_bot_due:
            self.on_bot_due()
        self._hub.publish(commit.session_id, commit.replaces, change)
        return change

    async def _answer_again(self, table: Table, ticket: Ticket, stored: bytes) -> Change:
        receipt = read_receipt(table.session.id, stored)
        if receipt.fingerprint != ticket.fingerprint:
            raise Refusal(
                Reason.REQUEST_ID_REUSED, "this request_id was already used for a different request"
            )
        events = await self._archive.events(table.session.id, receipt.after_version, receipt.version)
        return Change(await self._archive.as_of(table, receipt.version), events)
