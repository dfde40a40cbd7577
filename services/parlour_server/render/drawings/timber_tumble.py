"""Timber Tumble: the tower seen from a corner, so that the end of every block shows."""

from collections.abc import Iterator
from functools import cache
from random import Random

from parlour_server.engine.turn import Decision
from parlour_server.render.canvas import Canvas
from parlour_server.render.palette import BOARD, BRASS, DARK, FELT, INK, IVORY, LIGHT, RED
from parlour_server.render.scene import Scene
from parlour_server.render.svg import Point, Shape, ellipse, polygon, rect, segments, text
from parlour_server.render.wood import GLOSS, SHADOW, frame, recess

_HEIGHT = 1180
_FOOT = (500, 1105)
"""Where the nearest corner meets the table."""
_ACROSS, _BACK = 100, 24
"""How far one block's width goes sideways, and up the picture."""
_THICKEST, _ROOM = 52, 900
_SLOTS = "abc"
_TONES = (0.0, 0.14, 0.3)
_CLOTH = rect(34, 34, 932, _HEIGHT - 68, 8)
_TABLE = frame(_HEIGHT) + _CLOTH(FELT) + _CLOTH(GLOSS) + recess(_CLOTH) + ellipse(510, 1040, 430, 105)(SHADOW)


def draw(scene: Scene) -> Canvas:
    levels = _levels(scene)
    thickness = min(_THICKEST, _ROOM // levels)
    canvas = Canvas(scene, _HEIGHT, _blocks(thickness))
    canvas.add(_TABLE)
    if scene.counters["fallen"]:
        _heap(canvas, scene, thickness)
        return canvas
    ends = {}
    for level in range(1, levels + 1):
        side = _side(level)
        for slot in reversed(range(3)):
            space = _space(level, slot)
            x, y = _FOOT[0] + side * slot * _ACROSS, _FOOT[1] - slot * _BACK - (level - 1) * thickness
            canvas.piece(space, x, y, look=_look(side, (level * 5 + slot * level + slot) % 3, thickness))
            ends[space] = (x, y, side)
        y = _FOOT[1] - 3 * _BACK - (level - 0.5) * thickness
        canvas.add(text(level, _FOOT[0] + side * (3 * _ACROSS + 34), y, min(28, thickness * 1.2), BRASS))
    risks = _risks(scene)
    for space, (x, y, side) in ends.items():
        canvas.space(space, _face((x, y), side, 1, thickness))
        if space in risks:
            size, colour = min(25, thickness * 0.7), RED if risks[space] >= 0.2 else INK
            middle = (x + side * _ACROSS / 2, y - (_BACK + thickness) / 2)
            canvas.add(text(_percent(risks[space]), *middle, size, colour, opacity=0.8))
    for slot in range(3):
        for level in (1, 2):
            x, y = _FOOT[0] + _side(level) * (slot + 0.5) * _ACROSS, _FOOT[1] - (slot + 0.5) * _BACK + 24
            canvas.add(text(_space(level, slot)[-1], x, y, 26, BRASS))
    return canvas


def write(scene: Scene) -> Iterator[str]:
    risks = _risks(scene)
    yield "     a  b  c" + ("   risk" if risks else "")
    for level in range(scene.counters["height"], 0, -1):
        spaces = [f"{level}{slot}" for slot in _SLOTS]
        blocks = "".join("[#]" if scene.piles[space].pieces else " . " for space in spaces)
        odds = "".join(f"{_percent(risks[space]) if space in risks else '':>5}" for space in spaces)
        yield f"{level:>2}  {blocks} {odds}"


def _levels(scene: Scene) -> int:
    """Those that stand, and the next if a block would start it."""
    height = scene.counters["height"]
    full = all(scene.piles[f"{height}{slot}"].pieces for slot in _SLOTS)
    return height + (full and f"{height + 1}a" in scene.piles)


def _side(level: int) -> int:
    """Odd levels show their ends on the left, and even ones on the right."""
    return -1 if level % 2 else 1


def _space(level: int, slot: int) -> str:
    """Slots count from the near corner, and are lettered from left to right."""
    return f"{level}{_SLOTS[2 - slot if level % 2 else slot]}"


def _risks(scene: Scene) -> dict[str, float]:
    position = scene.position
    if not isinstance(position.turn, Decision) or position.setup.options["physics"] != "wobble":
        return {}
    moves = zip(position.turn.moves, position.turn.risks, strict=True)
    return {move.partition("-")[0]: risk for move, risk in moves}


def _percent(risk: float) -> str:
    return "<1%" if risk < 0.01 else f"{risk:.0%}"


def _face(corner: Point, side: int, widths: int, thickness: int) -> Shape:
    x, y = corner
    far_x, far_y = x + side * widths * _ACROSS, y - widths * _BACK
    return polygon([(x, y), (far_x, far_y), (far_x, far_y - thickness), (x, y - thickness)])


def _look(side: int, tone: int, thickness: int) -> str:
    return f"{'left' if side < 0 else 'right'}-{tone}-{thickness}"


@cache
def _blocks(thickness: int) -> dict[str, str]:
    """A block each way round in each tone, about its nearest bottom corner. The light is from the left."""
    art = {}
    for side in (-1, 1):
        end, flank = _face((0, 0), side, 1, thickness), _face((0, 0), -side, 3, thickness)
        corners = ((0, 0), (side, 1), (-2 * side, 4), (-3 * side, 3))
        top = polygon((across * _ACROSS, -back * _BACK - thickness) for across, back in corners)
        grain = segments(
            (
                (-side * start * _ACROSS, -start * _BACK - thickness * up),
                (-side * stop * _ACROSS, -stop * _BACK - thickness * up),
            )
            for start, stop, up in ((0.2, 1.9, 0.25), (0.9, 2.8, 0.5), (0.3, 1.3, 0.72), (1.7, 2.7, 0.8))
        )
        shade = (end if side > 0 else flank)("#000", opacity=0.17)
        for tone, depth in enumerate(_TONES):
            faces = ((end, LIGHT), (flank, BOARD), (top, IVORY))
            wood = "".join(
                face(colour) + face(DARK, fill_opacity=depth + 0.12, stroke=INK, stroke_width=2)
                for face, colour in faces
            )
            art[_look(side, tone, thickness)] = wood + grain.line(INK, 1.2, 0.16) + shade
    return art


def _heap(canvas: Canvas, scene: Scene, thickness: int) -> None:
    luck = Random(scene.counters["height"])
    blocks = [space for space, pile in scene.piles.items() if pile.pieces]
    for index, space in enumerate(blocks):
        risen = index / len(blocks)
        side, reach = luck.choice((-1, 1)), 250 * (1 - risen * 0.8)
        x, y = 500 + side * 65 + luck.uniform(-reach, reach), 1085 - 330 * risen - luck.uniform(0, 60)
        canvas.piece(
            space, x, y, 34, _look(side, index % 3, thickness), luck.uniform(-1, 1) * (6 + 30 * risen)
        )
