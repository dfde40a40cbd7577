"""Joining, calling off, resigning and offers."""

from concurrent.futures import ThreadPoolExecutor

from parlour import Conflict, Seat, TimeControl
from parlour.v1 import event_pb2
from tests.support.tables import (
    ABORTED,
    ACTIVE,
    DRAW,
    REMATCH,
    TAKEBACK,
    WAITING,
    X_WINS,
    Table,
    kinds,
    refused,
)


def test_an_invite_takes_an_open_seat_and_play_begins(client):
    table = Table(client, seats=[Seat(), Seat(open=True)])
    guest = client.with_token(table.created.invite_token)
    assert (table.session.status, table.created.seat_tokens[1]) == (WAITING, "")
    with refused("NOT_STARTED"):
        table.play("1")
    with refused("SEAT_TAKEN"):
        guest.join_session(session_id=table.id, seat=0)
    with refused("NOT_ALLOWED"):
        guest.join_session(session_id=table.id, player="somebody-else")
    joined = guest.join_session(session_id=table.id, name="Guest")
    assert (kinds(joined.events), joined.seat, joined.session.seats[1].name) == (
        ["joined", "started"],
        1,
        "Guest",
    )
    assert client.with_token(joined.seat_token).get_session(session_id=table.id).seat == 1


def test_of_those_who_race_for_a_seat_one_gets_it(grpc_client, replica_client):
    with ThreadPoolExecutor(4) as pool:
        for _ in range(10):
            table = Table(grpc_client, seats=[Seat(), Seat(open=True)])
            racers = [
                each.with_token(table.created.invite_token) for each in [grpc_client, replica_client] * 2
            ]
            joins = [pool.submit(racer.join_session, session_id=table.id) for racer in racers]
            assert sorted(isinstance(join.exception(), Conflict) for join in joins) == [
                False,
                True,
                True,
                True,
            ]


def test_a_seat_may_call_the_game_off_until_it_has_moved_and_the_app_always(client):
    early, late = Table(client), Table(client)
    early.play("1")
    with refused("NOT_ALLOWED", "resign"):
        early.seats[0].abort_session(session_id=early.id)
    assert early.seats[1].abort_session(session_id=early.id).session.status == ABORTED
    late.play("1", "2")
    assert not client.abort_session(session_id=late.id).session.HasField("outcome")
    with refused("GAME_OVER", "called off"):
        late.play("3")


def test_a_seat_resigns_out_of_turn(client):
    resigned = Table(client).resign(1)
    assert kinds(resigned.events) == ["resigned", "finished"]
    assert (resigned.session.outcome.reason, resigned.session.outcome.winners) == ("resignation", [0])


def test_with_three_seats_the_others_play_on(client):
    table = Table(client, "chinese-checkers", seats=[Seat()] * 3)
    session = table.resign(0).session
    assert (session.status, session.position.to_move, session.seats[0].out) == (ACTIVE, 1, True)
    with refused("SEAT_OUT"):
        table.resign(0)
    assert table.offer(1, DRAW).session.offer.awaiting_seats == [2]
    assert table.resign(1).session.outcome.winners == [2]


def test_a_draw_needs_every_other_seat(client):
    table = Table(client, "timber-tumble", seats=[Seat()] * 3)
    version = table.offer(0, DRAW).session.offer.version
    with refused("INVALID_OFFER"):
        table.answer(0)
    assert table.answer(1).session.offer.awaiting_seats == [2]
    with refused("NO_OFFER"):
        table.answer(2, offer_version=version + 1)
    outcome = table.offer(2, DRAW).session.outcome
    assert (outcome.reason, outcome.winners, outcome.scores) == ("agreement", [], [1, 1, 1])


