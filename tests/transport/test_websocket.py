"""What is particular to the WebSocket: its handshake, its frames, and clients that misbehave."""

import json
import socket

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from parlour.v1.session_service_pb2 import PlayRequest, PlayResponse
from tests.operations.rigging import bearer
from tests.support.servers import KEY, KEYS, PATIENCE, Server, eventually
from tests.support.sockets import JSON, PROTO, PlaySocket
from tests.support.tables import Table, refused

HANDSHAKE = (
    b"GET /v1/play HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
    b"Sec-WebSocket-Protocol: other, parlour.v1.proto\r\nSec-WebSocket-Protocol: third\r\n\r\n"
)


@pytest.fixture(scope="module")
def strict(redis_server):
    settings = {"dead_seconds": 2, "max_backlog": 8, "cors_origins": "https://club.example", "key_rate": 0}
    with Server(redis_url=redis_server.url, api_keys=KEYS, **settings) as server:
        yield server
        assert not server.logged("internal error") and "Traceback" not in server.log


class Raw:
    """A client that sends what it likes, answers no ping, and reads only when told to."""

    def __init__(self, server):
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(("127.0.0.1", int(server.settings["http_port"])))
        self.socket.sendall(HANDSHAKE)
        self._file = self.socket.makefile("rb")
        self.reply = b"".join(iter(self._file.readline, b"\r\n"))

    def frames(self):
        while head := self._file.read(2):
            size = head[1] if head[1] < 126 else int.from_bytes(self._file.read(2 if head[1] == 126 else 8))
            yield head[0] & 15, self._file.read(size)

    def close_code(self):
        return next(int.from_bytes(data[:2]) for kind, data in self.frames() if kind == Opcode.CLOSE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._file.close()
        self.socket.close()


def frame(data=b"", opcode=Opcode.BINARY, fin=True, mask=True):
    return Frame(opcode, data, fin).serialize(mask=mask)


def ending(play):
    """The reason in the last message, and the close code."""
    reason = play.read().error.reason
    with pytest.raises(ConnectionClosed) as closed:
        play.read()
    assert closed.value.rcvd.reason == reason
    return reason, closed.value.rcvd.code


def gauge(server, name):
    lines = httpx.get(f"{server.http}/metrics", headers=bearer(KEY), trust_env=False).text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"parlour_{name} "))


def test_the_handshake_gives_the_answer_in_rfc_6455_and_picks_a_subprotocol(server):
    with Raw(server) as raw:
        assert b"Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=" in raw.reply
        assert b"Sec-WebSocket-Protocol: parlour.v1.proto\r\n" in raw.reply
    with PlaySocket(server.http, subprotocol=None) as play:
        assert play.ask(tag="in JSON").tag == "in JSON"
    with refused("INVALID_REQUEST", "parlour.v1.proto and parlour.v1.json"):
        PlaySocket(server.http, subprotocol="mqtt")


def test_a_request_that_is_no_handshake_is_told_so(server):
    plain = httpx.get(f"{server.http}/v1/play", trust_env=False)
    assert (plain.status_code, "WebSocket" in plain.text) == (400, True)
    old = httpx.get(f"{server.http}/v1/play", headers={"sec-websocket-version": "8"}, trust_env=False)
    assert (old.status_code, old.headers["sec-websocket-version"]) == (400, "13")
    with refused("INVALID_REQUEST", "takes no query"):
        PlaySocket(f"{server.http}/v1/play?token=x&y=")


def test_only_the_servers_own_pages_and_those_of_chosen_origins_may_connect(strict, open_server):
    for origin in (strict.http, "https://club.example", None):
        with PlaySocket(strict.http, origin=origin) as play:
            assert play.ask(tag="t").tag == "t"
    for server in (strict, open_server):
        for origin in ("https://elsewhere.example", "null", f"{server.http}0"):
            with refused("NOT_ALLOWED", "--cors-origins"):
                PlaySocket(server.http, origin=origin)
    with refused("NOT_ALLOWED"):
        PlaySocket(strict.http, origin="https://elsewhere.example")
    assert sum("elsewhere.example" in line["why"] for line in strict.logged("origin refused")) == 1


def test_a_message_may_come_in_fragments(server):
    request = PlayRequest(tag="whole").SerializeToString()
    with PlaySocket(server.http) as play:
        play.socket.send([request[:3], b"", request[3:]])
        assert play.read().tag == "whole"
        assert play.socket.ping().wait(PATIENCE)


@pytest.mark.parametrize(
    ("subprotocol", "message", "tag"),
    [
        (PROTO, b"\xff\xff", ""),
        (JSON, "{", ""),
        (JSON, "[1]", ""),
        (JSON, '{"mvoe": {}, "tag": "t"}', "t"),
        (JSON, '{"move": {}, "expectedVersion": 1, "tag": "t"}', "t"),
        (JSON, '{"move": {"expectedVersion": "one"}, "tag": "t"}', "t"),
        (JSON, json.dumps({f"x{number}": 1 for number in range(1000)}), ""),
        (JSON, '{"\\ud800": 1}', ""),
        (JSON, "[" * 16_000, ""),
        (JSON, '{"tag":' + "[" * 1000 + "]" * 1000 + "}", ""),
    ],
    ids=range(10),
)
def test_a_message_that_is_no_request_is_refused_and_the_stream_goes_on(strict, subprotocol, message, tag):
    with PlaySocket(strict.http, subprotocol=subprotocol) as play:
        play.socket.send(message)
        answer = play.read()
        assert (answer.tag, answer.error.reason in ("INVALID_REQUEST", "TOO_LARGE")) == (tag, True)
        assert play.ask(tag="next").tag == "next"


