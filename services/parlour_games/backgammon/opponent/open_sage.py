"""Open Sage as an `Evaluator`.

Its native module is called directly. Its Python analyser starts two threads even when asked for one,
searches every legal play at full depth, and cannot be stopped between them.
"""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from typing import Any, Final

import bgbot_cpp as sage
import numpy as np
from bgsage.weights import bearoff_db_path, default_weights

from parlour_games.backgammon.checkers import BAR, Play, Side, moved
from parlour_games.backgammon.match import CENTRED, Match
from parlour_games.backgammon.opponent.cube import Stakes, Values
from parlour_games.backgammon.opponent.engines import (
    CubeProspects,
    Evaluator,
    Prospect,
    after_plays,
    before_roll,
)
from parlour_games.backgammon.opponent.lookahead import Outlook
from parlour_kit.bots.advice import OutOfTime, Thinking
from parlour_kit.bots.analysis import Chances

MOST_AWAY: Final = 25
"""Where its match equity table ends."""
PLAY_SECONDS: Final = (0, 0.01, 0.15)
CUBE_SECONDS: Final = (0, 0.06, 0.3)
"""By rolls ahead, the time that must be left for a search to begin, since it cannot be interrupted."""
NO_DOUBLE: Final = 0.02
"""More than two searches of one position differ by."""


class OpenSage(Evaluator):
    def __init__(self) -> None:
        self.name = f"Open Sage {version('bgsage')}"
        weights = default_weights()
        kind, paths, sizes = weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list
        bear_off = sage.BearoffDB()
        if not bear_off.load(bearoff_db_path()):
            raise OSError("Open Sage cannot read its bear-off database")
        common = {"n_threads": 1, "bearoff_db": bear_off}
        self._loaded = common | {"strategy": sage.create_strategy(kind, paths, sizes)}
        self._unloaded = common | {"strategy_type": kind, "weight_paths": paths, "hidden_sizes": sizes}

    def stakes(self, match: Match) -> Stakes:
        stakes = super().stakes(match)
        if not match.rules.length or not _knows_the_rules(match):
            return stakes
        mine, theirs = _away(match, match.roller), _away(match, 1 - match.roller)

        @cache
        def payoff(points: int) -> Values:
            odds = sage.eq2mwc(1 if points > 0 else -1, mine, theirs, abs(points), match.crawford_game)
            return np.array(2 * odds - 1)

        return stakes._replace(payoff=payoff)

    def plays(self, match: Match, plays: Sequence[Play], rolls: int, thinking: Thinking) -> list[Prospect]:
        stakes, conditions = self.stakes(match), _conditions(match, 1 - match.roller)
        before = _board(match.mine, match.theirs)
        replies = []
        for play in plays:
            _check_time(thinking, PLAY_SECONDS[rolls])
            mine, theirs = moved(match.mine, match.theirs, play)
            replies.append(self._search(_board(theirs, mine), rolls, conditions, before))
        if not _knows_the_rules(match):
            return after_plays(Outlook(np.array([reply["probs"] for reply in replies], np.float32)), stakes)
        middle, stake = stakes.middle(), stakes.stake()
        return [
            Prospect(middle - stake * reply["equity"], Chances(*reply["probs"]).turned()) for reply in replies
        ]

    def cube(self, match: Match, rolls: int, thinking: Thinking) -> CubeProspects:
        _check_time(thinking, CUBE_SECONDS[rolls])
        stakes, conditions = self.stakes(match), _conditions(match, match.roller)
        board = _board(match.mine, match.theirs)
        if not _knows_the_rules(match):
            chances = self._search(board, rolls, conditions, board)["probs"]
            return before_roll(Outlook(np.array(chances, np.float32)), stakes)
        if rolls < 2 or not stakes.may_double:
            found = self._search(board, rolls, conditions, board)
            held = taken = found["equity"]
            if stakes.may_double:
                doubled = conditions | {"owner": sage.CubeOwner.OPPONENT, "cube_value": 2 * match.cube}
                equity = self._search(board, rolls, doubled, board)["equity"]
                taken = stakes.equity(stakes.doubled().value(equity))
            # Beyond a glance that search doubles if it pays, and then hides the equity of not doubling.
            if not rolls or not stakes.may_double or held > min(taken, 1) + NO_DOUBLE:
                return CubeProspects(stakes.value(held), stakes.value(taken), Chances(*found["probs"]))
        # This gives both equities, but loads the networks afresh, which takes longer than one roll ahead.
        found = sage.cube_decision_nply_unified(board, n_plies=rolls + 1, **self._unloaded, **conditions)
        taken = found["equity_dt"] / (2 if found["is_beaver"] else 1)
        return CubeProspects(stakes.value(found["equity_nd"]), stakes.value(taken), Chances(*found["probs"]))

    def _search(self, board: list[int], rolls: int, conditions: dict[str, Any], root: list[int]) -> Any:
        """Open Sage counts a glance as one ply. `root` picks its networks, so that plays are judged alike."""
        arguments = self._loaded | conditions
        return sage.cubeful_probs_and_equity_nply(board, n_plies=rolls + 1, root_board=root, **arguments)


def _knows_the_rules(match: Match) -> bool:
    """Where it does not, Open Sage gives the chances and our own cube model says what they are worth."""
    rules = match.rules
    if not rules.cube or not rules.triple_in_home or 8 * match.cube > rules.cube_limit:
        return False
    return not rules.length or (
        rules.crawford and not rules.jacoby and rules.length - min(match.scores) <= MOST_AWAY
    )


def _conditions(match: Match, seat: int) -> dict[str, Any]:
    """The cube and the score, as `seat` sees them."""
    owners = {
        CENTRED: sage.CubeOwner.CENTERED,
        seat: sage.CubeOwner.PLAYER,
        1 - seat: sage.CubeOwner.OPPONENT,
    }
    return {
        "owner": owners[match.cube_owner],
        "cube_value": match.cube,
        "away1": _away(match, seat),
        "away2": _away(match, 1 - seat),
        "is_crawford": match.crawford_game,
        "jacoby": match.rules.jacoby and not match.rules.length,
        "beaver": bool(match.rules.beavers),
    }


def _away(match: Match, seat: int) -> int:
    return min(match.rules.length - match.scores[seat], MOST_AWAY) if match.rules.length else 0


def _board(mine: Side, theirs: Side) -> list[int]:
    """The other side's bar, the points with its checkers negative, and the roller's bar."""
    return [theirs[BAR], *[mine[point] - theirs[BAR - point] for point in range(1, BAR)], mine[BAR]]


def _check_time(thinking: Thinking, needed: float) -> None:
    if needed and not thinking.has_time(needed):
        raise OutOfTime
