"""Tricky Triangle: numbered pegs in a triangular block, on felt."""

from collections.abc import Iterator

from parlour_games.tricky_triangle.game import TrickyTriangle
from parlour_kit.drawing import Drawing, Props, Scene, Slot, Stage, Vantage
from parlour_kit.render import pieces
from parlour_kit.render.palette import BLUE, BOARD, BRASS, INK, IVORY
from parlour_kit.render.placing import placed, rows
from parlour_kit.render.svg import circle, path, segments, text
from parlour_kit.render.wood import WIDTH, block, felt_table, hollow

_HEIGHT = 880
_PLACES = placed(TrickyTriangle.layout, (WIDTH / 2, 438), 158)
_BLOCK = path("M420 116a92 92 0 0 1 160 0L904 677a92 92 0 0 1-80 138H176a92 92 0 0 1-80-138z")
_BOARD = felt_table(_HEIGHT) + block(_BLOCK, "4 12")
_ART = {"peg": pieces.marble(BLUE)}


def stage(vantage: Vantage) -> Stage:
    lines = segments((_PLACES[a], _PLACES[b]) for a, b in vantage.layout.links).line(INK, 3, 0.25)
    board = Stage(_HEIGHT, _BOARD + lines, _ART)
    for hole, (x, y) in _PLACES.items():
        board.backdrop += circle(x, y, 34)(BOARD) + hollow(circle(x, y, 34))
        board.backdrop += text(hole, x, y + 73, 27, INK, opacity=0.75)
        board.space(hole, x, y, circle(0, 0, 57), Slot(x, y, 48))
    return board


def dress(scene: Scene, props: Props) -> None:
    for index, line in enumerate(_scores(scene)):
        props.write(line, 60, 76 + 36 * index, 29, IVORY, text_anchor="start", data_score=index)
    props.write(_round(scene), 940, 76, 29, BRASS, text_anchor="end")


def write(scene: Scene) -> Iterator[str]:
    """The pegs, and beside them the holes' numbers."""
    for row in rows(_PLACES):
        yield f"{' '.join(map(scene.symbol, row)):^9}  |  {'  '.join(hole.rjust(2) for hole in row):^18}"
    yield ", ".join([_round(scene), *_scores(scene)])


def _round(scene: Scene) -> str:
    return f"Round {scene.counters['round']} of {scene.position.setup.options['rounds']}"


def _scores(scene: Scene) -> list[str]:
    sides = scene.sides if len(scene.sides) > 1 else ["Score"]
    return [f"{side}: {scene.counters[f'score_{seat}']}" for seat, side in enumerate(sides)]


DRAWING = Drawing(stage, write, dress)
