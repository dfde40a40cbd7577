"""One resumable feed of all of an app's events."""

import base64
import binascii
import struct
from collections.abc import Container, Sequence
from typing import NamedTuple

from parlour.v1.event_pb2 import EVENT_TYPE_DELETED, EVENT_TYPE_EXPIRED, Event
from parlour.v1.session_pb2 import Session
from parlour.v1.session_service_pb2 import FeedEntry
from parlour_server.access.account import gather_in_turns, give_way
from parlour_server.access.limits import invalid
from parlour_server.engine.errors import Reason, Refusal
from parlour_server.sessions.model.times import write_time
from parlour_server.sessions.storage.reader import PAGE, SessionReader
from parlour_server.store.interface import NEVER, FeedItem, Removal, partition_of

MAX_PAGE_BYTES = 2 << 20
"""Well inside the 4 MiB that a gRPC client accepts unless it is told otherwise."""
STRETCH = 500

_REMOVALS = {Removal.DELETED: EVENT_TYPE_DELETED, Removal.EXPIRED: EVENT_TYPE_EXPIRED}


class FeedPage(NamedTuple):
    entries: list[FeedEntry]
    cursor: str
    has_more: bool


def write_cursor(ranks: Sequence[int]) -> str:
    return base64.urlsafe_b64encode(struct.pack(f">{len(ranks)}Q", *ranks)).decode().rstrip("=")


def read_cursor(cursor: str, partitions: int) -> list[int]:
    if not cursor:
        return [0] * partitions
    try:
        ranks = list(struct.unpack(f">{partitions}Q", base64.urlsafe_b64decode(cursor + "==")))
    except (ValueError, binascii.Error, struct.error):
        ranks = [NEVER]
    if max(ranks) >= NEVER:
        raise invalid("the cursor is not one that this feed gave")
    return ranks


async def read_feed(
    reader: SessionReader,
    app: str,
    cursor: str,
    limit: int,
    may_lag: bool = False,
    types: Container[int] = (),
) -> FeedPage:
    """With `types`, only events of those. It looks at one stretch of the feed, and so may find none."""
    ranks, stretch = (
        read_cursor(cursor, reader.store.identity.partitions),
        max(limit, STRETCH if types else 0),
    )
    items = await reader.store.feed(app, ranks, stretch + 1, may_lag)
    versions: dict[str, list[int]] = {}
    for item in items[:stretch]:
        if not item.removal:
            versions.setdefault(item.session_id, []).append(item.version)
    if is_long := len(items) > PAGE:
        await give_way()
    read = await gather_in_turns(lambda each: _entries(reader, each, versions[each], types), list(versions))
    if is_long:
        await give_way()
    found = dict(zip(versions, read, strict=True))
    entries, size = list[FeedEntry](), 0
    for count, item in enumerate(items):
        if count == stretch or len(entries) == limit or size > MAX_PAGE_BYTES:
            return FeedPage(entries, write_cursor(ranks), has_more=True)
        ranks[partition_of(item.session_id)] = item.rank
        entry = _notice(item, item.removal) if item.removal else found[item.session_id].get(item.version)
        if entry and (not types or entry.event.type in types):
            entries.append(entry)
            size += entry.ByteSize()
    return FeedPage(entries, write_cursor(ranks), has_more=False)


def _notice(item: FeedItem, removal: Removal) -> FeedEntry:
    entry = FeedEntry(session_id=item.session_id, event=Event(type=_REMOVALS[removal]))
    write_time(entry.event.time, item.rank)
    return entry


async def _entries(
    reader: SessionReader, session_id: str, versions: Sequence[int], types: Container[int]
) -> dict[int, FeedEntry]:
    events, session = [], Session()
    try:
        events = await reader.events(session_id, min(versions) - 1, max(versions))
        if events := [event for event in events if not types or event.type in types]:
            session = (await reader.load(session_id)).session
    except Refusal as refusal:
        # A deleted or damaged session must not stop the feed, but a passing failure must lose nothing.
        if refusal.retry_after is not None:
            raise
        if refusal.reason is Reason.SESSION_NOT_FOUND:
            return {}
    about = FeedEntry(
        session_id=session_id, game=session.game, seats=session.seats, metadata=session.metadata
    )
    entries = {event.version: FeedEntry(event=event) for event in events}
    for entry in entries.values():
        entry.MergeFrom(about)
    return entries
