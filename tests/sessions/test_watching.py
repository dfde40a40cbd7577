"""WatchSession and long polls."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import grpc
import httpx
import pytest

from parlour import Seat
from parlour.v1 import event_pb2
from parlour.v1.session_service_pb2 import WatchSessionRequest
from parlour.v1.session_service_pb2_grpc import SessionServiceStub
from tests.support.servers import KEY, RedisServer, Server, eventually
from tests.support.tables import X_WINS, Table, refused


def until(updates, version):
    events = []
    for update in updates:
        events += update.events
        if update.version >= version:
            break
    return events


def test_a_watch_begins_with_the_session_and_then_gives_each_change(client):
    table = Table(client)
    updates = table.watcher.watch(table.id)
    first = next(updates)
    assert (first.session, list(first.events), first.version) == (table.session, [], 2)
    for move in X_WINS:
        answer, update = table.play(move), next(updates)
        assert (update.session, update.events) == (answer.session, answer.events)


def test_a_watch_resumes_after_any_version_even_inside_a_commit(client):
    table = Table(client)
    table.play(*X_WINS)
    log = table.log
    for after in range(len(log) + 1):
        assert list(next(client.watch(table.id, after)).events) == log[after:]
    with refused("VERSION_AHEAD"):
        next(client.watch(table.id, len(log) + 1))
    with refused("INVALID_REQUEST"):
        next(client.watch(table.id, -1))


def test_watchers_who_join_at_any_moment_on_either_replica_all_get_the_exact_log(grpc_client, replica_client):
    table, chooser = Table(grpc_client, "chinese-checkers", seats=[Seat()] * 6), random.Random(2)
    clients, session, watchers = [grpc_client, replica_client], table.session, []
    with ThreadPoolExecutor(12) as pool:
        for count in range(240):
            if count % 20 == 0:
                watchers.append(pool.submit(until, chooser.choice(clients).watch(table.id, 0), 242))
            move = chooser.choice(session.position.legal_moves)
            session = chooser.choice(clients).submit_move(session_id=table.id, move=move).session
    assert [watcher.result() for watcher in watchers] == [table.log] * 12


def test_a_quiet_watch_has_heartbeats(server, grpc_client):
    table = Table(grpc_client, public=True)
    with grpc.insecure_channel(server.grpc) as channel:
        _, *beats = islice(
            SessionServiceStub(channel).WatchSession(WatchSessionRequest(session_id=table.id)), 3
        )
    assert [(beat.version, beat.HasField("session"), len(beat.events)) for beat in beats] == [
        (2, False, 0)
    ] * 2


def test_event_source_can_watch_with_a_token_in_the_query_and_resume(server, grpc_client):
    table = Table(grpc_client)
    table.play("1", "2")
    url = f"{server.http}/v1/sessions/{table.id}:watch?afterVersion=0&token="
    with httpx.stream("GET", url + table.created.watch_token, headers={"last-event-id": "3"}) as reply:
        _, identifier, data = islice(reply.iter_lines(), 3)
    assert (reply.headers["content-type"], identifier) == ("text/event-stream", "id: 4")
    assert data.count("EVENT_TYPE_") == 1
    for credential in (table.created.seat_tokens[0], KEY):
        assert httpx.get(url + credential).status_code == 403
    assert "plr_" not in server.log


def test_a_watch_ends_when_its_session_is_deleted_or_its_token_revoked(client, replica_client):
    table = Table(client)
    by_token, by_seat = table.watcher.watch(table.id), table.seats[0].watch(table.id)
    next(by_token), next(by_seat)
    replica_client.reissue_token(session_id=table.id, kind=event_pb2.TOKEN_KIND_WATCH)
    with refused("TOKEN_REVOKED"):
        next(by_token)
    assert next(by_seat).version == 3
    replica_client.delete_session(session_id=table.id)
    with refused("SESSION_NOT_FOUND"):
        next(by_seat)


def test_a_long_poll_returns_the_next_event_or_nothing(client, replica_client):
    table = Table(client)
    assert not client.list_events(session_id=table.id, after_version=2, wait_seconds=0.05).events
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(client.list_events, session_id=table.id, after_version=2, wait_seconds=60)
        with pytest.raises(TimeoutError):
            poll.result(0.2)
        moved = replica_client.submit_move(session_id=table.id, move="1")
        assert poll.result().events == moved.events
    page = client.list_events(session_id=table.id, page_size=2)
    assert ([event.version for event in page.events], page.version) == ([1, 2], 3)
    for wrong in (
        {"wait_seconds": 61},
        {"wait_seconds": float("nan")},
        {"page_size": 501},
        {"after_version": -1},
    ):
        with refused("INVALID_REQUEST"):
            client.list_events(session_id=table.id, **wrong)


def test_a_watch_outlives_redis_and_misses_nothing():
    with (
        RedisServer("--appendonly", "yes") as redis_server,
        Server(redis_url=redis_server.url) as one,
        Server(redis_url=redis_server.url) as other,
        one.client(transport="rest") as watcher,
        other.client() as mover,
    ):
        table = Table(mover)
        updates = watcher.watch(table.id, 2)
        next(updates)
        redis_server.client.client_kill_filter(_type="pubsub")
        table.play("1")
        assert next(updates).events[0].move == "1"
        redis_server.stop()
        eventually(lambda: httpx.get(f"{one.http}/readyz").status_code == 503)
        redis_server.start()
        table.play("2", "3")
        assert until(updates, 5) == table.log[3:]


def test_a_watcher_that_stops_reading_is_cut_off_with_a_reason_and_can_resume():
    with Server(max_backlog=4, max_metadata_bytes=1 << 20) as server, server.client() as client:
        table = Table(client, "chinese-checkers", metadata={"ballast": "x" * 500_000})
        with server.client(transport="rest") as slow:
            updates = slow.watch(table.id)
            seen = next(updates).version
            last = table.play_at_random(random.Random(1), 60).version
            with refused("SLOW_WATCHER"):
                for update in updates:
                    assert update.events[0].version == seen + 1
                    seen = update.version
            assert seen < last
            assert until(slow.watch(table.id, seen), last) == table.log[seen:]
