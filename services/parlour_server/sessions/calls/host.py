"""The calls that make and direct sessions, and hand out their tokens."""

from dataclasses import dataclass
from functools import partial

from parlour.v1 import session_service_pb2 as api
from parlour.v1.event_pb2 import TOKEN_KIND_SEAT, TOKEN_KIND_WATCH
from parlour.v1.session_pb2 import Session
from parlour_kit.engine.errors import Reason, Refusal, ignoring
from parlour_server.access.callers import Caller, Role
from parlour_server.access.tokens import Tokens
from parlour_server.sessions.calls.capacity import Capacity
from parlour_server.sessions.model import directing, opening, play, seating
from parlour_server.sessions.model.authorisation import heir, holder, token_expiry
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.times import read_time
from parlour_server.sessions.storage import naming
from parlour_server.sessions.storage.committer import Committer, RequestKey, key_for
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.sessions.storage.series import check_is_rematch
from parlour_server.sessions.views.update import answer, show_session
from parlour_server.sessions.views.viewer import viewer_of
from parlour_server.stored.v1.stored_pb2 import Snapshot


@dataclass
class HostCalls:
    reader: SessionReader
    committer: Committer
    tokens: Tokens
    capacity: Capacity
    allow_scripts: bool

    async def create_session(
        self, caller: Caller, request: api.CreateSessionRequest
    ) -> api.CreateSessionResponse:
        if request.scripted_chance and not self.allow_scripts:
            why = "scripted_chance needs a server run with --test-mode or --allow-scripted-dice"
            raise Refusal(Reason.NOT_ALLOWED, why)
        opening.check_request(request, self.reader.limits)
        key = key_for(caller, request)
        origin, position = await opening.first_position(self.reader.catalogue[request.game], request)
        session_id = naming.new_session_id(self.reader.store.identity, caller.app, request.request_id)
        session = opening.new_session(session_id, request, position)
        blank = opening.blank_snapshot(caller.app, request.scripted_chance)
        blank.secrets.token_seconds = request.token_seconds
        async with self.capacity.for_one_more(caller.app, session_id) as no_room:
            # A repeat needs no room, and gets the first answer.
            if no_room and not (key and await self.reader.store.load(session_id)):
                raise no_room
            change = await self.committer.create(
                session_id, blank, position, lambda draft: opening.begin(draft, session, origin), key
            )
        snapshot, response = change.loaded.snapshot, answer(api.CreateSessionResponse, caller, change)
        response.seat_tokens.extend(self._seat_tokens(snapshot))
        response.watch_token = self._token(snapshot, Role.WATCH)
        if any(seat.open for seat in session.seats):
            response.invite_token = self._token(snapshot, Role.INVITE)
        return response

    async def join_session(self, caller: Caller, request: api.JoinSessionRequest) -> api.JoinSessionResponse:
        if request.player and caller.role is not Role.KEY:
            raise Refusal(Reason.NOT_ALLOWED, "only a key may say which player joins")
        change = await self.committer.change(
            caller, request.session_id, lambda draft: seating.join(draft, request), key_for(caller, request)
        )
        seat = change.events[0].seat
        response = answer(api.JoinSessionResponse, caller._replace(seat=seat), change)
        response.seat = seat
        if caller.role is not Role.KEY:
            await self.reader.shown_to(response.seat, change.loaded)
        # No token gets one that outlasts it.
        response.seat_token = self._token(change.loaded.snapshot, Role.SEAT, response.seat, caller.expires)
        response.watch_token = self._token(change.loaded.snapshot, Role.WATCH, None, caller.expires)
        return response

    async def direct_session(
        self, caller: Caller, request: api.DirectSessionRequest
    ) -> api.DirectSessionResponse:
        def command(draft: Draft) -> None:
            if request.HasField("expected_version") and request.expected_version != draft.session.version:
                raise play.stale(draft.session, request.expected_version)
            directing.direct(draft, request)

        change = await self.committer.change(caller, request.session_id, command, key_for(caller, request))
        response = answer(api.DirectSessionResponse, caller, change)
        if request.HasField("replace_seat"):
            response.seat_token = self._seat_tokens(change.loaded.snapshot)[request.replace_seat.seat]
        return response

    async def get_tokens(self, caller: Caller, request: api.GetTokensRequest) -> api.GetTokensResponse:
        snapshot = (await self.reader.open(caller, request.session_id)).snapshot
        has_open_seat = any(seat.open for seat in snapshot.session.seats)
        expires = token_expiry(snapshot, self.reader.store.now())
        return api.GetTokensResponse(
            seat_tokens=self._seat_tokens(snapshot, expires),
            watch_token=self._token(snapshot, Role.WATCH, None, expires),
            invite_token=self._token(snapshot, Role.INVITE, None, expires) if has_open_seat else "",
        )

    async def reissue_token(
        self, caller: Caller, request: api.ReissueTokenRequest
    ) -> api.ReissueTokenResponse:
        seat, key = request.seat if request.HasField("seat") else None, key_for(caller, request)
        change = await self.committer.change(
            caller, request.session_id, lambda draft: seating.reissue(draft, request.kind, seat), key
        )
        await self._revoke_in_rematches(change.loaded.session, seat, key)
        role = {TOKEN_KIND_SEAT: Role.SEAT, TOKEN_KIND_WATCH: Role.WATCH}.get(request.kind, Role.INVITE)
        return api.ReissueTokenResponse(token=self._token(change.loaded.snapshot, role, seat))

    async def follow_rematch(
        self, caller: Caller, request: api.FollowRematchRequest
    ) -> api.FollowRematchResponse:
        old = (await self.reader.open(caller, request.session_id)).session
        if not old.next_session_id:
            raise Refusal(Reason.NO_OFFER, "no rematch of this session has begun")
        loaded = await self.reader.load(old.next_session_id)
        check_is_rematch(loaded.session)
        snapshot, response = loaded.snapshot, api.FollowRematchResponse()
        if caller.role is Role.KEY:
            expires = token_expiry(snapshot, self.reader.store.now())
            response.seat_tokens.extend(self._seat_tokens(snapshot, expires))
            response.watch_token = self._token(snapshot, Role.WATCH, None, expires)
        elif caller.role is not Role.STRANGER:
            if snapshot.inherited_reissues:
                # A token that has been revoked since the first look must not get its heir's replacement.
                await self.reader.open(caller, old.id)
            own = watcher = heir(snapshot, Role.WATCH, None, caller.expires)
            if caller.seat is not None:
                response.seat = opening.seat_in_rematch(old, caller.seat)
                own = heir(snapshot, Role.SEAT, response.seat, caller.expires)
                response.seat_tokens.extend([""] * len(old.seats))
                response.seat_tokens[response.seat] = self.tokens.write(own)
            is_revoked = own != holder(snapshot, own.role, own.seat)
            if not is_revoked or own is watcher:
                response.watch_token = self.tokens.write(watcher)
            if is_revoked:
                response.session.id = loaded.session.id
                return response
            await self.reader.shown_to(own.seat, loaded)
            caller = own  # Its seat in the last game is now another player's.
        show_session(response.session, viewer_of(caller).of(loaded), loaded)
        return response

    async def _revoke_in_rematches(self, session: Session, seat: int | None, key: RequestKey | None) -> None:
        """Any token can fetch its rematch's watch token, and a seat's can fetch that seat's too."""
        # A name of its own, since the app may use the same request id in a rematch itself.
        key = key and RequestKey(key.name + session.id, key.fingerprint)
        with ignoring(Reason.SESSION_NOT_FOUND):
            while session.next_session_id:
                seat = None if seat is None else opening.seat_in_rematch(session, seat)
                command = partial(_reissue_inherited, seat=seat)
                change = await self.committer.change(None, session.next_session_id, command, key)
                session = change.loaded.session

    def _token(self, snapshot: Snapshot, role: Role, seat: int | None = None, expires: int = 0) -> str:
        """With no `expires`, any lifetime counts from the last event, so a repeat gives the same token."""
        expires = expires or token_expiry(snapshot, read_time(snapshot.session.update_time))
        return self.tokens.write(holder(snapshot, role, seat, expires))

    def _seat_tokens(self, snapshot: Snapshot, expires: int = 0) -> list[str]:
        return [
            "" if seat.open or seat.HasField("bot") else self._token(snapshot, Role.SEAT, number, expires)
            for number, seat in enumerate(snapshot.session.seats)
        ]


def _reissue_inherited(draft: Draft, seat: int | None) -> None:
    check_is_rematch(draft.session)
    if seat is not None:
        seating.reissue(draft, TOKEN_KIND_SEAT, seat, inherited=True)
    seating.reissue(draft, TOKEN_KIND_WATCH, None, inherited=True)
