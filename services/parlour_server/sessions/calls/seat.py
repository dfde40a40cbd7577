"""The calls that a seat makes."""
# Compiled by mypyc in the wheel.

from collections.abc import Awaitable
from contextlib import suppress

from parlour.v1 import session_service_pb2 as api
from parlour.v1.session_pb2 import OFFER_KIND_REMATCH, Session
from parlour_kit.engine.errors import Reason, Refusal, ignoring, invalid, quoted
from parlour_server.access.callers import Caller
from parlour_server.sessions.calls.capacity import Capacity
from parlour_server.sessions.jobs.rematches import start_rematch
from parlour_server.sessions.model import directing, offers, play, seating
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.schedule import rematch_agreed
from parlour_server.sessions.storage.committer import Command, Committer, key_for
from parlour_server.sessions.storage.loaded import Change
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.sessions.views.update import Update, answer, update_for
from parlour_server.sessions.views.viewer import viewer_of

Acting = (
    api.SubmitMoveRequest
    | api.AddSeedRequest
    | api.ResignRequest
    | api.MakeOfferRequest
    | api.AnswerOfferRequest
    | api.GiveTimeRequest
)


class _NeedsRoom(Exception):
    pass


class SeatCalls:
    def __init__(self, reader: SessionReader, committer: Committer, capacity: Capacity) -> None:
        self._capacity = capacity
        self._reader = reader
        self._committer = committer

    async def submit_move(self, caller: Caller, request: api.SubmitMoveRequest) -> Update:
        """An update has the fields of the response, so the mover and the watchers share one encoding."""
        return update_for(viewer_of(caller), await self.move(caller, request))

    def move(
        self, caller: Caller, request: api.SubmitMoveRequest, round_trip: float = 0
    ) -> Awaitable[Change]:
        def command(draft: Draft) -> None:
            if request.HasField("expected_version"):
                play.check_fresh(draft.session, request.expected_version)
            seat = _acting_seat(caller, draft.session, request, usual=draft.snapshot.to_move)
            play.move(draft, seat, request.move, round_trip)

        if request.HasField("seen_time"):
            return self._change_as_seen(caller, request, command)
        return self._committer.change(caller, request.session_id, command, key_for(caller, request))

    async def add_seed(self, caller: Caller, request: api.AddSeedRequest) -> api.AddSeedResponse:
        def command(draft: Draft) -> None:
            seating.add_seed(draft, _acting_seat(caller, draft.session, request), request.seed)

        change = await self._committer.change(caller, request.session_id, command, key_for(caller, request))
        await self._reader.shown_to(caller.seat, change.loaded)
        return answer(api.AddSeedResponse, caller, change)

    async def resign(self, caller: Caller, request: api.ResignRequest) -> api.ResignResponse:
        def command(draft: Draft) -> None:
            if request.HasField("expected_version"):
                play.check_fresh(draft.session, request.expected_version)
            play.resign(draft, _acting_seat(caller, draft.session, request))

        return answer(api.ResignResponse, caller, await self._change_as_seen(caller, request, command))

    async def abort_session(
        self, caller: Caller, request: api.AbortSessionRequest
    ) -> api.AbortSessionResponse:
        def command(draft: Draft) -> None:
            # Stricter than for a move, since a join, which leaves the position alone, must count.
            if request.HasField("expected_version") and request.expected_version != draft.session.version:
                raise play.stale(draft.session, request.expected_version)
            seating.abort(draft, caller.seat)

        return answer(api.AbortSessionResponse, caller, await self._change_as_seen(caller, request, command))

    async def make_offer(self, caller: Caller, request: api.MakeOfferRequest) -> api.MakeOfferResponse:
        def command(draft: Draft) -> None:
            offers.make(draft, _acting_seat(caller, draft.session, request), request.kind)

        return answer(api.MakeOfferResponse, caller, await self._negotiate(caller, request, command))

    async def answer_offer(self, caller: Caller, request: api.AnswerOfferRequest) -> api.AnswerOfferResponse:
        def command(draft: Draft) -> None:
            seat = _acting_seat(caller, draft.session, request)
            offers.answer(draft, seat, request.accept, request.offer_version)

        return answer(api.AnswerOfferResponse, caller, await self._negotiate(caller, request, command))

    async def give_time(self, caller: Caller, request: api.GiveTimeRequest) -> api.GiveTimeResponse:
        def command(draft: Draft) -> None:
            directing.give_time(draft, _acting_seat(caller, draft.session, request), request.seconds)

        change = await self._committer.change(caller, request.session_id, command, key_for(caller, request))
        return answer(api.GiveTimeResponse, caller, change)

    async def _change_as_seen(
        self,
        caller: Caller,
        request: api.SubmitMoveRequest | api.ResignRequest | api.AbortSessionRequest,
        command: Command,
    ) -> Change:
        """Heeds any `seen_time`. It is nearly always the latest event's, and then no log need be read."""
        session_id, key = request.session_id, key_for(caller, request)

        def if_latest(draft: Draft) -> None:
            if draft.session.update_time != request.seen_time:
                raise play.stale(draft.session, request.expected_version)
            command(draft)

        if request.HasField("seen_time"):
            if not request.HasField("expected_version"):
                raise invalid("a seen_time needs an expected_version")
            with ignoring(Reason.STALE_VERSION):
                return await self._committer.change(caller, session_id, if_latest, key)
            loaded = await self._reader.open(caller, session_id)
            await self._reader.check_seen(loaded, request.expected_version, request.seen_time)
        return await self._committer.change(caller, session_id, command, key)

    async def _negotiate(
        self, caller: Caller, request: api.MakeOfferRequest | api.AnswerOfferRequest, command: Command
    ) -> Change:
        session_id, key = request.session_id, key_for(caller, request)

        def commit(if_rematch: Exception | None) -> Awaitable[Change]:
            def checked(draft: Draft) -> None:
                command(draft)
                if if_rematch and draft.session.offer.kind == OFFER_KIND_REMATCH:
                    raise if_rematch

            return self._committer.change(caller, session_id, checked, key, may_take_back=True)

        # Only a rematch needs room, and an answer does not say what it is to.
        with suppress(_NeedsRoom):
            return await self._start_if_agreed(await commit(_NeedsRoom()))
        async with self._capacity.for_one_more(caller.app, session_id) as no_room:
            return await self._start_if_agreed(await commit(no_room))

    async def _start_if_agreed(self, change: Change) -> Change:
        """So that FollowRematch works as soon as the call returns. If this fails, a job does it."""
        if rematch_agreed(change.loaded.session):
            with suppress(Refusal):
                # Loaded afresh, so that a repeat cannot bring back a rematch that has been deleted.
                loaded = await self._reader.load(change.loaded.session.id)
                if rematch_agreed(loaded.session):
                    await start_rematch(self._reader, self._committer, loaded)
        return change


def _acting_seat(caller: Caller, session: Session, request: Acting, usual: int | None = None) -> int:
    """A token's own seat, or the one that a key names. `usual` settles it if a key leaves a choice."""
    named, player = request.seat if request.HasField("seat") else None, request.player
    if caller.seat is not None:
        if named not in (None, caller.seat) or (player and player != session.seats[caller.seat].player):
            raise Refusal(Reason.NOT_ALLOWED, f"this token plays seat {caller.seat} and no other")
        return caller.seat
    if named is not None:
        seating.check_seat(session, named)
    people = [number for number, seat in enumerate(session.seats) if not (seat.open or seat.HasField("bot"))]
    fitting = [n for n in people if named in (None, n) and player in ("", session.seats[n].player)]
    if not fitting:
        who = quoted(player) if player else "a person"
        where = "no seat" if named is None else f"not seat {named}"
        raise Refusal(Reason.NOT_ALLOWED, f"{who} has {where} in this game")
    if usual is None and len(fitting) > 1:
        raise invalid("say for whom the key acts, with `seat` or `player`")
    return usual if usual in fitting else fitting[0]
