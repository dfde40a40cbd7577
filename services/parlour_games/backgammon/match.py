"""The course of a match or of money play: whose turn it is, the cube, resignations and scoring."""

from enum import Enum
from typing import Final, NamedTuple

from parlour_games.backgammon.checkers import BAR, CHECKERS, HOME, OFF, START, Play, Side, moved
from parlour_kit import Dice

CENTRED: Final = -1
MAX_TURNS_OF_CUBE: Final = 12
MAX_CUBE: Final = 1 << MAX_TURNS_OF_CUBE
MAX_LENGTH: Final = 64
MAX_GAMES: Final = 100
NO_DICE: Final = (0, 0)
CUBE_WORDS: Final = ("double", "beaver", "raccoon")
"""Each may answer the one before it."""


class Phase(Enum):
    OPENING = "waiting on the opening throw"
    TO_ROLL = "the roller may roll or double"
    ROLLING = "waiting on the dice"
    TO_PLAY = "the roller must play the dice"
    DOUBLED = "a double, beaver or raccoon must be answered"
    BORNE_OFF = "over: the last checker came off"
    RESIGNED = "over: a resignation was accepted"
    DROPPED = "over: a double was dropped"


ENDINGS: Final = (Phase.BORNE_OFF, Phase.RESIGNED, Phase.DROPPED)


class Rules(NamedTuple):
    length: int
    """The points that win the match; 0 is money play."""
    cube: bool
    crawford: bool
    triple_in_home: bool
    start: Side = START
    jacoby: bool = False
    cube_limit: int = MAX_CUBE
    games: int = 1
    """The length of a money session."""
    beavers: int = 0
    """1 allows a beaver, and 2 a raccoon as well."""
    automatic_doubles: int = 0

    @property
    def keeps_score(self) -> bool:
        """A lone money game starts from nothing, whatever session it was taken from."""
        return bool(self.length) or self.games > 1


class Match(NamedTuple):
    """`sides` and `scores` are by seat. `new_game` gives the start of a game."""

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
    redoubles: int = 0
    """While a double is on offer: 1 once it has been beavered, and 2 once raccooned."""
    games_played: int = 0
    """Counted only in a money session."""

    @property
    def mine(self) -> Side:
        return self.sides[self.roller]

    @property
    def theirs(self) -> Side:
        return self.sides[1 - self.roller]

    @property
    def to_decide(self) -> int:
        answers = self.resignation or (self.phase is Phase.DOUBLED and self.redoubles != 1)
        return 1 - self.roller if answers else self.roller

    @property
    def gammons_count(self) -> bool:
        """An automatic double leaves the cube in the middle, so it does not lift the Jacoby rule."""
        return not self.rules.jacoby or self.cube_owner != CENTRED

    def worth(self, size: int) -> int:
        """The points for a single game (1), a gammon (2) or a backgammon (3)."""
        return self.cube * (size if self.gammons_count else 1)


def new_game(
    rules: Rules, scores: tuple[int, int] = (0, 0), crawford_game: bool = False, games_played: int = 0
) -> Match:
    return Match(rules, scores, crawford_game, sides=(rules.start, rules.start), games_played=games_played)


def by_seat(roller: int, mine: Side, theirs: Side) -> tuple[Side, Side]:
    return (theirs, mine) if roller else (mine, theirs)


def why_no_double(match: Match) -> str:
    """The key of the rule that keeps the cube from the roller, or nothing if it has access."""
    if not match.rules.cube:
        return "rule.cube.none"
    if match.crawford_game:
        return "rule.cube.crawford"
    if match.cube_owner == 1 - match.roller:
        return "rule.cube.theirs"
    return "rule.cube.limit" if match.cube >= match.rules.cube_limit else ""


def why_no_redouble(match: Match) -> str:
    """The key of the rule that stops a beaver or a raccoon of what is on offer, or nothing."""
    rules = match.rules
    if rules.length:
        return "rule.cube.match"
    if match.redoubles == 2:
        return "rule.cube.raccooned"
    if match.redoubles >= rules.beavers:
        return f"rule.cube.no_{CUBE_WORDS[match.redoubles + 1]}"
    return "rule.cube.limit" if 4 * match.cube > rules.cube_limit else ""


def before_offer(match: Match) -> Match:
    """The position without the double, and any redoubles, that are on offer."""
    if match.phase is not Phase.DOUBLED:
        return match
    cube = match.cube >> match.redoubles
    owner = match.cube_owner if not match.redoubles else CENTRED if cube == 1 else match.roller
    return match._replace(phase=Phase.TO_ROLL, cube=cube, cube_owner=owner, redoubles=0)


def tie_doubles(match: Match) -> bool:
    """Whether a tied opening throw would now be an automatic double."""
    return match.cube < min(1 << match.rules.automatic_doubles, match.rules.cube_limit)


def size_of_loss(rules: Rules, loser: Side) -> int:
    """1 for a single game, 2 for a gammon, 3 for a backgammon."""
    if loser[OFF]:
        return 1
    return 3 if any(loser[BAR - HOME if rules.triple_in_home else BAR :]) else 2


def after_dice(match: Match, dice: Dice) -> Match:
    if match.phase is Phase.OPENING and dice.first == dice.second:
        return match._replace(cube=2 * match.cube)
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
        return match._replace(
            phase=Phase.TO_ROLL, cube=2 * match.cube, cube_owner=1 - match.roller, redoubles=0
        )
    if word in ("beaver", "raccoon"):
        # Each takes what was offered, and offers twice that. The seat that was first doubled keeps the cube.
        return match._replace(cube=2 * match.cube, cube_owner=1 - match.roller, redoubles=match.redoubles + 1)
    if word == "drop":
        return _after_game(match, 1 - match.to_decide, 1, Phase.DROPPED)
    if word == "accept":
        return _after_game(match, 1 - match.roller, match.resignation, Phase.RESIGNED)
    if word == "reject":
        return match._replace(resignation=0, rejected=match.resignation)
    return match._replace(resignation=int(word.removeprefix("resign:")), rejected=0)


def _after_game(match: Match, winner: int, size: int, ending: Phase) -> Match:
    """The end of the match or session, or the start of its next game."""
    rules, (first, second) = match.rules, match.scores
    points = match.worth(size)
    scores = (first, second + points) if winner else (first + points, second)
    played = match.games_played + (rules.games > 1)
    if played == rules.games if rules.games > 1 else scores[winner] >= rules.length:
        cube = match.cube, match.cube_owner
        return Match(
            rules, scores, False, ending, match.sides, match.roller, NO_DICE, *cube, games_played=played
        )
    match_point = rules.length - 1
    is_crawford = rules.crawford and match_point in scores and match_point not in match.scores
    return new_game(rules, scores, is_crawford, played)
