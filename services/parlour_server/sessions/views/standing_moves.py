"""A session's log as a plain list of moves."""

from typing import NamedTuple

from parlour.v1 import event_pb2 as events
from parlour_kit.engine import referee
from parlour_kit.engine.position import Position
from parlour_server.access.account import long_work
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
