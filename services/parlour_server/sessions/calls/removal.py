"""The calls that remove a session, or a player from all of theirs."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import nullcontext
from enum import Enum, auto
from functools import partial

from parlour.v1 import session_service_pb2 as api
from parlour.v1.session_pb2 import Seat
from parlour_kit.engine.errors import Reason, Refusal, ignoring, invalid
from parlour_server.access.callers import Caller
from parlour_server.access.limits import at_most
from parlour_server.sessions.jobs.rematches import start_rematch
from parlour_server.sessions.model import seating
from parlour_server.sessions.model.opening import seat_in_rematch
from parlour_server.sessions.model.schedule import rematch_agreed
from parlour_server.sessions.storage.anonymising import Person, anonymised
from parlour_server.sessions.storage.committer import MAX_ATTEMPTS, MAX_REQUEST_ID, Committer, contended
from parlour_server.sessions.storage.feed import Redaction, redact_results, results_of
from parlour_server.sessions.storage.indexes import ANY_STATUS, FORMERLY, MY_REMATCH, player_index
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.storage.reader import PAGE, SessionReader
from parlour_server.sessions.storage.series import earlier_games
from parlour_server.store.interface import Deletion, GameResult, Removal


class Fate(Enum):
    DELETED = auto()
    ANONYMISED = auto()


Attempt = Callable[[LoadedSession], Awaitable[Fate | None]]
"""It gives None, and is made again, if the session has changed since it was loaded."""


class RemovalCalls:
    def __init__(self, reader: SessionReader, committer: Committer) -> None:
        self._reader = reader
        self._committer = committer

    async def delete_session(
        self, caller: Caller, request: api.DeleteSessionRequest
    ) -> api.DeleteSessionResponse:
        at_most("a request_id", len(request.request_id), MAX_REQUEST_ID)

        async def delete(loaded: LoadedSession) -> Fate | None:
            results = () if request.forget_result else await results_of(self._reader, loaded.session)
            return await self._delete(loaded, results)

        with ignoring(Reason.SESSION_NOT_FOUND) if request.request_id else nullcontext():
            await self._insist(caller, request.session_id, delete)
        return api.DeleteSessionResponse()

    async def erase_player(self, caller: Caller, request: api.ErasePlayerRequest) -> api.ErasePlayerResponse:
        player = request.player
        seating.check_person(player, "")
        if not player:
            raise invalid("say which player to erase")

        def is_to_delete(seats: Iterable[Seat], former: Iterable[str] = ()) -> bool:
            people = {seat.player for seat in seats if not (seat.open or seat.HasField("bot"))}
            return request.delete_shared or people.union(former) == {player}

        def redact(result: api.FeedEntry) -> None:
            if is_to_delete(result.seats):
                result.ClearField("metadata")
            _rename(player, "", result)

        async def erase(loaded: LoadedSession) -> Fate | None:
            if is_to_delete(loaded.session.seats, loaded.snapshot.former_players):
                return await self._delete(loaded, await results_of(self._reader, loaded.session, redact))
            return await self._anonymise(_with_id(player), "", loaded)

        fates = await self._for_each_of(caller, player, erase, redact)
        return api.ErasePlayerResponse(deleted=fates[Fate.DELETED], anonymised=fates[Fate.ANONYMISED])

    async def anonymise_player(
        self, caller: Caller, request: api.AnonymisePlayerRequest
    ) -> api.AnonymisePlayerResponse:
        player, name = request.player, request.name
        seating.check_person(player, name)
        if request.HasField("guest") == bool(player):
            raise invalid("say which player to anonymise, with either `player` or `guest`")
        if not player:
            count = await self._anonymise_guest(caller, request.guest, name)
            return api.AnonymisePlayerResponse(anonymised=count)
        attempt = partial(self._anonymise, _with_id(player), name)
        fates = await self._for_each_of(caller, player, attempt, partial(_rename, player, name))
        return api.AnonymisePlayerResponse(anonymised=fates[Fate.ANONYMISED])

    async def _anonymise_guest(self, caller: Caller, guest: api.Guest, name: str) -> int:
        """From the first game of the series on, so that no rematch can copy the name from one behind."""
        if not guest.HasField("seat"):
            raise invalid("say which seat is the guest's")
        session, seat = (await self._reader.open(caller, guest.session_id)).session, guest.seat
        seating.check_seat(session, seat)
        async for earlier in earlier_games(self._reader, session):
            session, seat = earlier.session, (seat + 1) % len(session.seats)
        session_id, count = session.id, 0
        with ignoring(Reason.SESSION_NOT_FOUND):
            while session_id:
                await self._insist(caller, session_id, partial(self._anonymise_seat, seat, name))
                count += 1
                session = (await self._reader.load(session_id)).session
                session_id, seat = session.next_session_id, seat_in_rematch(session, seat)
        await self._reader.store.scrub()
        return count

    async def _for_each_of(
        self, caller: Caller, player: str, attempt: Attempt, redact: Redaction
    ) -> Counter[Fate]:
        """One damaged session spares no other."""
        store, failure, fates = self._reader.store, None, Counter[Fate]()
        # Twice, for any rematch that began during the first round.
        for which in (ANY_STATUS, ANY_STATUS, MY_REMATCH, FORMERLY):
            index, before = player_index(caller.app, player, which), None
            while page := await store.page(index, before, PAGE):
                for before in page:
                    try:
                        fates[await self._insist(caller, before.session_id, attempt)] += 1
                    except Refusal as refusal:
                        if refusal.reason is Reason.STORE_UNAVAILABLE:
                            raise
                        if refusal.reason is Reason.SESSION_NOT_FOUND:
                            await store.delete(Deletion(before.session_id, caller.app, b"", [index]))
                        else:
                            failure = refusal
        await redact_results(store, caller.app, player, redact)
        await store.scrub()
        if failure:
            raise failure
        return fates

    async def _insist(self, caller: Caller, session_id: str, attempt: Attempt) -> Fate:
        for _ in range(MAX_ATTEMPTS):
            if fate := await attempt(await self._reader.open(caller, session_id)):
                return fate
        raise contended()

    async def _delete(self, loaded: LoadedSession, results: Sequence[GameResult]) -> Fate | None:
        return Fate.DELETED if await self._committer.delete(loaded, Removal.DELETED, results) else None

    async def _anonymise_seat(self, seat: int, name: str, loaded: LoadedSession) -> Fate | None:
        """Whoever has it, and any guest who had it before."""
        ids = ("", loaded.session.seats[seat].player)
        return await self._anonymise(lambda taken, player: taken == seat and player in ids, name, loaded)

    async def _anonymise(self, person: Person, name: str, loaded: LoadedSession) -> Fate | None:
        if rematch_agreed(loaded.session):
            # Another replica may be about to copy the name into it, so it is made now, and then found.
            await start_rematch(self._reader, self._committer, loaded)
            return None
        rewrite = await anonymised(self._reader, loaded, person, name)
        return Fate.ANONYMISED if await self._committer.rewrite(rewrite) else None


def _with_id(player: str) -> Person:
    return lambda _, taken_by: taken_by == player


def _rename(player: str, name: str, result: api.FeedEntry) -> None:
    for seat in result.seats:
        if seat.player == player:
            seat.player, seat.name = "", name
