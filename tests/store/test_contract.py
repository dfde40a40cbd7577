"""What every store must do. The slow shapes have mutual TLS and the least ACL, and wait for any replica."""

import asyncio
import random
import secrets

import pytest

from parlour_kit.engine.errors import Reason
from parlour_server.store import packs
from parlour_server.store.interface import (
    NEVER,
    SECOND,
    Deletion,
    GameResult,
    Identity,
    Listing,
    Queue,
    Removal,
    Rewrite,
    partition_of,
)
from parlour_server.store.redis.store import RedisStore
from parlour_server.store.sqlite import SqliteStore
from tests.store.keeping import (
    FROM_THE_START,
    IDENTITY,
    documented_acl,
    following,
    keep,
    new_id,
    opened,
    opening,
    pack,
    refused,
    soon,
    subscribed,
)
from tests.support.topologies import Cluster, Sentinel, Setup, Standalone, make_certificate

TOPOLOGIES = {"standalone": Standalone, "sentinel": Sentinel, "cluster": Cluster}
DEEP = [f"{program}-{kind}" for program in ("redis7", "redis8", "valkey") for kind in TOPOLOGIES]
MINUTE = 60 * SECOND


@pytest.fixture(
    scope="module", params=["sqlite", "redis", *(pytest.param(name, marks=pytest.mark.slow) for name in DEEP)]
)
def topology(request, tmp_path_factory):
    if request.param == "sqlite":
        yield None
    elif request.param == "redis":
        with Standalone() as topology:
            yield topology
    else:
        program, kind = request.param.split("-")
        rules, special = documented_acl()
        certificate = make_certificate(tmp_path_factory.mktemp("tls"))
        setup = Setup(program, " ".join(rules + special), certificate, config=("appendonly no",))
        with TOPOLOGIES[kind](setup) as topology:
            yield topology


@pytest.fixture
def another(topology, tmp_path):
    """Makes a store on this test's data, as another process would."""
    if topology is None:
        return lambda: SqliteStore(tmp_path)
    prefix = f"parlour:{secrets.token_hex(4)}"
    return lambda: RedisStore(topology.url, prefix)


@pytest.fixture
async def store(another):
    async with opened(another()) as store:
        yield store


async def test_the_first_identity_and_the_data_last(another):
    async with opened(another()) as first:
        made = await keep(first, opening())
    async with opened(another(), Identity(4, b"another")) as second:
        await second.ping()
        assert second.identity == IDENTITY
        assert await second.load(made.session_id) == (made.etag, made.snapshot, None)


async def test_any_bytes_come_back_as_they_went_in(store):
    odd = [bytes(range(256)), b"\r\n$-1\r\n", b"", b"0", secrets.token_bytes(1 << 20)]
    made = await keep(store, opening(events=odd, snapshot=odd[0], etag=b"\0\r\n", receipts={"k": odd[1]}))
    assert await store.load(made.session_id, "k") == (b"\0\r\n", odd[0], odd[1])
    assert await store.events(made.session_id, 0, 10) == odd


async def test_a_session_that_is_not_there(store):
    absent = new_id()
    assert await store.load(absent, "key") is None
    assert await store.events(absent, 0, 10) == []
    assert await store.receipts(absent) == {}
    assert await store.watch(absent, MINUTE) is None
    assert not await store.delete(Deletion(absent, "club", b"etag", []))
    assert not await store.commit(following(opening(absent)))


async def test_events_are_read_by_version(store):
    made = await keep(store, opening(events=[b"1", b"2"]))
    await keep(store, following(made, [b"3", b"4", b"5"]))
    asked = [(0, 1), (1, 3), (3, 100), (5, 1), (9, 1), (0, 0), (2, -1)]
    answers = [b"".join(await store.events(made.session_id, *each)) for each in asked]
    assert answers == [b"1", b"234", b"45", b"", b"", b"", b""]


async def test_a_commit_that_does_not_fit_changes_nothing(store):
    made = await keep(store, opening(receipts={"once": b"first"}, listed=["kept"]))
    harm = {"snapshot": b"new", "listed": ["added"], "unlisted": ["kept"], "due": 0, "bot_due": True}
    harm["pack_after"] = 1
    assert not await store.commit(opening(made.session_id, **harm))
    assert not await store.commit(following(made, replaces=b"stale", **harm))
    assert not await store.commit(following(made, receipts={"new": b"", "once": b"again"}, **harm))
    with refused(Reason.CORRUPT_SESSION):
        await store.commit(following(made, **harm)._replace(version=7))
    assert await store.load(made.session_id) == (made.etag, made.snapshot, None)
    assert await store.receipts(made.session_id) == {"once": b"first"}
    assert (
        len(await store.events(made.session_id, 0, 9))
        == len(await store.feed("club", FROM_THE_START, 9))
        == 1
    )
    assert [len(await store.page(index, None, 9)) for index in ("kept", "added")] == [1, 0]
    assert [await store.claim(queue, 0, MINUTE, 9) for queue in Queue] == [[], [], []]


