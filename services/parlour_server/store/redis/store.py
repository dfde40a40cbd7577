"""Sessions in Redis. All that one commit touches shares its partition's hash tag, and so its cluster slot."""

import asyncio
import secrets
import struct
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from itertools import chain

from parlour_server.engine.errors import Reason, Refusal
from parlour_server.store.interface import (
    FORMAT,
    SECOND,
    Commit,
    FeedItem,
    Identity,
    Listing,
    Queue,
    Store,
    Stored,
    check_format,
)
from parlour_server.store.redis.batcher import Batcher, Script
from parlour_server.store.redis.connection import connect, describe
from parlour_server.store.redis.listener import Listener

COMMIT, DELETE, WATCH = Script("commit"), Script("delete"), Script("watch")
CLAIM, HOLD, IDENTIFY = Script("claim"), Script("hold"), Script("identify")
RECEIPT = "r:"
CLOCK_SYNC_SECONDS = 1.0


def _monotonic() -> int:
    return time.monotonic_ns() // 1000


class RedisStore(Store):
    def __init__(self, url: str, prefix: str = "parlour") -> None:
        self.description = f"Redis at {describe(url)}"
        self._prefix = prefix
        self._channel = f"{prefix}:wake:{secrets.token_hex(8)}"
        self._client = connect(url)
        self._redis = Batcher(self._client)
        self._listener = Listener(self._client.pubsub, self._channel, self._wake)
        self._tasks: list[asyncio.Task[None]] = []
        self._clock_offset: int | None = None

    async def open(self, proposed: Identity) -> None:
        self.identity = await self._identify(proposed)
        self._bases = [self._base(f"{partition:02x}") for partition in range(self.identity.partitions)]
        self._tasks = [asyncio.create_task(job()) for job in (self._listener.run, self._keep_time)]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._client.aclose()

    async def ping(self) -> None:
        await self._identify(self.identity)

    def now(self) -> int:
        return _monotonic() + (self._clock_offset or 0)

    async def load(self, session_id: str, receipt_key: str = "") -> Stored | None:
        key = f"{self._base(session_id)}session:{session_id}"
        fields = await self._redis.call("HMGET", key, "etag", "snapshot", RECEIPT + receipt_key)
        return None if fields[0] is None else Stored(fields[0], fields[1] or b"", fields[2])

    async def commit(self, commit: Commit) -> bool:
        session_id, base = commit.session_id, self._base(commit.session_id)
        keys = [
            f"{base}session:{session_id}",
            f"{base}log:{session_id}",
            f"{base}watchers:{session_id}",
            base + Queue.TIMERS,
            base + Queue.BOTS,
            f"{base}feed:{commit.app}",
            *[f"{base}index:{index}" for index in (*commit.listed, *commit.unlisted)],
        ]
        counts = commit.version, len(commit.events), len(commit.receipts), len(commit.listed), commit.bot_due
        arguments: list[bytes | str | int] = [
            *(session_id, commit.replaces, commit.etag, commit.snapshot, commit.due, commit.created),
            self._channel,
            struct.pack(">IIIII", *counts),
            *commit.events,
        ]
        for key, receipt in commit.receipts.items():
            arguments += RECEIPT + key, receipt
        result: int = await self._redis.run(COMMIT, keys, arguments)
        if result < 0:
            raise Refusal(Reason.CORRUPT_SESSION, f"the log of session {session_id} does not match it")
        return result == 1

    async def delete(self, session_id: str, app: str, etag: bytes, indexes: Sequence[str]) -> bool:
        names = [
            f"session:{session_id}",
            f"log:{session_id}",
            f"watchers:{session_id}",
            f"feed:{app}",
            *Queue,
        ]
        names += [f"index:{index}" for index in indexes]
        keys = [self._base(session_id) + name for name in names]
        return bool(await self._redis.run(DELETE, keys, [session_id, etag]))

    async def events(self, session_id: str, after: int, limit: int) -> list[bytes]:
        key = f"{self._base(session_id)}log:{session_id}"
        return await self._redis.call("LRANGE", key, after, after + limit - 1) if limit > 0 else []

    async def receipts(self, session_id: str) -> dict[str, bytes]:
        fields = await self._redis.call("HGETALL", f"{self._base(session_id)}session:{session_id}")
        named = ((name.decode(), value) for name, value in fields.items())
        return {name.removeprefix(RECEIPT): value for name, value in named if name.startswith(RECEIPT)}

    async def session_ids(self) -> AsyncIterator[str]:
        # Every session has a timer, even if it is never due.
        for base in self._bases:
            cursor, seen = None, set[bytes]()
            while cursor != 0:
                cursor, found = await self._redis.call(
                    "ZSCAN", base + Queue.TIMERS, cursor or 0, "COUNT", 500
                )
                for member in {member for member, _ in found} - seen:
                    seen.add(member)
                    yield member.decode()

    async def page(self, index: str, before: Listing | None, limit: int) -> list[Listing]:
        pages = await asyncio.gather(
            *(self._page(f"{base}index:{index}", before, limit) for base in self._bases)
        )
        return sorted(chain(*pages), reverse=True)[:limit]

    async def feed(self, app: str, cursor: Sequence[int], limit: int) -> list[FeedItem]:
        ranges = zip(self._bases, cursor, strict=True)
        pages = await asyncio.gather(
            *(
                self._range(f"{base}feed:{app}", f"({rank}", "+inf", "LIMIT", 0, limit)
                for base, rank in ranges
            )
        )
        first = ((rank, member.split(":")) for rank, member in sorted(chain(*pages))[:limit])
        return [FeedItem(rank, session_id, int(version)) for rank, (session_id, version) in first]

    async def claim(self, queue: Queue, lease: int, limit: int) -> list[str]:
        claims = (self._redis.run(CLAIM, [base + queue], [lease, limit]) for base in self._bases)
        # One cluster node that is down must not stop the clocks on the others.
        results = await asyncio.gather(*claims, return_exceptions=True)
        return [member.decode() for due in results if isinstance(due, list) for member in due]

    async def hold(self, name: str, holder: str, lease: int, value: str | None = None) -> str | None:
        arguments: list[str | int] = [holder, lease] if value is None else [holder, lease, value]
        saved = await self._redis.run(HOLD, [f"{self._prefix}:lease:{name}"], arguments)
        return None if saved is None else str(saved, "utf-8")

    async def watch(self, session_id: str, lease: int) -> bytes | None:
        base = self._base(session_id)
        keys = [f"{base}session:{session_id}", f"{base}watchers:{session_id}"]
        etag: bytes | None = await self._redis.run(WATCH, keys, [self._channel, lease])
        return etag

    def _wake(self, session_id: str, version: int) -> None:
        if self.wake:
            self.wake(session_id, version)

    def _base(self, session_id: str) -> str:
        return f"{self._prefix}:{{{session_id[:2]}}}:"

    async def _page(self, key: str, before: Listing | None, limit: int) -> list[Listing]:
        if before is None:
            return [
                Listing(*entry) for entry in await self._range(key, "+inf", "-inf", "REV", "LIMIT", 0, limit)
            ]
        tied, older = await asyncio.gather(
            self._range(key, before.created, before.created),
            self._range(key, f"({before.created}", "-inf", "REV", "LIMIT", 0, limit),
        )
        return [Listing(*entry) for entry in tied + older if entry < before]

    async def _range(
        self, key: str, start: int | str, stop: int | str, *more: int | str
    ) -> list[tuple[int, str]]:
        reply = await self._redis.call("ZRANGE", key, start, stop, "BYSCORE", *more, "WITHSCORES")
        # RESP3 gives pairs, and RESP2 a flat list.
        pairs = (
            reply
            if reply and isinstance(reply[0], list | tuple)
            else zip(reply[::2], reply[1::2], strict=True)
        )
        return [(int(float(score)), member.decode()) for member, score in pairs]

    async def _identify(self, proposed: Identity) -> Identity:
        """Also reads Redis's clock, which is the one time source of all replicas."""
        sent = _monotonic()
        reply = await self._redis.run(IDENTIFY, [f"{self._prefix}:identity"], [FORMAT, *proposed])
        received = _monotonic()
        seconds, microseconds, found_format, partitions, secret = reply
        check_format(int(found_format), "the store")
        told = int(seconds) * SECOND + int(microseconds)
        # Redis read its clock between those two moments, so move the offset only as far as that demands.
        least, most = told - received, told - sent
        self._clock_offset = (
            least if self._clock_offset is None else min(max(self._clock_offset, least), most)
        )
        return Identity(int(partitions), secret)

    async def _keep_time(self) -> None:
        """If Redis has lost its data, this also gives it back the identity that running replicas use."""
        while True:
            await asyncio.sleep(CLOCK_SYNC_SECONDS)
            with suppress(Refusal):
                await self.ping()
