"""What a store must do. Times are whole microseconds since 1970, by the store's clock."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

from parlour_kit.engine.errors import Reason, Refusal
from parlour_server.store.marks import MarkStore
from parlour_server.store.presence import PresenceStore
from parlour_server.stored import FORMAT

SECOND = 1_000_000
NEVER = 1 << 53
UNKNOWN = -1
MEASURE_SECONDS = 0.05
"""How long a measure of the store's fullness is good for."""
WATCHES_AT_ONCE = 900
KEEP_NOTICES = 30 * 86_400 * SECOND
"""How long, at least, the feed says that a session was removed, and keeps its result."""
URGENT_WITHIN = 60 * SECOND
"""A bot with less than this on its clock goes ahead in the queue, by as much less as it has."""


class News(NamedTuple):
    """A session's new version, or `UNKNOWN`. With no id, any session may have changed."""

    session_id: str
    version: int = UNKNOWN


class Identity(NamedTuple):
    """Recorded when a store is first used, since session ids and tokens depend on it."""

    partitions: int
    secret: bytes


class Queue(StrEnum):
    TIMERS = "timers"
    BOTS = "bots"
    PACKS = "packs"


class Removal(StrEnum):
    DELETED = "deleted"
    EXPIRED = "expired"


class Stored(NamedTuple):
    etag: bytes
    snapshot: bytes
    receipt: bytes | None


class Commit(NamedTuple):
    """One atomic change. It happens only if the session's etag is `replaces` and no such receipt is loose.

    An etag is random, not a version, so that a commit made on history that a failover lost cannot fit.
    A new session replaces the empty etag.
    """

    session_id: str
    app: str
    replaces: bytes
    etag: bytes
    snapshot: bytes
    version: int
    events: Sequence[bytes]
    receipts: Mapping[str, bytes]
    created: int
    listed: Sequence[str]
    unlisted: Sequence[str]
    due: int
    bot_due: bool
    checkpoint: int = 0
    """The number under which the snapshot is also kept as a checkpoint, if it is."""
    group: str = ""
    """The hash of the session's group, if it has one, whose feed gets the events too."""
    in_feed: bool = True
    """Whether any feed gets the events."""
    pack_after: int = 0
    """How soon it is due in `Queue.PACKS`. With 0, or if it has a place there, nothing changes."""


class Packing(NamedTuple):
    """A session to pack while it has this etag. Receipts and checkpoints are packed only once it is over."""

    session_id: str
    app: str
    group: str
    etag: bytes
    is_over: bool


class Rewrite(NamedTuple):
    """One atomic change to a session's past. It drops the checkpoints, which would still show the old one."""

    session_id: str
    replaces: bytes
    etag: bytes
    snapshot: bytes
    events: Mapping[int, bytes]
    """By the versions that they replace."""
    unlisted: Sequence[str]


class GameResult(NamedTuple):
    """What a removed session leaves in the feed, in the place of its ending or of a correction."""

    version: int
    entry: bytes
    players: Sequence[str]
    """The hashes by which `results_of` finds it."""


class Deletion(NamedTuple):
    """Only its `removal` and `results` stay, in the feed. The empty etag clears what a lost session left."""

    session_id: str
    app: str = ""
    etag: bytes = b""
    indexes: Sequence[str] = ()
    removal: Removal | None = None
    results: Sequence[GameResult] = ()
    group: str = ""


class Listing(NamedTuple):
    created: int
    session_id: str


class Lease(NamedTuple):
    is_held: bool
    """By the one who asked for it."""
    value: str


class FeedItem(NamedTuple):
    """A rank is about the time of its commit, and always rises within a partition."""

    rank: int
    session_id: str
    version: int
    """Or 0, for a notice or for the result of a session that is gone."""
    removal: Removal | None = None
    """If set, this is no event but a notice that the session is gone."""


def partition_of(session_id: str) -> int:
    return int(session_id[:2], 16)


def unavailable(why: object) -> Refusal:
    return Refusal(Reason.STORE_UNAVAILABLE, f"the store is unavailable: {why}", retry_after=0.5)


def damaged_log(session_id: str) -> Refusal:
    return Refusal(Reason.CORRUPT_SESSION, f"the log of session {session_id} does not match it")


def check_format(found: int, what: str) -> None:
    if found > FORMAT:
        message = f"{what} has format {found}, and this server reads up to {FORMAT}: upgrade the server"
        raise Refusal(Reason.NEWER_FORMAT, message)


