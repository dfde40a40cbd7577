"""Weighing what a seat may do: its plays, its cube actions, or its answers to a resignation."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Final, NamedTuple

from parlour_games.backgammon.checkers import Play
from parlour_games.backgammon.match import CUBE_WORDS, Match, Phase, after_word, why_no_redouble
from parlour_games.backgammon.opponent.bear_off import mean_rolls
from parlour_games.backgammon.opponent.chances import is_race
from parlour_games.backgammon.opponent.engines import CubeProspects, Evaluator
from parlour_games.backgammon.opponent.lookahead import boards_after
from parlour_games.backgammon.opponent.network import SIDE
from parlour_games.backgammon.plays import legal_plays
from parlour_kit.bots.advice import OutOfTime, Thinking
from parlour_kit.bots.analysis import Chances, Wanted

SHORTLISTS: Final = ((8, 0.16), (4, 0.05))
"""For each further roll ahead: how many plays are kept, and how many points behind the best they may be."""
CLEAR: Final = 0.25
"""A double that loses this many points one roll ahead is not looked at more deeply."""
REVIEW_SHORTLISTS: Final = ((8, 0.12), (3, 0.015))
REVIEW_CLEAR: Final = 0.05
"""A review needs only the size of an error, which a slightly better rival would hardly change."""
TOO_SMALL: Final = 0.002
"""Points not worth making an opponent play on for."""
TIE: Final = 1e-6

_BEST_ONLY: Final = Wanted(1)


class Skill(NamedTuple):
    play_rolls: int
    cube_rolls: int
    """How many rolls it looks ahead for a play, and for the cube."""
    noise: float = 0
    """The standard deviation of its misjudgement of a play, in points."""
    haste: float = 0.005
    """Points for each roll saved in a race, so that a game already decided is still played out briskly."""


class Choice(NamedTuple):
    """A move, the roller's value and chances after it, and how many rolls ahead those were found."""

    move: str
    value: float
    chances: Chances
    rolls: int
    winner: int | None = None
    """The seat that wins the game at once, by a drop or a resignation."""


class Double(NamedTuple):
    """The roller's values without a double and with one that is taken, and the best answer to it."""

    held: float
    taken: float
    answer: Choice


