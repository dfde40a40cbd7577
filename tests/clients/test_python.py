"""The Python wrapper against a real server. Each test runs on the blocking client and on the async one."""

from concurrent.futures import wait
from contextlib import ExitStack

import pytest

import parlour
from parlour import _base
from parlour._calls import Calls
from parlour.v1.session_service_pb2 import SubmitMoveRequest
from tests.clients.awaited import Awaited
from tests.clients.line import Line
from tests.support.rest import METHODS
from tests.support.servers import KEY, KEYS, PATIENCE, Server, eventually
from tests.support.tables import Table, kinds


@pytest.fixture
def styles(loop):
    with ExitStack() as stack:

        def closing(client):
            stack.callback(client.close)
            return client

        yield {
            "sync": lambda address, **options: closing(parlour.Client(address, KEY, **options)),
            "async": lambda address, **options: closing(
                Awaited(loop, lambda: parlour.AsyncClient(address, KEY, **options))
            ),
        }


@pytest.fixture(params=["sync", "async"])
def connect(request, styles):
    return styles[request.param]


@pytest.fixture
def line(server):
    with Line(server.grpc) as line:
        yield line


def moves(events):
    return [event.move for event in events if event.move]


def test_every_single_call_has_a_method():
    methods = {name.title().replace("_", "") for name in vars(Calls) if not name.startswith("_")}
    assert methods == METHODS.keys() - {"WatchSession", "Play"}


def test_refusals_are_typed(connect, server, table):
    client = connect(server.grpc)
    seen = table.session.version
    table.play("5")
    x, o = map(client.with_token, table.created.seat_tokens)
    for kind, reason, caller, fields in [
        (parlour.IllegalMove, "ILLEGAL_MOVE", o, {"move": "5"}),
        (parlour.IllegalMove, "MALFORMED_MOVE", o, {"move": "?"}),
        (parlour.NotYourTurn, "NOT_YOUR_TURN", x, {}),
        (parlour.InvalidRequest, "TOO_LARGE", o, {"move": "1" * (5 << 20)}),
        (parlour.AccessDenied, "UNAUTHENTICATED", client.with_token(None), {}),
        (parlour.AccessDenied, "NOT_ALLOWED", client.with_token(table.created.watch_token), {}),
        (parlour.NotFound, "SESSION_NOT_FOUND", client, {"session_id": "none"}),
        (parlour.StaleVersion, "STALE_VERSION", o, {"expected_version": seen}),
    ]:
        with pytest.raises(parlour.ParlourError) as caught:
            caller.submit_move(**{"session_id": table.id, "move": "1"} | fields)
        assert (type(caught.value), caught.value.reason) == (kind, reason)
    assert caught.value.current_version == seen + 1


def test_mistakes_are_named(connect, server):
    with pytest.raises(ValueError, match="host:port"):
        connect(server.http)
    with pytest.raises(parlour.Unavailable, match="not the HTTP one"):
        connect(server.http.removeprefix("http://"), timeout=0.3).list_games()
    client = connect(f" {server.grpc}\n")
    with pytest.raises(TypeError, match=r"`options` .* must be strings"):
        client.start_game(game="backgammon", options={"points": 3})
    assert client.start_game(game="backgammon", options={"points": "3"}).position.state


def test_a_move_whose_reply_is_lost_is_played_once(connect, line, table, meanwhile):
    client = connect(line.address)
    client.list_games()
    line.mute()
    answer = meanwhile(client.submit_move, session_id=table.id, move="5")
    eventually(lambda: moves(table.log))
    assert not answer.done()
    line.cut()
    assert moves(answer.result().events) == moves(table.log) == ["5"]


def test_a_silent_try_is_not_waited_on_for_ever(connect, line, table, meanwhile, monkeypatch):
    monkeypatch.setattr(_base, "ATTEMPT_SECONDS", 0.05)
    tries, timeout = [], _base.Prepared.timeout
    client = connect(line.address)
    client.list_games()
    monkeypatch.setattr(_base.Prepared, "timeout", lambda self: tries.append(self) or timeout(self))
    line.mute()
    answer = meanwhile(client.submit_move, session_id=table.id, move="5")
    eventually(lambda: len(tries) > 1)
    monkeypatch.undo()
    line.cut()
    assert moves(answer.result().events) == moves(table.log) == ["5"]


def test_a_deadline_gives_the_id_with_which_to_ask_again(connect, server, line, table):
    client = connect(line.address, timeout=0.3)
    line.deafen()
    with pytest.raises(parlour.Unavailable) as caught:
        client.submit_move(session_id=table.id, move="5")
    assert caught.value.reason == "DEADLINE_EXCEEDED"
    again = SubmitMoveRequest(session_id=table.id, move="5", request_id=caught.value.request_id)
    assert connect(server.grpc).call(again) == table.client.call(again)
    assert moves(table.log) == ["5"]


def test_a_request_that_is_used_twice_gets_two_ids(connect, server, table):
    client, request = connect(server.grpc), SubmitMoveRequest(session_id=table.id, move="5")
    client.call(request)
    with pytest.raises(parlour.IllegalMove):
        client.call(request)


def test_a_long_poll_has_its_wait_on_top_of_the_deadline(connect, server, table, meanwhile):
    client, version = connect(server.grpc, timeout=0.01), table.session.version
    poll = meanwhile(client.list_events, session_id=table.id, after_version=version, wait_seconds=PATIENCE)
    assert not wait([poll], timeout=0.2).done
    table.play("5")
    assert moves(poll.result().events) == ["5"]


def test_a_watch_resumes_with_no_gap_or_duplicate(connect, line, table):
    watch = connect(line.address).watch(table.id)
    assert next(watch).session == table.session
    line.mute()
    table.play("1", "4")
    line.cut()
    assert moves(next(watch).events) == ["1", "4"]
    line.cut()
    table.play("2")
    assert moves(next(watch).events) == ["2"]
    table.client.delete_session(session_id=table.id)
    with pytest.raises(parlour.NotFound):
        next(watch)


def test_a_watch_that_never_begins_gives_up(connect, line, table):
    line.close()
    with pytest.raises(parlour.Unavailable):
        next(connect(line.address, timeout=0.3).watch(table.id))


def test_events_gives_the_log_after_a_version(connect, server, table):
    table.play("1", "4")
    assert kinds(connect(server.grpc).events(table.id, 1)) == kinds(table.log[1:])


def test_calls_and_watches_outlive_a_restart_and_a_rate_limit(styles, meanwhile):
    with Server(api_keys=KEYS, token_rate=2) as server:
        tables = [Table(connect(server.grpc, timeout=PATIENCE)) for connect in styles.values()]
        watches = [table.client.watch(table.id, 0) for table in tables]
        firsts = [next(watch) for watch in watches]
        server.kill()
        answers = [meanwhile(table.play, "5") for table in tables]
        server.start()
        for table, watch, first, answer in zip(tables, watches, firsts, answers, strict=True):
            assert moves(answer.result().events) == ["5"]
            assert [*first.events, *next(watch).events] == table.log
        looks = [meanwhile(table.watcher.get_session, session_id=table.id) for table in tables * 3]
        assert [look.result().session.id for look in looks] == [table.id for table in tables * 3]
