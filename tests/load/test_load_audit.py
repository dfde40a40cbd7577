"""The check of what was told against what is stored."""

from itertools import product

import pytest

from parlour import ParlourError
from parlour.v1.event_pb2 import Event
from parlour.v1.game_pb2 import Game
from parlour.v1.session_pb2 import Session
from parlour_server.load.connections import Connections
from parlour_server.load.ledger import Ledger
from parlour_server.load.plan import TRANSPORTS, Target
from parlour_server.load.table import Table
from tests.load.loading import address
from tests.support.servers import KEY

CREATED, MOVED, NEXT = Event(version=1), Event(version=2, move="5"), Event(version=3, move="1")


@pytest.fixture(params=product(TRANSPORTS, ("brief", "full")), ids="-".join)
async def table(request, loaded):
    transport, watch = request.param
    async with Connections(
        Target(address(loaded, transport), KEY, transport, brief=watch == "brief")
    ) as connections:
        table = await Table.create(connections, 0, Game(id="chess", default_seats=2), "audited")
        await table.gather(watchers=1)
        await table.move("e2e4")
        is_on_a_stream = transport not in ("unary", "rest")
        assert (not table.ledger.latest.position.state) == (watch == "brief" and is_on_a_stream)
        yield table
        table.leave()
        await table.delete()


async def test_a_log_that_changes_in_redis_is_caught(table, redis_server):
    await table.audit()
    assert table.versions == [table.ledger.latest.version] * 3 and not table.ledger.mismatch
    (key,) = redis_server.client.keys(f"loaded:*log:{table.id}")
    event = Event.FromString(redis_server.client.lindex(key, -1))
    event.label = "d4"
    redis_server.client.lset(key, -1, event.SerializeToString())
    await table.audit()
    assert f"an event {event.version} other than the one first told" in table.ledger.mismatch


async def test_a_lost_session_is_caught(table):
    await table.delete()
    await table.audit()
    assert table.ledger.mismatch == f"session {table.id}: it was created, and is not stored"


async def test_a_refusal_keeps_its_reason_and_is_no_mismatch(table):
    with pytest.raises(ParlourError) as refused:
        await table.move("e7e4")
    await table.audit()
    assert (refused.value.reason, table.ledger.mismatch) == ("ILLEGAL_MOVE", "")


def session(version, state, **position):
    return Session(id="s", version=version, position={"state": state, **position})


@pytest.fixture
def ledger():
    ledger = Ledger(session(1, "empty"), [CREATED])
    ledger.answered("5", session(2, "centre"), [MOVED])
    return ledger


@pytest.mark.parametrize(
    ("stored", "log", "in_doubt", "mismatch"),
    [
        (session(2, "centre"), [CREATED, MOVED], False, ""),
        (session(3, "corner"), [CREATED, MOVED, NEXT], True, ""),
        (session(3, "corner"), [CREATED, MOVED, NEXT], False, "2 events were told, and 3 are stored"),
        (session(1, "empty"), [CREATED], True, "2 events were told, and 1 are stored"),
        (session(2, "corner"), [CREATED, MOVED], True, "the stored session is not the one told at version 2"),
    ],
)
def test_only_an_unanswered_move_may_be_stored_untold(ledger, stored, log, in_doubt, mismatch):
    ledger.in_doubt = in_doubt
    ledger.audit(stored, log)
    assert ledger.mismatch.removeprefix("session s: ") == mismatch


@pytest.mark.parametrize(("after", "events"), [(1, [NEXT]), (2, [MOVED]), (1, [Event(version=2, move="4")])])
def test_a_watcher_gets_no_gap_duplicate_or_other_event(ledger, after, events):
    ledger.heard("a watcher", after, events)
    assert "a watcher got" in ledger.mismatch


def test_a_brief_answer_is_held_against_the_stored_turn_and_moves():
    ledger = Ledger(session(1, "empty"), [CREATED])
    ledger.answered("5", session(2, "", to_move=1, legal_moves=["1", "2"]), [MOVED])
    ledger.audit(session(2, "centre", to_move=1, legal_moves=["1", "2"]), [CREATED, MOVED])
    assert not ledger.mismatch
    ledger.audit(session(2, "corner", to_move=1, legal_moves=["2", "5"]), [CREATED, MOVED])
    assert ledger.mismatch == "session s: the stored session is not the one told at version 2"


def test_an_answer_holds_the_move_that_was_sent(ledger):
    ledger.answered("9", session(3, "corner"), [NEXT])
    assert "the answer to 9 does not hold that move" in ledger.mismatch
