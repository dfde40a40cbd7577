"""Mill: three inlaid squares, with each side's men in hand in a groove beside them."""

from collections.abc import Iterator

from parlour_kit import Layout
from parlour_kit.drawing import Drawing, Props, Scene, Slot, Stage, Vantage
from parlour_kit.render import pieces
from parlour_kit.render.palette import INK
from parlour_kit.render.placing import placed, rows
from parlour_kit.render.svg import Point, circle, rect, segments, text
from parlour_kit.render.wood import WIDTH, baize, frame, panel

_HEIGHT = 880
_ART = {"white": pieces.ringed_man(), "black": pieces.starred_man()}
_GROOVES = (946, 54)
_RECESSES = [rect(x - 31, _HEIGHT / 2 - 272, 62, 544, 31) for x in _GROOVES]
_BOARD = frame(_HEIGHT) + panel(rect(98, 30, 804, 820, 8)) + "".join(map(baize, _RECESSES))
_DIAGRAM = """\
{}-----------{}-----------{}
|           |           |
|   {}-------{}-------{}   |
|   |       |       |   |
|   |   {}---{}---{}   |   |
|   |   |       |   |   |
{}---{}---{}       {}---{}---{}
|   |   |       |   |   |
|   |   {}---{}---{}   |   |
|   |       |       |   |
|   {}-------{}-------{}   |
|           |           |
{}-----------{}-----------{}"""


def stage(vantage: Vantage) -> Stage:
    places = _places(vantage.layout, vantage.seat)
    board = Stage(_HEIGHT, _BOARD + _inlay(vantage.layout, places), _ART)
    for point, (x, y) in places.items():
        board.space(point, x, y, circle(0, 0, 52), Slot(x, y, 43))
    return board


def dress(scene: Scene, props: Props) -> None:
    for seat, kind in enumerate(_ART):
        groove, down = _GROOVES[seat != scene.seat], 1 if seat != scene.seat else -1
        for man in range(scene.counters[f"in_hand_{seat}"]):
            props.stamp(Slot(groove, _HEIGHT / 2 + down * 60 * (man - 4), 28, kind), data_piece=kind)


def write(scene: Scene) -> Iterator[str]:
    ranks = rows(_places(scene.layout, scene.seat))
    lines = _DIAGRAM.format(*(scene.symbol(point) for rank in ranks for point in rank)).splitlines()
    for index, line in enumerate(lines):
        yield f"{' ' if index % 2 else ranks[index // 2][0][1]}  {line}"
    yield "   " + "   ".join("gfedcba" if scene.seat else "abcdefg")
    in_hand = (f"{side} {scene.counters[f'in_hand_{seat}']}" for seat, side in enumerate(scene.sides))
    yield "In hand: " + ", ".join(in_hand)


def _places(layout: Layout, seat: int) -> dict[str, Point]:
    return placed(layout, (WIDTH / 2 + 8, _HEIGHT / 2 - 10), 109, 180 * seat)


def _inlay(layout: Layout, places: dict[str, Point]) -> str:
    lines = segments((places[a], places[b]) for a, b in layout.links)
    lip = lines(stroke="#fff", stroke_opacity=0.35, stroke_width=8, transform="translate(1 2)")
    files = {point[0]: text(point[0], x, 826, 27, INK) for point, (x, _) in places.items()}
    ranks = {point[1]: text(point[1], 116, y, 27, INK) for point, (_, y) in places.items()}
    points = (circle(x, y, 15)(INK) for x, y in places.values())
    return "".join([lip, lines.line(INK, 7), *points, *files.values(), *ranks.values()])


DRAWING = Drawing(stage, write, dress, turns=True)
