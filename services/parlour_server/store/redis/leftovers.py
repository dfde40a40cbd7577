"""What format 2 could keep in Redis that belongs to no session. It is cleared once, at the upgrade."""

from collections.abc import Mapping

from parlour_kit.engine.errors import Refusal
from parlour_server.store.interface import Queue
from parlour_server.store.redis.router import Router
from parlour_server.store.redis.scanning import scan


async def clear_leftovers(redis: Router, bases: Mapping[str, str]) -> None:
    """`bases` begin the keys of each partition, by its tag."""
    for tag, base in bases.items():
        await redis.call(tag, ("ZREM", base + Queue.TIMERS, f"{tag}-decoy"))
        await redis.call(tag, ("UNLINK", f"{base}watchers:{tag}-decoy"))
    try:
        # One partition's tag leads to each master.
        for tag in {redis.node_of(tag): tag for tag in bases}.values():
            pattern = bases[tag].replace(f"{{{tag}}}", "{??}") + "index:*:rematch"
            async for indexes in scan(redis, tag, "SCAN", pattern=pattern):
                for index in indexes:
                    await _unlist_the_gone(redis, index.decode())
    except Refusal as refusal:
        # The least ACL has no SCAN, and lists pass over a session that is gone.
        if "NOPERM" not in refusal.message:
            raise


async def _unlist_the_gone(redis: Router, index: str) -> None:
    """A replica of 1.0.0 knew no index of rematches, and so left the sessions that it deleted there."""
    base = index[: index.index("}:") + 2]
    tag = base[-4:-2]
    for session_id in map(bytes.decode, await redis.call(tag, ("ZRANGE", index, 0, -1))):
        if not await redis.call(tag, ("EXISTS", f"{base}session:{session_id}")):
            await redis.call(tag, ("ZREM", index, session_id))
