"""The feed, the list of offers and anonymising, on each store."""

import pytest

from parlour import Seat
from parlour.v1 import event_pb2 as events
from parlour.v1 import session_service_pb2 as api
from parlour_kit.engine.errors import Reason
from parlour_server.sessions.calls import lists
from parlour_server.sessions.model.fold import refold
from parlour_server.sessions.storage import feed
from parlour_server.sessions.storage.indexes import MY_REMATCH, indexes_of, player_index
from parlour_server.sessions.storage.upgrading import upgrade
from parlour_server.store.interface import Deletion, Listing
from parlour_server.store.redis import store as redis_store
from parlour_server.store.sqlite import changes as sqlite_changes
from tests.sessions.in_process.rig import APP, Replica, started
from tests.sessions.in_process.sitting import sit
from tests.store.keeping import refused
from tests.support.tables import DRAW, REMATCH, X_WINS, kinds

SEATS = [Seat(player="ann-id", name="Ann Lee"), Seat(player="bob-id", name="Bob")]


@pytest.fixture
def one(each_store, clock):
    return Replica(each_store, clock)


def read(replica, **fields):
    return replica.finding.list_feed(APP, api.ListFeedRequest(**fields))


def delete(game):
    return game.replica.removing.delete_session(APP, api.DeleteSessionRequest(session_id=game.id))


async def listed(replica, **fields):
    page = await replica.finding.list_sessions(APP, api.ListSessionsRequest(**fields))
    return [session.id for session in page.sessions]


async def test_an_entry_says_whose_game_it_is(one):
    game = await sit(one, seats=SEATS, metadata={"round": "3"})
    await game.play(*X_WINS)
    (entry,) = (await read(one, event_types=[events.EVENT_TYPE_FINISHED])).entries
    assert (entry.game, entry.metadata, entry.event.outcome.winners) == ("tic-tac-toe", {"round": "3"}, [0])
    assert [seat.player for seat in entry.seats] == ["ann-id", "bob-id"]


async def test_a_filter_searches_on_and_says_when_it_has_given_up(one, monkeypatch):
    monkeypatch.setattr(feed, "STRETCH", 2)
    monkeypatch.setattr(lists, "MAX_STRETCHES", 3)
    for _ in range(2):
        await (await sit(one)).play(*X_WINS)
    cursor, pages = "", []
    while not pages or pages[-1][1]:
        page = await read(one, cursor=cursor, page_size=1, event_types=[events.EVENT_TYPE_FINISHED])
        cursor = page.cursor
        pages.append((len(page.entries), page.has_more))
    assert pages == [(0, True), (1, True), (0, True), (1, False)]
    with refused(Reason.INVALID_REQUEST, "no event type 99"):
        await read(one, event_types=[99])


async def test_a_feed_can_start_now(one):
    game = await sit(one)
    page = await read(one, from_now=True)
    assert not page.entries
    await game.play("1")
    assert kinds(each.event for each in (await read(one, cursor=page.cursor, from_now=True)).entries) == [
        "moved"
    ]


async def test_the_feed_says_for_a_while_that_a_session_is_gone(one, each_store, monkeypatch):
    deleted, expired = await sit(one, seats=SEATS), await sit(one, seats=SEATS)
    cursor = (await read(one)).cursor
    await delete(deleted)
    one.clock.pass_seconds(181 * 86_400)
    await Replica(each_store, one.clock, keep_active_days=180).deadlines.attend(expired.id)
    entries = (await read(one, cursor=cursor)).entries
    assert entries == (await read(one)).entries
    assert [each.session_id for each in entries] == [deleted.id, expired.id]
    assert kinds(each.event for each in entries) == ["deleted", "expired"]
    assert "ann" not in str(entries)

    for module in (sqlite_changes, redis_store):
        monkeypatch.setattr(module, "KEEP_NOTICES", 0)
    while (last := await sit(one)).id[:2] != deleted.id[:2]:
        pass
    await delete(last)
    gone = {each.session_id for each in (await read(one, event_types=[events.EVENT_TYPE_DELETED])).entries}
    assert gone == {last.id}


