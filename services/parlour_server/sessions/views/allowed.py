"""What each seat may do now. It is worked out when a whole session is shown, and never stored.

The commands have the last word. The state-machine test holds this to what they really take.
"""

from functools import lru_cache
from typing import Any, NamedTuple

from parlour.v1 import session_pb2 as sessions
from parlour.v1.session_pb2 import Allowed, Offer, Policy, Session
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Decision, Outcome
from parlour_server.access.limits import Limits
from parlour_server.messages.values import outcome_message
from parlour_server.sessions.model import offers, play, seating
from parlour_server.stored.v1.stored_pb2 import Snapshot


class _Standing(NamedTuple):
    """All that the answer depends on. The tuples are parallel to the seats."""

    status: int
    policy: bytes
    offer: bytes
    has_rematch: bool
    to_move: int | None
    """Nobody is, while the game is paused."""
    has_time_control: bool
    has_concessions: bool
    is_under_way: bool
    max_offers: int
    out_of_offers: tuple[int, ...]
    """The seats that have made all of a game's."""
    seats: tuple[tuple[bool, bool], ...]
    """Whether each is a person's, and whether it is out."""
    moved: tuple[bool, ...]
    can_undo: tuple[bool, ...]
    offers_made: tuple[int, ...]
    resignations: tuple[Outcome | None, ...]


def show_allowed(into: Session, snapshot: Snapshot, position: Position, limits: Limits) -> None:
    """Most moves leave a standing that has been seen before, so its encoding is remembered."""
    session, turn = snapshot.session, position.turn
    status = session.status
    seats = [(not (seat.open or seat.HasField("bot")), seat.out) for seat in session.seats]
    is_active = status == sessions.SESSION_STATUS_ACTIVE and not isinstance(turn, Outcome)
    resignations = [
        play.resignation(position, seat) if is_active and is_person and not is_out else None
        for seat, (is_person, is_out) in enumerate(seats)
    ]
    totals, out_of_offers = snapshot.offer_totals, []
    if totals:
        out_of_offers = [seat for seat in totals if totals[seat] >= play.offers_in_a_game(snapshot, limits)]
    moved = tuple(snapshot.moved[:])
    standing = (
        status,
        session.policy.SerializeToString() if session.HasField("policy") else b"",
        session.offer.SerializeToString() if session.HasField("offer") else b"",
        bool(session.next_session_id or session.original_id),
        None if session.paused else position.to_move,
        session.HasField("clock") and bool(session.clock.remaining_seconds),
        isinstance(turn, Decision) and bool(turn.concessions),
        all(moved) or seating.is_under_way(snapshot, position),
        limits.max_offers,
        tuple(out_of_offers),
        tuple(seats),
        moved,
        tuple(map(bool, snapshot.undo_versions[:])),
        tuple(snapshot.offers_made[:]),
        tuple(resignations),
    )
    into.MergeFromString(_encoded(*standing))


@lru_cache(maxsize=4096)
def _encoded(*fields: Any) -> bytes:
    standing = _Standing(*fields)
    return Session(allowed=[_of(standing, seat) for seat in range(len(standing.seats))]).SerializeToString()


def _of(standing: _Standing, seat: int) -> Allowed:
    is_person, is_out = standing.seats[seat]
    if not is_person:
        return Allowed()
    policy, offer = Policy.FromString(standing.policy), Offer.FromString(standing.offer)
    is_playing = standing.status == sessions.SESSION_STATUS_ACTIVE and not is_out
    is_waiting = standing.status == sessions.SESSION_STATUS_WAITING and not is_out
    is_to_move = is_playing and standing.to_move == seat
    has_offers_left = standing.offers_made[seat] < standing.max_offers and seat not in standing.out_of_offers
    may_offer = is_playing and has_offers_left and not standing.offer
    all_have_moved = all(moved or out for moved, (_, out) in zip(standing.moved, standing.seats, strict=True))
    resignation = standing.resignations[seat]
    return Allowed(
        resign=is_playing,
        resignation=outcome_message(resignation) if resignation else None,
        abort=(is_playing or is_waiting)
        and not (standing.moved[seat] or standing.is_under_way or policy.forbid_abort),
        offer_draw=may_offer
        and len(standing.seats) > 1
        and not policy.forbid_draws
        and (all_have_moved or not policy.strict_draw_offers),
        offer_takeback=may_offer and standing.can_undo[seat] and not policy.forbid_takebacks,
        offer_rematch=standing.status == sessions.SESSION_STATUS_FINISHED
        and not (standing.offer or standing.has_rematch or policy.forbid_rematch)
        and standing.offers_made[seat] < offers.max_rematch_offers(standing.max_offers),
        answer_offer=seat in offer.awaiting_seats,
        withdraw_offer=bool(offer.awaiting_seats) and offer.seat == seat and not offers.binds(policy, offer),
        concede=is_to_move and standing.has_concessions and has_offers_left,
        give_time=is_playing
        and standing.has_time_control
        and len(standing.seats) > 1
        and not (policy.forbid_giving_time or seat in standing.out_of_offers),
        hint=is_to_move and policy.allow_hints,
    )
