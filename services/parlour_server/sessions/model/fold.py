"""What each event does to a snapshot. Live play, on a draft, and replay come here, so they cannot differ."""
# Compiled by mypyc in the wheel.

from collections.abc import Iterable, MutableSequence, Sequence

from parlour.v1 import event_pb2 as events
from parlour.v1 import session_pb2 as sessions
from parlour.v1.event_pb2 import Event
from parlour.v1.session_pb2 import Session
from parlour_kit.engine.position import Position
from parlour_server.access.limits import Limits
from parlour_server.sessions.model import lag
from parlour_server.sessions.model.times import read_time
from parlour_server.store.interface import SECOND
from parlour_server.store.marks import Outage
from parlour_server.stored import FORMAT
from parlour_server.stored.v1.stored_pb2 import Snapshot

WATCH_SLOT, INVITE_SLOT, FIRST_SEAT_SLOT = range(3)
"""Places in a snapshot's `reissues`."""
PLAY = (events.EVENT_TYPE_MOVED, events.EVENT_TYPE_CHANCE)


class Draft:
    """A change to a session that is not yet stored. A refused command's draft is simply dropped.

    `earlier` is the session as it was at `offers.version_to_restore`, for a command that may take back.
    """

    def __init__(
        self,
        snapshot: Snapshot,
        position: Position,
        now: int,
        limits: Limits,
        earlier: Snapshot | None = None,
        outages: Sequence[Outage] = (),
    ) -> None:
        # A copy, since watchers and other calls still hold the session as it stands.
        self.snapshot = copy = Snapshot()
        copy.CopyFrom(snapshot)
        self.session = session = copy.session
        self.position = position
        # A session's time never runs backward, even if the store's clock does.
        last, outage_end = session.update_time, outages[-1].end if outages else 0
        updated = last.seconds * SECOND + last.nanos // 1000
        self.now = max(now, updated, outage_end)
        self.outages = outages
        self.follows_outage = outage_end > updated
        self.is_only_play = not session.HasField("offer")
        """Whether nothing but the position and the clocks has changed. A move may end an offer too."""
        self.limits = limits
        self.events: list[Event] = []
        self.earlier = earlier

    def record(self, event: Event) -> None:
        session, time = self.session, event.time
        event.version = session.version + 1
        time.seconds, time.nanos = self.now // SECOND, self.now % SECOND * 1000
        fold(self.snapshot, session, event)
        self.events.append(event)
        if event.type not in PLAY:
            self.is_only_play = False

    def move_to(self, position: Position, event: Event) -> None:
        """Makes a position the present one, by an event that is about to be recorded."""
        self.position = position
        event.state = position.state
        seat = position.to_move
        if seat is None:
            self.snapshot.ClearField("to_move")
        else:
            self.snapshot.to_move = seat


def fold(snapshot: Snapshot, session: Session, event: Event) -> None:
    """`session` is the snapshot's own. The commonest events come first."""
    match event.type:
        case events.EVENT_TYPE_MOVED:
            _moved(snapshot, session, event)
        case events.EVENT_TYPE_CHANCE:
            _chance(snapshot, event)
        case events.EVENT_TYPE_CREATED:
            _created(snapshot, session, event)
        case events.EVENT_TYPE_JOINED:
            seat = session.seats[event.seat]
            seat.player, seat.name, seat.open = event.player, event.name, False
        case events.EVENT_TYPE_SEED_ADDED:
            session.seats[event.seat].seed = event.seed
            if event.seat in snapshot.outdated_seeds:
                snapshot.outdated_seeds.remove(event.seat)
        case events.EVENT_TYPE_STARTED:
            session.status = sessions.SESSION_STATUS_ACTIVE
        case events.EVENT_TYPE_ARRIVED:
            session.seats[event.seat].arrived = True
        case events.EVENT_TYPE_RESIGNED | events.EVENT_TYPE_TIMED_OUT | events.EVENT_TYPE_ABANDONED:
            session.seats[event.seat].out = True
            session.ClearField("offer")
            _zero(snapshot.undo_versions)
        case events.EVENT_TYPE_FINISHED | events.EVENT_TYPE_ABORTED:
            _ended(snapshot, session, event)
        case events.EVENT_TYPE_OFFERED:
            snapshot.offers_made[event.seat] += 1
            snapshot.offer_totals[event.seat] += 1
            session.offer.CopyFrom(event.offer)
        case events.EVENT_TYPE_OFFER_ACCEPTED:
            session.offer.CopyFrom(event.offer)
        case events.EVENT_TYPE_OFFER_DECLINED:
            session.ClearField("offer")
        case events.EVENT_TYPE_TAKEN_BACK:
            _taken_back(snapshot, session, event)
        case events.EVENT_TYPE_REMATCH_STARTED:
            session.next_session_id = event.next_session_id
            session.ClearField("offer")
        case events.EVENT_TYPE_TOKEN_REISSUED:
            _reissued(snapshot, event)
        case events.EVENT_TYPE_TIME_GIVEN_BACK:
            session.resume_time.CopyFrom(event.resume_time)
        case events.EVENT_TYPE_RESEEDED:
            session.fairness.later_seed_hashes.append(event.seed_hash)
            snapshot.reseed_time = read_time(event.time)
            snapshot.outdated_seeds[:] = [number for number, seat in enumerate(session.seats) if seat.seed]
        case events.EVENT_TYPE_PAUSED | events.EVENT_TYPE_RESUMED:
            session.paused = event.type == events.EVENT_TYPE_PAUSED
        case events.EVENT_TYPE_CLOCK_ADJUSTED:
            snapshot.time_adjusted[event.seat] += event.adjusted_seconds
            if event.HasField("giver"):
                snapshot.offer_totals[event.giver] += 1
        case events.EVENT_TYPE_RESULT_CORRECTED:
            session.outcome.CopyFrom(event.outcome)
        case events.EVENT_TYPE_SEAT_REPLACED:
            _seat_replaced(snapshot, session, event)
        case events.EVENT_TYPE_METADATA_CHANGED:
            for key, value in event.metadata.items():
                session.metadata[key] = value
                if not value:
                    del session.metadata[key]
        case _:
            raise LookupError(f"no log has an event of type {event.type}")
    session.version = event.version
    session.update_time.CopyFrom(event.time)
    if state := event.state:
        snapshot.state = state
        session.position_version = event.version
    if event.HasField("clock"):
        session.clock.CopyFrom(event.clock)


