"""A session's log, receipts and checkpoints in Redis, whether they are packed or loose."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from parlour_server.store import packs
from parlour_server.store.interface import Packing, Queue, Rewrite, Store
from parlour_server.store.redis.router import Router, script

LOG, PACK, REWRITE = script("log"), script("pack", uses="packed_feed"), script("rewrite")
SAVE_CHECKPOINTS = script("checkpoint")
RECEIPT, CHECKPOINT, BLOCK = "r:", "c:", "b:"


def feed_keys(base: str, app: str) -> list[str]:
    return [f"{base}{kind}:{app}" for kind in ("feed", "group-feeds", "packed-feed", "packed-ids")]


def _under(prefix: str, fields: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name.removeprefix(prefix): value for name, value in fields.items() if name.startswith(prefix)}


def _receipts_in(fields: Mapping[str, bytes]) -> dict[str, bytes]:
    return packs.unpack_receipts(fields.get("receipts")) | _under(RECEIPT, fields)


def _checkpoints_in(fields: Mapping[str, bytes]) -> dict[int, bytes]:
    loose = {int(number): each for number, each in _under(CHECKPOINT, fields).items()}
    return packs.unpack_checkpoints(fields.get("checkpoints")) | loose


class History(Store):
    """The part of `RedisStore` that keeps them."""

    _redis: Router
    _bases: dict[str, str]

    async def events(self, session_id: str, after: int, limit: int) -> list[bytes]:
        if limit <= 0:
            return []
        packed, blocks, loose = await self._run_on(session_id, LOG, (), [packs.BLOCK, limit, after])
        return [*packs.unpack_events(blocks, after, min(after + limit, packed)), *loose]

    async def receipts(self, session_id: str) -> dict[str, bytes]:
        return _receipts_in(await self._all_fields(session_id))

    async def checkpoints(self, session_id: str, numbers: Sequence[int]) -> list[bytes]:
        fields = await self._fields(session_id, "checkpoints", *(f"{CHECKPOINT}{each}" for each in numbers))
        return list(filter(None, map(_checkpoints_in(fields).get, numbers)))

    async def save_checkpoints(self, session_id: str, etag: bytes, snapshots: Mapping[int, bytes]) -> None:
        fields: list[bytes | str] = [etag]
        for number, snapshot in snapshots.items():
            fields += f"{CHECKPOINT}{number}", snapshot
        await self._run(session_id[:2], SAVE_CHECKPOINTS, [f"session:{session_id}"], fields)

    async def rewrite(self, rewrite: Rewrite) -> bool:
        session_id, replaces, etag, snapshot, events, unlisted = rewrite
        blocks = {version: f"{BLOCK}{(version - 1) // packs.BLOCK}" for version in events}
        fields = await self._fields(session_id, "packed", *set(blocks.values()))
        packed, changes = int(fields.get("packed", 0)), dict[str | int, bytes]()
        for version, event in events.items():
            if version > packed:
                changes[version - packed - 1] = event
            else:
                name = blocks[version]
                changes[name] = fields[name] = packs.replace_event(fields.get(name), version, event)
        names = f"watchers:{session_id}", *(f"index:{each}" for each in unlisted)
        arguments = [session_id, replaces, packed, etag, snapshot, *chain(*changes.items())]
        return bool(await self._run_on(session_id, REWRITE, names, arguments))

    async def pack_block(self, packing: Packing) -> bool:
        session_id = packing.session_id
        packed, blocks, loose = await self._run_on(session_id, LOG, (), [packs.BLOCK, packs.BLOCK])
        number, in_block = divmod(packed, packs.BLOCK)
        block = packs.pack_events(blocks[0] if blocks else None, packed, loose) if loose else b""
        is_last = in_block + len(loose) < packs.BLOCK
        arguments = [session_id, packing.etag, packing.group, packed, len(loose)]
        arguments += f"{BLOCK}{number}", block, int(is_last)
        if is_last and packing.is_over:
            fields = await self._all_fields(session_id)
            arguments.append(packs.pack_receipts(_receipts_in(fields)))
            arguments.append(packs.pack_checkpoints(_checkpoints_in(fields)))
        names = [Queue.PACKS, *feed_keys("", packing.app)]
        return bool(await self._run_on(session_id, PACK, names, arguments)) and not is_last

    async def _run(self, tag: str, sha: bytes, names: Iterable[str], args: Sequence[Any]) -> Any:
        """A script, on the keys of one partition that have these names."""
        return await self._redis.run(tag, sha, [self._bases[tag] + name for name in names], args)

    async def _run_on(self, session_id: str, sha: bytes, names: Iterable[str], args: Sequence[Any]) -> Any:
        """Its first keys are the session's hash and log."""
        own = f"session:{session_id}", f"log:{session_id}"
        return await self._run(session_id[:2], sha, [*own, *names], args)

    async def _fields(self, session_id: str, *names: str) -> dict[str, bytes]:
        tag = session_id[:2]
        found = await self._redis.call(tag, ("HMGET", f"{self._bases[tag]}session:{session_id}", *names))
        return {name: value for name, value in zip(names, found, strict=True) if value}

    async def _all_fields(self, session_id: str) -> dict[str, bytes]:
        tag = session_id[:2]
        found = await self._redis.call(tag, ("HGETALL", f"{self._bases[tag]}session:{session_id}"))
        return dict(zip(map(bytes.decode, found[::2]), found[1::2], strict=True))
