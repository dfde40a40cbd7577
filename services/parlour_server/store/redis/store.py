"""Sessions in Redis. All that one commit touches shares its partition's hash tag, and so its cluster slot."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Collection, Sequence
from functools import partial
from typing import Any

from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.store.interface import (
    KEEP_NOTICES,
    Deletion,
    FeedItem,
    Identity,
    Lease,
    Listing,
    News,
    Queue,
    Removal,
    Stored,
    partition_of,
    unavailable,
)
from parlour_server.store.packs import unpack_receipts
from parlour_server.store.redis.address import Mode, read_url
from parlour_server.store.redis.batcher import Command
from parlour_server.store.redis.commits import Commits
from parlour_server.store.redis.history import RECEIPT, History, feed_keys
from parlour_server.store.redis.identity import IdentityCheck
from parlour_server.store.redis.inspector import Inspector
from parlour_server.store.redis.leftovers import clear_leftovers
from parlour_server.store.redis.listener import Listener
from parlour_server.store.redis.marks import RedisMarks
from parlour_server.store.redis.poller import PartitionPoller
from parlour_server.store.redis.presence import RedisPresence
from parlour_server.store.redis.replies import first_score, of_all, of_those_up, scored
from parlour_server.store.redis.risks import Risk
from parlour_server.store.redis.router import Router, script
from parlour_server.store.redis.scanning import scan, unlist
from parlour_server.stored import FORMAT

DELETE, FEED = script("delete", uses="packed_feed"), script("feed", uses="packed_feed")
CLAIM, HOLD, REWRITE_RESULT = script("claim"), script("hold"), script("rewrite_result")
RELIST, FORBIDDEN, WATCH = script("relist"), script("forbidden"), script("watch")
TRY_PUBLISHING = script("try_publishing")


def _feed_item(rank: int, member: str) -> FeedItem:
    """An event is `ID:VERSION`, a notice is like `ID.deleted:0`, and a kept result is `ID.result:RANK`."""
    name, version = member.split(":")
    session_id, _, kind = name.partition(".")
    if not kind:
        return FeedItem(rank, session_id, int(version))
    return FeedItem(rank, session_id, 0, None if kind == "result" else Removal(kind))


class RedisStore(Commits, History):
    """With no `wait_replicas`, it waits for every replica that could be promoted."""

    def __init__(
        self, url: str, prefix: str = "parlour", wait_replicas: int | None = None, refuse_lossy: bool = False
    ) -> None:
        self._refuse_lossy = refuse_lossy
        self._address = read_url(url)
        self.description = f"Redis at {self._address.shown}"
        self._prefix = prefix
        self._identity_key = f"{prefix}:identity"
        self._channel = f"{prefix}:wake:{secrets.token_hex(8)}"
        self._changes_channel = f"{prefix}:changes"
        self._news = asyncio.Queue[News]()
        self._identity_check = IdentityCheck(self._identity_key)
        self._poller = PartitionPoller(0, self._first_due)
        self._redis = Router(
            self._address, prefix, wait_replicas, self._identity_check.admit, self._mark_all_stale
        )
        self.presence = RedisPresence(self._redis, prefix, self._channel)
        self._tasks: list[asyncio.Task[None]] = []

    async def open(self, proposed: Identity) -> None:
        await self._redis.open()
        self._check_safe()
        await self._check_permitted()
        self.format, self.identity = await self._identity_check.adopt(self._redis, proposed)
        self._tags = [f"{partition:02x}" for partition in range(self.identity.partitions)]
        self._bases = {tag: f"{self._prefix}:{{{tag}}}:" for tag in self._tags}
        self._poller = PartitionPoller(self.identity.partitions, self._first_due)
        on_due = partial(self._poller.note_due_by, Queue.TIMERS)
        self.marks = RedisMarks(self._redis, self._bases, self._address.mode is Mode.CLUSTER, on_due)
        handlers = {self._channel: self._hear_of_session, self._changes_channel: self._hear_of_changes}
        listener = Listener(
            self._address, self._redis, handlers, self._mark_all_stale, self._poller.mark_all_stale
        )
        jobs = self._redis.follow_masters, self._redis.inspect_masters, listener.run
        self._tasks = [asyncio.create_task(job()) for job in jobs]
        for inspector in self._redis.inspectors.values():
            inspector.log_risks()

    async def run(self) -> None:
        await self._poller.run()

    async def finish_upgrade(self) -> None:
        await clear_leftovers(self._redis, self._bases)
        await self._redis.call(self._identity_key, ("HSET", self._identity_key, "format", FORMAT))
        self.format = FORMAT

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._redis.close()

    async def ping(self) -> None:
        try:
            await self._identity_check.check(self._redis)
        except Refusal as refusal:
            if self._address.mode is not Mode.CLUSTER or refusal.reason is not Reason.STORE_UNAVAILABLE:
                raise
            # The server is of use while any shard is up.
            of_those_up(
                await self._redis.call_each(self._range(tag, Queue.TIMERS, 0, 0) for tag in self._bases)
            )
        for _, losses in self._losses():
            # Anyone may see this, so only the log says where.
            raise unavailable(f"Redis could lose moves, since it {losses[0].what}: set {losses[0].setting}")

    @property
    def seems_well(self) -> bool:
        return self._redis.is_whole and not self._losses()

    @property
    def fullness(self) -> float:
        return max((each.fullness for each in self._redis.inspectors.values()), default=0.0)

    async def measure(self, session_id: str) -> float:
        node = self._redis.node_of(session_id[:2])
        return await self._redis.inspectors[node.host].measure(node.batcher)

    async def load(self, session_id: str, receipt_key: str = "") -> Stored | None:
        tag = session_id[:2]
        receipts = (RECEIPT + receipt_key, "receipts") if receipt_key else ()
        command = "HMGET", f"{self._bases[tag]}session:{session_id}", "etag", "snapshot", *receipts
        etag, snapshot, *found = await self._redis.call(tag, command)
        if etag is None and snapshot is None:
            return None
        receipt, packed = found or (None, None)
        if packed and receipt is None:
            receipt = unpack_receipts(packed, receipt_key).get(receipt_key)
        return Stored(etag or b"", snapshot or b"", receipt)

    async def delete(self, deletion: Deletion) -> bool:
        session_id, app, etag, indexes, removal, results, group = deletion
        names = [f"watchers:{session_id}", f"notices:{app}", f"results:{app}", f"result-players:{app}"]
        names += [*feed_keys("", app), *Queue, *(f"index:{index}" for index in indexes)]
        notice = f"{session_id}.{removal}:0" if removal else ""
        announcement = self._changes_channel, f"{session_id[:2]} {app}"
        arguments = [session_id, etag, notice, KEEP_NOTICES, *announcement, group]
        for result in results:
            arguments += result.version, result.entry, " ".join(result.players)
        return bool(await self._run_on(session_id, DELETE, names, arguments))

    async def results(self, app: str, items: Sequence[FeedItem]) -> list[bytes | None]:
        tags = (item.session_id[:2] for item in items)
        asked = (
            self._redis.call(tag, ("HGET", f"{self._bases[tag]}results:{app}", item.rank))
            for tag, item in zip(tags, items, strict=True)
        )
        return list(await asyncio.gather(*asked))

    async def results_of(self, app: str, player: str) -> list[FeedItem]:
        replies = await self._redis.call_each(
            (tag, ("ZRANGE", f"{base}result-players:{app}", f"[{player}:", f"({player};", "BYLEX"))
            for tag, base in self._bases.items()
        )
        members = (member.decode().split(":") for member in of_all(replies))
        return [FeedItem(int(rank), session_id, 0) for _, session_id, rank in members]

    async def rewrite_result(
        self, app: str, item: FeedItem, replaces: bytes, entry: bytes, player: str
    ) -> bool:
        names = f"results:{app}", f"result-players:{app}"
        arguments = item.session_id, item.rank, replaces, entry, player
        return bool(await self._run(item.session_id[:2], REWRITE_RESULT, names, arguments))

    async def purge(self, session_id: str) -> None:
        tag = session_id[:2]
        base = self._bases[tag]
        await unlist(self._redis, base, session_id)
        await self._redis.call(tag, ("UNLINK", f"{base}session:{session_id}", f"{base}log:{session_id}"))
        await self.delete(Deletion(session_id))

    async def session_ids(self) -> AsyncIterator[str]:
        # Every session has a timer, even if it is never due.
        for tag, base in self._bases.items():
            seen = set[bytes]()
            async for found in scan(self._redis, tag, "ZSCAN", base + Queue.TIMERS):
                for member in set(found[::2]) - seen:
                    seen.add(member)
                    yield member.decode()

    async def page(self, index: str, before: Listing | None, limit: int) -> list[Listing]:
        name, older = f"index:{index}", f"({before.created}" if before else "+inf"
        ranges = [self._range(tag, name, older, "-inf", "REV", "LIMIT", 0, limit) for tag in self._bases]
        if before:
            ranges += [self._range(tag, name, before.created, before.created) for tag in self._bases]
        entries = sorted(scored(of_all(await self._redis.call_each(ranges))), reverse=True)
        return [Listing(*entry) for entry in entries if before is None or entry < before][:limit]

    async def relist(
        self, listing: Listing, etag: bytes, listed: Sequence[str], unlisted: Sequence[str]
    ) -> bool:
        session_id, tag = listing.session_id, listing.session_id[:2]
        names = f"session:{session_id}", Queue.PACKS, *(f"index:{index}" for index in (*listed, *unlisted))
        return bool(await self._run(tag, RELIST, names, [*listing, etag, len(listed)]))

    async def count(self, index: str) -> int:
        counts = (
            self._redis.call(tag, ("ZCARD", f"{base}index:{index}")) for tag, base in self._bases.items()
        )
        return sum(await asyncio.gather(*counts))

    async def feed(
        self, app: str, cursor: Sequence[int], limit: int, may_lag: bool = False, group: str = ""
    ) -> list[FeedItem]:
        poller, began = self._poller, time.monotonic()
        asked = [
            n for n, rank in enumerate(cursor) if not (may_lag and poller.feed_has_ended(app, group, n, rank))
        ]
        reads = [self._feed_range(self._tags[n], app, group, cursor[n], limit) for n in asked]
        # An idle worker reads one partition at a time, and finds nothing.
        is_empty = len(reads) == 1 and await self._redis.finds_nothing(*reads[0])
        replies: list[Any] = [[]] if is_empty else await self._redis.call_each(reads)
        entries = []
        for partition, reply in zip(asked, replies, strict=True):
            if not isinstance(reply, Refusal):
                entries += (found := sorted(scored(reply)))
                if len(found) < limit:
                    end = found[-1][0] if found else cursor[partition]
                    poller.note_end(app, group, partition, end, began)
        # The cursor has a rank for each partition, so one that is skipped now loses nothing.
        if len(asked) == len(cursor):
            of_those_up(replies)
        return [_feed_item(*entry) for entry in sorted(entries)[:limit]]

    async def feed_end(self, app: str) -> list[int]:
        last = (self._range(tag, f"feed:{app}", "+inf", "-inf", "REV", "LIMIT", 0, 1) for tag in self._tags)
        ranks = [0] * len(self._tags)
        for rank, member in scored(of_all(await self._redis.call_each(last))):
            ranks[partition_of(member)] = rank
        return ranks

    def due_partitions(self, queue: Queue, within: int = 0) -> list[int]:
        return self._poller.due_partitions(queue, self.now() + within)

    async def due(
        self, queue: Queue, partition: int, limit: int, ignored: Collection[str] = ()
    ) -> list[tuple[int, str]]:
        now = self.now()
        first = self._range(self._tags[partition], queue, 0, now, "LIMIT", 0, limit + len(ignored))
        due = [each for each in scored(await self._redis.call_without_wait(*first)) if each[1] not in ignored]
        next_due = due[0][0] if due else await self._first_due(queue, partition, now + 1)
        self._poller.note_due(queue, partition, next_due)
        return due[:limit]

    async def claim(
        self, queue: Queue, partition: int, lease: int, limit: int, among: Sequence[str] = ()
    ) -> list[str]:
        claimed, first = await self._run(self._tags[partition], CLAIM, [queue], [lease, limit, *among])
        self._poller.note_due(queue, partition, first_score(first))
        return [member.decode() for member in claimed]

    async def hold(self, name: str, holder: str, lease: int, value: str | None = None) -> Lease:
        key = f"{self._prefix}:lease:{name}"
        arguments: list[str | int] = [holder, lease] if value is None else [holder, lease, value]
        is_held, saved = await self._redis.run(key, HOLD, [key], arguments)
        return Lease(bool(is_held), saved.decode())

    async def watch_each(self, session_ids: Sequence[str], lease: int) -> list[bytes | None]:
        names = (f"{kind}:{each}" for each in session_ids for kind in ("session", "watchers"))
        etags: list[bytes | None] = await self._run(session_ids[0][:2], WATCH, names, [self._channel, lease])
        return etags

    async def news(self) -> News:
        return await self._news.get()

    def _range(
        self, tag: str, name: str, start: int | str, stop: int | str, *more: int | str
    ) -> tuple[str, Command]:
        return tag, ("ZRANGE", self._bases[tag] + name, start, stop, "BYSCORE", *more, "WITHSCORES")

    def _feed_range(self, tag: str, app: str, group: str, after: int, limit: int) -> tuple[str, Command]:
        keys = feed_keys(self._bases[tag], app)
        return tag, ("EVALSHA", FEED, len(keys), *keys, group, after, limit)

    def _losses(self) -> list[tuple[Inspector, list[Risk]]]:
        inspectors = self._redis.inspectors.values() if self._refuse_lossy else ()
        found = ((each, [risk for risk in each.risks if risk.loses_moves]) for each in inspectors)
        return [(inspector, losses) for inspector, losses in found if losses]

    def _check_safe(self) -> None:
        for inspector, losses in self._losses():
            raise Refusal(
                Reason.STORE_UNAVAILABLE,
                f"it could lose moves. {inspector.describe(losses)}, or else pass --allow-lossy-redis",
            )

    async def _check_permitted(self) -> None:
        key, samples = self._identity_key, [f"{self._prefix}:{{00}}:timers", self._channel]
        if forbidden := await self._redis.run(key, FORBIDDEN, [key], samples):
            commands = b", ".join(forbidden).decode()
            raise unavailable(f"the Redis user may not run {commands} on {self._prefix}:*")
        if why := await self._redis.run(key, TRY_PUBLISHING, [key], [self._channel]):
            raise unavailable(
                f"its scripts cannot publish outside their slot, as on ElastiCache Serverless: {why.decode()}"
            )

    async def _first_due(self, queue: Queue, partition: int, since: int = 0) -> int:
        first = self._range(self._tags[partition], queue, since, "+inf", "LIMIT", 0, 1)
        return first_score(await self._redis.call_without_wait(*first))

    def _hear_of_session(self, words: list[str]) -> None:
        session_id, version = words
        self._news.put_nowait(News(session_id, int(version)))

    def _mark_all_stale(self) -> None:
        """A master that has come back, or a new one, may not know who watches what, and news was missed."""
        self._news.put_nowait(News(""))
        self._poller.mark_all_stale()
