"""What is asked of an engine, how our own network answers, and which engine this machine can run."""

import platform
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from typing import NamedTuple

import numpy as np

from parlour_games.backgammon.checkers import Play
from parlour_games.backgammon.match import Match
from parlour_games.backgammon.opponent.chances import estimate
from parlour_games.backgammon.opponent.cube import Stakes
from parlour_games.backgammon.opponent.lookahead import Outlook, boards_after, look_ahead
from parlour_games.backgammon.opponent.score import stakes_of
from parlour_kit.bots.analysis import Chances
from parlour_kit.opponent import Thinking


class Prospect(NamedTuple):
    """The roller's value and chances after a play, if both sides then handle the cube well."""

    value: float
    chances: Chances


class CubeProspects(NamedTuple):
    """The roller's value if it does not double, its value if it does and is taken, and its chances."""

    held: float
    taken: float
    chances: Chances


class Evaluator:
    """Our own network, cube model and match equity table. A stronger engine overrides them.

    A value is in points for money, and in a match from -1 (lost) to 1 (won). `rolls` is how far to look
    ahead. Unless that is 0, `OutOfTime` is raised if the time runs out.
    """

    name = "Parlour network"

    def stakes(self, match: Match) -> Stakes:
        """The roller's, by this engine's match equity table."""
        return stakes_of(match)

    def plays(self, match: Match, plays: Sequence[Play], rolls: int, thinking: Thinking) -> list[Prospect]:
        boards, stakes = boards_after(match.mine, match.theirs, plays), stakes_of(match)
        if not rolls:
            return after_plays(Outlook(estimate(boards)), stakes)
        ahead = [look_ahead(board, stakes.turned(), rolls, thinking).chances for board in boards]
        return after_plays(Outlook(np.array(ahead), rolls), stakes)

    def cube(self, match: Match, rolls: int, thinking: Thinking) -> CubeProspects:
        """Before the roll."""
        stakes = stakes_of(match)
        board = np.array(match.mine + match.theirs, np.int8)
        return before_roll(look_ahead(board, stakes, rolls, thinking), stakes)


def after_plays(replies: Outlook, stakes: Stakes) -> list[Prospect]:
    """`replies` has a row for each play, as the other side sees it."""
    values, rows = replies.value(stakes.turned()).tolist(), replies.mean_chances().tolist()
    return [Prospect(-value, Chances(*row).turned()) for value, row in zip(values, rows, strict=True)]


def before_roll(outlook: Outlook, stakes: Stakes) -> CubeProspects:
    held = float(outlook.held(stakes))
    taken = float(outlook.held(stakes.doubled())) if stakes.may_double else held
    return CubeProspects(held, taken, Chances(*outlook.mean_chances().tolist()))


OWN_NETWORK = Evaluator()


@cache
def strongest() -> Evaluator:
    if not find_spec("bgsage") or not _processor_suits_open_sage():
        return OWN_NETWORK
    from parlour_games.backgammon.opponent.open_sage import OpenSage

    return OpenSage()


def _processor_suits_open_sage() -> bool:
    """Its x86-64 build uses AVX2 and FMA, and would crash on a processor without them."""
    if platform.machine() not in ("x86_64", "AMD64"):
        return True
    extensions = np.show_config(mode="dicts")["SIMD Extensions"]
    return "X86_V3" in [*extensions.get("baseline", ()), *extensions.get("found", ())]