async def test_a_list_finds_the_offers_that_wait_on_a_player(one):
    games = []
    for _ in range(4):
        one.clock.pass_seconds(1)
        games.append(await sit(one, seats=SEATS))
    drawn, over, _, own = games
    await drawn.offer(0, DRAW)
    await over.play(*X_WINS)
    await over.offer(0, REMATCH)
    await own.offer(1, DRAW)
    asked = {"player": "bob-id", "my_answer": True}
    assert await listed(one, **asked) == [over.id, drawn.id]
    assert await listed(one, **asked, game="chess") == []
    await drawn.play("1", "2")
    await over.answer(1, accept=False)
    assert await listed(one, **asked) == []
    with refused(Reason.INVALID_REQUEST, "my_answer needs a player"):
        await listed(one, my_answer=True)


async def test_an_upgrade_mends_the_lists_that_older_releases_kept(one, each_store):
    index = player_index(APP.app, "bob-id", MY_REMATCH)
    offered, declined, gone = games = [await sit(one, seats=SEATS) for _ in range(3)]
    for game in games:
        await game.play(*X_WINS)
        await game.offer(0, REMATCH)
    await declined.answer(1, accept=False)
    for game, changes in ((offered, ([], [index])), (declined, ([index], []))):
        assert await each_store.relist(Listing(1, game.id), (await each_store.load(game.id)).etag, *changes)
    loaded = await one.reader.load(gone.id)
    await one.store.delete(Deletion(gone.id, APP.app, loaded.etag, [*indexes_of(loaded.snapshot) - {index}]))
    await upgrade(each_store)
    assert [each.session_id for each in await one.store.page(index, None, 9)] == [offered.id]


async def test_an_anonymised_player_leaves_the_game_and_no_trace(one, each_store):
    game = await sit(one, "hysteria", seats=[Seat(open=True)])
    await game.join(player="ann-id", name="Ann Lee")
    long = await sit(one, "chinese-checkers", seats=SEATS)
    await one.play_on(long.id, 130)
    assert b"Ann Lee" in (await each_store.checkpoints(long.id, [2]))[0]
    await one.removing.anonymise_player(APP, api.AnonymisePlayerRequest(player="ann-id", name="Gone"))
    for each in (game, long):
        stored = [
            (await each_store.load(each.id)).snapshot,
            *await each_store.events(each.id, 0, 999),
            *await each_store.checkpoints(each.id, range(9)),
        ]
        assert not [part for part in stored if b"ann-id" in part or b"Ann Lee" in part]
        snapshot = (await one.reader.load(each.id)).snapshot
        assert refold(await each.log(), snapshot) == snapshot
    past = await one.reader.as_of(await one.reader.load(long.id), 129)
    assert [(seat.player, seat.name) for seat in past.session.seats] == [("", "Gone"), ("bob-id", "Bob")]
    assert (await listed(one, player="ann-id"), await listed(one, player="bob-id")) == ([], [long.id])
    await long.resign(0)
    await long.verified_log()


async def test_a_move_that_overtakes_anonymising_is_kept_and_its_watch_goes_on(one):
    game = await sit(one, seats=SEATS)
    async with game.connected() as updates:
        request = api.AnonymisePlayerRequest(player="ann-id")
        slow = await started(one.removing.anonymise_player(APP, request), hold := one.store.hold("rewrite"))
        await game.play("1")
        hold.go_on()
        await slow
        await game.play("2")
        first = await anext(updates)
        while not (second := await anext(updates)).events:
            pass
    assert (first.events[0].move, second.events[0].move) == ("1", "2")
    assert second.message().session.seats[0].name == ""


async def test_an_old_checkpoint_cannot_be_saved_after_anonymising(one, each_store):
    game = await sit(one, "chinese-checkers", seats=SEATS)
    await one.play_on(game.id, 130)
    await one.removing.anonymise_player(APP, api.AnonymisePlayerRequest(player="bob-id"))
    reading = one.reader.as_of(await one.reader.load(game.id), 129)
    slow = await started(reading, hold := one.store.hold("save_checkpoints"))
    await one.removing.anonymise_player(APP, api.AnonymisePlayerRequest(player="ann-id"))
    hold.go_on()
    await slow
    assert await each_store.checkpoints(game.id, range(9)) == []
