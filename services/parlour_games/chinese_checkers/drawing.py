"""Chinese checkers: the star on a round board, turned so that the viewer's corner is nearest."""

from collections.abc import Iterator

from parlour_games.chinese_checkers.star import HOMES
from parlour_kit import Layout
from parlour_kit.drawing import Drawing, Props, Scene, Slot, Stage, Vantage
from parlour_kit.render import pieces
from parlour_kit.render.palette import BRASS, DARK, INK, LIGHT
from parlour_kit.render.placing import around, placed, rows
from parlour_kit.render.svg import Point, circle, path, polygon, segments, tag, text
from parlour_kit.render.wood import GRAIN, WIDTH, frame, recess

_CENTRE = (WIDTH / 2, WIDTH / 2)
_UNIT = 61
_TIP = 7.85 * _UNIT
_NOTCH = _TIP / 3**0.5
_ART = {f"peg-{seat}": pieces.seat_peg(seat) for seat in range(6)}


def stage(vantage: Vantage) -> Stage:
    homes = HOMES[vantage.seat_count]
    places, backdrop = _board(vantage.layout, homes, 180 - 60 * homes[vantage.seat])
    board = Stage(WIDTH, backdrop + _goal(pieces.SEAT_COLOURS[vantage.seat]), _ART)
    for hole, (x, y) in places.items():
        board.space(hole, x, y, circle(0, 0, 30), Slot(x, y, 25))
    return board


def dress(scene: Scene, props: Props) -> None:
    props.write(f"Round {scene.counters['round']}", 34, 48, 29, BRASS, text_anchor="start")


def write(scene: Scene) -> Iterator[str]:
    """The star is turned by a half or not at all, so that each row keeps its holes in order."""
    northern = HOMES[scene.position.setup.seat_count][scene.seat] in (5, 0, 1)
    for row in rows(placed(scene.layout, _CENTRE, _UNIT, 180 * northern)):
        yield f"{row[0]:>3}  {' '.join(map(scene.symbol, row)):^25}  {row[-1]}"
    for seat, side in enumerate(scene.sides):
        yield f"{seat} {side}: {scene.counters[f'distance_{seat}']} to go"


def _goal(colour: str) -> str:
    """The far corner, outlined and flagged in the colour of the nearest seat."""
    corner = polygon([around(_CENTRE, _TIP, 0), *(around(_CENTRE, _NOTCH + 6, side) for side in (-30, 30))])
    flag = polygon([(556, 92), (590, 62), (730, 62), (730, 122), (590, 122)])
    lettering = text("GOAL", 654, 92, 40, pieces.contrast(colour))
    return corner.line(colour, 9) + flag(colour, stroke=INK, stroke_width=2) + lettering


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
    holes = path("".join(f"M{x:.0f} {y:.0f}h.1" for x, y in places.values()))
    numbers = tag("g", *(text(hole, x, y, 19, LIGHT) for hole, (x, y) in places.items()), data_fine="")
    drilled = holes.line(INK, 37) + tag("g", holes.line(DARK, 32), transform="translate(.6 1.4)") + numbers
    return places, markup + disc(GRAIN) + star.line(INK, 3, 0.7) + lines + recess(disc) + drilled


DRAWING = Drawing(stage, write, dress, turns=True)
