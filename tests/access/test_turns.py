"""Work other than moves takes turns. These count turns of the event loop, and time nothing."""

import asyncio
import socket
from collections import Counter
from contextlib import ExitStack
from itertools import count

import pytest
import uvloop

from parlour_server.access import turns as module
from parlour_server.access.account import Account, gather_in_turns, give_way, long_work
from parlour_server.access.callers import STRANGER, Caller, Role
from parlour_server.access.gate import Gate
from parlour_server.access.limits import Limits
from parlour_server.access.turns import turns
from parlour_server.transport.http.server import HttpServer

APP, TOKEN, RIVAL = Caller(Role.KEY, "a"), Caller(Role.WATCH, "a", "00"), Caller(Role.KEY, "b")


@pytest.fixture(autouse=True)
def still_clock(monkeypatch):
    monkeypatch.setattr(module, "monotonic", lambda: 100)


async def most_in_a_turn(futures):
    most = done = 0
    while done < len(futures):
        most, done = max(most, (now := sum(each.done() for each in futures)) - done), now
        await asyncio.sleep(0)
    return most


async def test_a_call_does_not_wait_for_another_apps_thousand_nor_for_another_tokens():
    async def work(caller):
        await turns().to_begin(caller)
        passed.append(caller)

    passed = []
    tasks = [asyncio.create_task(work(caller)) for caller in [TOKEN] * 1000 + [APP, RIVAL]]
    await asyncio.sleep(0)
    for task in tasks[100:200]:
        task.cancel()
    await asyncio.wait(tasks)
    assert Counter(passed[:6]) == {TOKEN: 4, APP: 1, RIVAL: 1}
    assert len(passed) == 902


async def test_a_turn_has_three_beginnings_and_one_slice():
    assert await most_in_a_turn([turns().to_begin(APP) for _ in range(50)]) == 3
    assert await most_in_a_turn([turns().to_go_on(APP) for _ in range(50)]) == 1


@pytest.mark.parametrize(("seconds", "most"), [(0.021, 7), (5, 16)])
async def test_a_starved_process_starts_more_in_each_of_its_slow_turns(monkeypatch, seconds, most):
    waiting = [turns().to_begin(APP) for _ in range(50)]
    monkeypatch.setattr(module, "monotonic", count(100 + seconds, seconds).__next__)
    assert await most_in_a_turn(waiting) == most


async def test_an_app_builds_two_long_replies_at_once_and_a_flood_holds_up_nobody_else():
    gate, in_hand, most, finished = Gate({}, None, Limits()), Counter(), Counter(), []

    async def work(caller):
        with Account(gate, caller):
            async with long_work():
                in_hand[caller.app] += 1
                await asyncio.sleep(0.001)
                most[caller.app] = max(most[caller.app], in_hand[caller.app])
                await give_way()
                in_hand[caller.app] -= 1
            finished.append(caller)

    tasks = [asyncio.create_task(work(caller)) for caller in [APP] * 40 + [TOKEN, RIVAL]]
    await asyncio.sleep(0)
    for task in tasks[1:10]:
        task.cancel()
    await asyncio.wait(tasks)
    assert (most["a"], len(finished)) == (2, 33)
    assert {TOKEN, RIVAL} <= set(finished[:6])


async def test_a_reply_is_written_before_more_are_built():
    gate, steps = Gate({}, None, Limits()), []

    async def work(has_reply):
        with Account(gate, APP) as account:
            account.has_reply = has_reply
            for _ in range(3):
                await give_way()
                steps.append(has_reply)

    await asyncio.gather(work(False), work(False), work(True))
    assert steps == [True] * 3 + [False] * 6


async def test_many_reads_are_sent_a_few_at_a_time():
    in_flight, counts = set(), []

    async def read(number):
        in_flight.add(number)
        await asyncio.sleep(0)
        counts.append(len(in_flight))
        in_flight.remove(number)
        return -number

    assert await gather_in_turns(read, range(100)) == [-number for number in range(100)]
    assert 1 < max(counts) <= 10


@pytest.mark.parametrize(
    ("caller", "work", "moved_at", "rests"),
    [
        (APP, "to_go_on", 100, True),
        (APP, "to_go_on", 90, False),
        (APP, "to_begin", 100, False),
        (TOKEN, "to_begin", 100, False),
        (RIVAL, "to_begin", 100, True),
        (RIVAL, "to_begin", 90, False),
        (STRANGER, "to_begin", 100, True),
    ],
)
async def test_work_rests_while_the_loop_is_busy_only_if_it_hinders_moves(
    monkeypatch, caller, work, moved_at, rests
):
    monkeypatch.setattr(module, "monotonic", count(100, 0.0001).__next__)
    turns().moved_at[APP.app] = moved_at
    waiting = asyncio.gather(*(getattr(turns(), work)(caller) for _ in range(6)), return_exceptions=True)
    for _ in range(20):
        await asyncio.sleep(0)
    assert waiting.cancel() == rests


async def test_after_a_rest_one_call_of_another_app_begins(monkeypatch):
    turns().moved_at[APP.app] = 100
    waiting = [turns().to_begin(RIVAL) for _ in range(50)]
    monkeypatch.setattr(module, "monotonic", lambda: 100.002)
    while not waiting[3].done():  # noqa: ASYNC110
        await asyncio.sleep(0)
    assert sum(each.done() for each in waiting) == 4


async def test_an_idle_loop_does_not_begin_all_of_another_apps_calls_at_once(monkeypatch):
    naps = []
    monkeypatch.setattr(asyncio.get_running_loop(), "call_later", lambda _, *nap: naps.append(nap))
    turns().moved_at[APP.app] = 100
    waiting = [turns().to_begin(RIVAL) for _ in range(50)]
    for begun in (3, 6):
        for _ in range(20):
            await asyncio.sleep(0)
        assert sum(each.done() for each in waiting) == begun
        wake, *arguments = naps.pop()
        wake(*arguments)


async def test_work_goes_on_even_if_the_loop_is_never_empty(monkeypatch):
    monkeypatch.setattr(module, "monotonic", count(100, 0.001).__next__)
    turns().moved_at[APP.app] = 100
    waiting, rounds = turns().to_go_on(RIVAL), 0
    while not waiting.done():
        rounds += 1
        await asyncio.sleep(0)
    assert 15 < rounds < 25


def test_a_crowd_of_connections_is_accepted_in_few_turns():
    """Or another app's player would wait behind it, for as many turns as it has connections."""

    async def turns_to_accept(crowd, listener):
        server, taken = HttpServer(None, Limits(), 0, None), 0
        serving = asyncio.create_task(server.serve_on(listener))
        while len(server.server_state.connections) < crowd:
            taken += 1
            await asyncio.sleep(0)
        server.should_exit = True
        await serving
        return taken

    with socket.create_server(("127.0.0.1", 0), backlog=128) as listener, ExitStack() as stack:
        for _ in range(120):
            stack.enter_context(socket.create_connection(listener.getsockname()))
        assert uvloop.run(turns_to_accept(120, listener)) < 90
