"""The one mark of a SQLite store."""

from collections.abc import Sequence

from parlour_server.store.marks import Mark, MarkStore, Outage, decode_mark, encode_outages
from parlour_server.store.sqlite.database import Database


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
        await self._file.execute(
            "UPDATE sessions SET timers = ?1 WHERE timers > ?1 AND timers <= ?2", now, until
        )
