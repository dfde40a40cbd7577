"""Elimination, played for the best odds of clearing the row and, among equals, for the highest score."""

from collections import Counter
from functools import cache

from parlour_games.elimination.game import NUMBERS, SETS, Row, removed
from parlour_kit import Position
from parlour_kit.bots.analysis import SOLVER, Analysis, Appraisal, Grading, Wanted
from parlour_kit.engine.dice import FACES
from parlour_kit.opponent import Advice, Thinking, choose

GRADING = Grading(0.01, 0.03, 0.08)
"""Finer than usual, since the odds are only 4% to begin with."""

_WAYS = Counter(first + second for first in FACES for second in FACES)
_CERTAIN: int = 36 ** len(NUMBERS)  # No game has more rolls than pieces, so all odds are whole parts of this.


def _choices(standing: int, total: int) -> dict[str, tuple[float, ...]]:
    return {name: prospects(standing ^ mask) for name, mask in SETS[total].items() if not mask & ~standing}


@cache
def prospects(standing: int) -> tuple[int, int]:
    """Before a roll: the odds of winning and the mean final score, both times `_CERTAIN`."""
    stuck = (0 if standing else _CERTAIN, removed(Row(standing)) * _CERTAIN)
    odds = score = 0
    for total, ways in _WAYS.items():
        best = max(_choices(standing, total).values(), default=stuck)
        odds += ways * int(best[0])
        score += ways * int(best[1])
    return odds // 36, score // 36


def _ranks(row: Row) -> dict[str, tuple[float, ...]]:
    return _choices(row.standing, sum(row.dice)) if row.dice else {"roll": prospects(row.standing)}


def advise(position: Position, thinking: Thinking) -> Advice:
    ranks = _ranks(position.inner)
    move = choose(ranks, thinking)
    odds, exact = ranks[move][0] / _CERTAIN, thinking.level == 5
    return Advice(move, 2 * odds - 1, exact, win_probability=odds if exact else None)


def analyse(position: Position, thinking: Thinking, wanted: Wanted) -> Analysis:
    ranks = _ranks(position.inner)
    odds = {move: ranks[move][0] / _CERTAIN for move in sorted(ranks, key=ranks.__getitem__, reverse=True)}
    moves = [Appraisal(move, 2 * odds[move] - 1, exact=True, win_probability=odds[move]) for move in odds]
    return Analysis(moves, SOLVER, GRADING)
