"""One resumable feed of all of an app's events, or of one group's."""

import base64
import struct
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from parlour.v1.event_pb2 import EVENT_TYPE_DELETED, EVENT_TYPE_EXPIRED, Event
from parlour.v1.session_pb2 import Session
from parlour.v1.session_service_pb2 import FeedEntry
from parlour_kit.engine.errors import Reason, Refusal, invalid
from parlour_server.access.account import gather_in_turns, give_way, in_slices
from parlour_server.sessions.model.times import write_time
from parlour_server.sessions.storage.indexes import group_hash
from parlour_server.sessions.storage.reader import PAGE, SessionReader
from parlour_server.store.interface import NEVER, FeedItem, Removal, partition_of

MAX_PAGE_BYTES = 2 << 20
"""Well inside the 4 MiB that a gRPC client accepts unless it is told otherwise."""
STRETCH = 500

_REMOVALS = {Removal.DELETED: EVENT_TYPE_DELETED, Removal.EXPIRED: EVENT_TYPE_EXPIRED}


class FeedPage(NamedTuple):
    entries: dict[FeedItem, FeedEntry]
    """In order, under their places in the feed."""
    cursor: str
    has_more: bool


def write_cursor(ranks: Sequence[int]) -> str:
    return base64.urlsafe_b64encode(struct.pack(f">{len(ranks)}Q", *ranks)).decode().rstrip("=")


def read_cursor(cursor: str, partitions: int) -> list[int]:
    if not cursor:
        return [0] * partitions
    try:
        ranks = list(struct.unpack(f">{partitions}Q", base64.urlsafe_b64decode(cursor + "==")))
    except (ValueError, struct.error):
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
    group: str = "",
) -> FeedPage:
    """With `types`, only events of those. It looks at one stretch of the feed, and so may find none."""
    ranks = read_cursor(cursor, reader.store.identity.partitions)
    stretch = max(limit, STRETCH if types else 0)
    items = await reader.store.feed(app, ranks, stretch + 1, may_lag, group_hash(group))
    if is_long := len(items) > PAGE:
        await give_way()
    found = await read_entries(reader, app, items[:stretch], types)
    if is_long:
        await give_way()
    entries, size = dict[FeedItem, FeedEntry](), 0
    for count, item in enumerate(items):
        if count == stretch or len(entries) == limit or size > MAX_PAGE_BYTES:
            return FeedPage(entries, write_cursor(ranks), has_more=True)
        ranks[partition_of(item.session_id)] = item.rank
        if entry := found.get(item):
            entry.group = entry.group or group  # A notice has none of its own.
            entries[item] = entry
            size += entry.ByteSize()
    return FeedPage(entries, write_cursor(ranks), has_more=False)


async def read_entries(
    reader: SessionReader, app: str, items: Sequence[FeedItem], types: Container[int] = ()
) -> dict[FeedItem, FeedEntry]:
    """For those of the items that are of these types, and are still in the feed."""
    found = {item: _notice(item, item.removal) for item in items if item.removal}
    of_gone = [item for item in items if not (item.version or item.removal)]
    of_sessions: dict[str, list[FeedItem]] = {}
    for item in items:
        if item.version:
            of_sessions.setdefault(item.session_id, []).append(item)
    batches = list(of_sessions.values())
    read = await gather_in_turns(lambda batch: _of_session(reader, batch, types), batches)
    for batch, entries in zip(batches, read, strict=True):
        if entries is None:
            of_gone += batch  # It was removed after the items were read, and one may now hold its result.
        else:
            found |= entries
    for item, result in zip(
        of_gone, await reader.store.results(app, of_gone) if of_gone else (), strict=True
    ):
        if result:
            found[item] = FeedEntry.FromString(result)
    return {item: entry for item, entry in found.items() if not types or entry.event.type in types}


def entry_of(session: Session, event: Event) -> FeedEntry:
    entry = _about(session.id, session)
    entry.event.CopyFrom(event)
    return entry


def _about(session_id: str, session: Session) -> FeedEntry:
    return FeedEntry(
        session_id=session_id,
        game=session.game,
        seats=session.seats,
        metadata=session.metadata,
        group=session.group,
    )


def _notice(item: FeedItem, removal: Removal) -> FeedEntry:
    entry = FeedEntry(session_id=item.session_id, event=Event(type=_REMOVALS[removal]))
    write_time(entry.event.time, item.rank)
    return entry


async def _of_session(
    reader: SessionReader, items: Sequence[FeedItem], types: Container[int]
) -> dict[FeedItem, FeedEntry] | None:
    """None if the session is gone."""
    session_id, by_version = items[0].session_id, {item.version: item for item in items}
    events, session = [], Session()
    try:
        events = await reader.events(session_id, min(by_version) - 1, max(by_version))
        if events := [event for event in events if not types or event.type in types]:
            session = (await reader.load(session_id)).session
    except Refusal as refusal:
        # A deleted or damaged session must not stop the feed, but a passing failure must lose nothing.
        if refusal.retry_after is not None:
            raise
        if refusal.reason is Reason.SESSION_NOT_FOUND:
            return None
    if session.original_id:
        return None  # Since the items were read, it was removed and an import took its id.
    about, entries = _about(session_id, session), dict[FeedItem, FeedEntry]()

    def add_entries() -> Iterator[None]:
        for event in events:
            if item := by_version.get(event.version):
                entries[item] = FeedEntry(event=event)
                entries[item].MergeFrom(about)
                yield

    await in_slices(add_entries())
    return entries
