"""Tic-tac-toe: carved noughts and crosses in nine wells, with a winning line lit."""

from collections.abc import Iterator

from parlour_games.tic_tac_toe.game import LINES, SQUARES, TicTacToe
from parlour_kit.drawing import Drawing, Props, Scene, Slot, Stage, Vantage
from parlour_kit.render.palette import BLUE, INK, MARK, RED
from parlour_kit.render.placing import placed, rows
from parlour_kit.render.svg import path, rect, slab, text
from parlour_kit.render.wood import GLOSS, WIDTH, frame, panel

_WELL = 284
_PLACES = placed(TicTacToe.layout, (WIDTH / 2, WIDTH / 2), 312)


def _carved(outline: str, colour: str) -> str:
    shape = path(outline)
    shadow = shape("#000", opacity=0.22, transform="translate(2.5 5)")
    lowered = "translate(1 2.5)"
    side = shape(colour, transform=lowered) + shape("#000", opacity=0.45, transform=lowered)
    return shadow + side + shape(colour) + shape(GLOSS, stroke="#fff", stroke_opacity=0.25, stroke_width=0.8)


_ART = {
    "x": _carved("M0-15 29-44 44-29 15 0 44 29 29 44 0 15-29 44-44 29-15 0-44-29-29-44z", RED),
    "o": _carved("M-46 0a46 46 0 0 1 92 0a46 46 0 0 1-92 0zM-25 0a25 25 0 0 0 50 0a25 25 0 0 0-50 0z", BLUE),
}


def stage(vantage: Vantage) -> Stage:
    board = Stage(WIDTH, frame(WIDTH), _ART)
    for square, (x, y) in _PLACES.items():
        board.backdrop += panel(rect(x - _WELL / 2, y - _WELL / 2, _WELL, _WELL, 14))
        board.backdrop += text(square, x - 116, y - 112, 34, INK, opacity=0.45)
        board.space(square, x, y, slab(_WELL, _WELL, 14), Slot(x, y, 108))
    return board


def dress(scene: Scene, props: Props) -> None:
    for square in sorted(_winning_squares(scene)) if scene.position.outcome else ():
        props.mark("line", square, MARK, 0.6)


def write(scene: Scene) -> Iterator[str]:
    """An empty square shows its number."""
    for index, row in enumerate(rows(_PLACES)):
        if index:
            yield "---+---+---"
        yield " " + " | ".join(scene.symbol(square, square) for square in row)


def _winning_squares(scene: Scene) -> set[str]:
    lines = ([SQUARES[at] for at in line] for line in LINES)
    return {square for line in lines if "".join(map(scene.symbol, line)) in ("XXX", "OOO") for square in line}


DRAWING = Drawing(stage, write, dress)
