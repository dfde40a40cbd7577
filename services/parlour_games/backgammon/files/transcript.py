"""What a file says happened, before any of it is held to the rules."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from parlour_games.backgammon.checkers import Side
from parlour_games.backgammon.match import Match, Rules, new_game
from parlour_kit import Refusal
from parlour_kit.engine.game import AnyGame
from parlour_kit.formats import invalid
from parlour_kit.records.replay import MAX_MOVES, Replay

GAME_ID: Final = "backgammon"
NAME_TAGS: Final = ("Player 1", "Player 2")

START_TAG: Final = "ParlourStart"
"""The `text` of a set-up first position."""
TIES_TAG: Final = "ParlourTies"
"""The tied throws that doubled the cube, each after its game's number: `1:33 4:55`."""
OMITTED_TAG: Final = "ParlourOmitted"


class Roll(NamedTuple):
    dice: tuple[int, int]
    play: str
    """Empty if the roll could not be played or the file does not say, and `?` if it was not played."""

    @property
    def has_play(self) -> bool:
        return self.play not in ("", "?")


class CubeAction(NamedTuple):
    word: str
    value: int = 0
    """What the file says is offered, if it does."""


class Points(NamedTuple):
    winner: int | None
    """None if the file's layout does not show who."""
    points: int
    and_the_match: bool = False


class Resigns(NamedTuple):
    """Programs differ in whose column they put this, so only the points that follow say who lost."""

    the_match: bool


class SetUp(NamedTuple):
    """Checkers or the cube put in place by hand. What is None stays as it was."""

    sides: tuple[Side, Side] | None = None
    cube: int | None = None
    cube_owner: int | None = None
    roller: int | None = None


class IllegalPlay(NamedTuple):
    """A play that was allowed to stand, given as the board after it."""

    dice: tuple[int, int]
    sides: tuple[Side, Side]


Action = Roll | CubeAction | Points | Resigns | SetUp | IllegalPlay | Refusal


class Entry(NamedTuple):
    line: int
    seat: int
    text: str
    action: Action
    is_aside: bool = False
    """It may be a remark and no part of the game, so it is passed over once the game has ended."""


@dataclass
class GameNotes:
    """`line` and `text` are those of the score before the game."""

    line: int
    text: str
    scores: tuple[int, int]
    is_crawford: bool | None = None
    ties: list[int | None] = field(default_factory=list)
    """The number thrown for each automatic double, where the file gives it."""
    entries: list[Entry] = field(default_factory=list)


class Transcript:
    """A match or a money session."""

    def __init__(self, game: AnyGame) -> None:
        self.header = Replay(game)
        """The tags, with any warnings about the file's layout and the error that ended the reading of it."""
        self.line = 1
        self.options: dict[str, str] = {}
        self.games: list[GameNotes] = []
        self._size = 0

    def begin(self, game: GameNotes) -> None:
        if self._has_room(game.line):
            self.games.append(game)

    def add(self, entry: Entry) -> None:
        if self._has_room(entry.line):
            self.games[-1].entries.append(entry)

    def _has_room(self, line: int) -> bool:
        self._size += 1
        if self._size > MAX_MOVES:
            self.header.fail(line, "", invalid(f"a record has at most {MAX_MOVES} moves"))
        return self.header.error is None


def opening(rules: Rules, scores: tuple[int, int]) -> Match:
    """Where a file starts that gives only a score. With one side at match point, it is the Crawford game."""
    is_crawford = rules.crawford and any(scores) and scores.count(rules.length - 1) == 1
    return new_game(rules, scores if rules.keeps_score else (0, 0), is_crawford)