class Weighing:
    """One decision. In each list of choices, the best for the seat that decides is first."""

    def __init__(self, match: Match, engine: Evaluator, skill: Skill, thinking: Thinking) -> None:
        self.match, self.engine, self.skill, self.thinking = match, engine, skill, thinking
        # A beaver is answered as a double would be at its stake: that is, as if the roller had the cube.
        self._turn = match._replace(cube_owner=match.roller) if match.redoubles else match
        self.stakes = engine.stakes(self._turn)
        self.double: Double | None = None
        """Set once the roller's double has been weighed."""

    def choices(self, wanted: Wanted = _BEST_ONLY) -> list[Choice]:
        if self.match.resignation:
            return self._answers_to_resignation()
        if self.match.phase is Phase.DOUBLED:
            return self._weigh_double(self.match, *self._look_at_cube())
        return self._roller_choices(wanted)

    def win_probability(self, choice: Choice) -> float:
        """For the seat that decides: of the match, or for money of this game."""
        match = self.match
        if match.rules.length:
            win = (1 + choice.value) / 2
        else:
            win = choice.chances.win if choice.winner is None else float(choice.winner == match.roller)
        return max(0.0, min(win if match.to_decide == match.roller else 1 - win, 1.0))

    def _roller_choices(self, wanted: Wanted) -> list[Choice]:
        if self.match.phase is Phase.TO_PLAY:
            return self._plays(wanted)
        is_wanted = wanted.best > 1 or wanted.move == "double"
        cube, rolls = self._look_at_cube(math.inf if is_wanted else REVIEW_CLEAR if wanted.move else CLEAR)
        roll = Choice("roll", cube.held, cube.chances, rolls)
        if not self.stakes.may_double:
            return [roll]
        answer = self._weigh_double(after_word(self.match._replace(resignation=0), "double"), cube, rolls)[0]
        double = answer._replace(move="double")
        # When nothing is to be gained either way, cash a won game and leave any other alone.
        margin = self.stakes.stake() * (-TIE if answer.move == "drop" else TIE)
        return [double, roll] if double.value > roll.value + margin else [roll, double]

    def _weigh_double(self, doubled: Match, cube: CubeProspects, rolls: int) -> list[Choice]:
        answers = self._answers(doubled, Choice("take", cube.taken, cube.chances, rolls))
        if not (doubled.redoubles or self.match.resignation):
            self.double = Double(cube.held, cube.taken, answers[0])
        return answers

    def _answers(self, doubled: Match, take: Choice) -> list[Choice]:
        """To a double or a redouble. Redoubling leaves the cube where a take would, at twice the stake."""
        sign = 1 if doubled.to_decide == doubled.roller else -1
        dropped = float(self.stakes.payoff(-sign * doubled.cube))
        answers = [take, take._replace(move="drop", value=dropped, winner=1 - doubled.to_decide)]
        if not why_no_redouble(doubled):
            word = CUBE_WORDS[doubled.redoubles + 1]
            reply = self._answers(after_word(doubled, word), take._replace(value=2 * take.value))[0]
            answers.append(reply._replace(move=word))
        margin = TIE * self.stakes.stake()
        return sorted(
            answers, key=lambda answer: sign * answer.value + margin * (answer is take), reverse=True
        )

    def _answers_to_resignation(self) -> list[Choice]:
        match = self.match
        reject = self._roller_choices(_BEST_ONLY)[0]._replace(move="reject")
        offer = float(self.stakes.payoff(-match.worth(match.resignation)))
        accept = reject._replace(move="accept", value=offer, winner=match.to_decide)
        is_enough = offer <= reject.value + TOO_SMALL * self.stakes.stake()
        return [accept, reject] if is_enough else [reject, accept]

    def _look_at_cube(self, clear: float = math.inf) -> tuple[CubeProspects, int]:
        """As far ahead as skill and time allow. A roll that is the only move gets no more than a glance."""
        cube, reached = self.engine.cube(self._turn, 0, self.thinking), 0
        if self.stakes.may_double or self.match.resignation:
            drop, stake = float(self.stakes.payoff(self.stakes.cube)), self.stakes.stake()
            with suppress(OutOfTime):
                for rolls in range(1, self.skill.cube_rolls + 1):
                    cube, reached = self.engine.cube(self._turn, rolls, self.thinking), rolls
                    if cube.held - min(cube.taken, drop) > clear * stake:
                        break
        return cube, reached

    def _plays(self, wanted: Wanted) -> list[Choice]:
        """Ranks all plays at a glance, then the best few one roll deeper at a time."""
        match, stake = self.match, self.stakes.stake()
        plays = legal_plays(match.mine, match.theirs, *match.dice)
        bias = _biases(match, plays, self.skill, self.thinking.random)

        def merit(choice: Choice) -> float:
            return choice.value + stake * bias[choice.move]

        ranked = sorted(self._look_at_plays(plays, list(plays), 0), key=merit, reverse=True)
        shortlists = REVIEW_SHORTLISTS if wanted.move else SHORTLISTS
        for rolls, (most, margin) in enumerate(shortlists[: self.skill.play_rolls], 1):
            cut = merit(ranked[0]) - margin * stake
            close = [choice.move for choice in ranked[:most] if merit(choice) >= cut]
            # One roll ahead is cheap enough for all that will be shown.
            shown = [choice.move for choice in ranked[: wanted.best if rolls == 1 else min(wanted.best, 2)]]
            shortlist = [
                move for move in dict.fromkeys([close[0], wanted.move, *close, *shown]) if move in plays
            ]
            if len(shortlist) < 2:
                break
            deeper: list[Choice] = []
            # The favourite goes first, so whichever plays are finished in time can be compared.
            with suppress(OutOfTime):
                for spelling in shortlist:
                    deeper += self._look_at_plays(plays, [spelling], rolls)
            if deeper:
                ranked = _joined(sorted(deeper, key=merit, reverse=True), ranked)
        return ranked

    def _look_at_plays(self, plays: Mapping[str, Play], spellings: Sequence[str], rolls: int) -> list[Choice]:
        prospects = self.engine.plays(self.match, [plays[each] for each in spellings], rolls, self.thinking)
        return [Choice(each, *prospect, rolls) for each, prospect in zip(spellings, prospects, strict=True)]


def _biases(match: Match, plays: Mapping[str, Play], skill: Skill, random: Random) -> dict[str, float]:
    boards = boards_after(match.mine, match.theirs, plays.values())
    delays = skill.haste * mean_rolls(boards[:, SIDE:]) * is_race(boards).all()
    return {
        spelling: random.gauss(0, skill.noise) - delay
        for spelling, delay in zip(plays, delays.tolist(), strict=True)
    }


def _joined(deeper: Sequence[Choice], earlier: Sequence[Choice]) -> list[Choice]:
    """Values from two depths cannot be compared, so a play left out stays as far behind as it was."""
    best, done = deeper[0], {choice.move for choice in deeper}
    favourite = max(choice.value for choice in earlier)
    rest = [
        choice._replace(value=best.value - (favourite - choice.value))
        for choice in earlier
        if choice.move not in done
    ]
    return [*deeper, *rest]
