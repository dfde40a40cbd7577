"""A client saw events that the store then lost, and other events now have their versions."""

import pytest

from parlour import Client, Play
from tests.clients.line import Line
from tests.store.test_damage import everything
from tests.support.servers import KEY
from tests.support.tables import DRAW, Table, refused


class Restored(Table):
    """Its third move was 3 when it was `seen`. Once history is replaced, it is 9."""

    def __init__(self, client, redis):
        super().__init__(client)
        self._redis = redis
        self.common = self.play("1", "2").session
        self._backup = everything(redis, f"*:{self.id}")
        self.seen = self.play("3").session

    def replace_history(self):
        for key, value in self._backup.items():
            self._redis.restore(key, 0, value, replace=True)
        assert self.play("9").session.version == self.seen.version


@pytest.mark.parametrize("has_grown_past", [False, True])
def test_a_call_that_says_what_it_saw_is_told_that_it_is_gone(client, redis_server, has_grown_past):
    table = Restored(client, redis_server.client)
    table.replace_history()
    if has_grown_past:
        table.offer(0, DRAW)
    version, seen = table.seen.version, {"session_id": table.id, "seen_time": table.seen.update_time}
    for call in (
        lambda: client.submit_move(move="5", expected_version=version, **seen),
        lambda: client.resign(seat=1, expected_version=version, **seen),
        lambda: client.abort_session(expected_version=version, **seen),
        lambda: client.list_events(after_version=version, **seen),
    ):
        with refused("VERSION_AHEAD", "no longer has"):
            call()
    assert table.session.version == version + has_grown_past
    common = {"after_version": table.common.version, "seen_time": table.common.update_time}
    assert client.list_events(session_id=table.id, **common).events[0].move == "9"


def test_a_time_that_is_true_changes_nothing(client):
    table = Table(client)

    def move(cell, session, **more):
        seen = {"expected_version": session.version, "seen_time": session.update_time}
        return client.submit_move(session_id=table.id, move=cell, **seen, **more).session

    first = move("1", table.created.session, request_id="once")
    table.offer(0, DRAW)
    move("2", first)
    assert move("1", table.created.session, request_id="once") == first
    with refused("STALE_VERSION"):
        move("3", first)
    with refused("INVALID_REQUEST", "seen_time"):
        client.submit_move(session_id=table.id, move="3", seen_time=first.update_time)


@pytest.mark.parametrize("watcher", [Client, Play])
def test_a_watch_that_resumes_is_told(watcher, server, grpc_client, redis_server):
    table = Restored(grpc_client, redis_server.client)
    with Line(server.grpc) as line, watcher(line.address, KEY) as client:
        updates = client.watch(table.id)
        assert next(updates).session == table.seen
        line.deafen()
        table.replace_history()
        line.cut()
        with refused("VERSION_AHEAD", "no longer has the event that was seen"):
            next(updates)


@pytest.mark.parametrize("watcher", [Client, Play])
def test_a_watch_that_an_app_resumes_for_itself_is_told(watcher, server, grpc_client, redis_server):
    table = Restored(grpc_client, redis_server.client)
    table.replace_history()
    with watcher(server.grpc, KEY) as client, refused("VERSION_AHEAD", "no longer has"):
        next(client.watch(table.id, table.seen.version, seen_time=table.seen.update_time))
