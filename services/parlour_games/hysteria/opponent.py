"""Hysteria, solved in the fewest moves."""

from functools import cache

from parlour_games.hysteria.game import SWAPPED, Hysteria, Row
from parlour_kit import Outcome, Position
from parlour_kit.bots.analysis import SOLVER, Analysis, Appraisal, Wanted, best_first
from parlour_kit.opponent import Advice, Thinking, choose

_GAME = Hysteria()


@cache
def _appraisals(row: Row) -> list[Appraisal]:
    """A move that can still solve the puzzle has the shortest solution as its line."""
    turn, moves = _GAME.turn(row), []
    for spelling, move in () if isinstance(turn, Outcome) else turn.moves.items():
        after = _GAME.apply(row, move)
        rest = min((each.line for each in _appraisals(after) if each.line), key=len, default=())
        line = (spelling, *rest) if rest or after.circles == SWAPPED else ()
        moves.append(Appraisal(spelling, 1.0 if line else -1.0, True, line, len(line)))
    return moves


def advise(position: Position, thinking: Thinking) -> Advice:
    moves = {each.move: each for each in _appraisals(position.inner)}
    ranks = {move: 1 / each.ends_in if each.line else 0.0 for move, each in moves.items()}
    chosen = moves[choose(ranks, thinking)]
    if thinking.level < 5:
        return Advice(chosen.move, chosen.evaluation, exact=False)
    return Advice(chosen.move, chosen.evaluation, True, chosen.line, solvable=bool(chosen.line))


def analyse(position: Position, thinking: Thinking, wanted: Wanted) -> Analysis:
    return Analysis(best_first(_appraisals(position.inner)), SOLVER)
