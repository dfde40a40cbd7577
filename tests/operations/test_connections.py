"""Connections that are idle, slow, old or too many, and calls that are shed."""

import resource
import signal
import socket
import time
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import grpc
import pytest

from parlour import Client, errors
from parlour.v1 import session_service_pb2 as api
from parlour.v1.session_service_pb2_grpc import SessionServiceStub
from parlour_server.server.process import raise_file_limit
from tests.operations.rigging import connected, http, metric, until_closed
from tests.support.servers import KEY, KEYS, PARLOUR, RedisServer, Server, eventually, free_port
from tests.support.tables import Table

GET = b"GET %b HTTP/1.1\r\nhost: localhost\r\n\r\n"


@pytest.fixture(scope="module")
def impatient():
    """It also starts with the usual allowance of 1,024 files."""
    command = ["sh", "-c", 'ulimit -Sn 1024 && exec "$@"', "sh", *PARLOUR]
    with Server(command, idle_seconds=1, slow_seconds=0.5, admin_port=free_port()) as server:
        server.admin = f"http://127.0.0.1:{server.settings['admin_port']}"
        yield server


def reply_on(connection):
    reply = HTTPResponse(connection)
    reply.begin()
    return reply, reply.read()


def test_the_file_limit_is_raised(impatient):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    assert impatient.ready["open_files"] >= min(10_240, hard % 2**63) > 1024


def test_silent_and_unfinished_connections_are_closed_but_a_quiet_watch_is_not(impatient):
    openings = [
        (impatient.http, b""),
        (impatient.http, b"GET /v1/games HTTP/1.1\r\nhost: loc"),
        (impatient.http, GET % b"/healthz"),
        (impatient.http, GET % b"/healthz" + b"GET /"),
        (impatient.admin, b""),
        (impatient.grpc, b""),
    ]
    with ExitStack() as stack, impatient.client(transport="rest") as client:
        watch = client.watch(session_id := Table(client).id)
        next(watch)
        connections = [stack.enter_context(connected(address)) for address, _ in openings]
        for connection, (_, opening) in zip(connections, openings, strict=True):
            connection.sendall(opening)
        for connection in connections:
            until_closed(connection)
        with impatient.client() as mover:
            mover.submit_move(session_id=session_id, move="5")
        assert next(watch).events[0].move == "5"


def test_an_idle_grpc_connection_is_closed(impatient):
    states = []
    with grpc.insecure_channel(impatient.grpc) as channel:
        channel.subscribe(states.append, try_to_connect=True)
        eventually(
            lambda: grpc.ChannelConnectivity.READY in states and states[-1] is grpc.ChannelConnectivity.IDLE
        )
        channel.unsubscribe(states.append)


def test_a_client_that_does_not_read_is_dropped(impatient):
    with connected(impatient.http) as connection:
        connection.sendall(GET % b"/v1/games/chinese-checkers" * 800)
        connection.recv(1)
        eventually(lambda: metric(impatient.admin, "http_connections") == 0)
        assert until_closed(connection).count(b"200 OK") < 799


@pytest.mark.slow
def test_a_head_that_never_ends_is_refused(open_server):
    with connected(open_server.http) as connection:
        with suppress(ConnectionError):
            connection.sendall(b"GET /healthz HTTP/1.1\r\ncookie: " + b"x" * 2_000_000)
        assert b"at most 65536 bytes" in connection.recv(1000)


@pytest.mark.slow
def test_connections_age_out_and_then_their_streams_do():
    with (
        Server(connection_seconds=1, connection_grace_seconds=1) as server,
        server.client() as client,
        grpc.insecure_channel(server.grpc) as channel,
        connected(server.http) as busy,
        connected(server.http) as watcher,
    ):

        def is_told_to_close():
            client.list_games()
            busy.sendall(GET % b"/healthz")
            return reply_on(busy)[0].will_close

        table = Table(client)
        stream = SessionServiceStub(channel).WatchSession(api.WatchSessionRequest(session_id=table.id))
        watcher.sendall(GET % f"/v1/sessions/{table.id}:watch".encode())
        eventually(is_told_to_close)
        assert b"text/event-stream" in until_closed(watcher)
        with pytest.raises(grpc.RpcError) as caught:
            list(stream)
        assert isinstance(errors.from_rpc(caught.value), errors.Unavailable)


def test_calls_beyond_the_limit_are_shed_with_a_delay():
    with (
        RedisServer() as store,
        Server(redis_url=store.url, max_calls=2) as server,
        server.client() as client,
        grpc.insecure_channel(server.grpc) as channel,
    ):
        request = api.GetSessionRequest(session_id=Table(client).id)
        store.process.send_signal(signal.SIGSTOP)
        try:
            calls = [SessionServiceStub(channel).GetSession.future(request) for _ in range(20)]
            eventually(lambda: sum(call.done() for call in calls) >= 18)
        finally:
            store.process.send_signal(signal.SIGCONT)
        shed = [errors.from_rpc(call) for call in calls if call.code() is grpc.StatusCode.RESOURCE_EXHAUSTED]
        assert {(error.reason, error.retry_after) for error in shed} == {("OVERLOADED", 0.2)}
        assert metric(server.http, "calls_total", outcome="OVERLOADED") == len(shed)
        assert client.call(request).session.id == request.session_id


@pytest.mark.slow
def test_a_process_that_is_behind_sheds_what_waits():
    request = b"GET /v1/games/chess HTTP/1.1\r\nhost: localhost\r\n\r\n"
    with Server(rules_only=True, max_lag_seconds=0.05) as server, ExitStack() as stack:
        connections, answers = [stack.enter_context(connected(server.http)) for _ in range(200)], set()

        def is_shed_when_throttled():
            """As a CPU quota does, this freezes the process in the middle of its work."""
            for connection in connections:
                connection.sendall(request)
            server.process.send_signal(signal.SIGSTOP)
            time.sleep(0.5)
            server.process.send_signal(signal.SIGCONT)
            replies = [reply_on(connection)[0] for connection in connections]
            answers.update((reply.status, reply.getheader("retry-after")) for reply in replies)
            return (429, "1") in answers

        eventually(is_shed_when_throttled)
        assert answers <= {(200, None), (429, "1")}
        client = stack.enter_context(server.client())
        assert client.list_games().games


@pytest.mark.slow
def test_ten_thousand_watchers_each_with_a_connection():
    raise_file_limit()
    command = ["sh", "-c", 'ulimit -Sn 1024 && exec "$@"', "sh", *PARLOUR]
    with Server(command) as server, server.client() as client, ExitStack() as stack:
        table = Table(client)
        watchers = [stack.enter_context(connected(server.http)) for _ in range(10_000)]
        for watcher in watchers:
            watcher.sendall(GET % f"/v1/sessions/{table.id}:watch?after_version=0".encode())
        eventually(lambda: metric(server.http, "streams") == 10_000)
        table.play("5")
        for watcher in watchers:
            with watcher.makefile("rb") as lines:
                assert any(b'"move":"5"' in line for line in lines)


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_the_host_of_every_address_serves_both_families_on_both_ports(workers):
    with Server(host="::", api_keys=KEYS, rules_only=True, workers=workers) as server:
        for host in ("127.0.0.1", "[::1]"):
            assert http.get(f"http://{host}:{server.settings['http_port']}/healthz").status_code == 200
            with Client(f"{host}:{server.settings['grpc_port']}", KEY) as client:
                assert client.list_games().games
