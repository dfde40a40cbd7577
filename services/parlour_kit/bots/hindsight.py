"""The shared search's second look at an accused move, which gives it the benefit of every doubt.

A search sees only what a sacrifice costs. So it also follows the game on, and wherever a position proves
better than it had expected one move before, the gain is carried back to the accused move. A slip by the
other side that the search does see was expected, and so excuses nothing.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Final

from parlour_kit.bots.advice import Thinking
from parlour_kit.bots.analysis import UNPROVED, Appraisal, Wanted
from parlour_kit.engine import referee
from parlour_kit.engine.position import Position

Rank = Callable[[Position, Thinking, Wanted], list[Appraisal]]

DEEPER_SHARE: Final = 0.55
"""Of the effort, for a deeper search of the position itself. The rest follows the game."""


def with_hindsight(rank: Rank, position: Position, thinking: Thinking, wanted: Wanted) -> list[Appraisal]:
    assert wanted.accusation
    moves = rank(position, thinking.share(1 / DEEPER_SHARE), wanted)
    best, played = moves[0], _find(moves, wanted.move)
    if played.exact or played is best:
        return moves
    loss = best.evaluation - played.evaluation
    if not best.exact:
        loss = min(loss, wanted.accusation.loss)
    gain = 0.0
    if position.setup.seat_count == 2:
        for later in _gains(rank, position, thinking, played, wanted.accusation.sequel):
            if (gain := max(gain, later)) >= loss:
                break
    evaluation = min(best.evaluation - max(loss - gain, 0), UNPROVED)
    wastes_piece = played.wastes_piece and gain <= loss / 2
    return [best, played._replace(evaluation=evaluation, wastes_piece=wastes_piece)]


def _gains(
    rank: Rank, position: Position, thinking: Thinking, accused: Appraisal, sequel: Sequence[str]
) -> Iterator[float]:
    """At each later position, by how much the game has gone better for the mover than was expected."""
    seat, gain = position.to_move, 0.0
    shallow = _find(rank(position, thinking.share(len(sequel) + 1), Wanted(1, accused.move)), accused.move)
    expected = max(accused.evaluation, shallow.evaluation)
    position = referee.play(position, accused.move).after
    for done, text in enumerate(sequel):
        played = referee.play(position, text)
        if played.spelling not in position.legal_moves:
            return
        moves = rank(position, thinking.share(len(sequel) - done), Wanted(1, played.spelling))
        sign = 1 if position.to_move == seat else -1
        gain += sign * moves[0].evaluation - expected
        yield gain
        expected, position = sign * _find(moves, played.spelling).evaluation, played.after


def _find(moves: Sequence[Appraisal], spelling: str) -> Appraisal:
    return next(move for move in moves if move.move == spelling)
