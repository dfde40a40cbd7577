"""A session's log as a plain list of moves."""

from parlour.v1 import event_pb2 as events
from parlour_server.access.account import give_way, long_work
from parlour_server.engine import referee
from parlour_server.engine.position import Position
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.storage.reader import PAGE, SessionReader


async def standing_moves(reader: SessionReader, loaded: LoadedSession) -> tuple[Position, list[str]]:
    """The first position, and the moves from it that have not been taken back."""
    session, game = loaded.session, loaded.position.game
    state, moves, lengths = "", list[str](), dict[int, int]()
    async with long_work(session.version > PAGE):
        async for event in reader.log(session.id, session.version):
            if event.type == events.EVENT_TYPE_CREATED:
                state, moves = event.origin.state, list(event.origin.moves)
            elif event.type == events.EVENT_TYPE_TAKEN_BACK:
                del moves[lengths[event.restored_version] :]
            elif event.move:
                moves.append(event.move)
            lengths[event.version] = len(moves)
            if event.version % PAGE == 0:
                await give_way()
    return referee.load(game, state), moves
