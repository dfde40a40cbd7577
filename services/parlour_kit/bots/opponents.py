"""Finding a game's opponent, and giving it its effort."""

from collections.abc import Callable
from zlib import crc32

from parlour_kit.bots import playouts
from parlour_kit.bots.advice import LEVELS, Advice, Thinking
from parlour_kit.engine import referee
from parlour_kit.engine.errors import invalid
from parlour_kit.engine.folder import part
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Position

Opponent = Callable[[Position, Thinking], Advice]

POSITIONS = {1: 8000, 2: 8000, 3: 8000, 4: 8000, 5: 32_000}
"""The most effort for one move, by level."""
BACKSTOP_SECONDS = {1: 1.0, 2: 1.0, 3: 1.0, 4: 1.0, 5: 3.0}
"""They end before a bot's turn passes to another replica."""
WORSE = -0.15


def opponent_for(game: AnyGame) -> Opponent:
    """A game with no opponent of its own is played by random playouts."""
    advise: Opponent = (part(game, "opponent") or playouts).advise
    return advise


def check_level(level: int) -> None:
    if level not in LEVELS:
        raise invalid(f"a level is from {LEVELS[0]} to {LEVELS[-1]}, not {level}")


def thinking_about(state: str, level: int, seconds: float | None = None, seed: int | None = None) -> Thinking:
    """With a seed, time plays no part. The state is mixed in, or every move would draw the same numbers."""
    if seed is None:
        return thinking_at(level, seconds)
    check_level(level)
    return Thinking(level, seed=crc32(f"{seed}:{state}".encode()), positions=POSITIONS[level])


def thinking_at(level: int, seconds: float | None = None, seed: int | None = None) -> Thinking:
    """`seconds` can bring the level's backstop forward, but not put it off."""
    check_level(level)
    backstop = BACKSTOP_SECONDS[level] if seconds is None else min(seconds, BACKSTOP_SECONDS[level])
    return Thinking(level, backstop, seed, positions=POSITIONS[level])


def suggest(position: Position, thinking: Thinking) -> Advice:
    """A move for the seat to move, from its view alone."""
    return opponent_for(position.game)(referee.movers_view(position), thinking)


def takes_draw(position: Position, seat: int, thinking: Thinking) -> bool:
    """A bot does if it stands worse or cannot win. An opponent's `is_dead` may tell what no search sees."""
    position = position.seen_by(seat).guess(thinking.random)
    if not position.game.can_win(position.inner, seat):
        return True
    advice = suggest(position, thinking)
    prospects = advice.evaluation if position.to_move == seat else -advice.evaluation
    if advice.exact:
        return prospects <= 0
    is_dead = getattr(part(position.game, "opponent"), "is_dead", None)
    return prospects < WORSE or bool(is_dead and is_dead(position, seat, prospects))
