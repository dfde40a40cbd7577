"""The settings of a Redis master by which it could lose sessions."""

from contextlib import suppress

from parlour_server.store.redis.batcher import Batcher, Failure


async def risks_of(master: Batcher) -> list[str]:
    try:
        lines = (await master.ask("INFO", "memory", "persistence", "cluster")).decode().splitlines()
    except Failure as failure:
        return [f"did not say whether it may evict keys or keeps them on disk: {failure}"]
    facts = dict(line.split(":", 1) for line in lines if ":" in line)
    risks = []
    if (policy := facts.get("maxmemory_policy", "noeviction")) != "noeviction":
        harm = "makes watchers late" if policy.startswith("volatile") else "destroys sessions"
        risks.append(f"may evict keys ({policy}), which {harm}: set maxmemory-policy noeviction")
    if facts.get("aof_enabled") == "0":
        if await _setting(master, "save") == b"":
            risks.append("keeps nothing on disk, so a restart loses every session: set appendonly yes")
        else:
            risks.append("has no AOF, so a crash loses all since its last snapshot: set appendonly yes")
    coverage = "cluster-require-full-coverage"
    if facts.get("cluster_enabled") == "1" and await _setting(master, coverage) == b"yes":
        risks.append(f"stops serving when any other shard is down: set {coverage} no")
    return risks


async def _setting(master: Batcher, name: str) -> bytes | None:
    """Hosted services and careful ACLs forbid CONFIG."""
    with suppress(Failure, IndexError):
        return bytes((await master.ask("CONFIG", "GET", name))[1])
    return None
