"""Short ways to play one session on a replica in this process. Each gives the session afterwards."""

from contextlib import asynccontextmanager

from parlour.v1 import session_service_pb2 as api
from parlour_server.access.callers import Role
from parlour_server.sessions.model.authorisation import holder
from parlour_server.sessions.model.importing import vet
from parlour_server.sessions.model.verify import verify
from parlour_server.sessions.views.replies import listed
from tests.sessions.in_process.rig import APP
from tests.support.tables import TAKEBACK


async def sit(replica, game="tic-tac-toe", **fields):
    return Sitting(replica, await replica.create(game, **fields))


class Sitting:
    def __init__(self, replica, session_id):
        self.replica, self.id = replica, session_id

    async def session(self):
        return listed(await self.replica.reader.load(self.id))

    async def log(self):
        return await self.replica.reader.events(self.id, 0, (await self.session()).version)

    async def verified_log(self):
        log, loaded = await self.log(), await self.replica.reader.load(self.id)
        assert verify(self.replica.reader.catalogue, log).session == loaded.session
        vet(self.replica.reader.catalogue, log, self.replica.limits, self.replica.store.now())
        return log

    async def seconds_left(self):
        return ((await self.session()).clock.deadline.ToMicroseconds() - self.replica.store.now()) / 1e6

    async def caller(self, seat):
        return (
            APP
            if seat is None
            else holder((await self.replica.reader.load(self.id)).snapshot, Role.SEAT, seat)
        )

    @asynccontextmanager
    async def connected(self, seat=None, **fields):
        """A watch that is live, and past its first message."""
        async with self.replica.watching(self.id, await self.caller(seat), **fields) as updates:
            await anext(updates)
            yield updates

    async def wait(self, seconds):
        """Lets time pass, and then the session's timer go off."""
        self.replica.clock.pass_seconds(seconds)
        await self.replica.deadlines.attend(self.id)
        return await self.session()

    async def outage(self, seconds):
        """The store is away, and its timer goes off once it is back."""
        self.replica.clock.pass_unserved(seconds)
        self.replica.committer.uptime.note_failure(self.id)
        await self.replica.committer.uptime.outages(self.id)
        return await self.wait(0)

    async def play(self, *moves):
        for move in moves:
            await self.replica.move(self.id, move)
        return await self.session()

    async def join(self, **fields):
        return await self._call(self.replica.hosting.join_session, None, api.JoinSessionRequest(**fields))

    async def resign(self, seat, **fields):
        return await self._call(self.replica.playing.resign, seat, api.ResignRequest(**fields))

    async def abort(self, seat=None, **fields):
        return await self._call(self.replica.playing.abort_session, seat, api.AbortSessionRequest(**fields))

    async def offer(self, seat, kind):
        return await self._call(self.replica.playing.make_offer, seat, api.MakeOfferRequest(kind=kind))

    async def answer(self, seat, accept=True):
        return await self._call(
            self.replica.playing.answer_offer, seat, api.AnswerOfferRequest(accept=accept)
        )

    async def direct(self, **action):
        return await self._call(self.replica.hosting.direct_session, None, api.DirectSessionRequest(**action))

    async def give_time(self, seat, seconds=0):
        return await self._call(self.replica.playing.give_time, seat, api.GiveTimeRequest(seconds=seconds))

    async def play_lagging(self, move, round_trip):
        request = api.SubmitMoveRequest(session_id=self.id, move=move)
        return (await self.replica.playing.move(APP, request, round_trip)).events[0]

    async def take_back(self, seat):
        await self.offer(seat, TAKEBACK)
        return await self.answer(1 - seat)

    async def _call(self, handler, seat, request):
        request.session_id = self.id
        return (await handler(await self.caller(seat), request)).session
