"""A seat that has seen how a game is going may no longer have it called off, by asking or by waiting."""

from parlour.v1.event_pb2 import EVENT_TYPE_ARRIVED, Event
from parlour.v1.session_pb2 import SESSION_STATUS_ACTIVE
from parlour_kit.engine.position import Position
from parlour_server.sessions.model.fold import Draft
from parlour_server.stored.v1.stored_pb2 import Snapshot


def is_under_way(snapshot: Snapshot, position: Position) -> bool:
    """Whether there has been a roll, or play in a game of rounds, whose score shows before a round's end."""
    return snapshot.draws > 0 or (
        any(snapshot.moved) and position.game.points_won(position.inner) is not None
    )


def awaited(snapshot: Snapshot, position: Position) -> list[int]:
    """The seats that arrive by being shown the session. Until then, they could still be no-shows."""
    session = snapshot.session
    if not session.policy.first_move_seconds or session.status != SESSION_STATUS_ACTIVE:
        return []
    seats = [n for n, seat in enumerate(session.seats) if not (snapshot.moved[n] or seat.arrived or seat.out)]
    return seats if seats and is_under_way(snapshot, position) else []


def arrive(draft: Draft, seat: int) -> None:
    if seat in awaited(draft.snapshot, draft.position):
        draft.record(Event(type=EVENT_TYPE_ARRIVED, seat=seat))
