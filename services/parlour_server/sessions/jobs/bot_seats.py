"""Plays the bots' seats. Their turns queue in the store, so any replica can finish one that another began."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from parlour.v1.session_pb2 import OFFER_KIND_DRAW
from parlour_kit.engine.errors import Refusal
from parlour_server.access.callers import Caller, Role
from parlour_server.pools.pool import Pool
from parlour_server.rules.hints import answer_draw, hint
from parlour_server.sessions.jobs.bot_turns import BotTurns
from parlour_server.sessions.model import clocks, offers, play, schedule
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.times import read_time
from parlour_server.sessions.storage.committer import Command, Committer
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.store.interface import NEVER, SECOND, Queue, partition_of
from parlour_server.telemetry.jobs import JobMeters

LEASE = 4 * SECOND
MOVES_TO_SAVE_TIME_FOR = 25

Answer = TypeVar("Answer")


class BotSeats:
    def __init__(
        self, reader: SessionReader, committer: Committer, turns: BotTurns, pool: Pool, meters: JobMeters
    ) -> None:
        self._reader = reader
        self._committer = committer
        self._turns = turns
        self._pool = pool
        self._meters = meters
        self._apps_in_hand: list[str] = []

    async def run(self) -> None:
        """Only a turn that can start at once is claimed. The rest stay for whoever is free first."""
        async with asyncio.TaskGroup() as tasks:
            while True:
                self._turns.arrived.clear()
                while turn := self._turns.take(lambda app: self._pool.has_room(app, self._apps_in_hand)):
                    self._apps_in_hand.append(turn[0])
                    tasks.create_task(self._attend(*turn))
                await self._turns.arrived.wait()

    async def _attend(self, app: str, session_id: str) -> None:
        store = self._reader.store
        try:
            if await store.claim(Queue.BOTS, partition_of(session_id), LEASE, 1, [session_id]):
                loaded = await self._reader.load(session_id)
                # Or it would think as if its flag were about to fall.
                if await self._committer.is_owed_time(loaded):
                    loaded = await self._committer.bring_up_to_date(session_id)
                self._meters.note_bot_wait(store.now() - read_time(loaded.session.update_time))
                if command := await self._decide(loaded):
                    await self._committer.change(
                        None, session_id, command, may_take_back=loaded.session.HasField("offer")
                    )
        except Exception as error:
            with suppress(Refusal):
                await self._turns.errors.note(session_id, error)
        self._apps_in_hand.remove(app)
        self._turns.arrived.set()

    async def _decide(self, loaded: LoadedSession) -> Command | None:
        """The command does nothing if the session has moved on by the time that it runs."""
        seat, session = schedule.due_bot(loaded.snapshot), loaded.session
        if seat is None:
            return None
        if seat in session.offer.awaiting_seats:
            accept = session.offer.kind != OFFER_KIND_DRAW or await self._wants_draw(loaded, seat)

            def answer(draft: Draft) -> None:
                offer = draft.session.offer
                if offer.version == session.offer.version and seat in offer.awaiting_seats:
                    offers.answer(draft, seat, accept)

            return answer
        chosen = (await self._think(loaded, seat, hint)).move

        def move(draft: Draft) -> None:
            is_same = draft.session.position_version == session.position_version
            must_answer_first = seat in draft.session.offer.awaiting_seats
            if is_same and not must_answer_first and schedule.due_bot(draft.snapshot) == seat:
                play.move(draft, seat, chosen)

        return move

    async def _wants_draw(self, loaded: LoadedSession, seat: int) -> bool:
        if not loaded.position.game.draws_are_customary:
            return False
        to_move = loaded.position.to_move
        if to_move != seat and len(loaded.session.seats) > 2:
            return False
        return await self._think(loaded, seat, partial(answer_draw, seat=seat))

    async def _think(self, loaded: LoadedSession, seat: int, job: Callable[..., Answer]) -> Answer:
        app, deadline, seconds = loaded.facts.app, clocks.deadline(loaded.session), None
        if deadline != NEVER:
            seconds = max(0, deadline - self._reader.store.now()) / SECOND / MOVES_TO_SAVE_TIME_FOR
            # Its clock will also run while the app's other bots think.
            seconds /= 1 + self._turns.count(app) / self._pool.processes
        bot = loaded.session.seats[seat].bot
        seed = bot.seed if bot.HasField("seed") else None
        view = loaded.position.seen_by(seat)
        return await self._pool.run_for(
            Caller(Role.KEY, app), job, view.game, view.state, bot.level, seconds, seed
        )
