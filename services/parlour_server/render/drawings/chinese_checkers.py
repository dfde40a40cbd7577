"""Chinese checkers: the star on a round board, turned so that the viewer's corner is nearest."""

from collections.abc import Iterator
from functools import cache

from parlour_server.engine.board import Layout
from parlour_server.games.chinese_checkers.star import HOMES
from parlour_server.render import pieces
from parlour_server.render.canvas import Canvas
from parlour_server.render.palette import BRASS, DARK, INK, LIGHT
from parlour_server.render.placing import around, placed, rows
from parlour_server.render.scene import Scene
from parlour_server.render.svg import Point, circle, polygon, segments, text
from parlour_server.render.wood import GRAIN, WIDTH, frame, hollow, recess

_CENTRE = (WIDTH / 2, WIDTH / 2)
_UNIT = 61
_TIP = 8 * _UNIT
_NOTCH = _TIP / 3**0.5
_ART = {f"peg-{seat}": pieces.seat_peg(seat) for seat in range(6)} | {"hole": hollow(circle(0, 0, 50))}


def draw(scene: Scene) -> Canvas:
    homes = HOMES[scene.position.setup.seat_count]
    turn = 180 - 60 * homes[scene.seat]
    places, board = _board(scene.layout, homes, turn)
    canvas = Canvas(scene, WIDTH, _ART)
    canvas.add(board, text(f"Round {scene.counters['round']}", 34, 48, 29, BRASS, text_anchor="start"))
    for hole, (x, y) in places.items():
        canvas.space(hole, circle(x, y, 30), circle(x, y, 29))
        if not scene.piles[hole].kind:
            canvas.add(canvas.stamp("hole", x, y, 18), text(hole, x, y, 17, INK, opacity=0.75))
    for hole, (x, y) in places.items():
        canvas.piece(hole, x, y, 25)
    return canvas


def write(scene: Scene) -> Iterator[str]:
    """Rows keep their holes in order, so the star is turned only by a half, if that brings the viewer nearer."""
    northern = HOMES[scene.position.setup.seat_count][scene.seat] in (5, 0, 1)
    for row in rows(placed(scene.layout, _CENTRE, _UNIT, 180 * northern)):
        yield f"{row[0]:>3}  {' '.join(map(scene.symbol, row)):^25}  {row[-1]}"
    for seat, side in enumerate(scene.sides):
        yield f"{seat} {side}: {scene.counters[f'distance_{seat}']} to go"


@cache
def _board(layout: Layout, homes: tuple[int, ...], turn: int) -> tuple[dict[str, Point], str]:
    places, disc = placed(layout, _CENTRE, _UNIT, turn), circle(*_CENTRE, 484)
    star = polygon(around(_CENTRE, (_TIP, _NOTCH)[step % 2], 30 * step) for step in range(12))
    markup = frame(WIDTH) + disc(DARK) + star(LIGHT)
    for seat, corner in enumerate(homes):
        bearing = 60 * corner + turn
        tip = around(_CENTRE, _TIP, bearing)
        home = polygon([tip, *(around(_CENTRE, _NOTCH, bearing + side) for side in (-30, 30))])
        markup += home(pieces.SEAT_COLOURS[seat], fill_opacity=0.45)
    lines = segments((places[a], places[b]) for a, b in layout.links).line(INK, 1.5, 0.22)
    return places, markup + disc(GRAIN) + star.line(INK, 3, 0.7) + lines + recess(disc)
