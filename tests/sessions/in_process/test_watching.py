"""A watch has no gap or duplicate, wherever a commit falls among its steps."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack

import pytest

from parlour import Seat
from parlour.v1 import session_service_pb2 as api
from parlour_kit.engine.errors import Reason
from parlour_server.access.callers import STRANGER
from parlour_server.access.send_queue import SendQueue
from parlour_server.sessions.storage.reader import PAGE
from parlour_server.sessions.watching.hub import WATCHES_A_TURN
from tests.sessions.in_process.rig import APP, Replica, started, versions_up_to
from tests.sessions.in_process.sitting import sit
from tests.store.keeping import refused


@pytest.mark.parametrize("step", ["load", "events", "watch"])
@pytest.mark.parametrize("after", [False, True])
@pytest.mark.parametrize("is_local", [False, True])
async def test_a_move_made_while_a_watch_begins_is_delivered_once(one, other, step, after, is_local):
    game = await one.create()
    hold = one.store.hold(step, after)
    async with one.watching(game, after_version=0) as updates:
        watching = await started(versions_up_to(updates, 4), hold)
        await (one if is_local else other).move(game, "1")
        hold.go_on()
        await one.move(game, "2")
        assert await watching == [1, 2, 3, 4]


async def test_commits_whose_replies_come_back_out_of_order_are_delivered_in_order(one):
    game = await one.create()
    async with one.watching(game) as updates:
        await anext(updates)
        hold = one.store.hold("commit", after=True)
        slow = await started(one.move(game, "1"), hold)
        await one.move(game, "2")
        hold.go_on()
        await slow
        await one.move(game, "3")
        assert await versions_up_to(updates, 5) == [3, 4, 5]


async def test_nobody_is_told_of_a_move_before_the_store_has_it(one):
    game = await one.create()
    async with one.watching(game) as updates:
        await anext(updates)
        hold = one.store.hold("commit")
        lost = await started(one.move(game, "1"), hold)
        hold.fail()
        await asyncio.wait([lost])
        await one.move(game, "2")
        assert [event.move for event in (await anext(updates)).events] == ["2"]
        assert lost.exception().reason is Reason.STORE_UNAVAILABLE


async def test_a_move_whose_reply_was_lost_is_still_delivered(one):
    game = await one.create()
    async with one.watching(game) as updates:
        await anext(updates)
        hold = one.store.hold("commit", after=True)
        lost = await started(one.move(game, "1"), hold)
        hold.fail()
        assert await versions_up_to(updates, 3) == [3]
        assert lost.exception().reason is Reason.STORE_UNAVAILABLE


@pytest.mark.parametrize("limits", [{"max_backlog": 4}, {"max_backlog": 400, "max_backlog_bytes": 70_000}])
async def test_a_watcher_that_does_not_read_is_cut_off_after_what_it_was_sent(store, clock, limits):
    replica = Replica(store, clock, **limits)
    game = await replica.create("chinese-checkers", seats=[Seat()] * 6, metadata={"ballast": "x" * 8000})
    async with replica.watching(game) as updates:
        versions = [(await anext(updates)).version]
        await replica.play_on(game, 12)
        with refused(Reason.SLOW_WATCHER):
            while True:
                versions.append((await anext(updates)).version)
    assert versions == list(range(2, versions[-1] + 1)) and versions[-1] > 3


async def test_a_catch_up_goes_at_the_pace_of_its_reader(one):
    game = await one.create("chinese-checkers", seats=[Seat()] * 6)
    last = (await one.play_on(game, 7 * PAGE))[-1].version
    async with one.watching(game, after_version=0) as updates:
        first = await anext(updates)
        for _ in range(7):  # Each of these would give an unhindered catch-up time for a page.
            await one.reader.load(game)
        assert one.store.events_read <= 5 * PAGE
        assert await versions_up_to(updates, last) == list(range(first.version + 1, last + 1))


async def test_idle_watches_cost_a_command_a_partition_and_a_lost_wake_is_made_good(one, other):
    games = [await one.create() for _ in range(40)]
    async with AsyncExitStack() as stack:
        watches = [await stack.enter_async_context(one.watching(game)) for game in games]
        for updates in watches:
            await anext(updates)
        await asyncio.gather(*(one.reader.load(game) for game in games))
        one.store.calls.clear()
        await one.hub.check_all()
        assert one.store.calls == {"watch_each": len({game[:2] for game in games})}
        await other.move(games[7], "1")
        await one.hub.check_all()
        assert (await anext(watches[7])).version == 3


async def test_a_crowd_is_served_a_few_at_a_time_and_misses_nothing(one, monkeypatch):
    def put(queue, update):
        given_at.append(turns)
        plain_put(queue, update)

    async def count_turns():
        nonlocal turns
        while True:
            turns += 1
            await asyncio.sleep(0)

    game = await one.create("chinese-checkers", seats=[Seat()] * 6)
    turns, given_at, plain_put = 0, [], SendQueue.put
    async with AsyncExitStack() as stack:
        crowd = [await stack.enter_async_context(one.watching(game)) for _ in range(30 * WATCHES_A_TURN)]
        for updates in crowd:
            await anext(updates)
        monkeypatch.setattr(SendQueue, "put", put)
        stack.callback(asyncio.create_task(count_turns()).cancel)
        await one.play_on(game, 6)
        await crowd.pop(-2).aclose()
        crowd.append(late := await stack.enter_async_context(one.watching(game, after_version=2)))
        heard_late = asyncio.create_task(versions_up_to(late, 14))
        await one.play_on(game, 6)
        assert await heard_late == list(range(3, 15))
        for updates in crowd[:-1]:
            assert await versions_up_to(updates, 14) == list(range(3, 15))
    assert max(Counter(given_at).values()) <= 2 * WATCHES_A_TURN + 1


async def test_in_a_game_with_no_secrets_one_encoding_serves_the_app_the_seats_and_the_spectators(one):
    game = await sit(one, public=True, public_details=True)
    async with AsyncExitStack() as stack:
        callers = [APP, STRANGER, await game.caller(0), await game.caller(1)]
        watches = [await stack.enter_async_context(one.watching(game.id, caller)) for caller in callers]
        for watch in watches:
            await anext(watch)
        answer = await one.playing.submit_move(
            callers[2], api.SubmitMoveRequest(session_id=game.id, move="5")
        )
        assert [await anext(watch) is answer for watch in watches] == [True] * 4
