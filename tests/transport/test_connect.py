"""Connect and gRPC-Web, byte by byte. tests/clients/ has the stock clients."""

import gzip
import json
from base64 import b64encode
from contextlib import ExitStack

import pytest

from parlour import ParlourError, StaleVersion
from parlour.v1 import rules_service_pb2 as rules
from parlour.v1 import session_service_pb2 as sessions
from parlour_server.transport.statuses import HTTP_STATUSES, STATUSES
from tests.operations.rigging import bearer, connected, http, metric
from tests.support.connect import DIALECTS, envelope, parts_of, path_of
from tests.support.servers import KEY, KEYS, RIVAL_KEY, Server, eventually
from tests.support.tables import X_WINS, Table, refused

MIB = 1 << 20
PROTO, JSON, WEB = "application/proto", "application/json", "application/grpc-web"
GET_CHESS = rules.GetGameRequest(game="chess").SerializeToString()
GZIP, WEB_GZIP = {"content-encoding": "gzip"}, {"grpc-encoding": "gzip"}


@pytest.fixture(scope="module")
def caller(server):
    with server.client(KEY, "connect") as client:
        yield client


@pytest.fixture(scope="module")
def small():
    with Server(api_keys=KEYS, max_request_bytes=MIB, max_waiting_bytes=MIB) as server:
        yield server
        assert not server.logged("internal error")


def head(call, kind, length, credential):
    lines = f"POST {path_of(call)} HTTP/1.1", "host: localhost", f"authorization: Bearer {credential}"
    return "\r\n".join([*lines, f"content-type: {kind}", f"content-length: {length}", "", ""]).encode()


@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_game_is_played_watched_and_reviewed(dialect, server, grpc_client):
    with server.client(KEY, dialect) as client:
        table = Table(client)
        updates = client.watch(table.id)
        assert next(updates).session == table.session
        with pytest.raises(StaleVersion) as stale:
            client.submit_move(session_id=table.id, move="1", expected_version=0)
        assert stale.value.metadata == {"current_version": str(table.session.version)}
        with refused("UNKNOWN_GAME") as unknown:
            client.get_game(game="100% шашки\r\n")
        assert "100% шашки" in unknown.value.message
        final = table.play(*X_WINS).session
        assert final == grpc_client.get_session(session_id=table.id).session
        assert next(update for update in updates if update.version == final.version).session == final
        review = sessions.ReviewSessionRequest(session_id=table.id, level=1)
        assert list(client.stream(review))[-1] == list(grpc_client.stream(review))[-1]
        client.delete_session(session_id=table.id)
        with refused("SESSION_NOT_FOUND"):
            list(updates)


def test_every_refusal_has_an_http_status():
    assert HTTP_STATUSES.keys() == {status.code for status in STATUSES.values()}


def test_a_long_request_and_reply_in_json_are_whole(server, grpc_client):
    state = grpc_client.start_game(game="chess").position.state
    batch = rules.BatchApplyMovesRequest(requests=[{"game": "chess", "state": state, "moves": ["e4"]}] * 80)
    with server.client(KEY, "connect-json") as client:
        assert client.call(batch) == grpc_client.call(batch)


@pytest.mark.parametrize(
    ("kind", "body", "headers"),
    [
        (PROTO, gzip.compress(GET_CHESS), GZIP),
        (WEB, envelope(gzip.compress(GET_CHESS), 1), WEB_GZIP),
        (WEB, envelope(GET_CHESS), WEB_GZIP | {"grpc-timeout": "1H"}),
        ("Application/Proto; charset=utf-8", GET_CHESS, {"content-encoding": "identity"}),
    ],
    ids=range(4),
)
def test_a_request_may_be_compressed(kind, body, headers, caller):
    (reply,) = caller.post("GetGame", kind, body, headers)
    assert rules.GetGameResponse.FromString(reply).game.id == "chess"


def test_a_request_that_inflates_in_several_slices_is_whole(caller):
    body = gzip.compress(b'{"content": "MS4gZTQgKg==",' + b" " * MIB + b'"game": "chess"}')
    (reply,) = caller.post("ImportRecords", JSON, body, GZIP)
    assert len(json.loads(reply)["records"][0]["moves"]) == 1


