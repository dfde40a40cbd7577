"""The changes to a session, each of which is run as one transaction."""

from collections.abc import Sequence
from sqlite3 import Connection

from parlour_server.store.interface import (
    KEEP_NOTICES,
    URGENT_WITHIN,
    Commit,
    Deletion,
    Listing,
    Rewrite,
    damaged_log,
)
from parlour_server.store.sqlite import history

SAVE_CHECKPOINT = "INSERT OR REPLACE INTO checkpoints SELECT id, ?, ? FROM sessions WHERE id = ? AND etag = ?"
LAST_RANK = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence"
_GROUP_EVENTS = (
    "INSERT INTO group_feeds SELECT rank, app, ?, session_id, version, NULL, session_id, NULL"
    " FROM events WHERE rank >= ?"
)
_GROUP_REMAINS = (
    "INSERT INTO group_feeds SELECT rank, app, ?, session_id, 0, removal, NULL, rank"
    f" FROM notices WHERE rank = ({LAST_RANK}) UNION ALL"
    f" SELECT rank, app, ?, session_id, 0, NULL, NULL, notice FROM results WHERE notice = ({LAST_RANK})"
)


def relist(db: Connection, listing: Listing, listed: Sequence[str], unlisted: Sequence[str]) -> None:
    created, session_id = listing
    for name in listed:
        db.execute("INSERT OR IGNORE INTO listings VALUES (?, ?, ?)", (session_id, name, created))
    for name in unlisted:
        db.execute("DELETE FROM listings WHERE session_id = ? AND name = ?", (session_id, name))


def rewrite(db: Connection, rewrite: Rewrite) -> bool:
    session_id = rewrite.session_id
    sql = "UPDATE sessions SET etag = ?, snapshot = ? WHERE id = ? AND etag = ?"
    if not db.execute(sql, (rewrite.etag, rewrite.snapshot, session_id, rewrite.replaces)).rowcount:
        return False
    history.rewrite(db, session_id, rewrite.events)
    relist(db, Listing(0, session_id), (), rewrite.unlisted)
    return True


def delete(db: Connection, now: int, deletion: Deletion) -> bool:
    session_id, app, etag, _, removal, results, group = deletion
    sql = "SELECT rank FROM events WHERE session_id = ? AND version = ?"
    ranked = [(rank, each) for each in results for rank in db.execute(sql, (session_id, each.version))]
    if not db.execute("DELETE FROM sessions WHERE id = ? AND etag = ?", (session_id, etag)).rowcount:
        return False
    if removal:
        db.execute("UPDATE sqlite_sequence SET seq = max(seq + 1, ?)", [now])
        db.execute(f"INSERT INTO notices VALUES (({LAST_RANK}), ?, ?, ?)", (session_id, app, removal.value))
        for ending, result in ranked:
            sql = f"INSERT INTO results VALUES (?, ({LAST_RANK}), ?, ?, ?)"
            db.execute(sql, (*ending, session_id, app, result.entry))
            for player in result.players:
                db.execute("INSERT INTO result_players VALUES (?, ?)", (*ending, player))
        if group:
            db.execute(_GROUP_REMAINS, (group, group))
        db.execute("DELETE FROM notices WHERE rank < ?", [now - KEEP_NOTICES])
    return True


def commit(db: Connection, now: int, commit: Commit) -> bool:
    session_id = commit.session_id
    sql = "SELECT 1 FROM receipts WHERE session_id = ? AND key = ?"
    is_repeat = any(db.execute(sql, (session_id, key)).fetchone() for key in commit.receipts)
    if is_repeat or history.etag_of(db, session_id) != commit.replaces:
        return False
    logged = "SELECT coalesce(max(version), 0) FROM events WHERE session_id = ?"
    if db.execute(logged, [session_id]).fetchone()[0] != commit.version - len(commit.events):
        raise damaged_log(session_id)
    bot_due = min(now, commit.due - URGENT_WITHIN) if commit.bot_due else None
    db.execute(
        "INSERT INTO sessions VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET etag = excluded.etag,"
        " snapshot = excluded.snapshot, timers = excluded.timers, bots = excluded.bots",
        (session_id, commit.etag, commit.snapshot, commit.due, bot_due),
    )
    if commit.pack_after:
        history.pack_at(db, session_id, now + commit.pack_after)
    if commit.checkpoint:
        db.execute(SAVE_CHECKPOINT, (commit.checkpoint, commit.snapshot, session_id, commit.etag))
    (last_rank,) = db.execute(LAST_RANK).fetchone()
    rank, version = max(now, last_rank + 1), commit.version - len(commit.events) + 1
    app = commit.app if commit.in_feed else None
    for n, event in enumerate(commit.events):
        row = rank + n, session_id, version + n, app, event
        db.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?)", row)
    if commit.group and commit.in_feed:
        db.execute(_GROUP_EVENTS, (commit.group, rank))
    for key, receipt in commit.receipts.items():
        db.execute("INSERT INTO receipts VALUES (?, ?, ?)", (session_id, key, receipt))
    relist(db, Listing(commit.created, session_id), commit.listed, commit.unlisted)
    return True
