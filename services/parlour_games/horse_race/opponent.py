"""Horse Race has no choices, so all that a hint can add is the odds."""

from functools import cache

from parlour_games.horse_race.game import FINISH, START, Race
from parlour_kit import Position
from parlour_kit.bots.analysis import SOLVER, Analysis, Appraisal, Wanted
from parlour_kit.engine.dice import FACES
from parlour_kit.opponent import Advice, Thinking

_PLACES = range(FINISH - 1, START - 1, -1)
_SUCCESS = {at: sum(at + 1 in (a, b, a + b) for a in FACES for b in FACES) / 36 for at in _PLACES}


@cache
def _odds() -> dict[tuple[int, int], float]:
    """The roller's odds, by its circle and the other's. Found by iteration, as horses can be sent back."""
    odds = {(own, other): 0.5 for own in _PLACES for other in _PLACES if own != other or own == START}

    def after_success(own: int, other: int) -> float:
        return 1.0 if own + 1 == FINISH else odds[own + 1, START if other == own + 1 else other]

    change = 1.0
    while change > 1e-14:
        change = 0.0
        for own, other in odds:
            # When both miss, nothing has changed: so weigh only who succeeds first.
            first, second = _SUCCESS[own], (1 - _SUCCESS[own]) * _SUCCESS[other]
            wins = first * after_success(own, other) + second * (1 - after_success(other, own))
            new = wins / (first + second)
            change, odds[own, other] = max(change, abs(new - odds[own, other])), new
    return odds


def advise(position: Position, thinking: Thinking) -> Advice:
    race: Race = position.inner
    own, other = race.horses[::-1] if race.seat else race.horses
    odds = _odds()[own, other]
    return Advice("roll", 2 * odds - 1, exact=True, win_probability=odds)


def analyse(position: Position, thinking: Thinking, wanted: Wanted) -> Analysis:
    roll = advise(position, thinking)
    appraisal = Appraisal(roll.move, roll.evaluation, exact=True, win_probability=roll.win_probability)
    return Analysis([appraisal], SOLVER)
