"""Hysteria, solved in the fewest moves."""

from functools import cache

from parlour_games.hysteria.game import Hysteria, Row
from parlour_kit.bots.advice import Advice, Thinking, choose
from parlour_kit.bots.analysis import SOLVER, Analysis, Appraisal, Wanted, best_first
from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Outcome

_GAME = Hysteria()


def _lines(row: Row) -> dict[str, tuple[str, ...] | None]:
    turn = _GAME.turn(row)
    moves = {} if isinstance(turn, Outcome) else turn.moves
    return {spelling: solution(_GAME.apply(row, move)) for spelling, move in moves.items()}


@cache
def solution(row: Row) -> tuple[str, ...] | None:
    turn = _GAME.turn(row)
    if isinstance(turn, Outcome):
        return () if turn.winners else None
    lines = [(move, *rest) for move, rest in _lines(row).items() if rest is not None]
    return min(lines, key=len, default=None)


def advise(position: Position, thinking: Thinking) -> Advice:
    lines = _lines(position.inner)
    ranks = {move: 0.0 if rest is None else 1 / (1 + len(rest)) for move, rest in lines.items()}
    move = choose(ranks, thinking)
    rest = lines[move]
    evaluation = -1.0 if rest is None else 1.0
    if thinking.level < 5:
        return Advice(move, evaluation, exact=False)
    return Advice(move, evaluation, True, () if rest is None else (move, *rest), solvable=rest is not None)


def analyse(position: Position, thinking: Thinking, wanted: Wanted) -> Analysis:
    moves = [
        Appraisal(move, -1.0, True)
        if rest is None
        else Appraisal(move, 1.0, True, (move, *rest), 1 + len(rest))
        for move, rest in _lines(position.inner).items()
    ]
    return Analysis(best_first(moves), SOLVER)
