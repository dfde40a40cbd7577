"""Tic-tac-toe, played perfectly. Of equal moves, it prefers the one that leaves most room for error."""

from functools import cache

from parlour_games.tic_tac_toe.game import EMPTY, TicTacToe
from parlour_kit import Decision, Outcome, Position
from parlour_kit.bots.analysis import SOLVER, Analysis, Appraisal, Wanted, best_first
from parlour_kit.opponent import Advice, Thinking, choose

_GAME = TicTacToe()


@cache
def prospects(squares: str) -> tuple[int, float, float]:
    """The result (1, 0 or -1) for the seat that has just moved, with best play on both sides.

    Then its mean result if the other seat plays at random, and if it plays at random itself.
    """
    turn = _GAME.turn(squares)
    if isinstance(turn, Outcome):
        result = len(turn.winners)
        return result, result, result
    replies = [prospects(_GAME.apply(squares, move)) for move in turn.moves.values()]
    result, against_random, _ = max(replies)
    return -result, -sum(reply[2] for reply in replies) / len(replies), -against_random


def advise(position: Position, thinking: Thinking) -> Advice:
    ranks: dict[str, tuple[float, ...]] = {}
    for at, mark in enumerate(position.inner):
        if mark == EMPTY:
            after = _GAME.apply(position.inner, at)
            result, against_random, _ = prospects(after)
            ranks[str(at + 1)] = (result, isinstance(_GAME.turn(after), Outcome), round(against_random, 9))
    move = choose(ranks, thinking)
    return Advice(move, float(ranks[move][0]), exact=thinking.level == 5)


@cache
def _appraisals(squares: str) -> list[Appraisal]:
    """The best first. A winner hurries, and a loser holds out."""
    turn = _GAME.turn(squares)
    assert isinstance(turn, Decision)
    moves = []
    for spelling, move in turn.moves.items():
        after = _GAME.apply(squares, move)
        result = prospects(after)[0]
        rest = () if isinstance(_GAME.turn(after), Outcome) else _appraisals(after)[0].line
        line = (spelling, *rest)
        moves.append(Appraisal(spelling, float(result), True, line, abs(result) * len(line)))
    return best_first(moves)


def analyse(position: Position, thinking: Thinking, wanted: Wanted) -> Analysis:
    return Analysis(_appraisals(position.inner), SOLVER)
