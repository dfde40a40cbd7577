"""RenderBoard, as a worker process does it."""

from parlour.v1 import files_pb2
from parlour.v1.rules_service_pb2 import RenderBoardRequest, RenderBoardResponse
from parlour_kit.engine import referee
from parlour_kit.engine.board import Effect
from parlour_kit.engine.errors import invalid
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.turn import Outcome
from parlour_kit.render import ImageFormat, View, render
from parlour_kit.words.words import words_of
from parlour_server.messages.words import effects_until

_FORMATS = {
    files_pb2.IMAGE_FORMAT_UNSPECIFIED: ImageFormat.SVG,
    files_pb2.IMAGE_FORMAT_SVG: ImageFormat.SVG,
    files_pb2.IMAGE_FORMAT_PNG: ImageFormat.PNG,
    files_pb2.IMAGE_FORMAT_TEXT: ImageFormat.TEXT,
}


def picture(game: AnyGame, request: RenderBoardRequest, ending: Outcome | None = None) -> RenderBoardResponse:
    if request.format not in _FORMATS:
        raise invalid(f"there is no image format {request.format}")
    view = View(
        seat=request.seat,
        width=request.width or View().width,
        last_move=[Effect(e.piece, e.source, e.target, e.count or 1, e.captured) for e in request.last_move],
        picks=list(request.picks),
        names=list(request.names),
    )
    position = referee.load(game, request.state)
    if request.move:
        position, view = _after(referee.play(position, request.move), view)
    drawn = render(position.ended(ending) if ending else position, _FORMATS[request.format], view)
    return RenderBoardResponse(content=drawn.content, media_type=drawn.media_type, alt_text=drawn.alt_text)


def _after(played: Played, view: View) -> tuple[Position, View]:
    """The position after a round's last move is the next round's, so that move is shown on the one before."""
    game = played.before.game
    if played.is_forfeit or not (end := words_of(game).round_end(played)):
        return played.after, view._replace(last_move=played.effects)
    outcome = Outcome(
        end.reason, tuple(end.winners), tuple(game.points_won(played.after.inner) or end.points)
    )
    effects = played.effects[: effects_until(played, end.cells)]
    return played.before.ended(outcome), view._replace(last_move=effects, cells=end.cells)
