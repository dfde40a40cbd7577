"""A session as a list of moves, and as a record for a game file, which has no ids or metadata."""

from itertools import zip_longest
from typing import NamedTuple

from parlour.v1 import event_pb2 as events
from parlour.v1.files_pb2 import Record
from parlour.v1.session_pb2 import SESSION_STATUS_ABORTED, Session, TimeControl
from parlour_kit.engine import referee
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Chance, Decision
from parlour_server.access.account import in_slices, long_work
from parlour_server.sessions.model import controls
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.storage.reader import PAGE, SessionReader
from parlour_server.sessions.views.viewer import Viewer

_SEQUELS = (events.EVENT_TYPE_CHANCE, events.EVENT_TYPE_FINISHED)


class Standing(NamedTuple):
    """The first position, and the moves from it that have not been taken back."""

    first: Position
    moves: list[str]
    seconds_left: dict[int, float]
    """The mover's clock after each move that ended a timed turn, by the move's number from 1."""


async def standing_moves(reader: SessionReader, viewer: Viewer, loaded: LoadedSession) -> Standing:
    viewer.check_sees_all()
    session, game = loaded.session, loaded.position.game
    state, moves, seconds_left, lengths = "", list[str](), dict[int, float](), dict[int, int]()
    untimed_seat = None
    async with long_work(session.version > PAGE):
        async for event in reader.log(session.id, session.version):
            clocks = event.clock.remaining_seconds
            # A move that ends the game, or that dice follow, leaves the clock to the next event.
            if untimed_seat is not None and clocks and event.type in _SEQUELS:
                seconds_left[len(moves)] = clocks[untimed_seat]
            is_moved = event.type == events.EVENT_TYPE_MOVED
            untimed_seat = event.seat if is_moved and not clocks else None
            if event.type == events.EVENT_TYPE_CREATED:
                state, moves = event.origin.state, list(event.origin.moves)
            elif event.type == events.EVENT_TYPE_TAKEN_BACK:
                while len(moves) > lengths[event.restored_version]:
                    seconds_left.pop(len(moves), None)
                    moves.pop()
            elif event.move:
                moves.append(event.move)
                if is_moved and clocks:
                    seconds_left[len(moves)] = clocks[event.seat]
            lengths[event.version] = len(moves)
    return Standing(referee.load(game, state), moves, seconds_left)


async def record_of(reader: SessionReader, viewer: Viewer, loaded: LoadedSession) -> Record:
    session, game = loaded.session, loaded.position.game
    record = Record(seat_count=len(session.seats), options=session.options, tags=_tags(session))
    first, moves, seconds_left = await standing_moves(reader, viewer, loaded)
    if first.state != referee.start(game, record.seat_count, record.options).state:
        record.start_text = first.text
        record.moves.extend(_lead_in(first))
    await in_slices(
        record.notes.add(after=len(record.moves) + number, comment=f"[%clk {_clock_face(seconds)}]")
        for number, seconds in seconds_left.items()
    )
    record.moves.extend(moves)
    return record


def _tags(session: Session) -> dict[str, str]:
    tags = {"Date": session.create_time.ToDatetime().strftime("%Y.%m.%d")}
    each = [controls.of_seat(session, seat) for seat in range(len(session.seats))]
    is_even = each.count(each[0]) == len(each)
    for seat, control in zip(session.seats, each, strict=True) if session.clock.remaining_seconds else ():
        side = "" if is_even else "".join(filter(str.isalnum, seat.side))
        tags[f"{side}TimeControl"] = _periods(control)
        if control.delay_seconds:
            tags[f"Parlour{side}Delay"] = _seconds(control.delay_seconds)
    if session.outcome.reason:
        tags["ParlourEnding"] = session.outcome.reason
    elif session.status == SESSION_STATUS_ABORTED:
        tags |= {"Termination": "abandoned", "ParlourEnding": "called_off"}
    return tags


def _periods(control: TimeControl) -> str:
    """As PGN has it, such as `40/5400+30:1800+30`."""
    if control.days_per_move:
        return f"1/{_seconds(controls.first_seconds(control))}"
    starts = [
        (0, control.base_seconds),
        *((stage.after_moves, stage.add_seconds) for stage in control.stages),
    ]
    periods = []
    for (made, seconds), following in zip_longest(starts, control.stages):
        moves = f"{following.after_moves - made}/" if following else ""
        periods.append(f"{moves}{_seconds(seconds)}+{_seconds(controls.pace(control, made).increment)}")
    return ":".join(periods)


def _seconds(seconds: float) -> str:
    return f"{seconds:.3f}".rstrip("0").rstrip(".")


def _clock_face(seconds: float) -> str:
    """With tenths, if there are any."""
    minutes, tenths = divmod(int(seconds * 10), 600)
    return f"{minutes // 60}:{minutes % 60:02}:{tenths / 10:04.1f}".removesuffix(".0")


def _lead_in(first: Position) -> list[str]:
    """The move from a position's text to the position. Backgammon's text cannot show dice being rolled."""
    if not isinstance(first.turn, Chance):
        return []
    shown = referee.start(first.game, first.setup.seat_count, first.setup.options, first.text)
    moves = shown.turn.moves if isinstance(shown.turn, Decision) else ()
    return [move for move in moves if referee.play(shown, move).after.state == first.state][:1]
