"""What is asked of a picture, and all that a drawing is told: a position and that view of it, checked."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from parlour_kit.engine import referee
from parlour_kit.engine.board import Effect, Layout, read_cell
from parlour_kit.engine.errors import invalid, quoted
from parlour_kit.engine.game import AnyGame
from parlour_kit.engine.position import Position
from parlour_kit.render.names import printable
from parlour_kit.words.voice import sides_of

MIN_WIDTH = 64
MAX_WIDTH = 2048
MAX_EFFECTS = 1024


class View(NamedTuple):
    """The board is seen from `seat`'s side, part of the way through a move if there are `picks`."""

    seat: int = 0
    width: int = 720
    last_move: Sequence[Effect] = ()
    picks: Sequence[str] = ()
    names: Sequence[str] = ()
    cells: Sequence[str] = ()
    """In place of the position's own, for the final board of a round."""


class Pile(NamedTuple):
    kind: str
    pieces: int


class Scene(NamedTuple):
    position: Position
    seat: int
    piles: Mapping[str, Pile]
    """By space id. An empty space has no kind and no pieces."""
    dice: Sequence[int]
    counters: Mapping[str, int]
    last_move: Sequence[Effect]
    picks: Sequence[str]
    names: Sequence[str]
    """One for each seat, printable and perhaps empty."""
    aliases: Mapping[str, str]
    """What this seat calls a space, where that is not its id."""

    @property
    def layout(self) -> Layout:
        return self.position.game.layout

    @property
    def sides(self) -> Sequence[str]:
        return sides_of(self.position.game, self.position.setup.seat_count)

    def kind_of(self, seat: int) -> str:
        """The kind of piece that stands for a seat, if it owns any."""
        return next((kind.id for kind in self.layout.piece_kinds if kind.seat == seat), "")

    def name_of(self, space: str) -> str:
        return self.aliases.get(space, space)

    def symbol(self, space: str, empty: str = ".") -> str:
        """What a text board shows on a space."""
        kind = self.piles[space].kind
        return next((piece.symbol for piece in self.layout.piece_kinds if piece.id == kind), empty)


def scene_of(position: Position, view: View, aliases: Mapping[str, str]) -> Scene:
    seat_count = position.setup.seat_count
    if not 0 <= view.seat < seat_count:
        raise invalid(f"seat must be from 0 to {seat_count - 1}, not {view.seat}")
    if not MIN_WIDTH <= view.width <= MAX_WIDTH:
        raise invalid(f"width must be from {MIN_WIDTH} to {MAX_WIDTH} pixels, not {view.width}")
    if len(view.names) > seat_count:
        raise invalid(f"there are {len(view.names)} names, and the last seat is {seat_count - 1}")
    if len(view.last_move) > MAX_EFFECTS:
        raise invalid(f"last_move has at most {MAX_EFFECTS} effects, not {len(view.last_move)}")
    board = referee.steps(position, view.picks).board if view.picks else position.board
    piles = dict(zip(space_ids(position.game), map(_pile, view.cells or board.cells), strict=True))
    for effect in view.last_move:
        for space in (effect.source, effect.target):
            if space and space not in piles:
                raise invalid(f"last_move names {quoted(space)}, which is no space of {position.game.id}")
    names = [*map(printable, view.names), *[""] * (seat_count - len(view.names))]
    counters = board.counters
    if position.outcome and "score_0" in counters:
        # A resignation settles the score without changing the board.
        counters = {**counters, **{f"score_{seat}": n for seat, n in enumerate(position.outcome.scores)}}
    return Scene(position, view.seat, piles, board.dice, counters, view.last_move, view.picks, names, aliases)


@cache
def space_ids(game: AnyGame) -> tuple[str, ...]:
    return tuple(space.id for space in game.layout.spaces)


@lru_cache(maxsize=1024)
def _pile(cell: str) -> Pile:
    return Pile(*read_cell(cell))
