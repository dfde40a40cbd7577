"""Nothing is removed unasked, a result outlives its game, and no caller fills the store, on each store."""

import asyncio

import pytest

from parlour import Bot, Seat, TimeControl
from parlour.v1 import session_service_pb2 as api
from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.sessions.jobs import rematches
from parlour_server.sessions.jobs.expiry import Rescheduling
from parlour_server.sessions.storage.indexes import player_hash
from parlour_server.store.redis import store as redis_store
from parlour_server.store.sqlite import changes as sqlite_changes
from tests.sessions.in_process.rig import APP, Replica, started
from tests.sessions.in_process.sitting import Sitting, sit
from tests.sessions.in_process.test_feed import SEATS, delete, listed, read
from tests.store.keeping import refused
from tests.support.tables import DRAW, REMATCH, X_WINS, kinds

DAY = 86_400
ANN, BOB = SEATS


@pytest.fixture
def one(each_store, clock):
    return Replica(each_store, clock)


async def finished(replica, **fields):
    game = await sit(replica, **{"seats": SEATS, **fields})
    await game.play(*X_WINS)
    return game


async def rematch_of(game):
    await game.offer(0, REMATCH)
    await game.answer(1)
    return Sitting(game.replica, (await game.session()).next_session_id)


def erase(replica, player, **fields):
    return replica.removing.erase_player(APP, api.ErasePlayerRequest(player=player, **fields))


def anonymise(replica, **fields):
    return replica.removing.anonymise_player(APP, api.AnonymisePlayerRequest(**fields))


async def test_an_expiry_that_was_scheduled_is_dropped_when_expiry_is_off(one, each_store, clock):
    game = await finished(Replica(each_store, clock, keep_finished_days=90))
    clock.pass_seconds(1000 * DAY)
    await one.deadlines.attend(game.id)
    assert await listed(one) == [game.id]


async def test_turning_expiry_on_reaches_sessions_that_had_none_and_is_done_once(one, each_store, clock):
    old, timed = await finished(one), await sit(one, time_control=TimeControl(days_per_move=30))
    clock.pass_seconds(10 * DAY)
    recent = await finished(one)
    for commits in (1, 0):
        strict = Replica(each_store, clock, keep_finished_days=5, keep_active_days=5)
        await Rescheduling(strict.reader, strict.committer).run()
        assert await listed(one) == [recent.id, timed.id]
        assert strict.store.calls["commit"] == commits
    assert kinds(each.event for each in (await read(one)).entries if each.session_id == old.id) == [
        "finished",
        "expired",
    ]


async def test_a_result_keeps_its_place_in_the_feed_when_its_game_is_deleted(one):
    game, called_off = await finished(one, metadata={"round": "3"}), await sit(one, seats=SEATS)
    await called_off.abort()
    for _ in range(10):
        await game.offer(0, REMATCH)
        await game.answer(1, accept=False)
    before = await read(one)
    endings = [each for each in before.entries if kinds([each.event])[0] in ("finished", "aborted")]
    await delete(game)
    await delete(called_off)
    behind, ahead = await read(one), await read(one, cursor=before.cursor)
    assert kinds(each.event for each in ahead.entries) == ["deleted", "deleted"]
    assert list(behind.entries) == [*endings, *ahead.entries]


async def test_an_app_can_leave_no_result(one):
    request = api.DeleteSessionRequest(session_id=(await finished(one)).id, forget_result=True)
    await one.removing.delete_session(APP, request)
    assert kinds(each.event for each in (await read(one)).entries) == ["deleted"]


async def test_a_result_is_read_even_if_its_game_goes_in_the_middle_of_the_page(one):
    game = await finished(one)
    reading = await started(read(one), hold := one.store.hold("feed", after=True))
    await delete(game)
    hold.go_on()
    assert kinds(each.event for each in (await reading).entries) == ["finished"]


async def test_each_game_that_had_one_id_keeps_its_result(one):
    for _ in range(2):
        await delete(await finished(one, request_id="again"))
    assert kinds(each.event for each in (await read(one)).entries).count("finished") == 2
    await anonymise(one, player="ann-id")
    assert "ann" not in str(await read(one)).lower()


async def test_a_kept_result_can_be_anonymised_and_goes_with_its_notice(one, each_store, monkeypatch):
    await delete(game := await finished(one, metadata={"round": "3"}))
    await delete(await finished(one, seats=[BOB, Seat(name="A guest")]))
    await asyncio.gather(anonymise(one, player="ann-id", name="Gone"), erase(one, "bob-id"))
    first, _, second, _ = (await read(one)).entries
    assert [(seat.player, seat.name) for seat in first.seats] == [("", "Gone"), ("", "")]
    assert [(seat.player, seat.name) for seat in second.seats] == [("", ""), ("", "")]
    assert (first.metadata, first.event.outcome.winners) == ({"round": "3"}, [0])
    assert await each_store.results_of(APP.app, player_hash("bob-id")) == []

    await delete(game := await finished(one))
    (item,) = await each_store.results_of(APP.app, player_hash("ann-id"))
    for module in (sqlite_changes, redis_store):
        monkeypatch.setattr(module, "KEEP_NOTICES", 0)
    while (last := await sit(one)).id[:2] != game.id[:2]:
        pass
    await delete(last)
    assert game.id not in str(await read(one))
    assert await each_store.results(APP.app, [item]) == [None]
    assert await each_store.results_of(APP.app, player_hash("ann-id")) == []


