"""What chances are worth once the cube and the score are counted.

This is Janowski's model. A dead cube is never turned, and a fully live one is turned exactly at the
opponent's drop point; a real one lies between. All values are the roller's.
"""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour_games.backgammon.match import MAX_CUBE
from parlour_games.backgammon.opponent.network import OUTPUTS, WIN, Floats

Values = NDArray[np.floating[Any]]

LIVENESS: Final = 0.68
REDOUBLES: Final = 4
"""How many more turns of the cube are foreseen."""

_MOST_POINTS: Final = 3 * MAX_CUBE
_TINY: Final = 1e-12


class Stakes(NamedTuple):
    payoff: Callable[[int], Values]
    """The worth of winning so many points in this game, or of losing them if negative."""
    cube: int = 1
    may_double: bool = False
    may_be_doubled: bool = False
    backgammon: int = 3
    """The multiple of the cube that a backgammon is expected to bring."""
    gammons_count: bool = True
    """False while the Jacoby rule is in force, which a double ends."""
    beavers: bool = False
    cube_limit: int = MAX_CUBE

    def turned(self) -> "Stakes":
        """As the other side sees them."""
        payoff = self.payoff
        return self._replace(
            payoff=lambda points: -payoff(-points),
            may_double=self.may_be_doubled,
            may_be_doubled=self.may_double,
        )

    def doubled(self) -> "Stakes":
        """After the roller's double is taken."""
        cube = 2 * self.cube
        return self._replace(
            cube=cube, may_double=False, may_be_doubled=cube < self.cube_limit, gammons_count=True
        )

    def stake(self) -> float:
        """The worth of the present stake, so that a margin means the same at any score and cube."""
        return float(self.payoff(self.cube) - self.payoff(-self.cube)) / 2

    def middle(self) -> float:
        """The value halfway between winning the present stake and losing it."""
        return float(self.payoff(self.cube) + self.payoff(-self.cube)) / 2

    def equity(self, value: float) -> float:
        """A value on the scale where winning the present stake is 1 and losing it is -1."""
        return (value - self.middle()) / self.stake()

    def value(self, equity: float) -> float:
        return self.middle() + equity * self.stake()


def dead_value(chances: Floats, stakes: Stakes) -> Values:
    win = chances[..., WIN].astype(np.float64)
    won, lost = _results(chances, stakes, stakes.cube)
    return lost + win * (won - lost)


def held_value(chances: Floats, stakes: Stakes, liveness: float = LIVENESS) -> Values:
    """The value when the roller does not double now."""
    dead = dead_value(chances, stakes)
    if not stakes.may_double and not stakes.may_be_doubled:
        return dead
    return dead + liveness * (_live_value(chances, stakes) - dead)


def _results(chances: Floats, stakes: Stakes, cube: int) -> tuple[Values, Values]:
    """The worth of the average win and of the average loss."""
    sizes = (1, 2, stakes.backgammon) if stakes.gammons_count or cube > stakes.cube else (1, 1, 1)

    def average(points: int, games: Floats, gammons: Floats, backgammons: Floats) -> Values:
        single, double, triple = (stakes.payoff(size * points) for size in sizes)
        extra = gammons * (double - single) + backgammons * (triple - double)
        return single + extra / np.maximum(games, np.maximum(gammons, _TINY))

    win, win_gammon, win_backgammon, *losses = (chances[..., output] for output in range(OUTPUTS))
    return average(cube, win, win_gammon, win_backgammon), average(-cube, 1 - win, *losses)


class _Corner(NamedTuple):
    """A live cube's value is straight lines through a sure loss, the two drop points and a sure win."""

    win: Values
    value: Values

    def unless(self, dead: NDArray[np.bool_] | bool, other: "_Corner") -> "_Corner":
        return _Corner(np.where(dead, other.win, self.win), np.where(dead, other.value, self.value))


def _live_value(chances: Floats, stakes: Stakes) -> Values:
    """Works down from a cube too high to be turned, since each drop point depends on the redouble."""
    payoff = stakes.payoff
    cube = min(stakes.cube << REDOUBLES, stakes.cube_limit)
    drop, cash = sure_loss, sure_win = _ends(chances, stakes, cube)
    while cube > stakes.cube:
        cube //= 2
        drop, cash = _reaching(payoff(-cube), sure_loss, cash), _reaching(payoff(cube), drop, sure_win)
        sure_loss, sure_win = _ends(chances, stakes, cube)
        # A side that already has all the points it needs gains nothing from the cube.
        drop = drop.unless(payoff(-cube) == payoff(-_MOST_POINTS), sure_loss)
        cash = cash.unless(payoff(cube) == payoff(_MOST_POINTS), sure_win)
    drop = drop.unless(not stakes.may_be_doubled, sure_loss)
    cash = cash.unless(not stakes.may_double, sure_win)
    win = chances[..., WIN]
    above_drop = np.where(win > cash.win, _between(win, cash, sure_win), _between(win, drop, cash))
    return np.where(win < drop.win, _between(win, sure_loss, drop), above_drop)


def _ends(chances: Floats, stakes: Stakes, cube: int) -> tuple[_Corner, _Corner]:
    won, lost = _results(chances, stakes, cube)
    return _Corner(np.zeros(()), lost), _Corner(np.ones(()), won)


def _reaching(value: Values, low: _Corner, high: _Corner) -> _Corner:
    share = (value - low.value) / np.maximum(high.value - low.value, _TINY)
    return _Corner(low.win + share * (high.win - low.win), value)


def _between(win: Values, low: _Corner, high: _Corner) -> Values:
    return low.value + (win - low.win) / np.maximum(high.win - low.win, _TINY) * (high.value - low.value)
