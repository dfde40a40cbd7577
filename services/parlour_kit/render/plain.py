"""Any game, from its layout alone: a dimple for each space, a line for each link, and lettered men."""

from collections.abc import Iterator

from parlour_kit.engine.board import PieceKind
from parlour_kit.render import pieces, words
from parlour_kit.render.palette import BOARD, INK, IVORY
from parlour_kit.render.placing import placed, rows
from parlour_kit.render.props import Props
from parlour_kit.render.scene import Scene
from parlour_kit.render.stage import Slot, Stage, Tally, Vantage
from parlour_kit.render.svg import circle, segments, text
from parlour_kit.render.wood import WIDTH, framed, hollow

_MARGIN = 60
_TALLEST = 1400


def stage(vantage: Vantage) -> Stage:
    """Variant 1 has room for dice and counters."""
    layout = vantage.layout
    unit = min((WIDTH - 2 * _MARGIN) / layout.width, _TALLEST / layout.height)
    bottom = _MARGIN + unit * layout.height
    places = placed(layout, (WIDTH / 2, (_MARGIN + bottom) / 2), unit)
    height = bottom + _MARGIN + 160 * vantage.variant
    lines = segments((places[a], places[b]) for a, b in layout.links).line(INK, 4, 0.6)
    board = Stage(height, framed(height) + lines, {kind.id: _man(kind) for kind in layout.piece_kinds})
    for space in layout.spaces:
        x, y = places[space.id]
        dimple = circle(x, y, unit * 0.4)
        board.backdrop += dimple(BOARD) + hollow(dimple) + text(space.label or space.id, x, y, unit / 4, INK)
        tally = Tally(x + unit * 0.27, y + unit * 0.27, unit * 0.2)
        board.space(space.id, x, y, circle(0, 0, unit * 0.47), Slot(x, y, unit * 0.36), tally=tally)
    if vantage.variant:
        board.dice_row(WIDTH / 2, bottom + 60, 80)
    return board


def dress(scene: Scene, props: Props) -> None:
    props.write(words.counters(scene), WIDTH / 2, props.stage.height - _MARGIN - 10, 26, INK)


def variant(scene: Scene) -> int:
    return int(bool(scene.dice or scene.counters))


def write(scene: Scene) -> Iterator[str]:
    for row in rows(placed(scene.layout, (0, 0), 100)):
        yield "  ".join(f"{space}:{_pile(scene, space)}" for space in row)
    if scene.counters:
        yield words.counters(scene)


def _man(kind: PieceKind) -> str:
    colour = IVORY if kind.seat is None else pieces.SEAT_COLOURS[kind.seat % len(pieces.SEAT_COLOURS)]
    return pieces.disc(colour) + text(kind.symbol, 0, 0, 52, pieces.contrast(colour))


def _pile(scene: Scene, space: str) -> str:
    count = scene.piles[space].pieces
    return scene.symbol(space) + (str(count) if count > 1 else "")
