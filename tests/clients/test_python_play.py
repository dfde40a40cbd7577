"""The Python Play wrapper against a real server, over gRPC and over WebSocket."""

import asyncio
import ssl
import time
from contextlib import ExitStack
from random import Random

import grpc
import pytest
import trustme

import parlour
from parlour import AsyncClient, AsyncPlay, InvalidRequest, connection
from tests.clients.awaited import Awaited
from tests.clients.line import Line
from tests.support.servers import KEY, KEYS, PATIENCE, Server, eventually
from tests.support.tables import X_WINS, Table, refused


@pytest.fixture(params=["grpc", "http"])
def port(request):
    return request.param


@pytest.fixture
def line(port, server):
    with Line(getattr(server, port)) as line:
        yield line


@pytest.fixture
def states():
    return []


@pytest.fixture
def connect(port, states):
    """The blocking Play runs the asyncio one, so it tests both."""
    with ExitStack() as stack:

        def connected(address, token=KEY, **options):
            address = address if port == "grpc" or "://" in address else f"http://{address}"
            return stack.enter_context(parlour.Play(address, token, on_state=states.append, **options))

        yield connected


def moves(events):
    return [event.move for event in events if event.move]


def test_one_connection_carries_many_games_with_a_token_each(connect, line, grpc_client):
    play, tables = connect(line.address, None), [Table(grpc_client) for _ in range(3)]
    watches = [play.with_token(table.created.watch_token).watch(table.id, 0) for table in tables]
    seen = [list(next(watch).events) for watch in watches]
    for ply, move in enumerate(X_WINS):
        for table, watch, events in zip(tables, watches, seen, strict=True):
            seat = play.with_token(table.created.seat_tokens[ply % 2])
            assert moves(seat.submit_move(session_id=table.id, move=move).events) == [move]
            events += next(watch).events
    assert seen == [table.log for table in tables]
    assert line.connections == 1


def test_refusals_are_typed_and_spoil_nothing_else(connect, line, table, states):
    play = connect(line.address)
    watch, seen = play.watch(table.id), table.session.version
    next(watch)
    table.play("5")
    x, o = map(play.with_token, table.created.seat_tokens)
    for kind, reason, caller, fields in [
        (parlour.IllegalMove, "ILLEGAL_MOVE", o, {"move": "5"}),
        (parlour.NotYourTurn, "NOT_YOUR_TURN", x, {}),
        (parlour.InvalidRequest, "TOO_LARGE", o, {"move": "1" * (5 << 20)}),
        (parlour.AccessDenied, "UNAUTHENTICATED", play.with_token(None), {}),
        (parlour.NotFound, "SESSION_NOT_FOUND", play, {"session_id": "none"}),
        (parlour.StaleVersion, "STALE_VERSION", o, {"expected_version": seen}),
    ]:
        with pytest.raises(parlour.ParlourError) as caught:
            caller.submit_move(**{"session_id": table.id, "move": "1"} | fields)
        assert (type(caught.value), caught.value.reason) == (kind, reason)
    with refused("UNAUTHENTICATED"):
        next(play.with_token("wrong").watch(table.id))
    assert (moves(next(watch).events), states) == (["5"], ["open"])


def test_a_move_whose_reply_is_lost_is_played_and_watched_once(connect, line, table, meanwhile, states):
    play = connect(line.address)
    watch = play.watch(table.id)
    assert next(watch).session == table.session
    line.mute()
    answer = meanwhile(play.submit_move, session_id=table.id, move="5")
    eventually(lambda: moves(table.log))
    table.play("1")
    assert not answer.done()
    line.cut()
    assert moves(answer.result().events) == ["5"]
    assert moves(next(watch).events) == moves(table.log) == ["5", "1"]
    assert states == ["open", "lost", "open"]
    line.cut()
    eventually(lambda: len(states) == 5)
    table.play("2")
    assert moves(next(watch).events) == ["2"]
    table.client.delete_session(session_id=table.id)
    with pytest.raises(parlour.NotFound):
        next(watch)


def test_a_silent_connection_is_given_up(connect, line, table, states, monkeypatch):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 0.5)
    play = connect(line.address)
    eventually(lambda: "open" in states)
    line.mute()
    assert moves(play.submit_move(session_id=table.id, move="5").events) == moves(table.log) == ["5"]
    assert "lost" in states


@pytest.mark.slow
def test_a_quiet_connection_is_kept_though_heartbeats_on_grpc_are_rare(open_server):
    states = []
    with ExitStack() as stack:
        for address in (open_server.grpc, open_server.http):
            stack.enter_context(parlour.Play(address, on_state=states.append))
        time.sleep(connection.SILENCE_SECONDS + 2)
        assert states == ["open", "open"]


def test_with_no_server_it_says_so_and_gives_the_id_with_which_to_ask_again(connect, line, table, states):
    line.close()
    play = connect(line.address, timeout=0.3)
    eventually(lambda: states)
    with pytest.raises(parlour.Unavailable, match="connect") as caught:
        play.submit_move(session_id=table.id, move="5")
    with pytest.raises(parlour.Unavailable):
        next(play.watch(table.id))
    assert caught.value.request_id and (play.state, states) == ("lost", ["lost"])


def test_two_watches_of_one_session_keep_their_own_tokens_and_forms(connect, line, table):
    play = connect(line.address)
    brief, full = (
        play.with_token(table.created.seat_tokens[0]).watch(table.id, brief=True),
        play.watch(table.id),
    )
    assert [next(watch).session.game for watch in (brief, full)] == ["", "tic-tac-toe"]
    table.play("5")
    assert [next(watch).session.position.legal_moves for watch in (brief, full)] == [list("12346789")] * 2
    table.client.reissue_token(session_id=table.id, kind="TOKEN_KIND_SEAT", seat=0)
    with refused("TOKEN_REVOKED"):
        next(brief)
    assert next(full).events == table.log[-1:]