async def test_of_rival_commits_from_two_processes_one_happens(store, another):
    made = await keep(store, opening())
    rivals = [following(made, [b"%d" % number]) for number in range(20)]
    async with opened(another()) as other:
        results = await asyncio.gather(*((store, other)[n % 2].commit(each) for n, each in enumerate(rivals)))
    assert results.count(True) == 1
    assert await store.events(made.session_id, 1, 99) == rivals[results.index(True)].events


async def test_each_of_many_calls_gets_its_own_answer_though_some_are_cancelled(store):
    made = [opening(new_id(n % 16), snapshot=b"%d" % n) for n in range(48)]
    assert all(await asyncio.gather(*map(store.commit, made)))
    loads = [asyncio.create_task(store.load(each.session_id)) for each in made]
    await asyncio.sleep(0)
    for load in loads[::2]:
        load.cancel()
    assert [(await load).snapshot for load in loads[1::2]] == [each.snapshot for each in made[1::2]]
    assert sorted([each async for each in store.session_ids()]) == sorted(each.session_id for each in made)


async def test_the_longest_session_is_restored_in_one_commit_and_deleted(store):
    events, receipts = [b"%d" % n for n in range(20_000)], {f"{n}": b"receipt" for n in range(10_000)}
    made = await keep(store, opening(events=events, receipts=receipts))
    assert await store.events(made.session_id, 19_998, 9) == events[-2:]
    assert await store.receipts(made.session_id) == receipts
    assert await store.delete(Deletion(made.session_id, "club", made.etag, []))
    assert await store.feed("club", FROM_THE_START, 1) == []