class Store(Protocol):
    """A store that cannot be reached raises `unavailable`. A commit may then have happened or not."""

    description: str
    format: int
    """Below `FORMAT` until a server has upgraded it."""
    identity: Identity
    presence: PresenceStore
    marks: MarkStore

    async def open(self, proposed: Identity) -> None:
        """Connects, and takes the recorded identity, or records the proposed one."""

    async def finish_upgrade(self) -> None:
        """Clears what only older formats kept, and stamps the store, so that older releases refuse it."""

    async def close(self) -> None: ...

    async def ping(self) -> None:
        """Raises if the store cannot serve. A server calls it every few seconds, which keeps `now` true."""

    @property
    def seems_well(self) -> bool:
        """Costs nothing. If not, a `ping` is worth making at once."""

    async def run(self) -> None:
        """What a server must keep doing, for `due_partitions` and `may_lag` to be right."""
        return

    @property
    def fullness(self) -> float:
        """From 0 to 1, of the fullest part, a few seconds ago at most. It costs nothing."""

    async def measure(self, session_id: str) -> float:
        """How full the part is that keeps this session, a moment ago at most. One that cannot tell is 0."""

    def now(self) -> int: ...

    def connection(self, partition: int) -> object:
        """What the partition's commands go through. With another, the store may hold another history."""
        return self

    async def load(self, session_id: str, receipt_key: str = "") -> Stored | None: ...

    async def commit(self, commit: Commit) -> bool:
        """Whether it happened. If so, other processes that watch the session are woken."""

    async def rewrite(self, rewrite: Rewrite) -> bool:
        """Whether the session still had the etag that it `replaces`, so that it happened."""

    async def pack_block(self, packing: Packing) -> bool:
        """Whether to call again. No read can tell, and with its last block the session leaves the queue."""

    async def delete(self, deletion: Deletion) -> bool:
        """Whether the session still had this etag, so that it is gone."""

    async def results(self, app: str, items: Sequence[FeedItem]) -> list[bytes | None]:
        """The result that is kept at the place of each item, if one is."""

    async def results_of(self, app: str, player: str) -> list[FeedItem]:
        """Where the results that name a player are kept."""

    async def rewrite_result(
        self, app: str, item: FeedItem, replaces: bytes, entry: bytes, player: str
    ) -> bool:
        """Whether the result was still as it was, and so no longer names the player."""

    async def scrub(self) -> None:
        """Wipes what was removed or rewritten from the store's files too, if that is Parlour's to do."""
        return

    async def purge(self, session_id: str) -> None:
        """Removes every trace of a session without reading it, which may take a search of the whole store."""

    async def events(self, session_id: str, after: int, limit: int) -> list[bytes]: ...

    async def checkpoints(self, session_id: str, numbers: Sequence[int]) -> list[bytes]:
        """Those of the numbered checkpoints that exist, in the order asked."""

    async def save_checkpoints(self, session_id: str, etag: bytes, snapshots: Mapping[int, bytes]) -> None:
        """Does nothing if the session has changed, since it may have been rewritten, or if it is gone."""

    async def receipts(self, session_id: str) -> dict[str, bytes]: ...

    def session_ids(self) -> AsyncIterator[str]: ...

    async def page(self, index: str, before: Listing | None, limit: int) -> list[Listing]:
        """An index's entries, newest first."""

    async def count(self, index: str) -> int: ...

    async def relist(
        self, listing: Listing, etag: bytes, listed: Sequence[str], unlisted: Sequence[str]
    ) -> bool:
        """Changes an older session's indexes, and makes it due for packing. Whether it had this etag."""

    async def feed(
        self, app: str, cursor: Sequence[int], limit: int, may_lag: bool = False, group: str = ""
    ) -> list[FeedItem]:
        """The first items, by rank, that lie past the cursor's rank for their partition.

        A `group`'s items have the same ranks as in their app's feed, and are found without reading the rest.
        For one who will ask again, `may_lag` makes it cheap to find none, at the price of the very latest.
        """

    async def feed_end(self, app: str) -> list[int]:
        """The cursor that lies past every item so far."""

    def due_partitions(self, queue: Queue, within: int = 0) -> list[int]:
        """Where to `claim`, now or soon, longest overdue first. It is free, and may be a moment behind."""

    async def due(
        self, queue: Queue, partition: int, limit: int, ignored: Collection[str] = ()
    ) -> list[tuple[int, str]]:
        """The first sessions that are due, each after its place in the queue. It claims none.

        If all are `ignored`, the partition leaves `due_partitions` until another is due or it changes.
        """

    async def claim(
        self, queue: Queue, partition: int, lease: int, limit: int, among: Sequence[str] = ()
    ) -> list[str]:
        """Up to `limit` due sessions, or those `among` these. Each is due again after `lease`."""

    async def hold(self, name: str, holder: str, lease: int, value: str | None = None) -> Lease:
        """Takes or renews a lease and saves any `value` with it, unless another has it."""

    async def watch(self, session_id: str, lease: int) -> bytes | None:
        """Asks for `news` of other processes' changes during `lease`, and gives the etag now."""
        return (await self.watch_each([session_id], lease))[0]

    async def watch_each(self, session_ids: Sequence[str], lease: int) -> list[bytes | None]:
        """Does `watch` for up to `WATCHES_AT_ONCE` sessions of one partition, in one command."""

    async def news(self) -> News:
        """Waits for the next. News is only a hint, and may be lost: the log is the truth."""
