"""Races between commits, scripted step by step."""

import asyncio

import pytest

from parlour.v1 import session_service_pb2 as api
from parlour.v1.event_pb2 import TOKEN_KIND_SEAT
from parlour_kit.engine.errors import Reason
from parlour_server.access.callers import Role
from parlour_server.sessions.model.authorisation import holder
from parlour_server.sessions.views import viewer
from parlour_server.sessions.views.update import update_for
from tests.sessions.in_process.rig import APP, started
from tests.store.keeping import refused
from tests.support.tables import TAKEBACK, kinds


async def test_a_move_is_one_call_to_the_store(one):
    game = await one.create()
    one.store.calls.clear()
    for move in "123":
        await one.move(game, move, request_id=move)
    assert one.store.calls == {"commit": 3}


async def test_a_move_that_is_overtaken_is_checked_again(one, other):
    game = await one.create()
    hold = one.store.hold("commit")
    slow = await started(one.move(game, "1", expected_version=2), hold)
    await other.move(game, "2", expected_version=2)
    hold.go_on()
    with refused(Reason.STALE_VERSION):
        await slow
    assert await one.moves_of(game) == ["2"]


async def test_a_copy_that_is_overtaken_gets_the_answer_of_the_copy_that_won(one, other):
    game = await one.create("horse-race")
    hold = one.store.hold("commit")
    slow = await started(one.move(game, "roll", request_id="r"), hold)
    first = await other.move(game, "roll", request_id="r")
    hold.go_on()
    assert update_for(viewer.APP, await slow).wire == update_for(viewer.APP, first).wire
    assert (await one.moves_of(game)).count("roll") == 1


async def test_a_remembered_session_is_never_the_ground_for_a_refusal(one, other):
    game = await one.create()
    await other.move(game, "1")
    assert (await one.move(game, "2", seat=1)).version == 4


@pytest.mark.parametrize("after", [False, True])
async def test_a_retry_after_a_failed_commit_plays_the_move_once(one, after):
    game = await one.create()
    hold = one.store.hold("commit", after)
    lost = await started(one.move(game, "1", request_id="r"), hold)
    hold.fail()
    with refused(Reason.STORE_UNAVAILABLE):
        await lost
    assert (await one.move(game, "1", request_id="r")).version == 3
    assert await one.moves_of(game) == ["1"]


async def test_a_refused_command_leaves_no_trace(one):
    game = await one.create("horse-race", scripted_chance=["dice:2,1", "nonsense"])
    before = (await one.reader.load(game)).snapshot
    with refused(Reason.INVALID_REQUEST, "scripted_chance"):
        await one.move(game, "roll")
    assert (await one.reader.load(game)).snapshot == before


async def test_a_token_that_is_revoked_while_its_move_waits_does_not_move(one, other):
    game = await one.create()
    seat = holder((await one.reader.load(game)).snapshot, Role.SEAT, 0)
    hold = one.store.hold("commit")
    slow = await started(one.move(game, "1", seat), hold)
    await other.hosting.reissue_token(
        APP, api.ReissueTokenRequest(session_id=game, kind=TOKEN_KIND_SEAT, seat=0)
    )
    hold.go_on()
    with refused(Reason.TOKEN_REVOKED):
        await slow


async def test_a_move_does_not_bring_back_a_session_that_was_deleted_meanwhile(one, other, store):
    game = await one.create()
    hold = one.store.hold("commit")
    slow = await started(one.move(game, "1"), hold)
    await other.removing.delete_session(APP, api.DeleteSessionRequest(session_id=game))
    hold.go_on()
    with refused(Reason.SESSION_NOT_FOUND):
        await slow
    assert await store.load(game) is None


@pytest.mark.parametrize("winner", ["move", "flag"])
async def test_a_move_and_a_flag_that_race_have_one_winner(one, other, clock, winner):
    game = await one.create(time_control={"base_seconds": 10})
    clock.pass_seconds(9.999)
    holds = {"move": one.store.hold("commit"), "flag": other.store.hold("commit")}
    tasks = {"move": await started(one.move(game, "1"), holds["move"])}
    clock.pass_seconds(0.001)
    tasks["flag"] = await started(other.committer.change(None, game, lambda draft: None), holds["flag"])
    for name in sorted(holds, key=lambda name: name != winner):
        holds[name].go_on()
        await asyncio.wait([tasks[name]])
    log = await one.reader.events(game, 2, (await one.reader.load(game)).session.version)
    assert kinds(log) == {"move": ["moved"], "flag": ["timed_out", "finished"]}[winner]
    assert bool(tasks["move"].exception()) == (winner == "flag")


async def test_a_takeback_whose_offer_is_replaced_while_it_reads_the_past_restores_the_new_version(
    one, other
):
    def offer(seat):
        return other.playing.make_offer(APP, api.MakeOfferRequest(session_id=game, seat=seat, kind=TAKEBACK))

    game = await other.create()
    await other.move(game, "1")
    await offer(0)
    hold = one.store.hold("events", after=True)
    accepting = one.playing.answer_offer(APP, api.AnswerOfferRequest(session_id=game, seat=1, accept=True))
    slow = await started(accepting, hold)
    for move in "23":
        await other.move(game, move)
    await offer(0)
    hold.go_on()
    assert (await slow).session.position.text == "XO......."