async def test_pages_run_newest_first_through_ties_and_partitions(store):
    now = store.now()
    made = [
        await keep(store, opening(new_id(n % 3), created=now + n // 8, listed=["all"])) for n in range(24)
    ]
    await keep(store, following(made.pop(), listed=["over"], unlisted=["all"]))
    seen = []
    while page := await store.page("all", seen[-1] if seen else None, 2):
        assert len(page) == min(2, len(made) - len(seen))
        seen += page
    assert seen == sorted((Listing(each.created, each.session_id) for each in made), reverse=True)
    assert len(await store.page("over", None, 9)) == 1


async def test_a_session_is_relisted_only_as_it_was_read(store):
    made = await keep(store, opening(listed=["stale", "kept"]))
    listing = Listing(made.created, made.session_id)
    assert not await store.relist(listing, b"another", ["wrong"], ["kept"])
    assert await store.relist(listing, made.etag, ["new"], ["stale"])
    pages = [await store.page(index, None, 9) for index in ("wrong", "stale", "kept", "new")]
    assert pages == [[], [], [listing], [listing]]
    assert await store.claim(Queue.PACKS, 0, 0, 9) == [made.session_id]
    await keep(store, following(made))


async def test_the_feed_gives_an_app_each_of_its_events_once_and_in_order(store):
    made = [await keep(store, opening(new_id(n), [b"1", b"2", b"3"])) for n in range(5)]
    await keep(store, opening(app="rival"))
    cursor, seen = list(FROM_THE_START), []

    async def read_on():
        while items := await store.feed("club", cursor, 2):
            for item in items:
                cursor[partition_of(item.session_id)] = item.rank
                seen.append((item.session_id, item.version))

    await read_on()
    assert await store.delete(Deletion(made[4].session_id, "club", made[4].etag, []))
    for each in made[:4]:
        await keep(store, following(each))
    await read_on()
    versions = [[version for whose, version in seen if whose == each.session_id] for each in made]
    assert versions == [[1, 2, 3, 4]] * 4 + [[1, 2, 3]]
    assert len(seen) == 19


@pytest.mark.parametrize("queue", [Queue.TIMERS, Queue.BOTS])
async def test_a_due_session_is_leased_until_it_changes(store, queue):
    due, idle = ({"due": 0}, {"due": store.now() + 10 * MINUTE})
    if queue is Queue.BOTS:
        due, idle = {"bot_due": True}, {"bot_due": False}
    made = await keep(store, opening(**due))
    await keep(store, opening(**idle))
    assert await store.claim(queue, 0, 1000, 9) == [made.session_id]
    assert await soon(lambda: store.claim(queue, 0, 10 * MINUTE, 9)) == [made.session_id]
    assert await store.claim(queue, 0, 0, 9) == []
    moved = await keep(store, following(made, **due))
    assert await store.claim(queue, 0, 0, 9) == [made.session_id]
    await keep(store, following(moved, (), **idle))
    assert await store.claim(queue, 0, 0, 9) == []


async def test_the_longest_overdue_are_claimed_first(store):
    made = [await keep(store, opening(due=due)) for due in (30, 10, 20)]
    assert set(await store.claim(Queue.TIMERS, 0, MINUTE, 2)) == {each.session_id for each in made[1:]}


async def test_a_bot_that_is_short_of_time_goes_first(store):
    clocks = [NEVER, store.now() + 30 * SECOND, store.now() + 10 * SECOND]
    made = [await keep(store, opening(due=due, bot_due=True)) for due in clocks]
    assert await store.claim(Queue.BOTS, 0, MINUTE, 3) == [each.session_id for each in reversed(made)]


async def test_a_deletion_needs_the_etag_and_leaves_no_trace(store):
    made = await keep(
        store, opening(receipts={"k": b"r"}, listed=["a", "b"], due=0, bot_due=True, pack_after=1)
    )
    assert await store.watch(made.session_id, MINUTE) == made.etag
    assert not await store.delete(Deletion(made.session_id, "club", b"stale", ["a", "b"]))
    assert await store.delete(Deletion(made.session_id, "club", made.etag, ["a", "b"]))
    traces = [
        await store.load(made.session_id),
        await store.events(made.session_id, 0, 9),
        await store.receipts(made.session_id),
        await store.feed("club", FROM_THE_START, 9),
        *[await store.page(index, None, 9) for index in "ab"],
        *[await store.claim(queue, 0, 0, 9) for queue in Queue],
        [each async for each in store.session_ids()],
    ]
    assert not any(traces)
    await keep(store, opening(made.session_id, receipts={"k": b"r"}))


async def test_a_lease_has_one_holder_and_its_value_outlives_it(store):
    assert await store.hold("hook", "one", MINUTE) == (True, "")
    assert await store.hold("hook", "one", MINUTE, "cursor é") == (True, "cursor é")
    assert await store.hold("hook", "two", MINUTE, "stolen") == (False, "cursor é")
    assert await store.hold("another hook", "two", MINUTE) == (True, "")
    assert await store.hold("hook", "one", 1000) == (True, "cursor é")
    await asyncio.sleep(0.01)
    assert await store.hold("hook", "two", MINUTE) == (True, "cursor é")
    assert await store.hold("hook", "one", MINUTE) == (False, "cursor é")


async def test_a_watch_hears_of_the_commits_of_others_in_every_partition(store, another, topology):
    if topology is None:
        pytest.skip("a SQLite file serves one process")
    await subscribed(store)
    async with opened(another()) as other:
        for partition in range(IDENTITY.partitions):
            made = await keep(other, opening(new_id(partition)))
            await store.watch(made.session_id, MINUTE)
            moved = await keep(other, following(await keep(store, following(made))))
            assert await store.news() == (made.session_id, 3)
        await other.delete(Deletion(made.session_id, "club", moved.etag, []))
        assert await store.news() == (made.session_id, -1)


async def test_checkpoints_are_kept_with_their_session_and_go_with_it(store):
    made = await keep(store, opening())
    moved = await keep(store, following(made, snapshot=b"at one", checkpoint=1))
    await store.save_checkpoints(made.session_id, moved.etag, {3: b"at three"})
    await store.save_checkpoints(made.session_id, made.etag, {2: b"of a past that may be rewritten"})
    assert await store.checkpoints(made.session_id, [3, 2, 1]) == [b"at three", b"at one"]
    assert await store.receipts(made.session_id) == {}
    await store.delete(Deletion(made.session_id, "club", moved.etag, []))
    await store.save_checkpoints(made.session_id, moved.etag, {2: b"too late"})
    assert await store.checkpoints(made.session_id, [3, 2, 1]) == []


async def test_a_groups_feed_has_its_own_items_at_their_ranks_in_the_apps(store):
    made = [
        await keep(store, opening(new_id(n), group=group)) for n, group in enumerate(("aa", "", "ab", "aa"))
    ]
    moved = await keep(store, following(made[0], (b"one", b"two")))
    own = {made[0].session_id, made[3].session_id}
    items = [item for item in await store.feed("club", FROM_THE_START, 9) if item.session_id in own]
    assert len(items) == 4 and await store.feed("club", FROM_THE_START, 9, group="aa") == items
    assert await store.feed("club", [items[1].rank] * len(FROM_THE_START), 1, group="aa") == items[2:3]
    assert await store.delete(Deletion(moved.session_id, "club", moved.etag, [], group="aa"))
    assert await store.feed("club", FROM_THE_START, 9, group="aa") == items[1:2]


async def test_a_session_is_due_for_packing_until_it_is_packed_as_it_stands(store):
    made = await keep(store, opening(pack_after=1))
    await keep(store, opening(pack_after=MINUTE))
    moved = await keep(store, following(made, pack_after=MINUTE))
    await pack(store, made)
    assert await soon(lambda: store.claim(Queue.PACKS, 0, 0, 9)) == [made.session_id]
    await pack(store, moved)
    assert await store.claim(Queue.PACKS, 0, 0, 9) == []


async def test_packing_changes_no_read_whatever_is_stored_and_whatever_follows(store, another):
    """Sessions grow side by side, and are packed, rewritten and deleted at random."""
    chooser, logs, receipts = random.Random(22), {}, {}
    sessions = [opening(new_id(n // 7), group=("", "aa", "ab")[n % 3]) for n in range(9)]

    async def feeds(cursor=FROM_THE_START, limit=9999):
        return [await store.feed("club", cursor, limit, group=group) for group in ("", "aa", "ab")]

    async def check(made, expected):
        log, key = logs[made.session_id], chooser.choice([*receipts[made.session_id], "absent"])
        after, limit = chooser.randrange(len(log) + 2), chooser.choice([1, 9, 9999])
        assert await store.events(made.session_id, after, limit) == log[after : after + limit]
        assert await store.receipts(made.session_id) == receipts[made.session_id]
        receipt = receipts[made.session_id].get(key)
        assert await store.load(made.session_id, key) == (made.etag, made.snapshot, receipt)
        assert await feeds() == expected
        rank = chooser.choice(expected[0]).rank
        later = [[item for item in feed if item.rank > rank][:limit] for feed in expected]
        assert await feeds([rank] * len(FROM_THE_START), limit) == later

    for made in sessions:
        logs[made.session_id], receipts[made.session_id] = [*(await keep(store, made)).events], {}
    async with opened(another()) as other:
        for step in range(1, 301):
            made = sessions[at := chooser.randrange(len(sessions))]
            events = [chooser.randbytes(n % 7) for n in range(300 if step == 99 else chooser.randint(1, 3))]
            new = {chooser.randbytes(12).hex(): chooser.randbytes(9)}
            sessions[at] = made = await keep(store, following(made, events, receipts=new))
            logs[made.session_id] += events
            receipts[made.session_id] |= new
            if step % 20 == 19:
                before, end = await feeds(), await store.feed_end("club")
                await asyncio.gather(*(pack(each, made, is_over=step > 150) for each in (store, other)))
                assert await store.feed_end("club") == end
                changed = dict.fromkeys((1, chooser.randint(1, made.version)), b"new")
                rewrite = Rewrite(made.session_id, made.etag, b"%d" % step, made.snapshot, changed, ())
                assert await store.rewrite(rewrite)
                for version in changed:
                    logs[made.session_id][version - 1] = b"new"
                sessions[at] = made = made._replace(etag=rewrite.etag)
                await check(made, before)
    before = await feeds()
    for made in sessions:
        await pack(store, made)
        assert await store.events(made.session_id, 0, 9999) == logs[made.session_id]
    assert max(map(len, logs.values())) > packs.BLOCK
    for made in sessions[:-1]:
        await check(made, before)
        result = GameResult(made.version - 1, b"result", ())
        assert await store.delete(
            Deletion(made.session_id, "club", made.etag, [], Removal.DELETED, [result], made.group)
        )
        kept = [
            [
                item._replace(version=0) if item.session_id == made.session_id else item
                for item in feed
                if item.session_id != made.session_id or item.version == result.version
            ]
            for feed in before
        ]
        before = await feeds()
        notice = before[0][-1]
        assert [[item for item in feed if item != notice] for feed in before] == kept


async def test_checkpoints_are_packed_at_the_end_and_dropped_by_a_rewrite(store):
    made = await keep(store, opening(snapshot=b"at one", checkpoint=1))
    made = await keep(store, following(made, snapshot=b"at two", checkpoint=2))
    await pack(store, made)
    await store.save_checkpoints(made.session_id, made.etag, {3: b"at three"})
    for _ in range(2):
        assert await store.checkpoints(made.session_id, [4, 3, 2, 1]) == [b"at three", b"at two", b"at one"]
        await pack(store, made)
    assert await store.rewrite(Rewrite(made.session_id, made.etag, b"new", b"", {}, ()))
    assert await store.checkpoints(made.session_id, [3, 2, 1]) == []


async def test_a_packed_session_that_is_purged_leaves_nothing_to_one_of_the_same_id(store):
    made, last = await keep(store, opening(events=[b"1", b"2"])), await keep(store, opening())
    await pack(store, made)
    await store.purge(made.session_id)
    await pack(store, await keep(store, opening(made.session_id)))
    items = await store.feed("club", FROM_THE_START, 9)
    assert [item[1:3] for item in items] == [(last.session_id, 1), (made.session_id, 1)]
    assert await store.events(made.session_id, 0, 9) == [b"created"]
