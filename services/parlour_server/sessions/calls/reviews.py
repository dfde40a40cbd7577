"""ReviewSession."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from parlour.v1.session_pb2 import Session
from parlour.v1.session_service_pb2 import ReviewSessionRequest, ReviewSessionResponse
from parlour_kit.engine import referee
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.position import Position
from parlour_server.access.callers import Caller, Role
from parlour_server.rules.analysis_calls import AnalysisCalls
from parlour_server.sessions.storage.loaded import OVER, LoadedSession
from parlour_server.sessions.storage.reader import SessionReader
from parlour_server.sessions.storage.series import later_games
from parlour_server.sessions.views.game_record import standing_moves
from parlour_server.sessions.views.viewer import viewer_of


def may_analyse(caller: Caller, session: Session) -> bool:
    """A token gets no engine's help while the game can still be played, unless the policy gives it."""
    if caller.role is Role.SEAT and session.policy.allow_hints:
        return True
    return caller.role is Role.KEY or session.status in OVER


class ReviewCalls:
    def __init__(self, reader: SessionReader, analyses: AnalysisCalls) -> None:
        self._reader = reader
        self._analyses = analyses

    async def review_session(
        self, caller: Caller, request: ReviewSessionRequest
    ) -> AsyncGenerator[ReviewSessionResponse, None]:
        loaded = await self._reader.open(caller, request.session_id)
        if not may_analyse(caller, loaded.session):
            raise Refusal(Reason.NOT_ALLOWED, "a token may review its session only once that is over")
        first, moves, _ = await standing_moves(self._reader, viewer_of(caller).of(loaded), loaded)
        if await self._would_help_in_rematch(caller, loaded, first, moves):
            message = "a review would help in this game's rematch, so a token must wait until that is over"
            raise Refusal(Reason.NOT_ALLOWED, message)
        review = self._analyses.review(caller, first, moves, request.level, ReviewSessionResponse)
        async with aclosing(review):
            async for step in review:
                yield step

    async def _would_help_in_rematch(
        self, caller: Caller, loaded: LoadedSession, first: Position, moves: list[str]
    ) -> bool:
        """A rematch shares a position that was set. From the usual start, it may have repeated the moves."""
        if first.game.has_secrets:
            # Its rematch shares nothing, and a refusal would tell that a concealed move is the same.
            return False
        async for later in later_games(self._reader, loaded.session):
            if not may_analyse(caller, later.session):
                origin = (await self._reader.event(later.session.id, 1)).origin
                usual = referee.start(first.game, first.setup.seat_count, loaded.session.options)
                if origin.moves or origin.state != usual.state:
                    return True
                _, played, _ = await standing_moves(self._reader, viewer_of(caller).of(later), later)
                return bool(played) and played == moves[: len(played)]
        return False
