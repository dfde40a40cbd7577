"""What a game's `analyse` is asked, and what it answers."""

import math
from collections.abc import Sequence
from typing import Final, NamedTuple

from parlour_kit.engine.position import Position
from parlour_kit.engine.turn import Decision

SOLVER: Final = "Parlour solver"
UNPROVED: Final = 0.999
"""The most that an estimate comes to, since 1 is a win that is proved."""


class Accusation(NamedTuple):
    """A first look found the wanted move to be `loss` worse than `better`. A review wants to be sure."""

    better: str
    loss: float
    sequel: tuple[str, ...] = ()
    """The moves that followed it in the game, which may show what it was for."""


class Wanted(NamedTuple):
    """So many of the best moves are wanted, and `move` too, however bad it is."""

    best: int
    move: str = ""
    accusation: Accusation | None = None


class Chances(NamedTuple):
    """How a backgammon game ends if it is played out. Wins include gammons, and gammons backgammons."""

    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float

    def turned(self) -> "Chances":
        """As the other side sees them."""
        return Chances(1 - self.win, *self[3:], *self[1:3])


class Appraisal(NamedTuple):
    """One move, as the seat that makes it sees it."""

    move: str
    evaluation: float
    """From -1 (lost) to 1 (won). In backgammon, the cubeful equity."""
    exact: bool = False
    line: tuple[str, ...] = ()
    """The moves expected from here, beginning with `move`."""
    ends_in: int = 0
    """The moves, this one and every seat's included, in which a forced win or loss comes."""
    depth: int = 0
    win_probability: float | None = None
    """The odds of winning the game, or the match that it is part of."""
    chances: Chances | None = None
    margin: float = 0
    """How far off the evaluation may well be, where it comes from random samples."""
    wastes_piece: bool = False
    """Whether it throws a piece away, which the evaluation hardly shows in a seat that is far ahead."""


class CubeVerdict(NamedTuple):
    """The equities of the side that may double, or has, and what both sides should do."""

    no_double: float
    double_take: float
    double_drop: float
    action: str


class Grading(NamedTuple):
    """The least loss that earns each grade."""

    inaccuracy: float = 0.1
    mistake: float = 0.2
    blunder: float = 0.4


class Analysis(NamedTuple):
    moves: Sequence[Appraisal]
    """The best first: at least those that were wanted, and perhaps more."""
    engine: str
    grading: Grading = Grading()
    cube: CubeVerdict | None = None
    tests_skill: bool | None = None
    """Whether the choice counts towards a performance rating even if made rightly; None if it never can."""
    rating_weight: float = 1
    """What a loss is multiplied by in a performance rating."""
    is_deepest: bool = False
    """Whether a second look would be no deeper."""
    is_out_of_time: bool = False
    """Set from the `Thinking`, and not by the game."""


class Luck(NamedTuple):
    """How much better than the average a chance outcome was for a seat, on the scale of an evaluation."""

    seat: int
    amount: float


def best_first(moves: Sequence[Appraisal]) -> list[Appraisal]:
    """Quick wins come before slow ones, and slow losses before quick ones. Ties keep their order."""
    return sorted(moves, key=lambda move: (-move.evaluation, move.evaluation * move.ends_in))


def moves_to_weigh(position: Position, wanted: Wanted) -> list[str]:
    """For an analyst that samples: the wanted move first, and only its rival too if it stands accused."""
    assert isinstance(position.turn, Decision)
    if wanted.accusation:
        return [wanted.move, wanted.accusation.better]
    return sorted([*position.turn.moves, *position.turn.claims], key=lambda move: move != wanted.move)


def sampled(move: str, evaluations: Sequence[float]) -> Appraisal:
    """Their mean, to within two standard errors. One more sample is supposed to lie 1 away from it."""
    count = len(evaluations)
    if not count:
        return Appraisal(move, 0.0, margin=2.0)
    mean = sum(evaluations) / count
    squares = sum((each - mean) ** 2 for each in evaluations)
    return Appraisal(move, mean, margin=2 * math.sqrt(1 + squares) / count)
