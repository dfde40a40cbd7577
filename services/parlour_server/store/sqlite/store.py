"""What a store must do, as queries."""

import asyncio
import time
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from pathlib import Path
from sqlite3 import Connection

from parlour_server.store.interface import (
    NEVER,
    Commit,
    Deletion,
    FeedItem,
    Identity,
    Lease,
    Listing,
    News,
    Packing,
    Queue,
    Removal,
    Rewrite,
    Store,
    Stored,
)
from parlour_server.store.marks import Mark, MarkStore, Outage, decode_mark, encode_outages
from parlour_server.store.packs import unpack_receipts
from parlour_server.store.presence import LonePresence
from parlour_server.store.sqlite import changes, history
from parlour_server.store.sqlite.database import Database
from parlour_server.stored import FORMAT

_TABLES = {Queue.TIMERS: "sessions", Queue.BOTS: "sessions", Queue.PACKS: "packing"}
_APP_FEED = (
    "SELECT rank, session_id, version, NULL FROM events WHERE app = ? AND rank > ? UNION ALL"
    " SELECT rank, session_id, 0, NULL FROM results WHERE app = ? AND rank > ? UNION ALL"
    " SELECT rank, session_id, 0, removal FROM notices WHERE app = ? AND rank > ?"
    " ORDER BY rank LIMIT ?"
)
_GROUP_FEED = (
    "SELECT rank, session_id, version, removal FROM group_feeds"
    " WHERE app = ? AND group_hash = ? AND rank > ? ORDER BY rank LIMIT ?"
)


