"""A play part of the way through, as both typed moves and clicks build it: one die at a time."""

from typing import NamedTuple

from parlour_games.backgammon.checkers import BAR, OFF, Play, Side, landing, moved, obstacle
from parlour_games.backgammon.match import Match
from parlour_games.backgammon.plays import dice_to_play


class Partial(NamedTuple):
    mine: Side
    theirs: Side
    dice: tuple[int, ...]
    """Those not yet played, higher first."""
    play: Play = ()

    @staticmethod
    def of(match: Match) -> "Partial":
        return Partial(match.mine, match.theirs, dice_to_play(*match.dice))

    def after(self, source: int, die: int) -> "Partial":
        hop = (source, landing(source, die))
        mine, theirs = moved(self.mine, self.theirs, (hop,))
        return Partial(mine, theirs, without(self.dice, die), (*self.play, hop))

    def continuations(self) -> list["Partial"]:
        """Every way to play one more die, whether or not the rest of the roll can follow."""
        return [
            self.after(source, die)
            for source in range(BAR, OFF, -1)
            if self.mine[source]
            for die in dict.fromkeys(self.dice)
            if not obstacle(self.mine, self.theirs, source, die)
        ]


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]
