"""One session, with its players and watchers, from its creation to its audit."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from random import getrandbits
from time import monotonic
from typing import Self

from parlour.errors import ParlourError
from parlour.v1 import session_service_pb2 as api
from parlour.v1.event_pb2 import Event
from parlour.v1.game_pb2 import Game
from parlour.v1.session_pb2 import Seat
from parlour_server.load.connections import Connections, late, within
from parlour_server.load.ledger import Ledger


def request_id() -> str:
    return f"{getrandbits(96):024x}"


class Table:
    """Each seat plays with its own token, and watches. Any step may raise `ParlourError`."""

    def __init__(self, connections: Connections, number: int, created: api.CreateSessionResponse) -> None:
        self.id = created.session.id
        self.created = created
        self.ledger = Ledger(created.session, created.events)
        self.versions: list[int] = []
        """How far each player and watcher has got."""
        self._connections = connections
        self._number = number
        self._timeout = connections.target.timeout
        self._stops: list[Callable[[], object]] = []
        self._behind = 0
        """How many have yet to get the latest version, while a delivery is waited for."""
        self._delivered: asyncio.Future[None] | None = None
        self._failure: ParlourError | None = None

    @classmethod
    async def create(cls, connections: Connections, number: int, game: Game, player: str) -> Self:
        seats = [Seat(player=f"{player}-{seat}" if seat else player) for seat in range(game.default_seats)]
        request = api.CreateSessionRequest(game=game.id, seats=seats, request_id=request_id())
        created = await connections.call(request)
        if game.has_secrets:
            # Each token would be told something else, and nothing could be compared. The key is told all.
            created.watch_token = connections.target.key
            created.seat_tokens[:] = [connections.target.key] * len(seats)
        return cls(connections, number, created)

    @property
    def legal_moves(self) -> Sequence[str]:
        """None once the server has contradicted itself."""
        return () if self.ledger.mismatch else self.ledger.latest.position.legal_moves

    async def gather(self, watchers: int = 0) -> None:
        """Returns once every player and watcher has the session."""
        await self.watch([*self.created.seat_tokens, *[self.created.watch_token] * watchers])

    async def watch(self, tokens: Sequence[str]) -> None:
        self.versions = [0] * len(tokens)
        self._stops = [
            self._connections.watch((self._number, place), token, self.id, partial(self._hear, place))
            for place, token in enumerate(tokens)
        ]
        await within(self._timeout, self._delivery(), "NOT_DELIVERED")

    async def move(self, move: str) -> float:
        """Returns once everyone has the move, with the time at which its player was answered."""
        ledger = self.ledger
        seat, version = ledger.latest.position.to_move, ledger.latest.version
        request = api.SubmitMoveRequest(
            session_id=self.id, move=move, expected_version=version, request_id=request_id()
        )
        ledger.in_doubt = True
        try:
            async with asyncio.timeout(self._timeout):
                answer = await self._connections.move(
                    (self._number, seat), self.created.seat_tokens[seat], request
                )
                ledger.answered(move, answer.session, answer.events)
                answered = monotonic()
                await self._delivery()
        except TimeoutError:
            raise late(self._timeout, "DEADLINE_EXCEEDED" if ledger.in_doubt else "NOT_DELIVERED") from None
        return answered

    def leave(self) -> None:
        while self._stops:
            self._stops.pop()()

    async def audit(self) -> None:
        """Reads back what is stored, for the ledger to judge."""
        log: list[Event] = []
        try:
            stored = (await self._connections.call(api.GetSessionRequest(session_id=self.id))).session
            while len(log) < stored.version:
                page = await self._connections.call(
                    api.ListEventsRequest(session_id=self.id, after_version=len(log))
                )
                if not page.events:
                    break
                log += page.events
        except ParlourError as failure:
            if failure.reason != "SESSION_NOT_FOUND":
                raise
            self.ledger.note("it was created, and is not stored")
        else:
            self.ledger.audit(stored, log)

    async def delete(self, forget_result: bool = True) -> None:
        await self._connections.call(
            api.DeleteSessionRequest(session_id=self.id, request_id=request_id(), forget_result=forget_result)
        )

    def _hear(self, place: int, update: api.PlayResponse | api.WatchSessionResponse | ParlourError) -> None:
        if isinstance(update, ParlourError):
            self._failure = update
        else:
            before = self.versions[place]
            self.versions[place] = (
                self.ledger.heard("a watcher", before, update.events) or update.session.version
            )
            self._behind -= before < self.ledger.latest.version <= self.versions[place]
        if (self._failure or not self._behind) and self._delivered and not self._delivered.done():
            self._delivered.set_result(None)

    async def _delivery(self) -> None:
        latest = self.ledger.latest.version
        while min(self.versions) < latest:
            if self._failure:
                raise self._failure
            self._behind = sum(version < latest for version in self.versions)
            self._delivered = asyncio.get_running_loop().create_future()
            await self._delivered
