"""A review as a series of short jobs, so that other callers' jobs can run between them."""

from collections.abc import Sequence
from statistics import median_low
from time import monotonic
from typing import NamedTuple

from parlour.v1 import analysis_pb2 as api
from parlour_kit.bots.analysis import Luck
from parlour_kit.bots.analysts import Effort
from parlour_kit.bots.review import Grade, Verdict, judge
from parlour_kit.engine import referee
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Played, Position
from parlour_server.rules.analysis import cube_message, move_message
from parlour_server.rules.sequence import each_played

JOB_SECONDS = 0.2
"""A job takes on no further move after this long."""
JOB_MOVES = 64
SEQUEL_MOVES = 8
"""How much of what followed a move is looked at before it is called an error."""
PR_SCALE = 500

_UNBEATEN = (Grade.FORCED, Grade.BEST)


class Progress(NamedTuple):
    """What one job judged, and the `state` and index of the move from which the next goes on."""

    moves: Sequence[api.ReviewedMove]
    state: str
    next_index: int
    engine: str
    rating_weight: float


def check_moves(game: AnyGame, state: str, moves: Sequence[str]) -> None:
    for _ in each_played(referee.load(game, state), moves):
        pass


def review_some(
    game: AnyGame, state: str, index: int, moves: Sequence[str], most: int, effort: Effort
) -> Progress:
    """Judges at `most` so many of `moves`. They begin at `state`, with move `index` of the game."""
    position, deadline = referee.load(game, state), monotonic() + JOB_SECONDS
    views, engine, rating_weight = [], "", 1.0
    for following, spelling in enumerate(moves[:most], 1):
        played = referee.play(position, spelling)
        view = api.ReviewedMove(index=index, seat=played.seat, move=played.spelling, state=position.state)
        match judge(played, effort, moves[following : following + SEQUEL_MOVES]):
            case Luck(seat, amount):
                view.seat, view.luck = seat, amount
                views.append(view)
            case Verdict() as verdict:
                view.MergeFrom(_verdict_view(played, verdict))
                views.append(view)
                engine, rating_weight = verdict.analysis.engine, verdict.analysis.rating_weight
        position, index = played.after, index + 1
        if monotonic() > deadline:
            break
    return Progress(views, position.state, index, engine, rating_weight)


def _verdict_view(played: Played, verdict: Verdict) -> api.ReviewedMove:
    position, analysis = played.before, verdict.analysis
    oversight = verdict.oversight.name if verdict.oversight else "UNSPECIFIED"
    return api.ReviewedMove(
        grade=api.Grade.Value(f"GRADE_{verdict.grade.name}"),
        played=move_message(position, analysis, verdict.played),
        better=None if verdict.grade in _UNBEATEN else move_message(position, analysis, analysis.moves[0]),
        cube=cube_message(analysis.cube),
        rated=verdict.is_rated,
        oversight=api.Oversight.Value(f"OVERSIGHT_{oversight}"),
        out_of_time=analysis.is_out_of_time,
    )


class Review:
    """Where a review has got to. Whoever drives it runs `review_some(*next_job())` until it is done."""

    def __init__(self, first: Position, moves: Sequence[str], effort: Effort) -> None:
        self._game, self._moves, self._effort = first.game, moves, effort
        self._state, self.index, seat_count = first.state, 0, first.setup.seat_count
        self._rated_losses: list[list[float]] = [[] for _ in range(seat_count)]
        self._depths: list[int] = []
        self.summary = api.ReviewSummary(seats=[api.SeatReview(total_loss=0)] * seat_count)

    @property
    def is_done(self) -> bool:
        return self.index == len(self._moves)

    def next_job(self) -> tuple[AnyGame, str, int, Sequence[str], int, Effort]:
        moves = self._moves[self.index : self.index + JOB_MOVES + SEQUEL_MOVES]
        return self._game, self._state, self.index, moves, JOB_MOVES, self._effort

    def add(self, progress: Progress) -> Sequence[api.ReviewedMove]:
        self._state, self.index = progress.state, progress.next_index
        self.summary.engine = progress.engine or self.summary.engine
        for move in progress.moves:
            self._count(move, progress.rating_weight)
        if self.is_done and self._depths:
            self.summary.typical_depth = median_low(self._depths)
        return progress.moves

    def _count(self, move: api.ReviewedMove, rating_weight: float) -> None:
        seat = self.summary.seats[move.seat]
        if move.HasField("luck"):
            seat.luck += move.luck
            return
        self.summary.depth = max(self.summary.depth, move.played.depth)
        self.summary.moves_out_of_time += move.out_of_time
        if move.played.depth and move.grade != api.GRADE_FORCED:
            self._depths.append(move.played.depth)
        seat.decisions += move.grade != api.GRADE_FORCED
        seat.total_loss += move.played.loss
        seat.inaccuracies += move.grade == api.GRADE_INACCURACY
        seat.mistakes += move.grade == api.GRADE_MISTAKE
        seat.blunders += move.grade == api.GRADE_BLUNDER
        if move.rated:
            losses = self._rated_losses[move.seat]
            losses.append(rating_weight * move.played.loss)
            seat.performance_rating = PR_SCALE * sum(losses) / len(losses)
