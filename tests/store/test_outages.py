"""The Redis store while Redis is away, frozen, full, behind or moving."""

import asyncio

import pytest

from parlour_server.store.interface import SECOND, Deletion, Identity, Queue, partition_of
from parlour_server.store.redis.store import RedisStore
from tests.chaos.relay import Relay
from tests.store.keeping import (
    FROM_THE_START,
    fails_without_waiting,
    following,
    keep,
    new_id,
    opened,
    opening,
    refused,
    soon,
)
from tests.support.servers import eventually
from tests.support.topologies import Cluster, Sentinel, Setup, Standalone

slow = pytest.mark.slow
PROGRAMS = ["redis7", "redis8", "valkey"]


@pytest.fixture
def alone():
    with Standalone() as alone:
        yield alone


async def until(check):
    await asyncio.to_thread(eventually, check)


async def test_a_write_whose_reply_is_lost_is_not_sent_again(alone):
    sent = []
    with Relay(alone.node.port) as relay:
        async with opened(f"redis://127.0.0.1:{relay.port}") as store:
            made = await keep(store, opening())
            relay.loses = lambda request: b"only once" in request and not sent.append(request)
            with refused():
                await store.commit(following(made, [b"only once"]))
            assert await soon(lambda: store.events(made.session_id, 1, 9)) == [b"only once"]
    assert len(sent) == 1


async def test_calls_fail_at_once_while_redis_is_away_and_then_recover(alone):
    async with opened(alone.url) as store:
        made = await keep(store, opening())
        alone.node.kill()
        with refused():
            await store.ping()
        assert fails_without_waiting(store.commit(following(made)))
        with refused():
            await store.claim(Queue.TIMERS, 0, 0, 1)
        alone.node.start()
        assert (await soon(lambda: store.load(made.session_id))).etag == made.etag
        await keep(store, following(made))


@slow
async def test_only_the_first_calls_wait_for_a_frozen_redis(alone):
    async with opened(alone.url) as store:
        made = await keep(store, opening())
        alone.node.freeze()
        with refused(saying="has not answered"):
            await store.load(made.session_id)
        for _ in range(30):  # Through a whole attempt to connect again.
            assert fails_without_waiting(store.load(made.session_id))
            await asyncio.sleep(0.1)
        alone.node.thaw()
        await soon(lambda: store.commit(following(made)))


async def test_flushed_scripts_are_loaded_again(alone):
    async with opened(alone.url) as store:
        await keep(store, opening())
        alone.node.client.script_flush()
        assert await asyncio.gather(*(store.commit(opening()) for _ in range(5))) == [True] * 5


async def test_a_full_redis_refuses_a_change_whole_and_lets_expiry_go_on(alone):
    async with opened(alone.url) as store:
        made = await keep(store, opening(due=0))
        alone.node.client.config_set("maxmemory", 1)
        with refused(saying="OOM"):
            await store.commit(following(made))
        await store.ping()
        assert await store.watch(made.session_id, SECOND) == made.etag
        assert await store.events(made.session_id, 0, 9) == [b"created"]
        assert await store.hold("hook", "one", SECOND, "cursor") == (True, "cursor")
        assert await store.claim(Queue.TIMERS, 0, SECOND, 9) == [made.session_id]
        assert await store.delete(Deletion(made.session_id, "club", made.etag, []))


async def test_an_emptied_redis_gets_its_identity_back_but_another_store_is_noticed(alone, caplog):
    async with opened(alone.url) as store:
        alone.node.client.flushall()
        await store.ping()
        assert ["has been emptied" in line for line in caplog.messages] == [True]
        async with opened(alone.url, Identity(4, b"another")) as later:
            assert later.identity == store.identity
        alone.node.client.hset("parlour:identity", "partitions", 4)
        with refused(saying="another store"):
            await store.ping()


@slow
@pytest.mark.parametrize("program", ["system", *PROGRAMS])
async def test_nothing_is_told_until_it_has_been_replicated(program):
    with Standalone(Setup(program), replicas=1) as pair:
        replica = pair.nodes[1]
        async with (
            opened(RedisStore(pair.url, wait_replicas=1)) as store,
            opened(RedisStore(pair.url, wait_replicas=0)) as hasty,
        ):
            made = await keep(store, opening())
            key = f"parlour:{{00}}:session:{made.session_id}"
            assert replica.client.hget(key, "etag") == made.etag
            replica.freeze()
            # Another connection makes the change, so this one has no write of its own to wait for.
            moved = await keep(hasty, following(made, receipts={"retry": b"receipt"}))
            for ask in (
                lambda: store.load(made.session_id, "retry"),
                lambda: store.commit(moved),
                lambda: store.events(made.session_id, 1, 9),
                lambda: store.feed("club", FROM_THE_START, 9),
                lambda: store.commit(opening()),
            ):
                with refused(saying="0 of the 1 replicas"):
                    await ask()
            replica.thaw()
            assert (await soon(lambda: store.load(made.session_id, "retry"))).receipt == b"receipt"
            assert replica.client.hget(key, "r:retry") == b"receipt"


