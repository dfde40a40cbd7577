"""Long replies are built a few at a time, and count against their caller until they are read."""

import asyncio
import socket
from contextlib import ExitStack
from types import SimpleNamespace
from urllib.parse import urlsplit

import grpc
import psutil
import pytest

from parlour.v1.session_service_pb2 import GetSessionRequest
from parlour_server.access import turnstile
from parlour_server.access.account import READS_A_TURN, Account, gather_in_turns, long_work
from parlour_server.access.callers import STRANGER, Caller, Role
from parlour_server.access.gate import Gate
from parlour_server.access.lanes import LANES_AN_APP
from parlour_server.access.limits import Limits
from parlour_server.transport.grpc.patience import READS_AT_ONCE, first_message
from parlour_server.transport.http.server import MAX_PIPELINED
from tests.operations.rigging import bearer, connected, http, until_closed
from tests.support.servers import KEY, KEYS, Server, eventually
from tests.support.tables import Table

MIB = 1 << 20
APP, TOKEN, RIVAL = Caller(Role.KEY, "a"), Caller(Role.WATCH, "a", "00"), Caller(Role.KEY, "b")
GET_SESSION = "/parlour.v1.SessionService/GetSession"


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_an_app_has_few_lanes_which_its_callers_take_in_turn():
    gate, began, done = Gate({}, None, Limits()), [], asyncio.Event()

    async def work(caller):
        with Account(gate, caller):
            async with long_work():
                began.append(caller)
                await done.wait()

    tasks = [asyncio.create_task(work(caller)) for caller in [APP] * 8 + [TOKEN, RIVAL]]
    await settle()
    assert sorted(began) == [APP] * LANES_AN_APP + [RIVAL]
    tasks[0].cancel()
    await asyncio.sleep(0)
    await asyncio.sleep(0)
    tasks[LANES_AN_APP].cancel()  # Just as it is given the lane.
    await settle()
    assert began[LANES_AN_APP + 1 :] == [TOKEN]
    done.set()
    await asyncio.gather(*tasks, return_exceptions=True)
    assert len(began) == 9


async def test_a_reply_keeps_its_lane_while_it_is_written():
    gate, steps = Gate({}, None, Limits()), []

    async def work():
        with Account(gate, APP):
            async with long_work():
                steps.append(1)
        async with long_work(is_finishing=True):
            await settle()
            steps.append(-1)

    await asyncio.gather(*(work() for _ in range(9)))
    assert max(sum(steps[:end]) for end in range(len(steps))) == LANES_AN_APP


async def test_many_reads_are_sent_a_few_at_a_time():
    in_flight, counts = set(), []

    async def read(number):
        in_flight.add(number)
        await asyncio.sleep(0)
        counts.append(len(in_flight))
        in_flight.remove(number)
        return -number

    assert await gather_in_turns(read, range(100)) == [-number for number in range(100)]
    assert max(counts) == READS_A_TURN


@pytest.mark.parametrize(("caller", "most"), [(TOKEN, READS_AT_ONCE), (STRANGER, READS_AT_ONCE), (APP, 20)])
async def test_few_grpc_messages_are_read_at_once_without_a_key(caller, most):
    gate, reads, sent = Gate({}, None, Limits()), [], asyncio.Event()

    async def read():
        reads.append(1)
        await sent.wait()
        return b"request"

    context = SimpleNamespace(read=read, peer=lambda: "one connection")
    calls = asyncio.gather(*(first_message(context, Account(gate, caller), MIB) for _ in range(20)))
    await settle()
    assert len(reads) == most
    sent.set()
    assert await calls == [b"request"] * 20


@pytest.fixture(scope="module")
def small(redis_server):
    limits = {"max_waiting_bytes": MIB, "max_metadata_bytes": MIB}
    with Server(redis_url=redis_server.url, api_keys=KEYS, **limits) as server:
        yield server
        assert not server.logged("internal error")


@pytest.fixture
def bulky(small):
    with small.client(KEY) as client:
        yield Table(client, metadata={"ballast": "x" * 600_000}).created


