"""A series: a session, its rematch, the rematch of that, and so on."""

from collections.abc import AsyncIterator

from parlour.v1.session_pb2 import Session
from parlour_kit.engine.errors import Reason, ignoring
from parlour_server.sessions.model.authorisation import not_found
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.storage.reader import SessionReader


def check_is_rematch(linked: Session) -> None:
    """Once a rematch has been removed, any app's import can take the id to which the link still leads."""
    if linked.original_id:
        raise not_found(linked.id)


async def later_games(reader: SessionReader, session: Session) -> AsyncIterator[LoadedSession]:
    """In order, as far as any that has been removed."""
    while (loaded := await _if_kept(reader, session.next_session_id)) and not loaded.session.original_id:
        yield loaded
        session = loaded.session


async def earlier_games(reader: SessionReader, session: Session) -> AsyncIterator[LoadedSession]:
    """The nearest first, as far as any that has been removed."""
    while loaded := await _if_kept(reader, session.previous_session_id):
        # A create that was repeated after a deletion has the same id, and is another game.
        if loaded.session.next_session_id != session.id:
            return
        yield loaded
        session = loaded.session


async def _if_kept(reader: SessionReader, session_id: str) -> LoadedSession | None:
    with ignoring(Reason.SESSION_NOT_FOUND):
        return await reader.load(session_id)
    return None
