"""Replicas on one store that have different games, or different releases of one."""

import pytest

from parlour.v1 import session_service_pb2 as api
from parlour_games.tic_tac_toe.game import TicTacToe
from parlour_kit.catalogue import CATALOGUE
from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.errors import Reason
from parlour_kit.engine.options import flag
from parlour_server.sessions.calls.lists import ListCalls
from tests.sessions.in_process.rig import APP, Replica
from tests.store.keeping import refused


class Corrected(TicTacToe):
    rules_version = 2


class WithAnOption(TicTacToe):
    options = (flag("misere", False, "Three in a row loses."),)


@pytest.mark.parametrize("upgraded", [Corrected(), WithAnOption()])
async def test_a_session_that_an_upgraded_replica_has_moved_is_too_new_for_an_old_one(
    store, clock, one, upgraded
):
    new = Replica(store, clock, Catalogue([upgraded]))
    game = await one.create()
    async with one.watching(game) as updates:
        await anext(updates)
        moved = await new.move(game, "1")
        with refused(Reason.NEWER_FORMAT, "upgrade the server"):
            await one.move(game, "2")
        one.hub.wake(game)
        with refused(Reason.NEWER_FORMAT):
            await anext(updates)
    assert (await store.load(game)).etag == moved.loaded.etag
    assert (await new.move(game, "2")).version == 4


async def test_a_session_of_a_game_that_is_not_installed_is_refused_for_now_and_still_listed(
    store, clock, one
):
    lacking = Replica(store, clock, Catalogue([CATALOGUE["mill"]]))
    game, mill = await one.create(time_control={"base_seconds": 1}), await one.create("mill")
    before = await store.load(game)
    clock.pass_seconds(2)
    for attempt in (lacking.move(game, "1"), lacking.committer.change(None, game, lambda draft: None)):
        with refused(Reason.GAME_NOT_INSTALLED, "tic-tac-toe") as caught:
            await attempt
        assert caught.value.retry_after
    assert await store.load(game) == before

    finding = ListCalls(lacking.reader, lacking.hub)
    listed = (await finding.list_sessions(APP, api.ListSessionsRequest())).sessions
    assert {session.id: session.HasField("position") for session in listed} == {game: False, mill: True}
    assert {entry.session_id for entry in (await finding.list_feed(APP, api.ListFeedRequest())).entries} == {
        game,
        mill,
    }
