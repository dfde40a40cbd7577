"""OpenSpiel's C++ Monte Carlo tree search as a player. It follows the game under its own rules."""

from collections.abc import Callable
from itertools import pairwise
from random import Random
from time import process_time
from typing import Any

import pyspiel

from benchmarks.strength.players import CalledOff, Player
from parlour_games.checkers.game import Checkers
from parlour_games.checkers.geometry import Move as CheckersMove
from parlour_games.mill.game import Mill
from parlour_games.mill.game import Move as MillMove
from parlour_games.mill.points import NAMES
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.turn import Decision

UCT = 2.0
MEMORY_MB = 500

_SQUARES = [f"{'abcdefgh'[int(space.x)]}{8 - int(space.y)}" for space in Checkers.layout.spaces]
_BY_ROWS = [space.id for space in sorted(Mill.layout.spaces, key=lambda space: (space.y, space.x))]


def _mancala(pit: int) -> list[str]:
    return [str(pit + 1)]


def _checkers(move: CheckersMove) -> list[str]:
    return [_SQUARES[source] + _SQUARES[target] for source, target in pairwise(move.path)]


def _mill(move: MillMove) -> list[str]:
    source, target, victim = (None if point < 0 else _BY_ROWS.index(NAMES[point]) for point in move)
    first = f"Point {target}" if source is None else f"Move {source} -> {target}"
    return [first] if victim is None else [first, f"Point {victim}"]


# OpenSpiel's name for each game, and its actions for one of our moves.
GAMES: dict[str, tuple[str, Callable[[Any], list[str]]]] = {
    "mancala": ("mancala", _mancala),
    "checkers": ("checkers", _checkers),
    "mill": ("nine_mens_morris", _mill),
}


class Mcts(Player):
    """It counts simulations, so each search is sized by the CPU time that the last one took."""

    def __init__(self, game_id: str, seconds: float, random: Random) -> None:
        super().__init__(random)
        name, self.actions = GAMES[game_id]
        self.game, self.seconds = pyspiel.load_game(name), seconds
        self.state, self.simulations = self.game.new_initial_state(), 100
        self._search(self.state)

    def move(self, position: Position) -> str:
        assert isinstance(position.turn, Decision)
        moves = {tuple(self.actions(move)): spelling for spelling, move in position.turn.moves.items()}
        state, actions = self.state.clone(), tuple[str, ...]()
        while actions not in moves:
            legal = state.legal_actions()
            action = self._search(state) if len(legal) > 1 else legal[0]
            actions += (state.action_to_string(action),)
            state.apply_action(action)
        return moves[actions]

    def observe(self, played: Played) -> None:
        for action in self.actions(played.move):
            self.state.apply_action(self.state.string_to_action(action))
        if self.state.is_terminal():
            assert not any(self.state.returns()), f"only OpenSpiel sees a winner in {played.after.text}"
            raise CalledOff

    def _search(self, state: Any) -> int:
        seed = self.random.getrandbits(31)
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(self.game, rollouts, UCT, self.simulations, MEMORY_MB, True, seed, False)
        began = process_time()
        root = bot.mcts_search(state)
        self.simulations = max(10, round(self.seconds * root.explore_count / (process_time() - began)))
        return int(root.best_child().action)
