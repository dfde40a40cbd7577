"""Elimination: ten numbered men above a felt tray for the dice."""

from collections.abc import Iterator

from parlour_kit.drawing import Drawing, Props, Scene, Slot, Stage, Vantage
from parlour_kit.render import pieces
from parlour_kit.render.palette import BRASS, INK, IVORY, RED
from parlour_kit.render.svg import circle, rect, text
from parlour_kit.render.wood import baize, frame, hollow, panel

_HEIGHT = 720
_PLACES = {str(at + 1): (140 + 180 * (at % 5), 146 + 188 * (at // 5)) for at in range(10)}
_BOARD = frame(_HEIGHT) + panel(rect(34, 34, 932, 412, 8)) + baize(rect(34, 470, 932, 216, 8))
_DIMPLES = "".join(hollow(circle(*at, 68)) + text(n, *at, 60, INK, opacity=0.5) for n, at in _PLACES.items())
_ART = {"piece": pieces.disc(RED)} | {n: pieces.disc(RED) + text(n, 0, 0, 50, IVORY) for n in _PLACES}


def stage(vantage: Vantage) -> Stage:
    board = Stage(_HEIGHT, _BOARD + _DIMPLES, _ART)
    for number, (x, y) in _PLACES.items():
        board.space(number, x, y, circle(0, 0, 82), Slot(x, y, 73, number))
    board.dice_row(500, 578, 124)
    return board


def dress(scene: Scene, props: Props) -> None:
    _tally(props, "Score", scene.counters["score"], 150)
    if scene.dice and not scene.position.outcome:
        _tally(props, "Total", sum(scene.dice), 850)


def write(scene: Scene) -> Iterator[str]:
    yield " ".join(f"({number if scene.piles[number].pieces else ' '})" for number in _PLACES)
    yield f"Score: {scene.counters['score']}"


def _tally(props: Props, heading: str, count: int, x: float) -> None:
    props.write(heading, x, 535, 32, BRASS)
    props.write(count, x, 600, 72, IVORY)


DRAWING = Drawing(stage, write, dress)
