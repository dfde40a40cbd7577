"""What every opponent is given, and what it answers."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from time import monotonic
from typing import NamedTuple, TypeVar

LEVELS = range(1, 6)
POSITIONS_A_SECOND = 32_000
"""About what the shared search does on a quiet machine."""
SHORTEST_SHARE = 0.05
"""In seconds. A busy machine can keep a process waiting this long."""
MISTAKE_RATES = {1: 0.7, 2: 0.4, 3: 0.2, 4: 0.07, 5: 0.0}
"""By level, how often a solver picks a move at random."""

Rank = TypeVar("Rank", float, tuple[float, ...])


class Advice(NamedTuple):
    """A move, in its canonical spelling, and what the opponent makes of the position."""

    move: str
    evaluation: float
    """From -1 (lost) to 1 (won), for the seat to move."""
    exact: bool
    """The move is a best one and the evaluation is proved, not estimated."""
    line: tuple[str, ...] = ()
    """A puzzle's whole solution, beginning with `move`. Empty when there is none."""
    win_probability: float | None = None
    """The odds of winning with best play, where they are known exactly."""
    solvable: bool | None = None
    """Whether a puzzle can still be solved. None for other games, and below the top level."""


class OutOfTime(Exception):
    """Raised inside a search, to fall back on the last answer that was finished."""


@dataclass(slots=True)
class _Spent:
    """What one `Thinking` and all its shares have used."""

    positions: float = 0
    is_out_of_time: bool = False


class Thinking:
    """One opponent's level, dice and effort, for one move.

    Effort is counted in `positions`, so that a busy machine gives the same answer as a quiet one.
    `seconds` is only a backstop, and runs from when this is made.
    """

    __slots__ = ("_clock", "_deadline", "_last_position", "_spent", "_usual_end", "level", "random")

    def __init__(
        self,
        level: int,
        seconds: float = math.inf,
        seed: int | None = None,
        clock: Callable[[], float] = monotonic,
        positions: float = math.inf,
    ) -> None:
        self.level = level
        self.random = Random(seed)
        self._clock = clock
        now = clock()
        self._deadline, self._usual_end = now + seconds, now + positions / POSITIONS_A_SECOND
        self._spent, self._last_position = _Spent(), positions

    @property
    def is_out_of_time(self) -> bool:
        """Whether the backstop has cut any search short."""
        return self._spent.is_out_of_time

    def expired(self, positions: float = 1) -> bool:
        """Counts positions as searched, and says whether to answer now. Ask it at every position."""
        self._spent.positions += positions
        return self._spent.positions > self._last_position or not self.has_time()

    def has_time(self, seconds: float = 0) -> bool:
        """Whether work that takes so long would end before the backstop. If not, it must be left out."""
        if self._clock() + seconds < self._deadline:
            return True
        self._spent.is_out_of_time = True
        return False

    def positions_left(self) -> float:
        return max(0.0, self._last_position - self._spent.positions)

    def seconds_left(self) -> float:
        """For an opponent that cannot count positions: what is left of the time that they usually take."""
        return max(0.0, min(self._deadline, self._usual_end) - self._clock())

    def share(self, parts: float) -> "Thinking":
        """For one of so many searches that must fit in what is left."""
        left, positions = self._deadline - self._clock(), self.positions_left() / parts
        seconds = min(left, max(left / parts, SHORTEST_SHARE))
        share = Thinking(self.level, seconds, self.random.getrandbits(32), self._clock, positions)
        share._spent, share._last_position = self._spent, self._spent.positions + positions
        return share

    def cancel(self) -> None:
        """Ends the time at once. Another thread may call this."""
        self._deadline = -math.inf


def choose(ranks: Mapping[str, Rank], thinking: Thinking) -> str:
    """For a solver: one of the moves of the highest rank, unless its level makes a random mistake."""
    errs, top = thinking.random.random() < MISTAKE_RATES[thinking.level], max(ranks.values())
    return thinking.random.choice([spelling for spelling, rank in ranks.items() if errs or rank == top])
