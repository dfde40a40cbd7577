"""Mill: three inlaid squares, with each side's men in hand in a groove beside them."""

from collections.abc import Iterator

from parlour_server.render import pieces
from parlour_server.render.canvas import Canvas
from parlour_server.render.palette import FELT, INK
from parlour_server.render.placing import placed, rows
from parlour_server.render.scene import Scene
from parlour_server.render.svg import Point, circle, rect, segments, text
from parlour_server.render.wood import WIDTH, frame, panel, recess

_HEIGHT = 880
_ART = {"white": pieces.ringed_man(), "black": pieces.starred_man()}
_GROOVES = (946, 54)
_BOARD = frame(_HEIGHT) + panel(rect(98, 30, 804, 820, 8))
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


def draw(scene: Scene) -> Canvas:
    canvas, places = Canvas(scene, _HEIGHT, _ART), _places(scene)
    lines = segments((places[a], places[b]) for a, b in scene.layout.links)
    canvas.add(_BOARD, lines(stroke="#fff", stroke_opacity=0.35, stroke_width=8, transform="translate(1 2)"))
    canvas.add(lines.line(INK, 7))
    for name in ("a1", "b2", "c3", "e5", "f6", "g7"):
        canvas.add(_file(name[0], places[name][0]), _rank(name[1], places[name][1]))
    canvas.add(_file("d", places["d1"][0]), _rank("4", places["a4"][1]))
    for seat, kind in enumerate(_ART):
        x, down = _GROOVES[seat != scene.seat], 1 if seat != scene.seat else -1
        groove = rect(x - 31, _HEIGHT / 2 - 272, 62, 544, 31)
        canvas.add(groove(FELT), recess(groove))
        for man in range(scene.counters[f"in_hand_{seat}"]):
            canvas.add(canvas.stamp(kind, x, _HEIGHT / 2 + down * 60 * (man - 4), 28, data_piece=kind))
    for point, (x, y) in places.items():
        canvas.add(circle(x, y, 15)(INK))
        canvas.space(point, circle(x, y, 52))
        canvas.piece(point, x, y, 43)
    return canvas


def write(scene: Scene) -> Iterator[str]:
    ranks = rows(_places(scene))
    lines = _DIAGRAM.format(*(scene.symbol(point) for rank in ranks for point in rank)).splitlines()
    for index, line in enumerate(lines):
        yield f"{' ' if index % 2 else ranks[index // 2][0][1]}  {line}"
    yield "   " + "   ".join("gfedcba" if scene.seat else "abcdefg")
    yield "In hand: " + ", ".join(
        f"{side} {scene.counters[f'in_hand_{n}']}" for n, side in enumerate(scene.sides)
    )


def _places(scene: Scene) -> dict[str, Point]:
    return placed(scene.layout, (WIDTH / 2 + 8, _HEIGHT / 2 - 10), 109, 180 * scene.seat)


def _file(letter: str, x: float) -> str:
    return text(letter, x, 826, 27, INK, opacity=0.7)


def _rank(digit: str, y: float) -> str:
    return text(digit, 116, y, 27, INK, opacity=0.7)
