"""Playing a caller's list of moves."""

import secrets
from collections.abc import Iterator, Sequence

from parlour_kit.engine import referee
from parlour_kit.engine.errors import Reason, Refusal
from parlour_kit.engine.position import Played, Position
from parlour_kit.engine.turn import Chance

MANY_MOVES = 256
"""To play more than these is long work."""


def each_played(position: Position, moves: Sequence[str], draw_chance: bool = False) -> Iterator[Played]:
    """A refusal says which of the moves it is about."""
    index, count = 0, len(moves)
    while index < count or (draw_chance and isinstance(position.turn, Chance)):
        played = _play(position, moves, index, draw_chance) if index < count else None
        if played is not None:
            index += 1
        else:
            assert isinstance(position.turn, Chance)
            played = referee.play(position, referee.draw_chance(position.turn, secrets.randbelow))
        position = played.after
        yield played


def _play(position: Position, moves: Sequence[str], index: int, draw_chance: bool) -> Played | None:
    """None if chance must be drawn before this move."""
    try:
        return referee.play(position, moves[index])
    except Refusal as refusal:
        if draw_chance and refusal.reason is Reason.AWAITING_CHANCE:
            return None
        place = f"move {index + 1} of {len(moves)}: " if len(moves) > 1 else ""
        details = refusal.details | {"move_index": str(index)}
        raise Refusal(refusal.reason, place + refusal.message, details) from None
