"""Timber Tumble without the wobble, where the last safe move wins and only three counts matter."""

from functools import cache
from typing import NamedTuple

from parlour_games.timber_tumble.game import Tower
from parlour_games.timber_tumble.statics import COMPLETE, A, B, C, highest_complete
from parlour_kit import Decision, Position
from parlour_kit.bots.analysis import SOLVER, Analysis, Appraisal, Wanted, best_first
from parlour_kit.opponent import Advice, Thinking, choose


class Stock(NamedTuple):
    """Within reach: complete levels, and those with a middle and one side. Then the blocks loose on top."""

    complete: int
    lopsided: int
    on_top: int


def stock_of(levels: tuple[int, ...]) -> Stock:
    below = levels[: highest_complete(levels)]
    return Stock(below.count(COMPLETE), below.count(A | B) + below.count(B | C), levels[-1].bit_count() % 3)


def _successors(stock: Stock) -> list[Stock]:
    complete, lopsided, on_top = stock
    takings = [(complete - 1, lopsided), (complete - 1, lopsided + 1), (complete, lopsided - 1)]
    return [
        Stock(complete + (on_top == 2), lopsided, (on_top + 1) % 3)
        for complete, lopsided in takings
        if complete >= 0 and lopsided >= 0
    ]


@cache
def shares(stock: Stock, seats: int) -> tuple[float, ...]:
    """Each seat's odds, counting from the one that has just moved, if all pick evenly among their best."""
    futures = [shares(successor, seats) for successor in _successors(stock)]
    if not futures:
        return (1.0,) + (0.0,) * (seats - 1)
    most = max(future[0] for future in futures)
    best = [future for future in futures if future[0] > most - 1e-9]
    return tuple(sum(future[seat - 1] for future in best) / len(best) for seat in range(seats))


def _towers_left(position: Position) -> dict[str, Tower]:
    assert isinstance(position.turn, Decision)
    return {name: position.game.apply(position.inner, move) for name, move in position.turn.moves.items()}


def advise(position: Position, thinking: Thinking) -> Advice:
    seats, towers = len(position.inner.playing), _towers_left(position)
    safe = {move: shares(stock_of(left.levels), seats)[0] for move, left in towers.items() if not left.fallen}
    odds = safe or dict.fromkeys(towers, 0.0)
    move = choose(odds, thinking)
    return Advice(move, 2 * odds[move] - 1, exact=thinking.level == 5 and seats == 2)


@cache
def _moves_left(stock: Stock) -> int:
    """Until the tower falls between two seats, if the winner hurries and the loser holds out."""
    lengths = [_moves_left(successor) for successor in _successors(stock)]
    winning = [length for length in lengths if length % 2]
    return 1 + min(winning, default=max(lengths, default=0))


def analyse(position: Position, thinking: Thinking, wanted: Wanted) -> Analysis:
    seats, moves = len(position.inner.playing), []
    for spelling, left in _towers_left(position).items():
        if left.fallen:
            moves.append(Appraisal(spelling, -1.0, exact=True, ends_in=1))
        else:
            stock = stock_of(left.levels)
            ends_in = 1 + _moves_left(stock) if seats == 2 else 0
            moves.append(Appraisal(spelling, 2 * shares(stock, seats)[0] - 1, seats == 2, ends_in=ends_in))
    # With three or more seats a hopeless move has no distance, and is still better than toppling the tower.
    return Analysis(sorted(best_first(moves), key=lambda move: move.ends_in == 1), SOLVER)