@pytest.mark.parametrize(
    ("kind", "body", "headers", "reason", "words"),
    [
        (PROTO, b"\xff", {}, "INVALID_REQUEST", "not a GetGameRequest"),
        (JSON, b"{", {}, "INVALID_REQUEST", "not JSON"),
        (JSON, b'{"gaem": "chess"}', {}, "INVALID_REQUEST", "gaem"),
        (WEB, b"", {}, "UNSUPPORTED_PROTOCOL", "has none"),
        (WEB, envelope(GET_CHESS)[:-1], {}, "INVALID_REQUEST", "one message"),
        (WEB, envelope(GET_CHESS) * 2, {}, "UNSUPPORTED_PROTOCOL", "has more"),
        (WEB, envelope(GET_CHESS, 0x80), {}, "INVALID_REQUEST", "one message"),
        (WEB + "-text", b"\xff!", {}, "INVALID_REQUEST", "base64"),
        (PROTO, GET_CHESS, GZIP, "INVALID_REQUEST", "not gzip"),
        (PROTO, gzip.compress(GET_CHESS)[:-3], GZIP, "INVALID_REQUEST", "cut short"),
        (PROTO, gzip.compress(GET_CHESS) * 2, GZIP, "INVALID_REQUEST", "more after"),
        (PROTO, GET_CHESS, {"content-encoding": "br"}, "UNSUPPORTED_PROTOCOL", "gzip"),
        (PROTO, GET_CHESS, {"connect-timeout-ms": "5s"}, "INVALID_REQUEST", "connect-timeout-ms"),
        (WEB, envelope(GET_CHESS), {"grpc-timeout": "5"}, "INVALID_REQUEST", "grpc-timeout"),
        (PROTO, bytes(16385), {}, "TOO_LARGE", "16384"),
        (PROTO, gzip.compress(bytes(16385)), GZIP, "TOO_LARGE", "inflated"),
        (WEB, envelope(gzip.compress(bytes(8 * MIB)), 1), WEB_GZIP, "TOO_LARGE", "inflated"),
    ],
    ids=range(17),
)
def test_a_bad_request_is_told_why(kind, body, headers, reason, words, caller):
    with refused(reason) as refusal:
        list(caller.post("GetGame", kind, body, headers))
    assert words in refusal.value.message


@pytest.mark.parametrize(
    ("call", "kind", "body", "code"),
    [
        ("GetGame", PROTO, bytes(16385), "RESOURCE_EXHAUSTED"),
        ("GetGame", WEB, envelope(bytes(16385)), "RESOURCE_EXHAUSTED"),
        ("GetGame", WEB + "-text", b64encode(envelope(bytes(16385))), "RESOURCE_EXHAUSTED"),
        ("WatchSession", "application/connect+proto", envelope(bytes(16385)), "RESOURCE_EXHAUSTED"),
        ("WatchSession", "application/connect+proto", b"", "UNIMPLEMENTED"),
        ("GetGame", WEB, 2 * envelope(GET_CHESS), "UNIMPLEMENTED"),
    ],
    ids=range(6),
)
def test_a_wrong_size_or_number_of_messages_has_the_code_that_the_protocols_name(
    call, kind, body, code, caller
):
    with pytest.raises(ParlourError) as refusal:
        list(caller.post(call, kind, body))
    assert refusal.value.code.name == code


def test_text_may_come_in_padded_chunks(caller):
    whole = envelope(GET_CHESS)
    (reply,) = caller.post(
        "GetGame", WEB + "-text", b"".join(map(b64encode, (whole[:1], whole[1:6], whole[6:])))
    )
    assert rules.GetGameResponse.FromString(reply).game.id == "chess"


@pytest.mark.parametrize(
    ("sent", "accept", "given"),
    [(WEB, WEB + "-text", WEB + "-text"), (WEB + "-text", f"text/html, {WEB};q=0.9", WEB), (WEB, "*/*", WEB)],
)
def test_accept_chooses_between_text_and_binary(sent, accept, given, open_server):
    body = b64encode(envelope(GET_CHESS)) if sent.endswith("text") else envelope(GET_CHESS)
    headers = {"content-type": sent, "accept": accept}
    reply = http.post(open_server.http + path_of("GetGame"), content=body, headers=headers)
    assert reply.headers["content-type"] == given
    assert rules.GetGameResponse.FromString(*parts_of(reply)).game.id == "chess"


@pytest.mark.parametrize("padding", [0, 500])
def test_a_newer_clients_fields_are_dropped_at_any_depth(padding, caller):
    seats = [{"name": "Ann", "flair": {"hat": 1}}, {}]
    fields = {"game": "mill", "seats": seats, "metadata": {"flair": "kept"}, "sparkle": [0] * padding}
    (reply,) = caller.post("CreateSession", JSON, json.dumps(fields).encode())
    session = json.loads(reply)["session"]
    assert (session["seats"][0]["name"], session["metadata"]) == ("Ann", {"flair": "kept"})


