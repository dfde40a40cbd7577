"""The course of a match: whose turn it is, the cube, resignations, scoring and the Crawford game."""

from enum import Enum
from typing import Final, NamedTuple

from parlour_server.engine.dice import Dice
from parlour_server.games.backgammon.checkers import BAR, CHECKERS, HOME, OFF, START, Play, Side, moved

CENTRED: Final = -1
MAX_CUBE: Final = 4096
MAX_LENGTH: Final = 64
NO_DICE: Final = (0, 0)


class Phase(Enum):
    OPENING = "waiting on the opening throw"
    TO_ROLL = "the roller may roll or double"
    ROLLING = "waiting on the dice"
    TO_PLAY = "the roller must play the dice"
    DOUBLED = "the other seat must take or drop"
    BORNE_OFF = "over: the last checker came off"
    RESIGNED = "over: a resignation was accepted"
    DROPPED = "over: a double was dropped"


ENDINGS: Final = (Phase.BORNE_OFF, Phase.RESIGNED, Phase.DROPPED)


class Rules(NamedTuple):
    length: int
    """The points that win the match; 0 is one game for its stake."""
    cube: bool
    crawford: bool
    triple_in_home: bool


class Match(NamedTuple):
    """`sides` and `scores` are by seat. The defaults are the start of a game."""

    rules: Rules
    scores: tuple[int, int] = (0, 0)
    crawford_game: bool = False
    phase: Phase = Phase.OPENING
    sides: tuple[Side, Side] = (START, START)
    roller: int = 0
    dice: tuple[int, int] = NO_DICE
    """Higher first."""
    cube: int = 1
    cube_owner: int = CENTRED
    resignation: int = 0
    """What the roller is offering: 1 for a single game, 2 a gammon, 3 a backgammon."""
    rejected: int = 0
    """The offer last rejected. Until the dice or checkers move only more may be offered, so games end."""

    @property
    def mine(self) -> Side:
        return self.sides[self.roller]

    @property
    def theirs(self) -> Side:
        return self.sides[1 - self.roller]

    @property
    def to_decide(self) -> int:
        return 1 - self.roller if self.resignation or self.phase is Phase.DOUBLED else self.roller


def by_seat(roller: int, mine: Side, theirs: Side) -> tuple[Side, Side]:
    return (theirs, mine) if roller else (mine, theirs)


def why_no_double(match: Match) -> str:
    """The rule that keeps the cube from the roller, or nothing if it has access."""
    if not match.rules.cube:
        return "this match is played without the doubling cube"
    if match.crawford_game:
        return "nobody may double in the Crawford game"
    if match.cube_owner == 1 - match.roller:
        return "your opponent owns the cube, so only they may double"
    if match.cube >= MAX_CUBE:
        return f"the cube stops at {MAX_CUBE}"
    return ""


def size_of_loss(rules: Rules, loser: Side) -> int:
    """1 for a single game, 2 for a gammon, 3 for a backgammon."""
    if loser[OFF]:
        return 1
    return 3 if any(loser[BAR - HOME if rules.triple_in_home else BAR :]) else 2


def after_dice(match: Match, dice: Dice) -> Match:
    roller = int(dice.second > dice.first) if match.phase is Phase.OPENING else match.roller
    return match._replace(phase=Phase.TO_PLAY, roller=roller, dice=(max(dice), min(dice)))


def after_play(match: Match, play: Play) -> Match:
    mine, theirs = moved(match.mine, match.theirs, play)
    sides = by_seat(match.roller, mine, theirs)
    after = match._replace(
        phase=Phase.TO_ROLL, sides=sides, roller=1 - match.roller, dice=NO_DICE, rejected=0
    )
    if mine[OFF] == CHECKERS:
        return _after_game(after, match.roller, size_of_loss(match.rules, theirs), Phase.BORNE_OFF)
    return after


def after_word(match: Match, word: str) -> Match:
    if word == "roll":
        return match._replace(phase=Phase.ROLLING, rejected=0)
    if word == "double":
        return match._replace(phase=Phase.DOUBLED, rejected=0)
    if word == "take":
        return match._replace(phase=Phase.TO_ROLL, cube=2 * match.cube, cube_owner=1 - match.roller)
    if word == "drop":
        return _after_game(match, match.roller, 1, Phase.DROPPED)
    if word == "accept":
        return _after_game(match, 1 - match.roller, match.resignation, Phase.RESIGNED)
    if word == "reject":
        return match._replace(resignation=0, rejected=match.resignation)
    return match._replace(resignation=int(word.removeprefix("resign:")), rejected=0)


def _after_game(match: Match, winner: int, size: int, ending: Phase) -> Match:
    """The end of the match, or the start of its next game."""
    rules, (first, second) = match.rules, match.scores
    points = size * match.cube
    scores = (first, second + points) if winner else (first + points, second)
    if scores[winner] >= rules.length:
        return Match(
            rules, scores, False, ending, match.sides, match.roller, NO_DICE, match.cube, match.cube_owner
        )
    match_point = rules.length - 1
    return Match(rules, scores, rules.crawford and match_point in scores and match_point not in match.scores)
