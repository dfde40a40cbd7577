"""Every call against every kind of credential."""

import grpc
import pytest
from google.protobuf.message_factory import GetMessageClass

from parlour import Bot, Client, ParlourError, Seat
from parlour.errors import from_play, from_rpc
from parlour.v1 import event_pb2
from parlour.v1.session_service_pb2 import PlayRequest, SubmitMoveRequest
from parlour.v1.session_service_pb2_grpc import SessionServiceStub
from tests.support.rest import METHODS
from tests.support.servers import KEY, KEYS, RIVAL_KEY, Server
from tests.support.sockets import PlaySocket, SocketClient
from tests.support.tables import DRAW, REMATCH, Table, refused

# . is served; U: UNAUTHENTICATED; N: NOT_ALLOWED; S: SESSION_NOT_FOUND; R: TOKEN_REVOKED.
# Calls that act do so for seat 0. A rules call sees only a token's signature, so a revoked one passes,
# unless it asks for a hint.
CREDENTIALS = (
    "none",
    "forged",
    "key",
    "wrong app",
    "seat",
    "other seat",
    "other session",
    "watch",
    "invite",
    "revoked",
)
TABLE = {
    "ListGames":     "U U . . . . . . . .",
    "GetGame":       "U U . . . . . . . .",
    "StartGame":     "U U . . . . . . . .",
    "ValidateMove":  "U U . . . . . . . .",
    "ApplyMoves":    "U U . . . . . . . .",
    "BatchApplyMoves": "U U . . . . . . . .",
    "ListSteps":     "U U . . . . . . . .",
    "RenderBoard":   "U U . . . . . . . .",
    "SuggestMove":   "U U . . N N N N N R",
    "AnalysePosition": "U U . . N N N N N R",
    "ReviewGame":    "U U . . N N N N N N",
    "ImportRecords": "U U . . N N N N N N",
    "ExportRecord":  "U U . . N N N N N N",
    "CreateSession": "U U . . N N N N N N",
    "ImportSession": "U U . . N N N N N N",
    "ListSessions":  "U U . . N N N N N N",
    "ListFeed":      "U U . . N N N N N N",
    "ErasePlayer":   "U U . . N N N N N N",
    "AnonymisePlayer": "U U . . N N N N N N",
    "AdvanceClock":  "U U N N N N N N N N",  # Only a test server lets a key.
    "DeleteSession": "U U . S N N N N N N",
    "GetTokens":     "U U . S N N N N N N",
    "ReissueToken":  "U U . S N N N N N N",
    "DirectSession": "U U . S N N N N N N",
    "JoinSession":   "U U . S N N N N . N",
    "SubmitMove":    "U U . S . N N N N R",
    "Play":          "U U . S . N N N N R",
    "AddSeed":       "U U . S . N N N N R",
    "Resign":        "U U . S . N N N N R",
    "GiveTime":      "U U . S . N N N N R",
    "MakeOffer":     "U U . S . N N N N R",
    "AnswerOffer":   "U U . S . N N N N R",
    "AbortSession":  "U U . S . . N N N R",
    "GetSession":    "U U . S . . N . . R",
    "ListEvents":    "U U . S . . N . . R",
    "WatchSession":  "U U . S . . N . . R",
    "RenderSession": "U U . S . . N . . R",
    "GetSight":      "U U . S . . N . . R",
    "ExportSession": "U U . S . . N . . R",
    "ReviewSession": "U U . S . . N . . R",
    "FollowRematch": "U U . S . . N . . R",
}  # fmt: skip
LETTERS = {"UNAUTHENTICATED": "U", "NOT_ALLOWED": "N", "SESSION_NOT_FOUND": "S", "TOKEN_REVOKED": "R"}


def test_every_call_has_a_row():
    assert TABLE.keys() == METHODS.keys()