@pytest.mark.parametrize(
    "slip", ["expectedVerison", "ExpectedVersion", "expected-version", "version", "expect"]
)
def test_a_slip_for_a_known_field_is_refused_since_dropping_it_would_change_the_action(slip, caller):
    table = Table(caller)
    with refused("INVALID_REQUEST", slip):
        list(caller.post("Resign", JSON, json.dumps({"sessionId": table.id, "seat": 0, slip: 1}).encode()))
    assert not table.session.HasField("outcome")


def test_an_unknown_value_of_an_enum_is_refused(caller):
    with refused("INVALID_REQUEST", "OFFER_KIND_DRWA"):
        list(caller.post("MakeOffer", JSON, b'{"sessionId": "0", "sparkle": 1, "kind": "OFFER_KIND_DRWA"}'))


def test_play_points_to_the_websocket(caller):
    with refused("UNSUPPORTED_PROTOCOL") as refusal:
        list(caller.post("Play", "application/connect+proto", envelope(b"")))
    assert "/v1/play" in refusal.value.message


@pytest.mark.parametrize(
    ("call", "kind"),
    [
        *(("CreateSession", kind) for kind in ("", "text/plain", "application/x-www-form-urlencoded")),
        ("CreateSession", "multipart/form-data; application/json"),
        ("CreateSession", "application/grpc"),
        ("CreateSession", "application/connect+json"),
        ("WatchSession", JSON),
    ],
)
def test_what_a_page_can_post_unasked_is_refused_with_any_other_wrong_type(call, kind, open_server):
    headers = {"content-type": kind} if kind else {}
    assert (
        http.post(open_server.http + path_of(call), content='{"game": "chess"}', headers=headers).status_code
        == 415
    )


def test_an_open_server_answers_only_posts_to_localhost(open_server):
    url = open_server.http + path_of("ListGames")
    assert http.post(url, json={}).status_code == 200
    assert http.get(url).headers["allow"] == "POST"
    assert http.post(url, json={}, headers={"host": "example.com"}).json()["code"] == "permission_denied"


def test_a_caller_is_refused_before_its_body_is_read(server, grpc_client):
    watcher = Table(grpc_client).created.watch_token
    for call, credential, status in [
        ("CreateSession", "", b"401"),
        ("ImportRecords", watcher, b"403"),
        ("SubmitMove", KEY, b"429"),
    ]:
        with connected(server.http) as connection:
            connection.sendall(head(call, PROTO, MIB, credential))
            assert connection.recv(12).endswith(status)


def test_held_and_inflated_bytes_use_up_only_their_callers_share(small):
    def hold_back_another():
        connection = stack.enter_context(connected(small.http))
        connection.sendall(head("ImportRecords", WEB, MIB, KEY) + bytes(200_000))
        return status(KEY) == 429

    def status(key, text=b" " * MIB):
        headers, body = bearer(key) | GZIP | {"content-type": JSON}, gzip.compress(text)
        return http.post(small.http + path_of("ImportRecords"), content=body, headers=headers).status_code

    with ExitStack() as stack:
        eventually(hold_back_another)
        assert status(KEY, b" ") == 400
        assert status(RIVAL_KEY) == 400
    eventually(lambda: status(KEY) == 400)


@pytest.mark.parametrize("call", ["ListEvents", "WatchSession"])
def test_a_read_is_dropped_when_its_client_hangs_up(call, small):
    with small.client(KEY) as client, connected(small.http) as connection:
        fields = {"sessionId": Table(client).id}
        fields |= {"afterVersion": client.get_session(session_id=fields["sessionId"]).session.version}
        body = envelope(json.dumps(fields | ({"waitSeconds": 30} if call == "ListEvents" else {})).encode())
        connection.sendall(head(call, WEB + "+json", len(body), KEY) + body)
        eventually(lambda: metric(small.http, "streams") == 1)
    eventually(lambda: metric(small.http, "calls_total", call=call, transport="connect") == 1, seconds=20)
    assert metric(small.http, "streams") == 0


def test_a_timeout_ends_a_watch_but_a_change_is_seen_through(caller):
    table = Table(caller)
    watch = envelope(sessions.WatchSessionRequest(session_id=table.id).SerializeToString())
    with refused("REQUEST_TIMEOUT"):
        list(caller.post("WatchSession", WEB, watch, {"grpc-timeout": "50m"}))
    move = sessions.SubmitMoveRequest(session_id=table.id, move="5").SerializeToString()
    (reply,) = caller.post("SubmitMove", PROTO, move, {"connect-timeout-ms": "0"})
    assert sessions.SubmitMoveResponse.FromString(reply).events[-1].move == "5"
