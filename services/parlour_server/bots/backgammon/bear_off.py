"""How many rolls a side needs to bear off unopposed, for each of the 54,264 home boards.

Every roll is taken to be played so as to need the fewest rolls on average.
"""

from itertools import combinations_with_replacement
from typing import Final

import numpy as np
from numpy.typing import NDArray

from parlour_server.bots.backgammon.network import Boards, Floats
from parlour_server.engine.dice import FACES
from parlour_server.games.backgammon.checkers import CHECKERS, HOME

Indexes = NDArray[np.intp]

MAX_ROLLS: Final = 20
"""Fewer than one bear-off in a hundred million takes longer."""
PIPS_A_ROLL: Final = 49 / 6

_DIGITS: Final = (CHECKERS + 1) ** np.arange(HOME)
_POINTS: Final = np.arange(1, HOME + 1)


def _all_homes() -> Indexes:
    """In order of their keys. Each is a way to cut a row of fifteen checkers in six places."""
    cuts = np.array(list(combinations_with_replacement(range(CHECKERS + 1), HOME)))
    return np.diff(cuts, prepend=0)[:, ::-1]


_HOMES: Final = _all_homes()
_KEYS: Final = _HOMES @ _DIGITS


def _index(homes: Boards | Indexes) -> Indexes:
    return np.searchsorted(_KEYS, homes @ _DIGITS)


def _successors() -> Indexes:
    """By die, home and source, the home that follows. An illegal move stands for the rearmost checker's."""
    rearmost = ((_HOMES > 0) * _POINTS).max(axis=1, keepdims=True)
    digits = np.append(0, _DIGITS)
    by_die = []
    for die in FACES:
        source = np.where((_HOMES > 0) & (die <= _POINTS), _POINTS, rearmost)
        keys = _KEYS[:, None] - digits[source] + digits[np.maximum(source - die, 0)]
        by_die.append(np.searchsorted(_KEYS, keys.T).T)
    return np.array(by_die)


def _tabulate() -> tuple[Floats, Floats]:
    """The mean rolls of each home, and its odds of being off within 0, 1, 2... rolls."""
    means = np.zeros(len(_HOMES), np.float32)
    off_within = np.ones((len(_HOMES), MAX_ROLLS + 1), np.float32)
    successors, pips = _successors(), _HOMES @ _POINTS
    # By die: the best home that one, two and three moves of it can reach.
    once, twice, thrice = np.zeros((3, len(FACES), len(_HOMES)), np.intp)

    def best(choices: Indexes) -> Indexes:
        return np.take_along_axis(choices, means[choices].argmin(axis=-1)[..., None], axis=-1)[..., 0]

    dice = np.arange(len(FACES))
    same_die = dice[:, None, None]
    for total in range(1, CHECKERS * HOME + 1):
        homes = np.flatnonzero(pips == total)
        moved = successors[:, homes]
        once[:, homes] = best(moved)
        twice[:, homes] = best(once[same_die, moved])
        thrice[:, homes] = best(twice[same_die, moved])
        in_order = best(once[:, moved])
        rolled = best(np.stack([in_order, in_order.swapaxes(0, 1)], axis=-1))
        rolled[dice, dice] = best(thrice[same_die, moved])
        means[homes] = 1 + means[rolled].mean(axis=(0, 1))
        off_within[homes, 0] = 0
        off_within[homes, 1:] = off_within[rolled].mean(axis=(0, 1))[:, :-1]
    return means, off_within


_MEANS, _OFF_WITHIN = _tabulate()


def winning_chances(rollers: Boards, others: Boards) -> Floats:
    """The roller's odds of being off first. Each row is a `Side` with all its checkers home."""
    mine, theirs = (_OFF_WITHIN[_index(sides[:, 1 : HOME + 1])] for sides in (rollers, others))
    chances: Floats = (np.diff(mine) * (1 - theirs[:, :-1])).sum(axis=1)
    return chances


def mean_rolls(sides: Boards) -> Floats:
    """Exact for a side that is home. Checkers outside are first walked to the 6-point."""
    homes, outside = sides[:, 1 : HOME + 1].copy(), sides[:, HOME + 1 :]
    homes[:, -1] += outside.sum(axis=1, dtype=np.int8)
    pips = outside @ np.arange(1, outside.shape[1] + 1)
    return np.asarray(_MEANS[_index(homes)] + pips / PIPS_A_ROLL, np.float32)
