"""Looking some rolls ahead: every roll, each answered with the play that looks best at a glance."""

from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np

from parlour_games.backgammon.checkers import CHECKERS, OFF, Play, Side, moved
from parlour_games.backgammon.opponent.chances import estimate
from parlour_games.backgammon.opponent.cube import Stakes, Values, dead_value, held_value
from parlour_games.backgammon.opponent.network import SIDE, Boards, Floats
from parlour_games.backgammon.plays import legal_plays
from parlour_kit import ROLL
from parlour_kit.bots.advice import OutOfTime, Thinking

_ODDS: Final = np.array(ROLL.weights) / sum(ROLL.weights)


class Outlook(NamedTuple):
    """Chances with one axis for each roll ahead, as whoever rolls after the last of them sees them."""

    chances: Floats
    rolls: int = 0

    def mean_chances(self) -> Values:
        """The roller's chances if the game is played out."""
        if not self.rolls:
            return self.chances
        win, *gammons = np.moveaxis(self._next().mean_chances(), -1, 0) @ _ODDS
        return np.stack([1 - win, *gammons[2:], *gammons[:2]], axis=-1)

    def held(self, stakes: Stakes) -> Values:
        """The roller's value if it does not double."""
        if not self.rolls:
            return held_value(self.chances, stakes)
        return -np.asarray(self._next().value(stakes.turned()) @ _ODDS)

    def value(self, stakes: Stakes) -> Values:
        """The roller's value when both sides handle the cube well."""
        if not stakes.may_double:
            return self.held(stakes)
        taken = self.held(stakes.doubled())
        if stakes.beavers:
            taken = np.minimum(taken, 2 * taken)
        return np.maximum(self.held(stakes), np.minimum(taken, stakes.payoff(stakes.cube)))

    def _next(self) -> "Outlook":
        return Outlook(self.chances, self.rolls - 1)


def boards_after(mine: Side, theirs: Side, plays: Iterable[Play]) -> Boards:
    """A board for each play, with the other side now the roller."""
    sides = [moved(mine, theirs, play) for play in plays]
    counts = b"".join([bytes(others + movers) for movers, others in sides])
    return np.frombuffer(counts, np.int8).reshape(-1, 2 * SIDE)


def look_ahead(board: Boards, stakes: Stakes, rolls: int, thinking: Thinking) -> Outlook:
    """Raises `OutOfTime` if the time ends first, which looking no rolls ahead never does."""
    if not rolls:
        return Outlook(estimate(board[None])[0])
    if not thinking.has_time():
        raise OutOfTime
    boards, chances = _best_plays(board, stakes)
    if rolls > 1:
        turned = stakes.turned()
        chances = np.array([look_ahead(after, turned, rolls - 1, thinking).chances for after in boards])
    return Outlook(chances, rolls)


def _best_plays(board: Boards, stakes: Stakes) -> tuple[Boards, Floats]:
    """For each roll, the board that it leads to and the next roller's chances there."""
    mine, theirs = tuple(board[:SIDE].tolist()), tuple(board[SIDE:].tolist())
    over = CHECKERS in (mine[OFF], theirs[OFF])
    plays: list[Play] = []
    spans = []
    for dice in ROLL.moves.values():
        start = len(plays)
        plays += [()] if over else legal_plays(mine, theirs, *dice).values()
        spans.append((start, len(plays)))
    boards = boards_after(mine, theirs, plays)
    chances = estimate(boards)
    values = dead_value(chances, stakes.turned())
    best = [start + values[start:end].argmin() for start, end in spans]
    return boards[best], chances[best]
