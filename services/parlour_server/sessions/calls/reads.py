"""The calls that show one session: as data, as a picture, or as a file."""

from parlour.v1 import session_service_pb2 as api
from parlour.v1.files_pb2 import RECORD_FORMAT_ARCHIVE
from parlour.v1.rules_service_pb2 import RenderBoardRequest
from parlour_server.access.account import two_at_once
from parlour_server.access.callers import Caller
from parlour_server.access.limits import at_most
from parlour_server.pools.worker_pools import WorkerPools
from parlour_server.rules.service import MAX_PICKS
from parlour_server.sessions.storage.loaded import LoadedSession
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.sessions.views import files, replies
from parlour_server.sessions.views.viewer import Viewer, screen_of, viewer_of
from parlour_server.sessions.watching.hub import check_reached
from parlour_server.sessions.watching.presence import PresenceTracker

MAX_PATH = 64


class ReadCalls:
    def __init__(self, reader: SessionReader, pools: WorkerPools, tracker: PresenceTracker) -> None:
        self._tracker = tracker
        self._reader = reader
        self._pools = pools

    async def get_session(self, caller: Caller, request: api.GetSessionRequest) -> api.GetSessionResponse:
        viewer, loaded = await self._open(caller, request.session_id, request.version, request)
        reply = await replies.session_reply(self._reader, viewer, loaded, request.with_move_list)
        if caller.seat is not None:
            reply.seat = caller.seat
        if request.with_presence:
            reply.presence.CopyFrom(await self._tracker.presence(loaded.snapshot))
        return reply

    async def get_sight(self, caller: Caller, request: api.GetSightRequest) -> api.GetSightResponse:
        at_most("a path", len(request.path), MAX_PATH, "gestures")
        viewer, loaded = await self._open(caller, request.session_id, request.version)
        viewer = viewer._replace(screen=screen_of(caller, request.options))
        return await replies.sight_reply(self._reader, viewer, loaded, request.path)

    async def render_session(
        self, caller: Caller, request: api.RenderSessionRequest
    ) -> api.RenderSessionResponse:
        at_most("a move", len(request.picks), MAX_PICKS, "picks")
        viewer, loaded = await self._open(caller, request.session_id, request.version)
        seat = request.seat if request.HasField("seat") else caller.seat or 0
        asked = RenderBoardRequest(format=request.format, seat=seat, width=request.width, picks=request.picks)
        return await files.picture(self._reader, self._pools.pictures, viewer, loaded, asked)

    async def export_session(
        self, caller: Caller, request: api.ExportSessionRequest
    ) -> api.ExportSessionResponse:
        viewer, loaded = await self._open(caller, request.session_id)
        if request.format != RECORD_FORMAT_ARCHIVE:
            # More logs would be read only to wait for the pool, and would take the core that it needs.
            async with two_at_once(("exports", caller)):
                return await files.game_file(self._reader, self._pools.files, viewer, loaded, request.format)
        reply = await files.archive_file(self._reader, self._pools.files, viewer, loaded)
        # Its id may have passed to another app's import while the pages were read.
        await self._reader.open(caller, request.session_id)
        return reply

    async def _open(
        self, caller: Caller, session_id: str, version: int = 0, asked: api.GetSessionRequest | None = None
    ) -> tuple[Viewer, LoadedSession]:
        """The viewer is of the session as it is now, so the past of a game that is over has no secrets."""
        latest = await self._reader.open(caller, session_id)
        check_reached(latest, version)
        loaded = await self._reader.as_of(latest, version) if version else latest
        return viewer_of(caller, asked).of(latest), loaded
