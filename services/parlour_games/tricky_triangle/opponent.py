"""Tricky Triangle, played to the fewest pegs."""

from functools import cache

from parlour_games.tricky_triangle.game import OUT, POINTS, Triangle, moves_of
from parlour_kit import Position
from parlour_kit.bots.analysis import SOLVER, Analysis, Appraisal, Wanted
from parlour_kit.opponent import Advice, Thinking, choose


@cache
def best_round(pegs: int) -> tuple[int, tuple[str, ...]]:
    """The fewest pegs that can be left, and moves that leave them."""
    best: tuple[int, tuple[str, ...]] = (pegs.bit_count(), ())
    for spelling, move in moves_of(pegs).items():
        left, rest = best_round(pegs ^ move.empties | move.fills)
        if left < best[0]:
            best = (left, (spelling, *rest))
        if left == 1:
            break
    return best


def _wins(state: Triangle, left: int) -> bool:
    """Whether ending this round with `left` pegs wins, if every later round is played perfectly."""
    finals = [
        OUT if score == OUT else score + POINTS[1] * (state.rounds - state.round + (seat > state.seat))
        for seat, score in enumerate(state.scores)
    ]
    finals[state.seat] += POINTS.get(left, 0)
    return finals[state.seat] == (max(finals) if len(finals) > 1 else POINTS[1] * state.rounds)


def _rounds(state: Triangle) -> dict[str, tuple[int, tuple[str, ...]]]:
    return {
        spelling: best_round(state.pegs ^ move.empties | move.fills)
        for spelling, move in moves_of(state.pegs).items()
    }


def advise(position: Position, thinking: Thinking) -> Advice:
    state: Triangle = position.inner
    rounds = _rounds(state)
    move = choose({spelling: float(-left) for spelling, (left, _) in rounds.items()}, thinking)
    left, rest = rounds[move]
    evaluation = 1.0 if _wins(state, left) else -1.0
    if thinking.level < 5:
        return Advice(move, evaluation, exact=False)
    return Advice(move, evaluation, True, (move, *rest) if left == 1 else (), solvable=left == 1)


def analyse(position: Position, thinking: Thinking, wanted: Wanted) -> Analysis:
    """Moves that leave fewer pegs come first. Each line is the best rest of the round."""
    state: Triangle = position.inner
    is_last_round = state.round == state.rounds and state.seat == len(state.scores) - 1
    moves = []
    for move, (left, rest) in sorted(_rounds(state).items(), key=lambda each: each[1][0]):
        evaluation = 1.0 if _wins(state, left) else -1.0
        ends_in = 1 + len(rest) if is_last_round and evaluation > 0 else 0
        moves.append(Appraisal(move, evaluation, True, (move, *rest), ends_in))
    return Analysis(moves, SOLVER)