def refold(log: Iterable[Event], stored: Snapshot) -> Snapshot | None:
    """The snapshot that a log adds up to, if it is one. What no event shows is taken from `stored`."""
    snapshot = Snapshot(
        secrets=stored.secrets, to_move=stored.to_move if stored.HasField("to_move") else None
    )
    try:
        for version, event in enumerate(log, 1):
            if event.version != version:
                return None
            fold(snapshot, snapshot.session, event)
    except LookupError:
        return None
    return snapshot


def _created(snapshot: Snapshot, session: Session, event: Event) -> None:
    session.CopyFrom(event.session)
    seats = len(session.seats)
    snapshot.format = FORMAT
    snapshot.rules_version = event.origin.rules_version
    snapshot.undo_versions.extend([0] * seats)
    snapshot.offers_made.extend([0] * seats)
    snapshot.moved.extend([False] * seats)
    snapshot.reissues.extend([0] * (FIRST_SEAT_SLOT + seats))


def _moved(snapshot: Snapshot, session: Session, event: Event) -> None:
    seat, chosen = event.seat, not event.forced
    if chosen:
        snapshot.moved[seat] = True
        snapshot.undo_versions[seat] = session.position_version
    if event.concession:
        snapshot.offers_made[seat] += 1
        snapshot.offer_totals[seat] += 1
    else:
        snapshot.offers_made[seat] = 0
    if event.lag_seconds:
        lag.spend(snapshot, seat, event.lag_seconds)
    if event.effects:
        snapshot.last_move_version = event.version
    if session.HasField("offer"):
        offer = session.offer
        # As over a board, to move is to decline a draw.
        if offer.kind == sessions.OFFER_KIND_TAKEBACK or (chosen and seat in offer.awaiting_seats):
            session.ClearField("offer")


def _chance(snapshot: Snapshot, event: Event) -> None:
    snapshot.draws += 1
    _zero(snapshot.undo_versions)
    if event.renews_offers:
        _zero(snapshot.offers_made)
    if event.effects:
        snapshot.last_move_version = event.version


def _taken_back(snapshot: Snapshot, session: Session, event: Event) -> None:
    session.ClearField("offer")
    snapshot.last_move_version = 0
    snapshot.undo_versions[:] = event.undo_versions or [0] * len(session.seats)
    if event.renews_offers:
        _zero(snapshot.offers_made)


def _ended(snapshot: Snapshot, session: Session, event: Event) -> None:
    if event.type == events.EVENT_TYPE_FINISHED:
        session.status = sessions.SESSION_STATUS_FINISHED
        session.outcome.CopyFrom(event.outcome)
    else:
        session.status = sessions.SESSION_STATUS_ABORTED
        session.abort_reason = event.abort_reason
    session.paused = False
    session.fairness.seed = event.seed
    session.fairness.later_seeds.extend(event.later_seeds)
    session.ClearField("offer")
    _zero(snapshot.offers_made)


def _reissued(snapshot: Snapshot, event: Event) -> None:
    slots = {events.TOKEN_KIND_WATCH: WATCH_SLOT, events.TOKEN_KIND_INVITE: INVITE_SLOT}
    slot = slots.get(event.token_kind, FIRST_SEAT_SLOT + event.seat)
    snapshot.reissues[slot] += 1
    if event.inherited:
        snapshot.inherited_reissues[slot] += 1


def _seat_replaced(snapshot: Snapshot, session: Session, event: Event) -> None:
    number, seat = event.seat, session.seats[event.seat]
    if not (seat.open or seat.HasField("bot")):
        snapshot.former_players.append(seat.player)
    seat.player, seat.name, seat.open, seat.arrived = event.player, event.name, False, False
    seat.ClearField("bot")
    if event.HasField("bot"):
        seat.bot.CopyFrom(event.bot)
    snapshot.reissues[FIRST_SEAT_SLOT + number] += 1
    if seat.seed and number not in snapshot.outdated_seeds:
        snapshot.outdated_seeds.append(number)
    # What the last occupant offered or accepted does not bind this one.
    if number not in session.offer.awaiting_seats:
        session.ClearField("offer")


def _zero(counts: MutableSequence[int]) -> None:
    counts[:] = [0] * len(counts)