def lay(client, call):
    """A session in which the call would succeed, and each kind of credential."""
    table = Table(client, seats=[Seat(), Seat(open=True)], time_control={"base_seconds": 3600})
    here, created = {"session_id": table.id}, table.created
    seat = client.reissue_token(**here, kind=event_pb2.TOKEN_KIND_SEAT, seat=0).token
    other_seat = created.seat_tokens[0] if call == "JoinSession" else client.join_session(**here).seat_token
    if call == "AnswerOffer":
        client.make_offer(**here, seat=1, kind=DRAW)
    if call in ("FollowRematch", "ReviewSession", "ImportSession"):
        client.resign(**here, seat=0)
    if call == "FollowRematch":
        for number in (0, 1):
            client.make_offer(**here, seat=number, kind=REMATCH)
    forged = other_seat.replace(".1.", ".0.") if call != "JoinSession" else "nonsense"
    elsewhere = Table(client).created.seat_tokens[0]
    tokens = [None, forged, KEY, RIVAL_KEY, seat, other_seat, elsewhere, created.watch_token]
    return table, [*tokens, created.invite_token, created.seat_tokens[0]]


def request_for(call, table):
    values = {"game": "tic-tac-toe", "session_id": table.id, "move": "1", "seed": "s", "kind": 1, "seat": 0}
    if "session_id" not in METHODS[call].input_type.fields_by_name and call != "CreateSession":
        values |= {"state": table.created.session.position.state, "player": "nobody", "page_size": 1}
    if call in ("ImportRecords", "ImportSession"):
        format = "RECORD_FORMAT_ARCHIVE" if call == "ImportSession" else None
        values["content"] = table.client.export_session(session_id=table.id, format=format).content
    if call == "DirectSession":
        values["metadata"] = {"round": "1"}
    if call == "JoinSession":
        del values["seat"]
    fields = METHODS[call].input_type.fields_by_name
    return GetMessageClass(METHODS[call].input_type)(
        **{name: values[name] for name in values if name in fields}
    )


def attempt(server, client, call, table, token):
    if call == "WatchSession":
        next(client.with_token(token).watch(table.id))
    elif call.startswith("Review"):
        list(client.with_token(token).stream(request_for(call, table)))
    elif call == "Play" and isinstance(client, SocketClient):
        with PlaySocket(server.http, token) as socket:
            answer = socket.ask(move=SubmitMoveRequest(session_id=table.id, move="1", seat=0))
        if answer.HasField("error"):
            raise from_play(answer.error)
    elif call == "Play":
        request = PlayRequest(move=SubmitMoveRequest(session_id=table.id, move="1", seat=0))
        metadata = [("authorization", f"Bearer {token}")] if token else []
        with grpc.insecure_channel(server.grpc) as channel:
            try:
                answer = next(
                    part
                    for part in SessionServiceStub(channel).Play(iter([request]), metadata=metadata)
                    if part.ByteSize()
                )
            except grpc.RpcError as error:
                raise from_rpc(error) from None
        if answer.HasField("error"):
            raise from_play(answer.error)
    else:
        # Not `call`, which would add a request id: with one, deleting what cannot be seen succeeds.
        request, acting = request_for(call, table), client.with_token(token)
        if not isinstance(acting, Client):
            acting.call(request)
        else:
            try:
                acting._rpcs[call](request, metadata=acting._metadata)
            except grpc.RpcError as error:
                raise from_rpc(error) from None


@pytest.mark.parametrize("call", ["SubmitMove", "WatchSession", "Play"])
def test_the_table_holds_on_a_websocket(server, call):
    with server.client(KEY, "websocket") as client:
        test_the_table_holds(server, client, call)


ONE_OF_EACH_KIND = ("StartGame", "CreateSession", "SubmitMove", "GetSession", "WatchSession")


