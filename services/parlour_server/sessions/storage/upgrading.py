"""Bringing a store of an older format up to this one. It may be cut short, or run by many at once."""

import asyncio
from functools import partial

import structlog

from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.sessions.model.times import read_time
from parlour_server.sessions.storage.indexes import MY_REMATCH, indexes_of, player_index
from parlour_server.sessions.storage.loaded import read_snapshot
from parlour_server.sessions.storage.naming import is_session_id
from parlour_server.store.interface import Listing, Store
from parlour_server.stored import FORMAT

AT_ONCE = 200

log = structlog.get_logger()


async def upgrade(store: Store) -> None:
    log.info("upgrading the store", from_format=store.format, to_format=FORMAT)
    batch, relist = [], partial(_relist, store)
    async for session_id in store.session_ids():
        if is_session_id(store.identity, session_id):
            batch.append(session_id)
        if len(batch) == AT_ONCE:
            await asyncio.gather(*map(relist, batch))
            batch.clear()
    await asyncio.gather(*map(relist, batch))
    await store.finish_upgrade()


async def _relist(store: Store, session_id: str) -> None:
    """Older formats had no index by player and game, and did not always keep that of rematches."""
    while True:
        try:
            if not (stored := await store.load(session_id)):
                return
            snapshot = read_snapshot(session_id, stored.snapshot)
        except Refusal as refusal:
            if refusal.reason is Reason.STORE_UNAVAILABLE:
                raise
            return  # No list shows a session that cannot be read.
        session, listed = snapshot.session, indexes_of(snapshot)
        players = filter(None, (seat.player for seat in session.seats))
        stale = {player_index(snapshot.secrets.app, player, MY_REMATCH) for player in players} - listed
        listing = Listing(read_time(session.create_time), session_id)
        if not stored.etag or await store.relist(listing, stored.etag, [*listed], [*stale]):
            return
