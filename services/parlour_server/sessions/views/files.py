"""A session as a picture, a game file or an archive, each of which a pool's process writes."""

from parlour.v1 import session_service_pb2 as api
from parlour.v1.files_pb2 import RecordFormat
from parlour.v1.rules_service_pb2 import RenderBoardRequest
from parlour.v1.session_pb2 import SESSION_STATUS_ABORTED, Seat
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.turn import Outcome
from parlour_server.access.account import long_work
from parlour_server.pools.pool import Pool
from parlour_server.rules import files, pictures
from parlour_server.sessions.model import archive
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.storage.reader import PAGE, SessionReader
from parlour_server.sessions.views.cutting import events_for, position_for
from parlour_server.sessions.views.game_record import record_of
from parlour_server.sessions.views.replies import last_move
from parlour_server.sessions.views.viewer import Viewer

_CALLED_OFF = Outcome("called_off", (), ())


async def picture(
    reader: SessionReader, pool: Pool, viewer: Viewer, loaded: LoadedSession, asked: RenderBoardRequest
) -> api.RenderSessionResponse:
    """`asked` says how to draw it, and is given what to draw."""
    asked.state = position_for(viewer, loaded.position).state
    asked.names.extend(map(_name, loaded.session.seats))
    asked.last_move.extend(await last_move(reader, viewer, loaded))
    ending = _CALLED_OFF if loaded.session.status == SESSION_STATUS_ABORTED else _ending(loaded)
    drawn = await pool.run(pictures.picture, loaded.position.game, asked, ending)
    return api.RenderSessionResponse(
        content=drawn.content, media_type=drawn.media_type, alt_text=drawn.alt_text
    )


async def game_file(
    reader: SessionReader, pool: Pool, viewer: Viewer, loaded: LoadedSession, kind: RecordFormat.ValueType
) -> api.ExportSessionResponse:
    record, names = await record_of(reader, viewer, loaded), list(map(_name, loaded.session.seats))
    try:
        written = await pool.run(
            files.export_record, loaded.position.game, record, kind, names, _ending(loaded)
        )
    except Refusal as refusal:
        if refusal.reason is not Reason.ILLEGAL_MOVE:
            raise
        message = f"a game file cannot hold the history of the state that the session began in: {refusal}"
        raise Refusal(Reason.UNSUPPORTED_FORMAT, message) from None
    return api.ExportSessionResponse(
        content=written.content, media_type=written.media_type, file_name=written.file_name
    )


async def archive_file(
    reader: SessionReader, pool: Pool, viewer: Viewer, loaded: LoadedSession
) -> api.ExportSessionResponse:
    viewer.check_sees_all()
    session, log = loaded.session, list[bytes]()
    async with long_work(session.version > PAGE):
        for after in range(0, session.version, PAGE):
            page = await reader.change(loaded, after, min(after + PAGE, session.version))
            log += (event.SerializeToString(deterministic=True) for event in events_for(viewer, page))
    return api.ExportSessionResponse(
        content=await pool.run(archive.write_archive, log),
        media_type=archive.MEDIA_TYPE,
        file_name=f"{session.id}.{archive.EXTENSION}",
    )


def _name(seat: Seat) -> str:
    return seat.name or (f"Bot, level {seat.bot.level}" if seat.HasField("bot") else "")


def _ending(loaded: LoadedSession) -> Outcome | None:
    outcome = loaded.session.outcome
    return Outcome(outcome.reason, tuple(outcome.winners), tuple(outcome.scores)) if outcome.reason else None