@pytest.mark.parametrize(
    "call",
    [
        pytest.param(call, marks=() if call in ONE_OF_EACH_KIND else pytest.mark.slow)
        for call in TABLE
        if call != "Play"
    ],
)
@pytest.mark.parametrize("dialect", ["connect", pytest.param("grpc-web", marks=pytest.mark.slow)])
def test_the_table_holds_on_connect_and_grpc_web(server, dialect, call):
    with server.client(KEY, dialect) as client:
        test_the_table_holds(server, client, call)


@pytest.mark.parametrize("call", TABLE)
def test_the_table_holds(server, client, call):
    found, is_used = [], True
    for index in range(len(CREDENTIALS)):
        if is_used:
            (table, tokens), is_used = lay(client, call), False
            before = table.session
        try:
            attempt(server, client, call, table, tokens[index])
            found.append(".")
            is_used = "request_id" in METHODS[call].input_type.fields_by_name or call == "Play"
        except ParlourError as error:
            found.append(LETTERS.get(error.reason, error.reason))
            assert table.session == before
    assert dict(zip(CREDENTIALS, found, strict=True)) == dict(
        zip(CREDENTIALS, TABLE[call].split(), strict=True)
    )


def test_anyone_may_watch_a_public_session_but_not_play(client):
    table, stranger = Table(client, public=True), client.with_token(None)
    assert stranger.get_session(session_id=table.id).session == next(stranger.watch(table.id)).session
    with refused("UNAUTHENTICATED"):
        stranger.submit_move(session_id=table.id, move="1")


def test_an_app_finds_no_trace_of_anothers_sessions(client):
    table, rival = Table(client, seats=[Seat(player="shared-id"), Seat()]), client.with_token(RIVAL_KEY)
    assert not rival.list_sessions(player="shared-id").sessions
    assert table.id not in [session.id for session in rival.list_sessions().sessions]
    assert table.id not in [entry.session_id for entry in rival.list_feed().entries]
    rival.erase_player(player="shared-id")
    rival.delete_session(session_id=table.id, request_id="r")
    assert table.session.version == 2


def test_a_key_acts_for_its_own_user_ids(client):
    table = Table(client, seats=[Seat(player="u1"), Seat(player="u2")])
    with refused("NOT_YOUR_TURN"):
        client.submit_move(session_id=table.id, move="1", player="u2")
    for fields in ({"player": "u3"}, {"player": "u2", "seat": 0}):
        with refused("NOT_ALLOWED"):
            client.submit_move(session_id=table.id, move="1", **fields)
    with refused("INVALID_REQUEST", "`seat` or `player`"):
        client.resign(session_id=table.id)
    with refused("INVALID_REQUEST", "no seat -1"):
        client.resign(session_id=table.id, seat=-1)
    assert client.submit_move(session_id=table.id, move="1", player="u1").events[0].seat == 0
    with refused("NOT_ALLOWED"):
        client.resign(session_id=Table(client, seats=[Seat(), Seat(bot=Bot())]).id, seat=1)


def test_tokens_die_with_their_session_even_if_its_id_returns(client):
    old = Table(client, "timber-tumble", seats=[Seat()] * 8, request_id="reborn")
    client.delete_session(session_id=old.id)
    assert Table(client, request_id="reborn").id == old.id
    for seat in (0, 7):
        with refused("TOKEN_REVOKED"):
            old.seats[seat].get_session(session_id=old.id)
    client.delete_session(session_id=old.id)


def test_a_rules_only_server_honours_tokens_by_their_signature_alone():
    shared = {"api_keys": KEYS, "token_secret": "a-secret-for-tokens"}
    with Server(**shared) as full, Server(rules_only=True, **shared) as rules, full.client(KEY) as client:
        with rules.client(Table(client).created.watch_token) as watcher:
            assert watcher.start_game(game="chess").position.legal_moves
            with refused("RULES_ONLY"):
                watcher.with_token(KEY).create_session(game="chess")
            with refused("RULES_ONLY"):
                next(watcher.watch("any"))
        assert not (rules.directory / "parlour.sqlite3").exists()
