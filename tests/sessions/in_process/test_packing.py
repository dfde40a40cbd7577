"""No caller can tell that a session has been packed."""

import json
import random
from collections import Counter

import pytest

from parlour import Seat, TimeControl
from parlour.v1 import event_pb2 as events
from parlour.v1 import session_service_pb2 as api
from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.sessions.jobs.packer import Packer
from parlour_server.sessions.model import opening
from parlour_server.sessions.storage import committer
from parlour_server.sessions.storage.dump import dump
from parlour_server.store import packs
from parlour_server.store.interface import Queue, partition_of
from parlour_server.store.sqlite import SqliteStore
from tests.sessions.in_process import test_competition_walks as walks
from tests.sessions.in_process.rig import APP, Clock, Replica, started
from tests.sessions.in_process.sitting import Sitting, sit
from tests.store.keeping import opened, packed_events, refused
from tests.support.tables import ACTIVE, FINISHED, REMATCH, X_WINS, kinds

FORMATS = "RECORD_FORMAT_JSON", "RECORD_FORMAT_ARCHIVE"
PLAYERS = [Seat(player="ann", name="Ann Example"), Seat(player="bob")]


@pytest.fixture
def one(each_store):
    return Replica(each_store, Clock(each_store.now()))


async def answer(call):
    try:
        return await call
    except Refusal as refusal:
        return refusal.reason, refusal.message


async def every_read(game, seed, requests=()):
    """The seed chooses versions, cursors and sizes of pages."""
    replica, chooser, session = game.replica, random.Random(seed), await game.session()
    showing, finding, named = replica.showing, replica.finding, {"session_id": game.id}
    reads = [session, await game.log(), [json.loads(line) async for line in dump(replica.reader)]]
    for version in (0, 1, *chooser.choices(range(session.version + 1), k=4)):
        get = api.GetSessionRequest(**named, version=version, with_words=True, with_move_list=True)
        page = api.ListEventsRequest(**named, after_version=version, page_size=chooser.randint(1, 20))
        reads += await showing.get_session(APP, get), await replica.following.list_events(APP, page)
    async with replica.watching(game.id, after_version=chooser.randrange(session.version)) as updates:
        reads.append((await anext(updates)).message())
    for each in FORMATS:
        reads.append(
            await answer(showing.export_session(APP, api.ExportSessionRequest(**named, format=each)))
        )
    reads.append(await replica.hosting.get_tokens(APP, api.GetTokensRequest(**named)))
    reads.append(await finding.list_sessions(APP, api.ListSessionsRequest(player="ann")))
    for group in {"", session.group}:
        page = api.ListFeedResponse(has_more=True)
        while page.has_more:
            request = api.ListFeedRequest(cursor=page.cursor, page_size=chooser.randint(5, 90), group=group)
            reads.append(page := await finding.list_feed(APP, request))
    reads.append(await finding.list_feed(APP, api.ListFeedRequest(from_now=True)))
    for request in chooser.sample(requests, min(len(requests), 8)):
        reads.append((await replica.playing.submit_move(APP, request)).message())
    return reads


async def pack_unnoticed(game, seed=0, requests=()):
    before = await every_read(game, seed, requests)
    await Packer(game.replica.reader).pack(game.id)
    assert await packed_events(game.replica.store._store, game.id) == before[0].version
    assert await every_read(game, seed, requests) == before


class PackingWalk(walks.Walk):
    """It packs now and then, and before the anonymising and the deleting with which a walk ends."""

    async def check_lists(self):
        await super().check_lists()
        if self.session.version % 7 == 0:
            await pack_unnoticed(self.game, self.session.version)

    async def check_the_end(self):
        await pack_unnoticed(self.game)
        await super().check_the_end()


@pytest.mark.parametrize("seeds", [range(1, 2), pytest.param(range(2, 10), marks=pytest.mark.slow)])
async def test_a_walk_that_packs_reads_and_goes_on_as_one_that_does_not(
    each_store, tmp_path, monkeypatch, seeds
):
    monkeypatch.setattr(opening.secrets, "token_bytes", lambda count=32: b"the same dice".ljust(count or 32))
    monkeypatch.setattr(packs, "BLOCK", 8)
    seen = Counter()
    async with opened(SqliteStore(tmp_path / "never packed")) as plain:
        for seed in seeds:
            answers = await walks.walk(plain, seed)
            with monkeypatch.context() as patch:
                patch.setattr(walks, "Walk", PackingWalk)
                assert await walks.walk(each_store, seed) == answers, seed
            seen.update(answers)
    assert seen["moved"] > len(seeds)
    if len(seeds) > 2:
        assert seen.keys() >= {"chance", "taken_back", "time_given_back", "finished"}


