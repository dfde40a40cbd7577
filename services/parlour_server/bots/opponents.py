"""Which opponent plays which game, and for how long it may think."""

from collections.abc import Callable
from importlib import import_module

from parlour_server.bots.advice import LEVELS, Advice, Thinking
from parlour_server.engine import referee
from parlour_server.engine.errors import Reason, Refusal
from parlour_server.engine.position import Position

Opponent = Callable[[Position, Thinking], Advice]

SECONDS = {1: 0.25, 2: 0.25, 3: 0.25, 4: 0.25, 5: 1.0}

# By name, so that a process pays for an opponent's tables only when it first plays that game.
MODULES = {
    "backgammon": "backgammon",
    "checkers": "judges.checkers",
    "chess": "judges.chess",
    "chinese-checkers": "judges.chinese_checkers",
    "elimination": "solvers.elimination",
    "horse-race": "solvers.horse_race",
    "hysteria": "solvers.hysteria",
    "mancala": "judges.mancala",
    "mill": "judges.mill",
    "tic-tac-toe": "solvers.tic_tac_toe",
    "timber-tumble": "timber_tumble",
    "tricky-triangle": "solvers.tricky_triangle",
}


def opponent_for(game_id: str) -> Opponent:
    advise: Opponent = import_module(f"{__package__}.{MODULES.get(game_id, 'playouts')}").advise
    return advise


def suggest(position: Position, level: int, seconds: float | None = None, seed: int | None = None) -> Advice:
    """A move for the seat to move. `seconds` can shorten the level's own time, but not lengthen it."""
    if level not in LEVELS:
        raise Refusal(Reason.INVALID_REQUEST, f"a level is from {LEVELS[0]} to {LEVELS[-1]}, not {level}")
    if position.to_move is None:
        raise referee.no_decision(position)
    advise = opponent_for(position.game.id)
    budget = SECONDS[level] if seconds is None else min(seconds, SECONDS[level])
    return advise(position, Thinking(level, budget, seed))