async def test_erasing_deletes_only_games_with_no_other_person(one):
    for others in ([Seat(bot=Bot())], [Seat(open=True)], [ANN]):
        await sit(one, seats=[ANN, *others])
    await finished(one, seats=[ANN, ANN], metadata={"address": "ann@example.com"})
    won, live = await finished(one, seats=[BOB, ANN]), await sit(one, seats=[ANN, Seat(name="A guest")])
    assert await erase(one, "ann-id") == api.ErasePlayerResponse(deleted=4, anonymised=2)
    assert set(await listed(one)) == {won.id, live.id}
    assert "ann" not in str(await read(one)).lower()
    assert (await live.play("1")).version == 3
    assert await erase(one, "ann-id") == api.ErasePlayerResponse()
    assert await erase(one, "bob-id", delete_shared=True) == api.ErasePlayerResponse(deleted=1)


async def test_a_rematch_that_is_being_made_is_anonymised_too(one, each_store, clock):
    game = await finished(one)
    await game.offer(0, REMATCH)
    accepting = await started(game.answer(1), hold := one.store.hold("events"))
    await anonymise(Replica(each_store, clock), player="ann-id")
    hold.go_on()
    await accepting
    assert len(await listed(one)) == 2
    assert "ann" not in str(await read(one)).lower()


async def test_a_guest_is_anonymised_by_seat_throughout_a_series(one):
    first = await sit(one, seats=[BOB, Seat(open=True, name="For Gus")])
    await first.join(name="Gus Grey")
    await first.resign(0)
    await (second := await rematch_of(first)).resign(0)
    third = await rematch_of(second)
    assert (await anonymise(one, guest={"session_id": second.id, "seat": 0}, name="Gone")).anonymised == 3
    assert "Gus" not in str(await read(one))
    assert [seat.name for seat in (await third.session()).seats] == ["Bob", "Gone"]
    await first.verified_log()
    for wrong, saying in (
        ({}, "either `player` or `guest`"),
        ({"guest": {"session_id": first.id, "seat": 0}, "player": "bob-id"}, "either `player` or `guest`"),
        ({"guest": {"session_id": first.id}}, "which seat"),
        ({"guest": {"session_id": first.id, "seat": 2}}, "no seat 2"),
    ):
        with refused(Reason.INVALID_REQUEST, saying):
            await anonymise(one, **wrong)


async def test_an_open_watch_is_told_the_new_name_and_uses_it(one):
    game = await sit(one, seats=SEATS)
    async with game.connected(with_words=True) as updates:
        await anonymise(one, player="ann-id", name="Gone")
        renamed = (await anext(updates)).message()
        await game.play("1")
        moved = (await anext(updates)).message()
    assert (renamed.session.seats[0].name, renamed.events) == ("Gone", [])
    assert "Gone" in str(moved.words.reports)
    assert "Ann" not in f"{renamed} {moved}"


async def test_a_slow_catch_up_stops_naming_a_player_who_has_gone(each_store, clock):
    one = Replica(each_store, clock, max_backlog=2)
    game = await sit(one, "chinese-checkers", seats=SEATS)
    await one.play_on(game.id, 110)
    async with one.watching(game.id, after_version=0, with_words=True) as updates:
        assert "Ann Lee" in str((await anext(updates)).message())
        await anonymise(one, player="ann-id")
        assert "Ann" not in str((await anext(updates)).message())


@pytest.mark.parametrize(("events_a_count", "games"), [(500, 5), (4, 3)])
async def test_a_series_of_rematches_ends(each_store, clock, monkeypatch, events_a_count, games):
    monkeypatch.setattr(rematches, "EVENTS_A_COUNT", events_a_count)
    one = Replica(each_store, clock, max_rematches=4)
    game = await sit(one)
    while (await game.resign(0)).allowed[0].offer_rematch:
        game = await rematch_of(game)
    with refused(Reason.FORBIDDEN_BY_POLICY):
        await game.offer(0, REMATCH)
    assert len(await listed(one)) == games


async def test_a_game_that_is_stored_but_not_yet_answered_takes_one_place_of_a_quota(one):
    one.quotas[APP.app] = 2
    first = await started(one.create(), stored := one.store.hold("commit", after=True))
    second = await started(one.create(), counted := one.store.hold("count", after=True))
    counted.go_on()
    stored.go_on()
    assert await first != await second


async def test_a_quota_stops_new_games_and_nothing_else(one):
    one.quotas[APP.app] = 5
    offered, over, live = await finished(one), await finished(one), await sit(one, request_id="first")
    await offered.offer(0, REMATCH)
    made = await asyncio.gather(*(one.create() for _ in range(6)), return_exceptions=True)
    assert [each.reason for each in made if isinstance(each, Refusal)] == [Reason.QUOTA_EXCEEDED] * 4
    for step in (offered.answer(1), over.offer(0, REMATCH)):
        with refused(Reason.QUOTA_EXCEEDED, "all 5 sessions"):
            await step
    assert await one.create(request_id="first") == live.id
    await live.offer(0, DRAW)
    await live.answer(1)
    await delete(live)
    await offered.answer(1)
    assert len(await listed(one)) == 5
