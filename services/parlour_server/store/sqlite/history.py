"""A session's log, receipts and checkpoints in SQLite, whether they are packed or loose."""

from collections.abc import Mapping, Sequence
from sqlite3 import Connection

from parlour_server.store import packs
from parlour_server.store.interface import Packing, damaged_log

RECEIPTS, CHECKPOINTS = "receipts", "checkpoints"


def events(db: Connection, session_id: str, after: int, limit: int) -> list[bytes]:
    with db:
        db.execute("BEGIN")  # A server may be packing while a command reads.
        packed = _packed(db, session_id)
        until = min(after + limit, packed)
        blocks = [_pack(db, session_id, number) for number in packs.block_numbers(after, until)]
        loose = _loose(db, session_id, max(after, packed), after + limit)
    return packs.unpack_events(blocks, after, until) + loose


def receipts(db: Connection, session_id: str) -> dict[str, bytes]:
    # The loose ones first, in case a server packs them meanwhile.
    loose = dict(db.execute("SELECT key, receipt FROM receipts WHERE session_id = ?", [session_id]))
    return packs.unpack_receipts(_pack(db, session_id, RECEIPTS)) | loose


def checkpoints(db: Connection, session_id: str, numbers: Sequence[int]) -> list[bytes]:
    found = packs.unpack_checkpoints(_pack(db, session_id, CHECKPOINTS))
    for number in numbers:
        sql = "SELECT number, snapshot FROM checkpoints WHERE session_id = ? AND number = ?"
        found.update(db.execute(sql, (session_id, number)))
    return [found[number] for number in numbers if number in found]


def rewrite(db: Connection, session_id: str, new_events: Mapping[int, bytes]) -> None:
    packed = _packed(db, session_id)
    for version, event in new_events.items():
        if version > packed:
            sql = "UPDATE events SET event = ? WHERE session_id = ? AND version = ?"
            db.execute(sql, (event, session_id, version))
        else:
            number = (version - 1) // packs.BLOCK
            _save(db, session_id, number, packs.replace_event(_pack(db, session_id, number), version, event))
    db.execute("DELETE FROM checkpoints WHERE session_id = ?", [session_id])
    db.execute("DELETE FROM packs WHERE session_id = ? AND name = ?", (session_id, CHECKPOINTS))


def pack_block(db: Connection, packing: Packing) -> bool:
    session_id = packing.session_id
    if etag_of(db, session_id) != packing.etag:
        return False
    packed = _packed(db, session_id)
    number = packed // packs.BLOCK
    if loose := _loose(db, session_id, packed, (number + 1) * packs.BLOCK):
        _save(db, session_id, number, packs.pack_events(_pack(db, session_id, number), packed, loose))
        sql = "UPDATE events SET event = NULL WHERE session_id = ? AND version > ? AND version <= ?"
        # A log that lacks a row has no right places for the rest, and is left as it is.
        if db.execute(sql, (session_id, packed, packed + len(loose))).rowcount != len(loose):
            raise damaged_log(session_id)
        packed += len(loose)
        sql = "INSERT INTO packing VALUES (?1, NULL, ?2) ON CONFLICT (id) DO UPDATE SET packed = ?2"
        db.execute(sql, (session_id, packed))
        if packed % packs.BLOCK == 0:
            return True
    if packing.is_over:
        kept = packs.unpack_checkpoints(_pack(db, session_id, CHECKPOINTS))
        kept.update(db.execute("SELECT number, snapshot FROM checkpoints WHERE session_id = ?", [session_id]))
        _save(db, session_id, CHECKPOINTS, packs.pack_checkpoints(kept))
        _save(db, session_id, RECEIPTS, packs.pack_receipts(receipts(db, session_id)))
        for table in (RECEIPTS, CHECKPOINTS):
            db.execute(f"DELETE FROM {table} WHERE session_id = ?", [session_id])
    db.execute("UPDATE packing SET packs = NULL WHERE id = ?", [session_id])
    return False


def pack_at(db: Connection, session_id: str, due: int) -> None:
    sql = "INSERT INTO packing VALUES (?1, ?2, 0) ON CONFLICT (id) DO UPDATE SET packs = coalesce(packs, ?2)"
    db.execute(sql, (session_id, due))


def etag_of(db: Connection, session_id: str) -> object:
    (etag,) = db.execute("SELECT etag FROM sessions WHERE id = ?", [session_id]).fetchone() or [b""]
    return etag


def _packed(db: Connection, session_id: str) -> int:
    return int(db.execute("SELECT total(packed) FROM packing WHERE id = ?", [session_id]).fetchone()[0])


def _loose(db: Connection, session_id: str, after: int, until: int) -> list[bytes]:
    sql = (
        "SELECT CAST(coalesce(event, '') AS BLOB) FROM events"
        " WHERE session_id = ? AND version > ? AND version <= ? ORDER BY version"
    )
    return [event for (event,) in db.execute(sql, (session_id, after, until))]


def _pack(db: Connection, session_id: str, name: int | str) -> bytes | None:
    sql = "SELECT (SELECT CAST(pack AS BLOB) FROM packs WHERE session_id = ? AND name = ?)"
    found: bytes | None = db.execute(sql, (session_id, name)).fetchone()[0]
    return found


def _save(db: Connection, session_id: str, name: int | str, pack: bytes) -> None:
    db.execute("INSERT OR REPLACE INTO packs VALUES (?, ?, ?)", (session_id, name, pack))
