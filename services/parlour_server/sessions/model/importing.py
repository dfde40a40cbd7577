"""From an archive to the session that it becomes. This replays the whole game, so it is done in a pool.

`verify` holds its log to the rules. `vet` holds it to the ranges and sizes that the calls would have kept.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message

from parlour.v1 import event_pb2 as events
from parlour.v1.event_pb2 import Event
from parlour.v1.session_pb2 import Seat, Session
from parlour_kit.engine import referee
from parlour_kit.engine.catalogue import Catalogue
from parlour_kit.engine.errors import Refusal, invalid
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import MAX_STATE_LENGTH
from parlour_kit.engine.spelling import MAX_MOVE_LENGTH
from parlour_server.access.limits import Limits, at_most
from parlour_server.rules.hints import read_bot
from parlour_server.sessions.model import archive, clocks, controls, opening, policy, seating
from parlour_server.sessions.model.fold import fold, refold
from parlour_server.sessions.model.times import DAY, read_time, write_time
from parlour_server.sessions.model.verify import Discrepancy, verify
from parlour_server.store.interface import NEVER, SECOND
from parlour_server.stored.v1.stored_pb2 import Snapshot

MAX_PIECES = 1000
"""In one effect."""

_SEATING = {events.EVENT_TYPE_JOINED, events.EVENT_TYPE_SEAT_REPLACED}
_OFFERS = {events.EVENT_TYPE_OFFERED, events.EVENT_TYPE_OFFER_ACCEPTED, events.EVENT_TYPE_OFFER_DECLINED}
_AGREEING = (events.EVENT_TYPE_OFFERED, events.EVENT_TYPE_OFFER_ACCEPTED)
_ONLY_IN = {
    "player": _SEATING,
    "name": _SEATING,
    "bot": {events.EVENT_TYPE_SEAT_REPLACED},
    "metadata": {events.EVENT_TYPE_METADATA_CHANGED},
    "origin": {events.EVENT_TYPE_CREATED},
    "offer": _OFFERS,
    "outcome": {events.EVENT_TYPE_FINISHED, events.EVENT_TYPE_RESULT_CORRECTED},
    "next_session_id": {events.EVENT_TYPE_REMATCH_STARTED},
}
"""Erasure and the narrator look for these fields in these events alone."""
_SET_LATER = {"position", "outcome", "offer", "allowed", "next_session_id", "abort_reason", "paused"}
_SEAT_NUMBERS = {"seat", "giver", "running_seat", "awaiting_seats", "winners"}
_ONE_FOR_EACH_SEAT = {"remaining_seconds", "turns_made", "undo_versions", "scores"}
_TEXT_LIMITS = {
    "state": MAX_STATE_LENGTH,
    "player": seating.MAX_PLAYER,
    "name": seating.MAX_NAME,
    "side": seating.MAX_NAME,
    "seed": seating.MAX_SEED,
    "group": opening.MAX_GROUP,
}
_ID = re.compile("[0-9a-f]{26}")
_MAX_SECONDS = 2 * NEVER // SECOND
_NANOS = 10**9


class Imported(NamedTuple):
    """A session that lacks only an id here, and its secrets."""

    snapshot: Snapshot
    created: Event
    later_events: list[bytes]


def from_archive(catalogue: Catalogue, content: bytes, limits: Limits, now: int) -> Imported:
    # Offers of a rematch can follow the spare events.
    log = archive.read_archive(content, limits.max_events + 2 * seating.SPARE_EVENTS)
    try:
        has_open_offer = verify(catalogue, log).session.HasField("offer")
        vet(catalogue, log, limits, now)
    except Discrepancy as discrepancy:
        raise archive.refused(discrepancy) from None
    if has_open_offer:
        _drop_last_offer(log)
    # A link would let its tokens fetch those of whichever session it named.
    for event in log:
        event.ClearField("next_session_id")
    session = log[0].session
    session.ClearField("previous_session_id")
    session.original_id = session.original_id or session.id
    write_time(session.import_time, now)
    snapshot = refold(log, Snapshot())
    assert snapshot
    if (seat := referee.load(catalogue[session.game], snapshot.state).to_move) is not None:
        snapshot.to_move = seat
    return Imported(snapshot, log[0], [event.SerializeToString() for event in log[1:]])


def _drop_last_offer(log: list[Event]) -> None:
    """It is of a rematch, which nobody is to be asked about, and which must not start a second time."""
    first = max(index for index, event in enumerate(log) if event.type == events.EVENT_TYPE_OFFERED)
    log[first:] = [event for event in log[first:] if event.type not in _AGREEING]
    for version, event in enumerate(log[first:], first + 1):
        event.version = version


def vet(catalogue: Catalogue, log: Sequence[Event], limits: Limits, now: int) -> None:
    """For a log that `verify` has passed."""
    created, snapshot, version = log[0], Snapshot(), 1
    game, session = catalogue[created.session.game], snapshot.session
    spaces = {"", *(space.id for space in game.layout.spaces)}
    try:
        _vet_creation(game, created, limits)
        for event in log:
            version = event.version
            _vet_values(event, len(created.session.seats))
            _vet_place(event, session, now)
            for effect in event.effects:
                is_on_board = effect.source in spaces and effect.target in spaces
                _require(is_on_board and 0 <= effect.count <= MAX_PIECES, "an effect does not fit the board")
            fold(snapshot, session, event)
            if event.metadata:
                opening.check_metadata(event.metadata, limits)
                opening.check_metadata(session.metadata, limits)
        _require(clocks.deadline(session) == NEVER, "the clock still runs")
    except Refusal as refusal:
        raise Discrepancy(f"event {version}: {refusal}") from None


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise invalid(otherwise)


def _vet_creation(game: AnyGame, created: Event, limits: Limits) -> None:
    session, position = created.session, referee.load(game, created.state)
    setup = game.setup_of(position.setup, position.inner)
    _require(_ID.fullmatch(session.original_id or session.id), "its id is not a session's")
    _require(not _SET_LATER & {field.name for field, _ in session.ListFields()}, "it is not new")
    _require(not session.fairness.later_seeds and session.create_time == created.time, "it is not new")
    _require(session.game == game.id, "it misspells its game")
    _require(len(session.seats) == setup.seat_count, "its seats are not those of its position")
    _require(dict(session.options).items() <= setup.options.items(), "its options are not its position's")
    at_most("a session's start", len(created.origin.moves), limits.max_moves, "moves")
    opening.check_metadata(session.metadata, limits)
    holders: list[Session | Seat] = [session, *session.seats]
    for holder in holders:
        if holder.HasField("time_control"):
            controls.check(holder.time_control, "time_control")
    for seat in session.seats:
        _require(
            sum(map(bool, (seat.player, seat.HasField("bot"), seat.open))) <= 1, "a seat has two holders"
        )
        read_bot(seat.bot)
    policy.check(session)


def _vet_place(event: Event, session: Session, now: int) -> None:
    """`session` is as it stood before the event."""
    for field, _ in event.ListFields():
        if field.name in _ONLY_IN and event.type not in _ONLY_IN[field.name]:
            raise invalid(f"an event of this type has no `{field.name}`")
    time = read_time(event.time)
    _require(time >= read_time(session.update_time), "it is earlier than the event before")
    _require(time <= now + DAY, "its time is still to come")
    if event.type == events.EVENT_TYPE_JOINED:
        _require(session.seats[event.seat].open, "the seat was taken")
    elif event.type == events.EVENT_TYPE_STARTED:
        _require(not any(seat.open for seat in session.seats), "a seat was still open")
    elif event.type == events.EVENT_TYPE_SEAT_REPLACED:
        read_bot(event.bot)
    elif event.type in _OFFERS:
        is_new = event.type == events.EVENT_TYPE_OFFERED
        _require(event.offer.kind and is_new != session.HasField("offer"), "its offer is out of place")


def _vet_values(message: Message, seats: int) -> None:
    for field, value in message.ListFields():
        if field.name in ("metadata", "options"):
            continue
        values = value if isinstance(value, Sequence) and not isinstance(value, str) else [value]
        if field.message_type:
            for each in values:
                _vet_values(each, seats)
        elif not _fits(field, values, seats):
            raise invalid(f"its `{field.name}` is too long or out of range")


def _fits(field: FieldDescriptor, values: Sequence[Any], seats: int) -> bool:
    name = field.name
    if name in _ONE_FOR_EACH_SEAT and len(values) != seats:
        return False
    if name in _SEAT_NUMBERS:
        return len(values) <= seats and all(0 <= seat < seats for seat in values)
    if field.enum_type:
        return all(value in field.enum_type.values_by_number for value in values)
    if field.type == FieldDescriptor.TYPE_STRING:
        return max(map(len, values)) <= _TEXT_LIMITS.get(name, MAX_MOVE_LENGTH)
    if field.type == FieldDescriptor.TYPE_DOUBLE:
        return all(abs(seconds) <= _MAX_SECONDS for seconds in values)
    if name in ("seconds", "nanos"):
        return bool(0 <= values[0] < (_NANOS if name == "nanos" else _MAX_SECONDS))
    return True
