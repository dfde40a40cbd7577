"""Backgammon analysis: every choice as a cubeful equity, the proper cube action, and the luck of a roll."""

from collections.abc import Sequence
from typing import Final

from parlour_games.backgammon.match import Match, Phase
from parlour_games.backgammon.opponent.choices import TIE, Choice, Skill, Weighing
from parlour_games.backgammon.opponent.engines import Evaluator, strongest
from parlour_games.backgammon.plays import legal_plays
from parlour_kit import Chance, Position
from parlour_kit.bots.analysis import Analysis, Appraisal, CubeVerdict, Grading, Luck, Wanted, best_first
from parlour_kit.opponent import Thinking

ROLLS: Final = {1: 0, 2: 0, 3: 1, 4: 1, 5: 2}
"""By level, how many rolls ahead a close choice is followed. That is all the measure of its effort."""
DEEPEST: Final = 2
ONE_POINT_WEIGHT: Final = 1.5
"""With no cube or gammon there is less to lose, which eXtreme Gammon's PR makes up for by this factor."""
GRADING: Final = Grading(0.02, 0.04, 0.08)
NO_DIFFERENCE: Final = 0.001
OBVIOUS: Final = 0.2
HOPELESS: Final = -0.9
"""By these, the PR scale leaves out choices that anyone would get right: those that make no difference, and
not doubling when that is obvious or the game is hopeless. It also omits answers to a resignation."""


def analyse(
    position: Position, thinking: Thinking, wanted: Wanted, engine: Evaluator | None = None
) -> Analysis:
    match: Match = position.inner
    engine, rolls = engine or strongest(), ROLLS[thinking.level]
    skill = Skill(min(rolls + 1, DEEPEST), DEEPEST) if wanted.accusation else Skill(rolls, rolls)
    weighing = Weighing(match, engine, skill._replace(haste=TIE), thinking)
    if not wanted.move:
        # With no rival to beat, the best move would get no more than a glance.
        wanted = wanted._replace(best=max(wanted.best, 2))
    moves = best_first([_appraise(weighing, choice) for choice in weighing.choices(wanted)])
    cube = _cube_verdict(weighing)
    weight = ONE_POINT_WEIGHT if match.rules.length == 1 else 1
    return Analysis(
        moves, engine.name, GRADING, cube, _tests_skill(match, moves, cube), weight, rolls == DEEPEST
    )


def luck(position: Position, outcome: str, engine: Evaluator | None = None) -> Luck | None:
    """The equity after the best play of this roll, less the mean of that over all rolls, at a glance."""
    engine, chance = engine or strongest(), position.turn
    assert isinstance(chance, Chance)
    rolled = {spelling: position.game.apply(position.inner, dice) for spelling, dice in chance.moves.items()}
    actual: Match = rolled[outcome]
    if actual.phase is not Phase.TO_PLAY:
        return None
    values, total, ways = {}, 0.0, 0
    for (spelling, match), weight in zip(rolled.items(), chance.weights, strict=True):
        if match.phase is Phase.TO_PLAY:
            # An opening throw may give the first play to the other side.
            values[spelling] = _best_value(match, engine) * (1 if match.roller == actual.roller else -1)
            total, ways = total + weight * values[spelling], ways + weight
    return Luck(actual.roller, (values[outcome] - total / ways) / engine.stakes(actual).stake())


def _best_value(match: Match, engine: Evaluator) -> float:
    plays = list(legal_plays(match.mine, match.theirs, *match.dice).values())
    return max(prospect.value for prospect in engine.plays(match, plays, 0, Thinking(1)))


def _appraise(weighing: Weighing, choice: Choice) -> Appraisal:
    equity, chances = weighing.stakes.equity(choice.value), choice.chances
    if weighing.match.to_decide != weighing.match.roller:
        equity, chances = -equity, chances.turned()
    odds = weighing.win_probability(choice)
    return Appraisal(choice.move, equity, depth=choice.rolls, win_probability=odds, chances=chances)


def _cube_verdict(weighing: Weighing) -> CubeVerdict | None:
    double, equity = weighing.double, weighing.stakes.equity
    if double is None:
        return None
    answer, gain = double.answer.move, equity(double.answer.value) - equity(double.held)
    if gain > (-TIE if answer == "drop" else TIE):
        action = f"double_{answer}"
    else:
        action = {"take": "no_double", "drop": "too_good", "beaver": "no_double_beaver"}[answer]
    return CubeVerdict(equity(double.held), equity(double.taken), 1.0, action)


def _tests_skill(match: Match, moves: Sequence[Appraisal], cube: CubeVerdict | None) -> bool | None:
    if match.resignation:
        return None
    if moves[0].evaluation - moves[-1].evaluation < NO_DIFFERENCE:
        return False
    if cube is None or match.phase is not Phase.TO_ROLL:
        return True
    is_obvious = cube.no_double - min(cube.double_take, cube.double_drop) > OBVIOUS
    return not is_obvious and max(cube.no_double, cube.double_take) >= HOPELESS