def test_a_watch_begun_again_gets_nothing_of_the_one_before(port, server, table, loop):
    play = Awaited(loop, lambda: parlour.AsyncPlay(getattr(server, port), KEY))
    old = play.watch(table.id)
    next(old)
    table.play("5", "1")
    old.aclose()
    new = play.watch(table.id, 0)
    assert list(next(new).events) == table.log
    play.close()
    with refused("CLOSED"):
        next(new)
    with refused("CLOSED"):
        play.submit_move(session_id=table.id, move="2")


def test_a_watch_that_is_not_read_holds_little_and_misses_nothing(connect, line, table, monkeypatch):
    monkeypatch.setattr(connection, "MAX_UNREAD", 2)
    play = connect(line.address)
    watch = play.watch(table.id)
    next(watch)
    for move in X_WINS:
        play.submit_move(session_id=table.id, move=move)
    assert [moves(next(watch).events) for _ in range(3)] == [["1"], ["4"], ["2", "5", "3"]]


def test_a_refused_handshake_is_not_waited_out(server, table):
    with parlour.Play(f"{server.http}/no/such/prefix", KEY, timeout=PATIENCE) as play:
        with pytest.raises(parlour.ParlourError) as caught:
            play.submit_move(session_id=table.id, move="5")
        assert not isinstance(caught.value, parlour.Unavailable)


@pytest.mark.slow
def test_over_tls(port, tmp_path):
    authority, trusting = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(trusting)
    issued = authority.issue_cert("127.0.0.1")
    issued.private_key_pem.write_to_path(tmp_path / "key")
    issued.cert_chain_pems[0].write_to_path(tmp_path / "cert")
    credentials = grpc.ssl_channel_credentials(authority.cert_pem.bytes())
    with (
        Server(api_keys=KEYS, tls_cert=tmp_path / "cert", tls_key=tmp_path / "key") as server,
        server.client(KEY, tls=credentials) as client,
        parlour.Play(getattr(server, port), KEY, tls=trusting if port == "http" else credentials) as play,
        parlour.Play(getattr(server, port), KEY, tls=True, timeout=1) as distrusting,
    ):
        table = Table(client)
        with pytest.raises(parlour.Unavailable):
            distrusting.submit_move(session_id=table.id, move="1")
        assert moves(play.submit_move(session_id=table.id, move="5").events) == moves(table.log) == ["5"]


@pytest.mark.slow
async def test_games_play_through_restarts_and_a_rate_limit(port):
    async def play_one(table, random):
        seats = [play.with_token(token) for token in table.created.seat_tokens]
        seen, played = [], []
        async for part in seats[0].watch(table.id, 0, brief=True):
            seen += part.events
            position = part.session.position
            if not position.legal_moves or (len(played) >= 12 and is_calm):
                break
            played.append(random.choice(position.legal_moves))
            await seats[position.to_move].submit_move(session_id=table.id, move=played[-1])
        return seen, played

    with Server(api_keys=KEYS, token_rate=5) as server, server.client(KEY) as client:
        tables, is_calm = [Table(client, "chess") for _ in range(8)], False
        async with parlour.AsyncPlay(getattr(server, port), timeout=PATIENCE) as play:
            games = asyncio.gather(*map(play_one, tables, map(Random, range(8))))
            for end in (server.kill, server.stop):
                await asyncio.sleep(1)
                await asyncio.to_thread(end)
                await asyncio.to_thread(server.start)
            is_calm = True
            for table, (seen, played) in zip(tables, await games, strict=True):
                assert (seen, played) == (table.log, moves(table.log))


async def test_a_websocket_is_tried_again_after_a_hang_up_in_its_handshake(monkeypatch):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 1)  # Only the silence tells of such a hang-up.
    tries = asyncio.Queue()

    async def hang_up(reader, writer):
        tries.put_nowait(await reader.readuntil(b"\r\n\r\n"))
        writer.close()

    async with await asyncio.start_server(hang_up, "127.0.0.1") as listener:
        url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
        async with AsyncPlay(url) as play, asyncio.timeout(30):
            for _ in range(2):
                await tries.get()
            assert play.state == "lost"


async def test_a_busy_grpc_stream_goes_in_batches_within_the_limits(server, grpc_client, monkeypatch):
    """A message past a limit would end the stream, and fail every move."""
    async with AsyncClient(server.grpc) as client:
        kind = type(client.play())
    batches, write = [], kind.write

    def counted(stream, message):
        batches.append(1 + len(message.more))
        return write(stream, message)

    monkeypatch.setattr(kind, "write", counted)
    tables = [Table(grpc_client) for _ in range(4)]
    async with AsyncPlay(server.grpc, KEY) as play:
        for padding in (0, 0, 7000):
            moves = [{"session_id": table.id, "move": "1", "request_id": "r"} for table in tables] * 25
            answers = await asyncio.gather(*(play.submit_move(**move) for move in moves))
            assert [(answer.version, answer.more) for answer in answers] == [(3, [])] * 100
            long = (play.submit_move(session_id=table.id, move="x" * padding) for table in tables)
            refusals = await asyncio.gather(*long, return_exceptions=True)
            assert all(isinstance(each, InvalidRequest) and "16384" not in each.message for each in refusals)
    assert max(batches) > 30