class SqliteStore(Store):
    def __init__(self, directory: Path, is_server: bool = False) -> None:
        self._file = Database(directory, is_server)
        self.description = f"SQLite at {self._file.path}"
        self.presence = LonePresence()
        self.marks = SqliteMarks(self._file)
        self._ahead = 0

    async def open(self, proposed: Identity) -> None:
        self.format, self.identity = await self._file.open(proposed)

    async def finish_upgrade(self) -> None:
        await self._file.execute("UPDATE identity SET format = ?", FORMAT)
        self.format = FORMAT

    async def close(self) -> None:
        await self._file.close()

    async def ping(self) -> None:
        await self._file.ping()

    @property
    def seems_well(self) -> bool:
        return not self._file.has_failed_to_write

    @property
    def fullness(self) -> float:
        return self._file.fullness

    async def measure(self, session_id: str) -> float:
        return await self._file.measure()

    def now(self) -> int:
        return time.time_ns() // 1000 + self._ahead

    def set_ahead(self, ahead: int) -> None:
        """For a test server: how far `now` is past the true time."""
        self._ahead = ahead

    async def load(self, session_id: str, receipt_key: str = "") -> Stored | None:
        rows = await self._file.query(
            "SELECT etag, CAST(coalesce(snapshot, '') AS BLOB), receipt, CAST(pack AS BLOB) FROM sessions"
            " LEFT JOIN receipts ON receipts.session_id = id AND key = ?1"
            " LEFT JOIN packs ON packs.session_id = id AND name = 'receipts' AND ?1 != '' WHERE id = ?2",
            receipt_key,
            session_id,
        )
        if not rows:
            return None
        etag, snapshot, receipt, packed = rows[0]
        if packed and receipt is None:
            receipt = unpack_receipts(packed, receipt_key).get(receipt_key)
        return Stored(etag, snapshot, receipt)

    async def commit(self, commit: Commit) -> bool:
        return await self._file.write(lambda db: changes.commit(db, self.now(), commit))

    async def rewrite(self, rewrite: Rewrite) -> bool:
        return await self._file.write(changes.rewrite, rewrite)

    async def pack_block(self, packing: Packing) -> bool:
        return await self._file.write(history.pack_block, packing)

    async def delete(self, deletion: Deletion) -> bool:
        if is_gone := await self._file.write(changes.delete, self.now(), deletion):
            await self.presence.save(deletion.session_id, "")
        return is_gone

    async def results(self, app: str, items: Sequence[FeedItem]) -> list[bytes | None]:
        sql = "SELECT (SELECT entry FROM results WHERE app = ? AND rank = ?)"
        return await self._file.run(
            lambda db: [db.execute(sql, (app, item.rank)).fetchone()[0] for item in items]
        )

    async def results_of(self, app: str, player: str) -> list[FeedItem]:
        # CROSS JOIN keeps the planner from going through all of the app's results.
        sql = (
            "SELECT rank, session_id, 0 FROM result_players CROSS JOIN results USING (rank)"
            " WHERE player = ? AND app = ?"
        )
        return [FeedItem(*row) for row in await self._file.query(sql, player, app)]

    async def rewrite_result(
        self, app: str, item: FeedItem, replaces: bytes, entry: bytes, player: str
    ) -> bool:
        def rewrite(db: Connection) -> bool:
            sql = "UPDATE results SET entry = ? WHERE rank = ? AND entry = ?"
            if is_done := bool(db.execute(sql, (entry, item.rank, replaces)).rowcount):
                db.execute("DELETE FROM result_players WHERE rank = ? AND player = ?", (item.rank, player))
            return is_done

        return await self._file.write(rewrite)

    async def scrub(self) -> None:
        await self._file.query("PRAGMA wal_checkpoint(TRUNCATE)")

    async def purge(self, session_id: str) -> None:
        await self._file.execute("DELETE FROM sessions WHERE id = ?", session_id)

    async def events(self, session_id: str, after: int, limit: int) -> list[bytes]:
        return await self._file.run(history.events, session_id, after, limit)

    async def checkpoints(self, session_id: str, numbers: Sequence[int]) -> list[bytes]:
        return await self._file.run(history.checkpoints, session_id, numbers)

    async def save_checkpoints(self, session_id: str, etag: bytes, snapshots: Mapping[int, bytes]) -> None:
        rows = [(*pair, session_id, etag) for pair in snapshots.items()]
        await self._file.write(lambda db: db.executemany(changes.SAVE_CHECKPOINT, rows).rowcount)

    async def receipts(self, session_id: str) -> dict[str, bytes]:
        return await self._file.run(history.receipts, session_id)

    async def session_ids(self) -> AsyncIterator[str]:
        sql, last = "SELECT id FROM sessions WHERE id > ? ORDER BY id LIMIT 500", ""
        while rows := await self._file.query(sql, last):
            for (last,) in rows:
                yield last

    async def page(self, index: str, before: Listing | None, limit: int) -> list[Listing]:
        sql = (
            "SELECT created, session_id FROM listings WHERE name = ? AND (created, session_id) < (?, ?)"
            " ORDER BY created DESC, session_id DESC LIMIT ?"
        )
        return [Listing(*row) for row in await self._file.query(sql, index, *(before or (NEVER, "")), limit)]

    async def relist(
        self, listing: Listing, etag: bytes, listed: Sequence[str], unlisted: Sequence[str]
    ) -> bool:
        def relist_if_unchanged(db: Connection) -> bool:
            if is_unchanged := history.etag_of(db, listing.session_id) == etag:
                changes.relist(db, listing, listed, unlisted)
                history.pack_at(db, listing.session_id, 0)
            return is_unchanged

        return await self._file.write(relist_if_unchanged)

    async def count(self, index: str) -> int:
        return int((await self._file.query("SELECT count(*) FROM listings WHERE name = ?", index))[0][0])

    async def feed(
        self, app: str, cursor: Sequence[int], limit: int, may_lag: bool = False, group: str = ""
    ) -> list[FeedItem]:
        # All partitions share one sequence of ranks here, so the highest is how far the reader has come.
        if group:
            rows = await self._file.query(_GROUP_FEED, app, group, max(cursor), limit)
        else:
            rows = await self._file.query(_APP_FEED, *(app, max(cursor)) * 3, limit)
        return [FeedItem(rank, name, version, why and Removal(why)) for rank, name, version, why in rows]

    async def feed_end(self, app: str) -> list[int]:
        return [(await self._file.query(changes.LAST_RANK))[0][0]] * self.identity.partitions

    def due_partitions(self, queue: Queue, within: int = 0) -> list[int]:
        """Each queue is kept whole, as if in the first partition, and asking it is cheap."""
        return [0]

    async def due(
        self, queue: Queue, partition: int, limit: int, ignored: Collection[str] = ()
    ) -> list[tuple[int, str]]:
        sql = f"SELECT {queue}, id FROM {_TABLES[queue]} WHERE {queue} <= ? ORDER BY {queue} LIMIT ?"
        rows = await self._file.query(sql, self.now(), limit + len(ignored))
        return [row for row in rows if row[1] not in ignored][:limit]

    async def claim(
        self, queue: Queue, partition: int, lease: int, limit: int, among: Sequence[str] = ()
    ) -> list[str]:
        now, chosen = self.now(), f"AND id IN ({', '.join('?' * len(among))})" if among else ""
        due = f"SELECT id FROM {_TABLES[queue]} WHERE {queue} <= ? {chosen} ORDER BY {queue} LIMIT ?"

        def take(db: Connection) -> list[str]:
            ids = [session_id for (session_id,) in db.execute(due, (now, *among, limit)).fetchall()]
            for session_id in ids:
                db.execute(f"UPDATE {_TABLES[queue]} SET {queue} = ? WHERE id = ?", (now + lease, session_id))
            return ids

        return await self._file.write(take) if await self._file.query(due, now, *among, 1) else []

    async def hold(self, name: str, holder: str, lease: int, value: str | None = None) -> Lease:
        def take(db: Connection) -> Lease:
            now = self.now()
            db.execute(
                "INSERT INTO leases VALUES (?, ?, ?, ?) ON CONFLICT (name) DO UPDATE"
                " SET holder = excluded.holder, until = excluded.until,"
                " value = coalesce(excluded.value, value)"
                " WHERE holder = excluded.holder OR until <= ?",
                (name, holder, now + lease, value, now),
            )
            found, saved = db.execute("SELECT holder, value FROM leases WHERE name = ?", [name]).fetchone()
            return Lease(found == holder, saved or "")

        return await self._file.write(take)

    async def watch_each(self, session_ids: Sequence[str], lease: int) -> list[bytes | None]:
        sql = f"SELECT id, etag FROM sessions WHERE id IN ({', '.join('?' * len(session_ids))})"
        return list(map(dict(await self._file.query(sql, *session_ids)).get, session_ids))

    async def news(self) -> News:
        """There is no other process to hear from."""
        return await asyncio.Future[News]()


class SqliteMarks(MarkStore):
    count = 1
    is_shared = False

    def __init__(self, file: Database) -> None:
        self._file = file

    async def read(self, number: int) -> Mark:
        return decode_mark(*(await self._file.query("SELECT written, outages FROM mark"))[0])

    async def renew(self, number: int, now: int) -> None:
        await self._file.execute("UPDATE mark SET written = ?", now)

    async def save_outages(self, number: int, outages: Sequence[Outage]) -> None:
        await self._file.execute("UPDATE mark SET outages = ?", encode_outages(outages))

    async def hasten(self, number: int, now: int, until: int) -> None:
        sql = "UPDATE sessions SET timers = ?1 WHERE timers > ?1 AND timers <= ?2"
        await self._file.execute(sql, now, until)
