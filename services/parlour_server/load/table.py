"""One session, with its players and watchers, from its creation to its audit."""

import asyncio
from collections.abc import Awaitable
from contextlib import aclosing
from random import getrandbits
from time import monotonic
from typing import Self, TypeVar

from google.protobuf.message import Message

from parlour.v1 import session_service_pb2 as api
from parlour.v1.session_pb2 import Seat
from parlour_server.load.ledger import Ledger
from parlour_server.load.links import Failure, Links, Reply, Told

Result = TypeVar("Result")


async def within(seconds: float, step: Awaitable[Result], reason: str = "DEADLINE_EXCEEDED") -> Result:
    try:
        async with asyncio.timeout(seconds):
            return await step
    except TimeoutError:
        raise Failure(reason, f"nothing came in {seconds:g} seconds") from None


def request_id() -> str:
    return f"{getrandbits(96):024x}"


class Table:
    """Each seat plays with its own token, and watches. Any step may raise `Failure`."""

    def __init__(self, links: Links, number: int, created: Reply) -> None:
        self.id = created.session_id
        self.ledger = Ledger(created)
        self.versions: list[int] = []
        """How far each player and watcher has got."""
        self._links = links
        self._number = number
        self._created = created
        self._timeout = links.target.timeout
        self._watching: list[asyncio.Task[None]] = []
        self._news = asyncio.Event()
        self._failure: Failure | None = None

    @classmethod
    async def create(cls, links: Links, number: int, game: str, seat_count: int, player: str) -> Self:
        seats = [Seat(player=f"{player}-{seat}" if seat else player) for seat in range(seat_count)]
        request = api.CreateSessionRequest(game=game, seats=seats, request_id=request_id())
        return cls(
            links, number, await within(links.target.timeout, links.host.call(request, links.target.key))
        )

    async def gather(self, watchers: int = 0) -> None:
        """Returns once every player and watcher has the session."""
        tokens = [*self._created.seat_tokens, *[self._created.watch_token] * watchers]
        self.versions = [0] * len(tokens)
        self._watching = [asyncio.create_task(self._watch(*place)) for place in enumerate(tokens)]
        await within(self._timeout, self._delivery(), "NOT_DELIVERED")

    async def move(self, move: str) -> float:
        """Returns once everyone has the move, with the time at which its player was answered."""
        seat, version = self.ledger.latest.to_move, self.ledger.latest.version
        request = api.SubmitMoveRequest(
            session_id=self.id, move=move, expected_version=version, request_id=request_id()
        )
        self.ledger.in_doubt = True
        sent = self._links.at(self._number, seat).move(request, self._created.seat_tokens[seat])
        self.ledger.answered(move, await within(self._timeout, sent))
        answered = monotonic()
        await within(self._timeout, self._delivery(), "NOT_DELIVERED")
        return answered

    async def leave(self) -> None:
        for task in self._watching:
            task.cancel()
        await asyncio.gather(*self._watching, return_exceptions=True)

    async def audit(self) -> None:
        """Reads back what is stored, for the ledger to judge."""
        log: list[Told] = []
        try:
            stored = await self._ask(api.GetSessionRequest(session_id=self.id))
            while len(log) < stored.version:
                page = await self._ask(api.ListEventsRequest(session_id=self.id, after_version=len(log)))
                if not page.events:
                    break
                log += page.events
        except Failure as failure:
            if failure.reason != "SESSION_NOT_FOUND":
                raise
            self.ledger.note("it was created, and is not stored")
        else:
            self.ledger.audit(stored, log)

    async def delete(self) -> None:
        await self._ask(api.DeleteSessionRequest(session_id=self.id, request_id=request_id()))

    async def _ask(self, request: Message) -> Reply:
        return await within(self._timeout, self._links.host.call(request, self._links.target.key))

    async def _watch(self, place: int, token: str) -> None:
        versions = self.versions
        try:
            async with aclosing(self._links.at(self._number, place).watch(self.id, token)) as updates:
                async for update in updates:
                    heard = self.ledger.heard("a watcher", versions[place], update.events)
                    versions[place] = heard or update.version
                    self._news.set()
            raise Failure("STREAM_ENDED", "the server ended a watch")
        except Failure as failure:
            self._failure = failure
            self._news.set()

    async def _delivery(self) -> None:
        while min(self.versions) < self.ledger.latest.version:
            if self._failure:
                raise self._failure
            self._news.clear()
            await self._news.wait()