def test_a_newer_clients_move_is_played(server, grpc_client):
    move = {"sessionId": Table(grpc_client).id, "move": "5", "flourish": True}
    with PlaySocket(server.http, KEY, JSON) as play:
        play.socket.send(json.dumps({"move": move, "priority": 1}))
        assert play.read().events[0].move == "5"


def test_too_long_a_message_and_text_that_is_not_utf_8_end_the_stream(strict):
    with PlaySocket(strict.http) as play:
        # In one write, since the library would add an empty last frame, perhaps after the server has closed.
        play.socket.socket.sendall(frame(bytes(9000), fin=False) + frame(bytes(9000), Opcode.CONT))
        assert ending(play) == ("TOO_LARGE", 1009)
    with PlaySocket(strict.http, subprotocol=JSON) as play:
        play.socket.send(b'{"tag": "\xff"}', text=True)
        assert ending(play) == ("INVALID_REQUEST", 1007)


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (frame(b"{}", Opcode.TEXT), 1003),
        (frame(mask=False), 1002),
        (frame(opcode=Opcode.CONT), 1002),
        (frame(fin=False) + frame(), 1002),
        (b"\x83\x80" + bytes(4), 1002),
        (b"\x82\xff" + (1 << 60).to_bytes(8) + bytes(4), 1009),
        (frame(b"\x03\xe8", Opcode.CLOSE), 1000),
        (b"\xc2\x80" + bytes(4), 1002),
        (b"\x99\x80" + bytes(4), 1002),
    ],
    ids=[
        "text",
        "unmasked",
        "stray fragment",
        "unfinished",
        "unknown opcode",
        "endless",
        "goodbye",
        "RSV1",
        "RSV3",
    ],
)
def test_a_frame_that_breaks_the_protocol_gets_a_close_code(strict, sent, code):
    with Raw(strict) as raw:
        raw.socket.sendall(sent)
        assert raw.close_code() == code


def test_a_quiet_client_gets_heartbeats_and_one_that_answers_no_ping_is_dropped(strict):
    with Raw(strict) as dead, PlaySocket(strict.http) as alive:
        frames = list(dead.frames())
        assert {(Opcode.PING, b""), (Opcode.BINARY, b"")} <= set(frames)
        assert frames[-1] == (Opcode.CLOSE, (1008).to_bytes(2) + b"REQUEST_TIMEOUT")
        assert alive.next() == PlayResponse()
        assert alive.ask(tag="still here").tag == "still here"


def test_a_flood_from_a_client_that_never_reads_is_not_read_and_disturbs_nobody(strict, grpc_client):
    table, before = Table(grpc_client), gauge(strict, "resident_bytes")
    with Raw(strict) as flooder, PlaySocket(strict.http, KEY) as player:
        flood = frame(PlayRequest(tag="t" * 128).SerializeToString()) * 1000
        flooder.socket.settimeout(0.5)
        with pytest.raises((TimeoutError, ConnectionError)):
            for _ in range(2000):
                flooder.socket.sendall(flood)
        assert player.ask(move={"session_id": table.id, "move": "1"}).version == 3
        assert gauge(strict, "resident_bytes") < before + (20 << 20)
        eventually(lambda: gauge(strict, "http_connections") == 2)  # The player's, and the one that asks.


def test_a_watcher_that_falls_behind_is_cut_off_and_a_stopping_server_says_so(redis_server):
    with Server(
        redis_url=redis_server.url, api_keys=KEYS, max_backlog=2, max_metadata_bytes=1 << 20
    ) as server:
        with server.client(KEY) as client, Raw(server) as slow:
            table = Table(client, "chinese-checkers", metadata={"ballast": "x" * 500_000})
            slow.socket.sendall(
                frame(PlayRequest(token=KEY, watch={"session_id": table.id}).SerializeToString())
            )
            eventually(lambda: gauge(server, "streams") == 1)
            session = table.session
            while gauge(server, "streams") == 1:
                session = table.play(session.position.legal_moves[0]).session
            versions = []
            for part in (PlayResponse.FromString(data) for kind, data in slow.frames() if data):
                if part.error.reason:
                    break
                versions.append(part.version)
            assert (part.watched, part.error.reason) == (True, "SLOW_WATCHER")
            assert versions == list(range(versions[0], versions[-1] + 1))

        with PlaySocket(server.http, KEY) as play:
            play.ask(watch={"session_id": table.id, "brief": True})
            server.process.terminate()
            assert ending(play) == ("DRAINING", 1012)
        assert server.process.wait(PATIENCE) == 0
