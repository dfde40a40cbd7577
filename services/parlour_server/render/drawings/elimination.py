"""Elimination: ten numbered men above a felt tray for the dice."""

from collections.abc import Iterator

from parlour_server.render import pieces
from parlour_server.render.canvas import Canvas
from parlour_server.render.palette import BRASS, FELT, INK, IVORY, RED
from parlour_server.render.scene import Scene
from parlour_server.render.svg import circle, rect, text
from parlour_server.render.wood import frame, hollow, panel, recess

_HEIGHT = 720
_NUMBERS = range(1, 11)
_TRAY = rect(34, 470, 932, 216, 8)
_BOARD = frame(_HEIGHT) + panel(rect(34, 34, 932, 412, 8)) + _TRAY(FELT) + recess(_TRAY)
_ART = {"piece": pieces.disc(RED)} | {str(n): pieces.disc(RED) + text(n, 0, 0, 50, IVORY) for n in _NUMBERS}


def draw(scene: Scene) -> Canvas:
    canvas = Canvas(scene, _HEIGHT, _ART)
    canvas.add(_BOARD)
    for number in _NUMBERS:
        row, column = divmod(number - 1, 5)
        x, y = 140 + 180 * column, 146 + 188 * row
        canvas.add(hollow(circle(x, y, 68)), text(number, x, y, 60, INK, opacity=0.5))
        canvas.space(str(number), circle(x, y, 82))
        canvas.piece(str(number), x, y, 73, look=str(number))
    canvas.add(text("Score", 150, 535, 32, BRASS), text(scene.counters["score"], 150, 600, 72, IVORY))
    if scene.dice and not scene.position.outcome:
        wanted = sum(scene.position.board.dice) - sum(map(int, scene.picks))
        canvas.add(text("Remove", 850, 535, 32, BRASS), text(wanted, 850, 600, 72, IVORY))
    canvas.dice(500, 578, 124)
    return canvas


def write(scene: Scene) -> Iterator[str]:
    yield " ".join(f"({number if scene.piles[str(number)].pieces else ' '})" for number in _NUMBERS)
    yield f"Score: {scene.counters['score']}"
