"""A session at one version, and the change from one version to another."""

from collections.abc import Hashable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from google.protobuf.message import DecodeError

from parlour.v1.event_pb2 import Event
from parlour.v1.session_pb2 import SESSION_STATUS_ABORTED, SESSION_STATUS_FINISHED, Session, SessionStatus
from parlour_kit.engine import referee
from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.errors import NewerState, Reason, Refusal, quoted
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Position
from parlour_server.access.callers import Caller
from parlour_server.access.limits import DEFAULT_LIMITS, Limits
from parlour_server.sessions.model import seating
from parlour_server.sessions.model.fold import fold
from parlour_server.sessions.model.times import read_time
from parlour_server.sessions.storage.indexes import MY_TURN, group_hash, player_index, scopes_of
from parlour_server.store.interface import check_format
from parlour_server.stored import FORMAT
from parlour_server.stored.v1.stored_pb2 import Receipt, Snapshot

OVER = frozenset((SESSION_STATUS_FINISHED, SESSION_STATUS_ABORTED))
_STATUSES = frozenset(filter(None, SessionStatus.values()))


def corrupt(session_id: str, why: object) -> Refusal:
    return Refusal(Reason.CORRUPT_SESSION, f"session {session_id} is damaged in the store: {why}")


def read_snapshot(session_id: str, stored: bytes) -> Snapshot:
    try:
        snapshot = Snapshot.FromString(stored)
    except DecodeError:
        raise corrupt(session_id, "its snapshot cannot be read") from None
    check_format(snapshot.format, f"session {session_id}")
    snapshot.format = FORMAT  # An older one means the same in this format, in which it will be written.
    if flaw := flaw_in(snapshot, session_id):
        raise corrupt(session_id, flaw)
    return snapshot


def flaw_in(snapshot: Snapshot, session_id: str) -> str:
    """Why a snapshot cannot be served, if it cannot."""
    session = snapshot.session
    if session.id != session_id or not snapshot.secrets.app:
        return "its snapshot is incomplete"
    seats = (snapshot.to_move, session.clock.running_seat, *session.offer.awaiting_seats)
    if session.status not in _STATUSES or min(seats) < 0 or max(seats) >= len(session.seats):
        return "its snapshot names a status or a seat that there is not"
    if {len(snapshot.moved), len(snapshot.undo_versions), len(snapshot.offers_made)} != {len(session.seats)}:
        return "its snapshot is incomplete"
    return ""


def read_receipt(session_id: str, stored: bytes) -> Receipt:
    try:
        return Receipt.FromString(stored)
    except DecodeError:
        raise corrupt(session_id, "the receipt of a request cannot be read") from None


class SessionFacts:
    """What moves and rolls cannot change. It is handed on, since protobuf's fields are dear to read."""

    def __init__(self, snapshot: Snapshot) -> None:
        session = snapshot.session
        self.session_id = session.id
        self.app = app = snapshot.secrets.app
        self.group_hash = group_hash(session.group)
        self.in_feed = not session.original_id
        self.created = read_time(session.create_time)
        self.restore_time = snapshot.secrets.restore_time
        self.limits_first_moves = session.policy.first_move_seconds > 0
        self.limits_absence = session.policy.abandon_seconds > 0
        self.has_clock = session.HasField("clock")
        self.has_time_limits = self.has_clock or self.limits_first_moves or self.limits_absence
        self.has_bots = False
        self.turn_indexes: list[list[str]] = []
        """For each seat, the indexes that list the session while it is to move."""
        scopes = scopes_of(app, session.group)
        for seat in session.seats:
            self.has_bots |= seat.HasField("bot")
            player = seat.player
            self.turn_indexes.append([player_index(each, player, MY_TURN) for each in scopes if player])
        self.authorised: set[Caller] = set()
        """Those who have been found to have access."""


@dataclass(eq=False)
class LoadedSession:
    """A snapshot, which is never changed. What follows from it is worked out once, or set by its commit."""

    catalogue: Catalogue
    snapshot: Snapshot
    etag: bytes = b""
    limits: Limits = DEFAULT_LIMITS

    @cached_property
    def session(self) -> Session:
        return self.snapshot.session

    @cached_property
    def facts(self) -> SessionFacts:
        return SessionFacts(self.snapshot)

    @property
    def awaited_seats(self) -> list[int]:
        return seating.awaited(self.snapshot, self.position) if self.facts.limits_first_moves else []

    def after(self, events: Iterable[Event]) -> "LoadedSession":
        snapshot = deepcopy(self.snapshot)
        for event in events:
            fold(snapshot, snapshot.session, event)
        return LoadedSession(self.catalogue, snapshot, limits=self.limits)

    @cached_property
    def game(self) -> AnyGame:
        """Another replica may have a game that this one lacks."""
        session = self.session
        try:
            return self.catalogue[session.game]
        except Refusal:
            message = f"session {session.id} plays {quoted(session.game)}, which this server does not offer"
            raise Refusal(Reason.GAME_NOT_INSTALLED, message, retry_after=1.0) from None

    @cached_property
    def position(self) -> Position:
        """Another replica may have newer rules than this one."""
        session, game = self.session, self.game
        if self.snapshot.rules_version > game.rules_version:
            raise _needs_newer_rules(session)
        try:
            return referee.load(game, self.snapshot.state)
        except NewerState:
            raise _needs_newer_rules(session) from None
        except Refusal as refusal:
            raise corrupt(session.id, refusal) from None


@dataclass(slots=True, eq=False)
class Change:
    """The events up to `version`, with nothing hidden. Only sessions/views makes of it what a caller gets.

    `loaded` is the session after them or, unless it `is_latest`, after later ones too. `before` is the
    session before them, which is left out where it would have to be read and is not needed.
    """

    before: LoadedSession | None
    events: Sequence[Event]
    version: int
    loaded: LoadedSession
    is_latest: bool = True
    encoded_events: Sequence[bytes] = ()
    updates: dict[Hashable, Any] = field(default_factory=dict)
    """What has been made of it, by viewer."""

    @classmethod
    def none(cls, loaded: LoadedSession) -> "Change":
        return cls(loaded, (), loaded.session.version, loaded)

    def since(self, version: int) -> "Change":
        seen = len(self.events) - (self.version - version)
        before = self.before and self.before.after(self.events[:seen])
        return Change(before, self.events[seen:], self.version, self.loaded, self.is_latest)

    def then(self, later: "Change") -> "Change":
        events = [*self.events, *later.events]
        return Change(self.before, events, later.version, later.loaded, later.is_latest)


def _needs_newer_rules(session: Session) -> Refusal:
    message = f"session {session.id} needs newer rules of {session.game}: upgrade the server"
    return Refusal(Reason.NEWER_FORMAT, message)