def test_an_offer_is_declined_withdrawn_or_passed_over_by_a_move(client):
    table = Table(client)
    for seat in (0, 1):
        table.offer(0, DRAW)
        assert not table.answer(seat, accept=False).session.HasField("offer")
    table.offer(0, DRAW)
    assert table.play("1").session.HasField("offer")
    assert not table.play("2").session.HasField("offer")
    with refused("NO_OFFER"):
        table.answer(1)
    with refused("INVALID_REQUEST", "kind"):
        table.offer(0, 0)


def test_offers_and_resignation_offers_are_limited_between_moves(client):
    table = Table(client, "backgammon", scripted_chance=["dice:6,1"])
    for _ in range(2):
        table.offer(0, DRAW)
        table.answer(1, accept=False)
    table.play("resign:1", "reject")
    with refused("TOO_MANY_OFFERS"):
        table.play("resign:2")
    with refused("TOO_MANY_OFFERS"):
        table.offer(0, DRAW)
    table.play("13/7 8/7")
    assert table.offer(0, DRAW).session.HasField("offer")


def test_a_takeback_returns_to_before_the_seats_last_move(client):
    table = Table(client, "chess")
    with refused("INVALID_OFFER", "nothing to take back"):
        table.offer(0, TAKEBACK)
    before = table.play("e4", "e5").session
    stale = table.play("Qh5", "Nc6").session.version
    table.offer(0, TAKEBACK)
    taken_back = table.answer(1)
    assert kinds(taken_back.events) == ["offer_accepted", "taken_back"]
    assert taken_back.session.position == before.position
    assert {(effect.source, effect.target) for effect in taken_back.events[1].effects} == {
        ("h5", "d1"),
        ("c6", "b8"),
    }
    with refused("STALE_VERSION"):
        client.submit_move(session_id=table.id, move="Bc4", expected_version=stale)


def test_a_takeback_never_crosses_a_chance_outcome(client):
    table = Table(client, "backgammon", scripted_chance=["dice:6,1"])
    table.play("13/7 8/7")
    assert table.offer(0, TAKEBACK).session.HasField("offer")
    assert not table.play("roll").session.HasField("offer")
    for seat in (0, 1):
        with refused("INVALID_OFFER", "chance"):
            table.offer(seat, TAKEBACK)


def test_a_lone_player_takes_back_at_once(client):
    table = Table(client, "hysteria")
    table.play("4-5")
    assert table.offer(0, TAKEBACK).session.position.text == "LLLL..RRRR"
    with refused("INVALID_OFFER"):
        table.offer(0, DRAW)


def test_a_rematch_swaps_the_seats_and_each_token_leads_to_its_own(client):
    seats, clock = [Seat(player="first"), Seat(player="second")], TimeControl(base_seconds=600)
    table = Table(client, seats=seats, time_control=clock, metadata={"room": "7"})
    with refused("INVALID_OFFER"):
        table.offer(0, REMATCH)
    table.play(*X_WINS)
    table.offer(1, REMATCH)
    with refused("NO_OFFER"):
        client.follow_rematch(session_id=table.id)
    table.answer(0)
    rematch = table.seats[1].follow_rematch(session_id=table.id)
    new = rematch.session
    assert (table.session.next_session_id, new.previous_session_id) == (new.id, table.id)
    assert ([seat.player for seat in new.seats], new.time_control, new.metadata) == (
        ["second", "first"],
        clock,
        {"room": "7"},
    )
    assert new.fairness.seed_hash != table.session.fairness.seed_hash
    assert (rematch.seat, rematch.seat_tokens[1]) == (0, "")
    assert client.with_token(rematch.seat_tokens[0]).submit_move(session_id=new.id, move="5").events
    assert not table.watcher.follow_rematch(session_id=table.id).seat_tokens
    with refused("INVALID_OFFER", "already"):
        table.offer(0, REMATCH)

    fresh = client.reissue_token(session_id=new.id, kind=event_pb2.TOKEN_KIND_SEAT, seat=0).token
    assert client.follow_rematch(session_id=table.id).seat_tokens[0] == fresh
    assert table.seats[1].follow_rematch(session_id=table.id).seat_tokens[0] != fresh
