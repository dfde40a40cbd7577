"""Hysteria: the row of ten, bent into an arch so that the pieces are big enough for a finger."""

from collections.abc import Iterator

from parlour_kit.drawing import Drawing, Scene, Slot, Stage, Vantage
from parlour_kit.render import pieces
from parlour_kit.render.palette import BLUE, BRASS, IVORY, RED
from parlour_kit.render.placing import around
from parlour_kit.render.svg import circle, path, text
from parlour_kit.render.wood import block, felt_table, hollow

_HEIGHT = 600
_CENTRE, _RADIUS = (500, 510), 382
_BEARINGS = {str(number): (number - 5.5) * 17.5 for number in range(1, 11)}
_ARCH = path("M54 452a450 450 0 0 1 892 0a68 68 0 0 1-135 18a314 314 0 0 0-622 0a68 68 0 0 1-135-18z")
_ART = {
    "left": pieces.disc(RED) + path("M-9-19 12 0-9 19").line(IVORY, 10),
    "right": pieces.disc(BLUE) + path("M1-17-17 0 1 17M19-17 1 0 19 17").line(IVORY, 7),
}


def stage(vantage: Vantage) -> Stage:
    board = Stage(_HEIGHT, felt_table(_HEIGHT) + block(_ARCH, "3 8"), _ART)
    for space, bearing in _BEARINGS.items():
        x, y = around(_CENTRE, _RADIUS, bearing)
        board.backdrop += hollow(circle(x, y, 46)) + text(space, *around(_CENTRE, 278, bearing), 36, BRASS)
        board.space(space, x, y, circle(0, 0, 58), Slot(x, y, 51, turn=bearing))
    return board


def write(scene: Scene) -> Iterator[str]:
    yield " ".join(f"{scene.symbol(space):>2}" for space in _BEARINGS)
    yield " ".join(f"{space:>2}" for space in _BEARINGS)


DRAWING = Drawing(stage, write)
