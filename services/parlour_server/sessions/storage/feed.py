"""One resumable feed of an app's events or a group's, and the results that removed sessions leave in it."""

import base64
import struct
from collections.abc import Callable, Container, Iterator, Sequence
from typing import NamedTuple

from parlour.v1.event_pb2 import EVENT_TYPE_DELETED, EVENT_TYPE_EXPIRED, EVENT_TYPE_RESULT_CORRECTED, Event
from parlour.v1.session_pb2 import Session
from parlour.v1.session_service_pb2 import FeedEntry
from parlour_kit.engine.errors import Reason, Refusal, ignoring, invalid
from parlour_server.access.account import gather_in_turns, give_way, in_slices
from parlour_server.sessions.model.play import ENDINGS
from parlour_server.sessions.model.times import write_time
from parlour_server.sessions.storage.indexes import group_hash, player_hash
from parlour_server.sessions.storage.loaded import OVER
from parlour_server.sessions.storage.reader import PAGE, SessionReader
from parlour_server.store.interface import NEVER, FeedItem, GameResult, Removal, Store, partition_of

MAX_PAGE_BYTES = 2 << 20
"""Well inside the 4 MiB that a gRPC client accepts unless it is told otherwise."""
STRETCH = 500

_REMOVALS = {Removal.DELETED: EVENT_TYPE_DELETED, Removal.EXPIRED: EVENT_TYPE_EXPIRED}
Redaction = Callable[[FeedEntry], None]

LOOK_BACK = 16
"""Events read at a time. Few follow an ending."""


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
    results = await reader.store.results(app, of_gone) if of_gone else ()
    for item, result in zip(of_gone, results, strict=True):
        if result:
            found[item] = FeedEntry.FromString(result)
    return {item: entry for item, entry in found.items() if not types or entry.event.type in types}


def _entry_about(session_id: str, session: Session) -> FeedEntry:
    """All of an entry but its event."""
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
    about, entries = _entry_about(session_id, session), dict[FeedItem, FeedEntry]()

    def add_entries() -> Iterator[None]:
        for event in events:
            if item := by_version.get(event.version):
                entries[item] = FeedEntry(event=event)
                entries[item].MergeFrom(about)
                yield

    await in_slices(add_entries())
    return entries


async def results_of(
    reader: SessionReader, session: Session, redact: Redaction | None = None
) -> list[GameResult]:
    """Its ending, and the latest correction of that. An imported session has neither in the feed."""
    return [_result(session, event, redact) for event in await _endings(reader, session)]


def _result(session: Session, ending: Event, redact: Redaction | None) -> GameResult:
    entry = _entry_about(session.id, session)
    entry.event.CopyFrom(ending)
    for seat in entry.seats:
        if not seat.player:
            seat.name = ""  # Nothing could find a guest's name to anonymise it.
    if redact:
        redact(entry)
    players = {player_hash(seat.player) for seat in entry.seats if seat.player}
    return GameResult(ending.version, entry.SerializeToString(), sorted(players))


async def redact_results(store: Store, app: str, player: str, redact: Redaction) -> None:
    """`redact` must take the player's id out of an entry."""
    hashed = player_hash(player)

    async def redact_one(item: FeedItem) -> None:
        # Another of its players may be leaving at the same moment.
        while stored := (await store.results(app, [item]))[0]:
            redact(entry := FeedEntry.FromString(stored))
            if await store.rewrite_result(app, item, stored, entry.SerializeToString(), hashed):
                break

    await gather_in_turns(redact_one, await store.results_of(app, hashed))


async def _endings(reader: SessionReader, session: Session) -> list[Event]:
    if session.original_id or session.status not in OVER:
        return []
    correction: list[Event] = []
    # A damaged log must not keep a session from being deleted.
    with ignoring(Reason.CORRUPT_SESSION):
        for until in range(session.version, 0, -LOOK_BACK):
            for event in reversed(await reader.events(session.id, max(until - LOOK_BACK, 0), until)):
                if event.type in ENDINGS:
                    return [event, *correction]
                if event.type == EVENT_TYPE_RESULT_CORRECTED:
                    correction = correction or [event]
    return []