@pytest.mark.parametrize(
    "each_store", ["redis", pytest.param("sqlite", marks=pytest.mark.slow)], indirect=True
)
async def test_a_long_match_is_the_same_while_live_when_over_and_after_each_later_change(one):
    clock, chooser, requests = TimeControl(base_seconds=600, delay_seconds=12), random.Random(1), []
    fields = {"options": {"points": "25"}, "time_control": clock, "seats": PLAYERS, "group": "cup"}
    game = await sit(one, "backgammon", **fields)
    session = await game.session()
    while session.version < packs.BLOCK + 10:
        one.clock.pass_seconds(chooser.uniform(0, 14))
        move = next(each for each in session.position.legal_moves if each != "double")
        requests.append(api.SubmitMoveRequest(session_id=game.id, move=move, request_id=f"{session.version}"))
        session = (await one.playing.submit_move(APP, requests[-1])).message().session
        if len(requests) == 100:
            await pack_unnoticed(game, 1, requests)
    await game.resign(0)
    await pack_unnoticed(game, 2, requests)
    with refused(Reason.REQUEST_ID_REUSED):
        await one.move(game.id, "another", request_id=requests[3].request_id)

    reissue = api.ReissueTokenRequest(session_id=game.id, kind=events.TOKEN_KIND_WATCH, request_id="once")
    reissued = await one.hosting.reissue_token(APP, reissue)
    await Packer(one.reader).pack(game.id)
    assert await one.hosting.reissue_token(APP, reissue) == reissued
    await game.direct(adjudicate={"winners": [0]})
    await game.direct(metadata={"round": "2"})
    await game.offer(0, REMATCH)
    await game.answer(1)
    await one.removing.anonymise_player(APP, api.AnonymisePlayerRequest(player="ann"))
    await pack_unnoticed(game, 3, requests)
    log = await game.verified_log()
    later = "token_reissued result_corrected metadata_changed offered offer_accepted rematch_started"
    assert kinds(log[-6:]) == later.split()
    past = await one.showing.get_session(APP, api.GetSessionRequest(session_id=game.id, version=200))
    assert "Ann" not in str([log, past]) and "bob" in str(past)

    export = api.ExportSessionRequest(session_id=game.id, format="RECORD_FORMAT_ARCHIVE")
    archive = (await one.showing.export_session(APP, export)).content
    await one.removing.delete_session(APP, api.DeleteSessionRequest(session_id=game.id))
    left = (await one.finding.list_feed(APP, api.ListFeedRequest(group="cup"))).entries
    left = kinds(each.event for each in left if each.session_id == game.id)
    assert left == ["finished", "result_corrected", "deleted"]
    imported = await one.importing.import_session(APP, api.ImportSessionRequest(content=archive))
    await pack_unnoticed(Sitting(one, imported.session.id))


async def test_a_game_is_due_when_it_is_over_and_after_each_stretch_of_play(one, each_store, monkeypatch):
    monkeypatch.setattr(committer, "PACK_AFTER", 1)

    async def is_due(game):
        partition = partition_of(game.id)
        if due := game.id in await each_store.claim(Queue.PACKS, partition, 0, 9):
            await Packer(one.reader).pack(game.id)
        return due

    short, long = await sit(one), await sit(one, "chinese-checkers")
    assert (await short.play(*X_WINS[:-1])).status == ACTIVE and not await is_due(short)
    assert (await short.play(X_WINS[-1])).status == FINISHED and await is_due(short)
    await one.committer.reschedule(await one.reader.load(short.id))
    assert not await is_due(short)
    await short.offer(0, REMATCH)
    assert await is_due(short)
    await one.play_on(long.id, 13)
    assert not await is_due(long)
    await one.play_on(long.id, 1)
    assert await is_due(long) and not await is_due(long)


async def test_a_name_that_is_removed_while_its_game_is_being_packed_stays_out(one):
    game = await sit(one, seats=PLAYERS)
    await game.play(*X_WINS)
    packing = await started(Packer(one.reader).pack(game.id), hold := one.store.hold("pack_block"))
    await one.removing.anonymise_player(APP, api.AnonymisePlayerRequest(player="ann"))
    hold.go_on()
    await packing
    await pack_unnoticed(game)
    assert "Ann" not in str(await game.verified_log())