def status(server, created, credential):
    return http.get(f"{server.http}/v1/sessions/{created.session.id}", headers=bearer(credential)).status_code


def test_unread_http_replies_use_up_only_their_callers_share(small, bulky):
    request = f"GET /v1/sessions/{bulky.session.id}?token={bulky.watch_token} HTTP/1.1\r\n\r\n".encode()

    def leave_more_unread():
        connection = stack.enter_context(socket.socket())
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        connection.connect(("127.0.0.1", urlsplit(small.http).port))
        connection.sendall(request * MAX_PIPELINED)  # More than the kernel takes.
        return status(small, bulky, bulky.watch_token) == 429

    with ExitStack() as stack:
        eventually(leave_more_unread, 20)
        assert status(small, bulky, KEY) == 200
    eventually(lambda: status(small, bulky, bulky.watch_token) == 200)


async def test_unread_grpc_replies_do_too(small, bulky):
    request = GetSessionRequest(session_id=bulky.session.id).SerializeToString()
    options = [("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", 1024)]
    async with grpc.aio.insecure_channel(small.grpc, options) as channel:
        ask = channel.unary_stream(GET_SESSION)
        calls = [ask(request, metadata=tuple(bearer(bulky.watch_token).items())) for _ in range(2)]
        await asyncio.gather(*(call.initial_metadata() for call in calls))
        assert (status(small, bulky, bulky.watch_token), status(small, bulky, KEY)) == (429, 200)
    eventually(lambda: status(small, bulky, bulky.watch_token) == 200)


def test_a_connection_may_have_only_so_many_requests_waiting(small):
    request, last = b"GET /healthz HTTP/1.1\r\n\r\n", b"GET /healthz HTTP/1.1\r\nconnection: close\r\n\r\n"
    for waiting, answers in [(MAX_PIPELINED, MAX_PIPELINED + 1), (MAX_PIPELINED + 1, 0)]:
        with connected(small.http) as connection:
            connection.sendall(request * waiting + last)
            assert until_closed(connection).count(b"200 OK") == answers


@pytest.mark.parametrize(
    ("caller", "calls", "is_long", "moved_at", "rests"),
    [
        (APP, 1, True, 100, True),
        (APP, 1, True, 90, False),
        (APP, 24, False, 100, False),
        (RIVAL, 4, False, 100, True),
        (RIVAL, 4, False, 90, False),
        (TOKEN, 12, False, 100, False),
        (TOKEN, 24, False, 100, True),
        (STRANGER, 12, False, 100, False),
        (STRANGER, 24, False, 100, True),
    ],
)
async def test_work_rests_after_a_busy_turn_only_if_it_hinders_moves(
    monkeypatch, caller, calls, is_long, moved_at, rests
):
    monkeypatch.setattr(turnstile, "LONGEST_REST_SECONDS", 60)
    monkeypatch.setattr(turnstile, "monotonic", lambda: 100)
    monkeypatch.setattr(turnstile, "thread_time", lambda: 100)
    busy = turnstile.Turnstile()
    busy.note_move(APP.app, moved_at)
    waiting = asyncio.gather(*(busy.wait(caller, is_long) for _ in range(calls)), return_exceptions=True)
    await settle()
    await settle()
    assert waiting.cancel() == rests


async def test_long_work_has_a_turn_to_itself():
    gate = turnstile.Turnstile()
    waiting = [asyncio.create_task(gate.wait(APP, must_yield=True)) for _ in range(3)]
    passed = set()
    while 3 not in passed:
        await asyncio.sleep(0)
        passed.add(sum(each.done() for each in waiting))
    assert passed == {0, 1, 2, 3}


def test_a_refused_request_is_not_kept(small):
    server = psutil.Process(small.process.pid)
    with grpc.insecure_channel(small.grpc) as channel:
        before = server.memory_info().rss
        for _ in range(40):
            with pytest.raises(grpc.RpcError, match="at most 16384 bytes"):
                channel.unary_unary(GET_SESSION)(bytes(4 * MIB), metadata=tuple(bearer(KEY).items()))
        assert server.memory_info().rss - before < 80 * MIB
