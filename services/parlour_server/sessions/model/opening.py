"""A new session's first draft: from a request, or as the rematch of another."""

import secrets
from collections.abc import Iterator, Mapping, Sequence

from parlour.v1.event_pb2 import EVENT_TYPE_CREATED, Event, Origin
from parlour.v1.session_pb2 import SESSION_STATUS_WAITING, Fairness, Seat, Session
from parlour.v1.session_service_pb2 import CreateSessionRequest
from parlour_kit.engine import referee
from parlour_kit.engine.errors import Reason, Refusal, impossible, invalid, invalid_field
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Position
from parlour_kit.engine.spelling import MAX_MOVE_LENGTH
from parlour_kit.library import is_view
from parlour_server.access.account import in_slices, long_work
from parlour_server.access.limits import Limits, at_most
from parlour_server.rules.hints import read_bot
from parlour_server.rules.sequence import MANY_MOVES, each_played
from parlour_server.sessions.model import clocks, controls, dice, policy, seating
from parlour_server.sessions.model.fold import Draft
from parlour_server.sessions.model.times import write_time
from parlour_server.stored import FORMAT
from parlour_server.stored.v1.stored_pb2 import Secrets, Snapshot

MAX_SCRIPT_BYTES = 32 * MAX_MOVE_LENGTH
MAX_TOKEN_SECONDS = 365 * 86_400
MAX_GROUP = 128


async def first_position(game: AnyGame, request: CreateSessionRequest) -> tuple[Origin, Position]:
    if not request.state:
        position = referee.start(game, len(request.seats), request.options, request.text)
    elif request.text or request.options:
        raise invalid("a state has its own position and options, so give no `text` or `options` with it")
    else:
        position = referee.load(game, request.state)
    if is_view(position):
        raise impossible("it is a view with blanks, and a session needs the whole of a position")
    if len(request.seats) not in (0, position.setup.seat_count):
        message = f"the state has {position.setup.seat_count} seats, not {len(request.seats)}"
        raise Refusal(Reason.INVALID_SEAT_COUNT, message)
    origin = Origin(state=position.state, rules_version=position.rules_version, format=FORMAT)

    def play_moves() -> Iterator[None]:
        nonlocal position
        for played in each_played(position, request.moves):
            origin.moves.append(played.spelling)
            position = played.after
            yield

    async with long_work(len(request.moves) > MANY_MOVES):
        await in_slices(play_moves())
    return origin, position


def check_group(group: str) -> None:
    at_most("a group", len(group), MAX_GROUP)


def check_request(request: CreateSessionRequest, limits: Limits) -> None:
    at_most("a request", len(request.moves), limits.max_moves, "moves")
    check_metadata(request.metadata, limits)
    at_most("scripted_chance", sum(len(text) + 1 for text in request.scripted_chance), MAX_SCRIPT_BYTES)
    check_group(request.group)
    if (seconds := request.token_seconds) and not 1 <= seconds <= MAX_TOKEN_SECONDS:
        raise invalid_field("token_seconds", f"must be 0, or from 1 to {MAX_TOKEN_SECONDS}, not {seconds:g}")
    for number, seat in enumerate(request.seats):
        seating.check_person(seat.player, seat.name)
        if sum(map(bool, (seat.player, seat.HasField("bot"), seat.open))) > 1:
            raise invalid(f"seat {number} is a player's, a bot's or open, and only one of these")
        if seat.seed:
            raise invalid("a seed proves nothing until the server has fixed its own: give it with AddSeed")


def check_metadata(metadata: Mapping[str, str], limits: Limits) -> None:
    size = sum(len(key.encode()) + len(value.encode()) for key, value in metadata.items())
    at_most("metadata", size, limits.max_metadata_bytes, "bytes")


def new_session(session_id: str, request: CreateSessionRequest, position: Position) -> Session:
    game, setup = position.game, position.game.setup_of(position.setup, position.inner)
    session = Session(
        id=session_id,
        game=game.id,
        status=SESSION_STATUS_WAITING,
        options=setup.options,
        metadata=request.metadata,
        public=request.public,
        public_details=request.public_details,
        group=request.group,
        # That a move was the only one would tell what else the seat holds.
        play_forced_moves=request.play_forced_moves and not game.has_secrets,
        fairness=Fairness(wait_for_seeds=request.wait_for_seeds, scripted=bool(request.scripted_chance)),
    )
    asked: Sequence[Seat] = request.seats or [Seat()] * setup.seat_count
    for number, (seat, side) in enumerate(zip(asked, game.seat_names(setup.seat_count), strict=True)):
        bot = read_bot(seat.bot) if seat.HasField("bot") else None
        out = game.is_out(position.inner, number)
        session.seats.add(player=seat.player, name=seat.name, open=seat.open, bot=bot, side=side, out=out)
        if seat.HasField("time_control"):
            controls.check(seat.time_control, f"seats[{number}].time_control")
            session.seats[number].time_control.CopyFrom(seat.time_control)
        elif not request.HasField("time_control") and any(each.HasField("time_control") for each in asked):
            raise invalid_field(f"seats[{number}].time_control", "is needed, unless the session has one")
    if request.HasField("time_control"):
        controls.check(request.time_control, "time_control")
        session.time_control.CopyFrom(request.time_control)
    # A policy that asks for nothing is none.
    for field, value in request.policy.ListFields():
        if value:
            setattr(session.policy, field.name, value)
    if game.has_secrets:
        session.policy.forbid_takebacks = True  # Any move may have shown one.
    policy.check(session)
    return session


def blank_snapshot(app: str, scripted_chance: Sequence[str]) -> Snapshot:
    generation = secrets.randbits(40)
    own = Secrets(app=app, seed=dice.new_seed(), first_generation=generation, scripted_chance=scripted_chance)
    return Snapshot(secrets=own)


def begin(draft: Draft, session: Session, origin: Origin) -> None:
    event = Event(type=EVENT_TYPE_CREATED, session=session, origin=origin)
    event.session.fairness.seed_hash = dice.seed_hash(draft.snapshot.secrets.seed)
    write_time(event.session.create_time, draft.now)
    clocks.set_up(event.session, draft.now)
    draft.move_to(draft.position, event)
    draft.record(event)
    seating.start_if_ready(draft)


def rematch_request(game: AnyGame, session: Session, origin: Origin) -> CreateSessionRequest:
    """The same game again, with each player one seat earlier. Revealed secrets are not used again."""
    seats = [*session.seats[1:], session.seats[0]]
    return CreateSessionRequest(
        game=session.game,
        options=session.options if game.has_secrets else None,
        state="" if game.has_secrets else origin.state,
        moves=None if game.has_secrets else origin.moves,
        seats=seats,
        time_control=session.time_control if session.HasField("time_control") else None,
        policy=session.policy,
        metadata=session.metadata,
        public=session.public,
        public_details=session.public_details,
        group=session.group,
        play_forced_moves=session.play_forced_moves,
        wait_for_seeds=session.fairness.wait_for_seeds,
    )


def seat_in_rematch(session: Session, seat: int) -> int:
    return (seat - 1) % len(session.seats)
