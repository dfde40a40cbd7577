"""The plate under a board that names the players."""

from math import ceil

from parlour_server.render.canvas import Canvas
from parlour_server.render.names import shortened
from parlour_server.render.palette import BOARD, BRASS, FRAME, IVORY, MARK
from parlour_server.render.scene import Scene
from parlour_server.render.svg import circle, rect, tag, text
from parlour_server.render.wood import WIDTH, timber

_GAP = 8
_ROW = 92


def caption(scene: Scene, canvas: Canvas) -> tuple[str, float]:
    """The plates and their height. There are none unless a player has a name."""
    if not any(scene.names):
        return "", 0
    count = len(scene.names)
    columns = 2 if count == 4 else min(count, 3)
    width = (WIDTH + _GAP) / columns - _GAP
    plates = [
        _plate(scene, canvas, seat, seat % columns * (width + _GAP), seat // columns * _ROW, width)
        for seat in range(count)
    ]
    return tag("g", *plates, text_anchor="start", data_caption=""), ceil(count / columns) * _ROW


def _plate(scene: Scene, canvas: Canvas, seat: int, x: float, y: float, width: float) -> str:
    y += canvas.height + _GAP
    name, side, outcome = scene.names[seat], scene.sides[seat], scene.position.outcome
    note = "to move" if scene.position.to_move == seat else ""
    if outcome and seat in outcome.winners:
        note = "wins"
    plate = timber(rect(x, y, width, _ROW - _GAP, 16), FRAME)
    if note:
        plate += rect(x + 3, y + 3, width - 6, _ROW - _GAP - 6, 13).line(MARK, 3)
    indent = 22
    if kind := next((kind.id for kind in scene.layout.piece_kinds if kind.seat == seat), None):
        plate += circle(x + 46, y + 42, 31)(BOARD) + canvas.stamp(kind, x + 46, y + 42, 25)
        indent = 88
    detail = ", ".join(filter(None, [side if name not in ("", side) else "", note]))
    heading = shortened(name or side, (width - indent - 14) / 32)
    plate += text(heading, x + indent, y + (28 if detail else 42), 32, IVORY)
    return plate + text(detail, x + indent, y + 61, 23, BRASS)
