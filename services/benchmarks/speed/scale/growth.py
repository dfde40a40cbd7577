"""Whether a call costs more in a fuller store, or in a longer session."""

import asyncio
from argparse import Namespace
from contextlib import AsyncExitStack
from secrets import token_hex
from typing import Any

from benchmarks.speed.contest import Cost, contest
from benchmarks.speed.figures import heading, row
from benchmarks.speed.rig import Rig
from benchmarks.speed.scale.crowds import fill
from benchmarks.speed.sides import Ours
from parlour import AsyncClient
from parlour.v1.session_pb2 import OFFER_KIND_TAKEBACK, SESSION_STATUS_ACTIVE
from parlour.v1.session_service_pb2 import SubmitMoveRequest
from parlour_server.load.connections import Connections
from tests.support.servers import KEY

GAME = "tic-tac-toe"
MOVES_A_GAME = 20
PAGES_A_ROUND = 20
LISTS: dict[str, dict[str, Any]] = {
    "A page of 50": {},
    "A page of one player's": {"player": "player-0"},
    "One player's page of a game that they have not played": {"player": "player-0", "game": "mill"},
    "A page of one game's active": {"game": GAME, "status": SESSION_STATUS_ACTIVE},
}
LONG_SESSIONS = 4
SAMPLES_A_ROUND = 25


def _both(cost: Cost) -> str:
    return f"{cost.server_us:,.0f} + {cost.redis_us:,.0f}"


async def stored(flags: Namespace) -> None:
    """the cost of a move and of a list page in a small store and a large one"""
    async with AsyncExitStack() as stack:
        sides, clients = {}, {}
        for count in flags.stored:
            rig = stack.enter_context(Rig(flags.python))
            async with Connections(rig.target("rest")) as connections:
                await fill(connections, count, GAME)
            sides[f"{count:,}"] = Ours(
                rig, await stack.enter_async_context(Connections(rig.target("play"))), GAME
            )
            clients[f"{count:,}"] = await stack.enter_async_context(AsyncClient(rig.server.grpc, KEY))
        scores = await contest(sides, GAME, flags.tables, flags.rounds, MOVES_A_GAME * flags.tables)
        heading("Server + Redis µs, by the sessions stored", "Call", *sides)
        row("A move", *(_both(score.moves) for score in scores.values()))
        for name, filters in LISTS.items():
            costs = {size: Cost() for size in sides}
            for size in list(sides) * flags.rounds:
                async with costs[size].of(sides[size], PAGES_A_ROUND):
                    for _ in range(PAGES_A_ROUND):
                        found = (await clients[size].list_sessions(**filters)).sessions
                        assert bool(found) == (filters.get("game", GAME) == GAME)
            row(name, *map(_both, costs.values()))


async def long(flags: Namespace) -> None:
    """the cost of a move, a past version and a repeat, early in a session and late in one"""
    # A seat may make only a hundredth as many offers as a session may have events.
    with Rig(flags.python, max_events=100 * (flags.events + 1000)) as rig:
        async with AsyncClient(rig.server.grpc, KEY) as client:
            old = await asyncio.gather(*(_grow(client, flags.events) for _ in range(LONG_SESSIONS)))
            costs = {call: (Cost(), Cost()) for call in ("A move", "A repeated request id", "A past version")}
            versions: dict[int, int] = {}
            for _ in range(flags.rounds * SAMPLES_A_ROUND):
                young = await asyncio.gather(*(_grow(client, 0) for _ in old))
                for age, sessions in enumerate((young, old)):
                    move, repeat, past = (pair[age] for pair in costs.values())
                    requests = [
                        SubmitMoveRequest(session_id=each, move="5", request_id=token_hex())
                        for each in sessions
                    ]
                    await asyncio.sleep(0.005)
                    async with move.of(rig, len(sessions)):
                        moved = [await client.call(request) for request in requests]
                    versions.setdefault(age, moved[0].session.version)
                    await asyncio.gather(*(_take_back(client, session_id) for session_id in sessions))
                    async with repeat.of(rig, len(sessions)):
                        assert [await client.call(request) for request in requests] == moved
                    async with past.of(rig, len(sessions)):
                        for answer in moved:
                            await client.get_session(session_id=answer.session.id, version=answer.version)
    title = f"Server + Redis µs in {GAME}, by unary gRPC, one call at a time"
    heading(title, "Call", f"At event {versions[0]}", f"From event {versions[1]:,}")
    for call, pair in costs.items():
        row(call, *map(_both, pair))


async def _grow(client: AsyncClient, events: int) -> str:
    """A session two moves in. Takebacks lengthen its log and leave its position as it was."""
    session_id = (await client.create_session(game=GAME)).session.id
    for move in ("1", "9"):
        version = (await client.submit_move(session_id=session_id, move=move)).session.version
    while version + 1 < events:
        await client.submit_move(session_id=session_id, move="5")
        version = await _take_back(client, session_id)
    return session_id


async def _take_back(client: AsyncClient, session_id: str) -> int:
    await client.make_offer(session_id=session_id, kind=OFFER_KIND_TAKEBACK, seat=0)
    return (await client.answer_offer(session_id=session_id, accept=True, seat=1)).session.version