@slow
async def test_a_name_that_moves_to_a_promoted_replica_is_followed():
    with Standalone(replicas=1) as pair, Relay(pair.node.port) as name:
        old, new = pair.nodes
        async with opened(f"redis://127.0.0.1:{name.port}") as store:
            made = await keep(store, opening())
            await until(lambda: new.client.keys(f"*:log:{made.session_id}"))
            new.say("REPLICAOF", "NO", "ONE")
            name.target = new.port
            old.say("REPLICAOF", "127.0.0.1", new.port)
            await soon(lambda: store.commit(following(made)))


@slow
@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize("shape", [Sentinel, Cluster])
async def test_commits_and_wakes_go_on_after_a_failover(shape, program):
    with shape(Setup(program)) as topology:
        url = topology.url
        async with opened(url) as careful:
            made = await keep(careful, opening())
        async with opened(url) as store, opened(url) as other:
            master = topology.master_of("{00}")
            (heir,) = topology.replicas_of(master)
            if shape is Sentinel:
                topology.sentinels[0].kill()
            master.kill()
            await until(lambda: heir.is_master)
            await soon(lambda: other.watch(made.session_id, 600 * SECOND))
            latest = await keep_trying(store, following(made))
            hearing = asyncio.create_task(hear_of(other, made.session_id))
            while not hearing.done():
                latest = await keep_trying(store, following(latest))
                await asyncio.sleep(0.1)


async def hear_of(store, session_id):
    while (await store.news()).session_id != session_id:
        pass


async def keep_trying(store, commit):
    async def has_happened():
        await store.commit(commit)
        return (await store.load(commit.session_id)).etag == commit.etag

    await soon(has_happened)
    return commit


@slow
async def test_the_master_is_served_with_every_sentinel_down():
    with Sentinel() as topology:
        async with opened(topology.url) as store:
            for sentinel in topology.sentinels:
                sentinel.kill()
            for _ in range(15):
                await keep(store, opening())
                await asyncio.sleep(0.1)


@slow
@pytest.mark.parametrize("harm", ["kill", "freeze"])
async def test_one_shard_that_is_down_does_not_stop_the_others(harm):
    with Cluster(replicas=0) as cluster:
        async with opened(cluster.url) as store:
            made = [await keep(store, opening(new_id(n), due=0, listed=["all"])) for n in range(16)]
            victim = cluster.master_of("parlour:identity")
            down = [each for each in made if cluster.master_of(f"{{{each.session_id[:2]}}}") is victim]
            up = [each for each in made if each not in down]
            witness = next(node for node in cluster.nodes if node is not victim)
            getattr(victim, harm)()
            await until(lambda: b"cluster_slots_fail:0" not in witness.say("CLUSTER", "INFO"))
            with refused():
                await store.page("all", None, 99)
            await store.ping()
            assert fails_without_waiting(store.load(down[0].session_id))
            await asyncio.gather(*(keep(store, following(each)) for each in up))
            spared = {each.session_id for each in up}
            for each in up:
                assert await store.claim(Queue.TIMERS, partition_of(each.session_id), 0, 9) == [
                    each.session_id
                ]
            assert {item.session_id for item in await store.feed("club", FROM_THE_START, 99)} == spared
            victim.start() if harm == "kill" else victim.thaw()
            assert len(await soon(lambda: store.page("all", None, 99))) == 16


@slow
@pytest.mark.parametrize("program", PROGRAMS)
async def test_only_the_partition_that_is_being_moved_waits(program):
    with Cluster(Setup(program), replicas=0) as cluster:
        async with opened(cluster.url) as store:
            moving, staying = [await keep(store, opening(new_id(n))) for n in (0, 4)]
            loop = asyncio.get_running_loop()

            async def midway():
                with refused(saying="moving between Redis nodes"):
                    await store.commit(following(moving))
                await keep(store, following(staying))

            await asyncio.to_thread(
                cluster.reshard, "{00}", lambda: asyncio.run_coroutine_threadsafe(midway(), loop).result()
            )
            await keep(store, following(moving))
            assert len(await store.events(moving.session_id, 0, 9)) == 2
