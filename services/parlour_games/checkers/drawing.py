"""Checkers: numbered dark squares, and a crown on each king."""

from collections.abc import Iterator

from parlour_kit.drawing import Drawing, Scene, Stage, Vantage
from parlour_kit.render import pieces
from parlour_kit.render.chequered import BOARD, MARGIN, SQUARE, add_squares, squares
from parlour_kit.render.palette import BRASS, EBONY, IVORY, RED
from parlour_kit.render.placing import rows
from parlour_kit.render.svg import moved_to, path, tag, text
from parlour_kit.render.wood import WIDTH

_CROWN = path("M-21 11-26-14-11-3 0-21 11-3 26-14 21 11zM-21 15h42v6h-42z")


def _king(colour: str, inlay: str) -> str:
    """Two men, one on the other."""
    lower = tag("g", pieces.disc(colour), transform=moved_to(0, 5))
    return lower + tag("g", pieces.disc(colour), _CROWN(inlay), transform=moved_to(0, -6))


_ART = {
    "black-man": pieces.starred_man(),
    "white-man": pieces.ringed_man(),
    "black-king": _king(EBONY, BRASS),
    "white-king": _king(IVORY, RED),
}


def stage(vantage: Vantage) -> Stage:
    places = squares(vantage.layout, vantage.seat)
    numbers = (
        text(square, x - 40, y - 44, 21, IVORY, fill_opacity=0.85) for square, (x, y) in places.items()
    )
    board = Stage(WIDTH, BOARD + "".join(numbers), _ART)
    add_squares(board, places, 44)
    return board


def write(scene: Scene) -> Iterator[str]:
    """The men, and beside them the squares' numbers."""
    places = squares(scene.layout, scene.seat)
    for row in rows(places):
        indent = "  " * (places[row[0]][0] > MARGIN + SQUARE)
        men = indent + "   ".join(map(scene.symbol, row))
        yield f"{men:15}  |  {indent}{'  '.join(square.rjust(2) for square in row)}"


DRAWING = Drawing(stage, write, turns=True)
