"""Who has which seat: joining, seeds, the start, arriving, calling a game off, and replacing tokens."""

from parlour.v1 import event_pb2 as events
from parlour.v1 import session_pb2 as sessions
from parlour.v1.event_pb2 import Event, TokenKind
from parlour.v1.session_pb2 import Session
from parlour.v1.session_service_pb2 import JoinSessionRequest
from parlour_kit.engine.errors import Reason, Refusal, invalid, quoted
from parlour_kit.engine.position import Position
from parlour_server.access.limits import at_most
from parlour_server.sessions.model import clocks, play
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.policy import forbidden
from parlour_server.stored.v1.stored_pb2 import Snapshot

MAX_NAME = 100
MAX_PLAYER = 200
MAX_SEED = 128
SPARE_EVENTS = 1000
"""How far past the cap on events an app can still revoke tokens and direct the session."""


def check_person(player: str, name: str) -> None:
    at_most("a player's id", len(player), MAX_PLAYER)
    at_most("a name", len(name), MAX_NAME)


def check_seat(session: Session, seat: int) -> None:
    if not 0 <= seat < len(session.seats):
        raise invalid(f"the seats are 0 to {len(session.seats) - 1}; there is no seat {seat}")


def check_room(draft: Draft) -> None:
    if draft.session.version >= draft.limits.max_events + SPARE_EVENTS:
        raise Refusal(Reason.TOO_MANY_EVENTS, "the session's log is full: delete it to end its tokens")


def join(draft: Draft, request: JoinSessionRequest) -> None:
    session, player, name = draft.session, request.player, request.name
    wanted = request.seat if request.HasField("seat") else None
    check_person(player, name)
    if wanted is not None:
        check_seat(session, wanted)
    free = [number for number, seat in enumerate(session.seats) if seat.open and wanted in (None, number)]
    if not free:
        raise Refusal(Reason.SEAT_TAKEN, "no seat is open" if wanted is None else f"seat {wanted} is taken")
    play.check_not_over(session)
    if player and not request.allow_second_seat and any(seat.player == player for seat in session.seats):
        raise Refusal(Reason.ALREADY_SEATED, f"{quoted(player)} already has a seat in this game")
    draft.record(Event(type=events.EVENT_TYPE_JOINED, seat=free[0], player=player, name=name))
    if request.seed:
        add_seed(draft, free[0], request.seed)
    start_if_ready(draft)


def add_seed(draft: Draft, seat: int, seed: str) -> None:
    play.check_not_over(draft.session)
    at_most("a seed", len(seed), MAX_SEED)
    if not seed:
        raise invalid("the seed is empty")
    if draft.session.seats[seat].seed and seat not in draft.snapshot.outdated_seeds:
        raise Refusal(Reason.SEED_GIVEN, f"seat {seat} has already given its seed")
    draft.record(Event(type=events.EVENT_TYPE_SEED_ADDED, seat=seat, seed=seed))
    start_if_ready(draft)


def start_if_ready(draft: Draft) -> None:
    session = draft.session
    if session.status != sessions.SESSION_STATUS_WAITING or any(seat.open for seat in session.seats):
        return
    is_seeded = all(seat.seed or seat.HasField("bot") for seat in session.seats)
    if session.fairness.wait_for_seeds and not is_seeded:
        return
    event = Event(type=events.EVENT_TYPE_STARTED)
    if session.HasField("clock"):
        clocks.pass_on(draft, event, by_move=False)
    draft.record(event)


def is_under_way(snapshot: Snapshot, position: Position) -> bool:
    """Whether there has been a roll, or play in a game of rounds, whose score shows before a round's end."""
    return snapshot.draws > 0 or (
        any(snapshot.moved) and position.game.points_won(position.inner) is not None
    )


def awaited(snapshot: Snapshot, position: Position) -> list[int]:
    """The seats that arrive by being shown the session. Until then, they could still be no-shows."""
    session = snapshot.session
    if not session.policy.first_move_seconds or session.status != sessions.SESSION_STATUS_ACTIVE:
        return []
    seats = [n for n, seat in enumerate(session.seats) if not (snapshot.moved[n] or seat.arrived or seat.out)]
    return seats if seats and is_under_way(snapshot, position) else []


def arrive(draft: Draft, seat: int) -> None:
    """A seat that has seen how a game is going may no longer have it called off, by asking or by waiting."""
    if seat in awaited(draft.snapshot, draft.position):
        draft.record(Event(type=events.EVENT_TYPE_ARRIVED, seat=seat))


def abort(draft: Draft, seat: int | None) -> None:
    """With no seat, it is the app that calls the game off."""
    play.check_not_over(draft.session)
    if seat is not None and draft.session.policy.forbid_abort:
        raise forbidden("forbid_abort", "a seat may not call the game off")
    if seat is not None and (draft.snapshot.moved[seat] or draft.session.seats[seat].out):
        raise Refusal(Reason.NOT_ALLOWED, "a seat that has played cannot call the game off, but may resign")
    if seat is not None and is_under_way(draft.snapshot, draft.position):
        why = "a seat cannot call the game off after a roll, or once a round has begun, but may resign"
        raise Refusal(Reason.NOT_ALLOWED, why)
    play.end(draft, Event(type=events.EVENT_TYPE_ABORTED, seat=seat))


def reissue(draft: Draft, kind: TokenKind.ValueType, seat: int | None, inherited: bool = False) -> None:
    session = draft.session
    if kind not in (events.TOKEN_KIND_SEAT, events.TOKEN_KIND_WATCH, events.TOKEN_KIND_INVITE):
        raise invalid("a token's kind is TOKEN_KIND_SEAT, TOKEN_KIND_WATCH or TOKEN_KIND_INVITE")
    if (kind == events.TOKEN_KIND_SEAT) != (seat is not None):
        raise invalid("give a seat for a seat token, and for no other kind")
    if seat is not None:
        check_seat(session, seat)
        if session.seats[seat].open or session.seats[seat].HasField("bot"):
            raise invalid(f"seat {seat} is not a person's, so it has no token")
    check_room(draft)
    event = Event(type=events.EVENT_TYPE_TOKEN_REISSUED, token_kind=kind, seat=seat, inherited=inherited)
    draft.record(event)
